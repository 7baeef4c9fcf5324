//! How several players are told apart, and how all are kept in view.

use bevy::math::{IRect, IVec2, UVec2, Vec2};

use super::look::{self, ACTOR_SIZE};
use super::{Figure, Sprite, Viewport, palette};
use crate::game::{Phase, PlayerState, Role, Snapshot};
use crate::grid::{Area, Direction};
use crate::level::{GhostSpec, Rgb, Ticks};

/// How long a ring takes to spread from a roll that is down.
const CALL: u32 = 50;
/// Between two players' panes, in pixels.
const DIVIDE: i32 = 4;

/// The colour that the ghost with this index is drawn in. In a match only players have colours.
pub fn ghost_color(moment: &Snapshot, index: usize, spec: &GhostSpec) -> Rgb {
    match moment.steerer_of(index) {
        Some(player) => palette::PLAYERS[player.0],
        None if moment.setup.goal().is_some() => palette::SPARE_GHOST,
        None => spec.color,
    }
}

/// Where `player` is to be seen, as a roll or as a ghost.
pub fn place_of(moment: &Snapshot, player: &PlayerState, progress: f32) -> Vec2 {
    match player.role {
        Role::Ghost(index) => {
            look::place(moment.ghosts[index].position, moment.ghosts[index].motion, progress)
        }
        _ => look::place(player.position, player.motion, progress),
    }
}

/// The frame of one of several players, unless it steers a ghost.
pub(super) fn sprite(player: &PlayerState, phase: Phase, played: Ticks) -> Option<Sprite> {
    match (player.role, look::player(player.heading.0, player.controls.is_moving, phase, played)) {
        (Role::Ghost(_), _) => None,
        (Role::Down, _) => Some(Sprite::Down(player.id)),
        (_, Some(Sprite::Roll(mouth, way))) => Some(Sprite::Bun(player.id, mouth, way)),
        _ => Some(Sprite::Down(player.id)),
    }
}

/// What goes under the actors: the call of a roll that is down, the shield of a safe one, and the route of a ghost
/// that has been sent somewhere.
pub(super) fn marks_below(moment: &Snapshot, progress: f32, is_calm: bool, figures: &mut Vec<Figure>) {
    for player in &moment.players {
        let (color, centre) = (palette::PLAYERS[player.id.0], place_of(moment, player, progress));
        let halo = |color, size| Figure::of(Sprite::Halo(color), centre, size);
        match player.role {
            _ if matches!(moment.phase, Phase::Starting | Phase::Ready(_)) => figures.push(halo(color, 2.7)),
            _ if !moment.phase.is_in_play() => {}
            Role::Down => {
                // A few sizes only, since each is drawn afresh.
                let spread = (moment.clock.ticks.0 % CALL / 2 * 2) as f32 / CALL as f32;
                figures.push(halo(color, 2.4));
                figures.extend((!is_calm).then(|| halo(color, 2.4 + 4.0 * spread).faded(1.0 - spread)));
            }
            Role::Safe(left) => {
                figures.push(halo(palette::CREAM, 2.5).faded((0.3 + left.seconds()).min(1.0)));
            }
            Role::Ghost(index) => {
                let (ghost, grid) = (&moment.ghosts[index], &moment.walkable.unbarred().ghost_grid);
                if ghost.route.algorithm().is_some() && ghost.mode.is_roaming() {
                    let cells = ghost.route.cells_left(grid).take(1500);
                    figures.extend(Figure::trail(color, cells, ghost.route.steps_left(), 0.0, 0.2));
                }
            }
            Role::Roll => {}
        }
    }
}

/// Each player's number, over its head. For one who is out of sight it is at the edge of `seen`, with an arrow.
pub(super) fn badges(moment: &Snapshot, progress: f32, seen: Area, figures: &mut Vec<Figure>) {
    let are_ghosts_out =
        matches!(moment.phase, Phase::Starting | Phase::Ready(_)) || moment.phase.is_in_play();
    let (min, max) = (Figure::point(seen.min), Figure::point(seen.max));
    for player in
        moment.players.iter().rev().filter(|player| are_ghosts_out || !matches!(player.role, Role::Ghost(_)))
    {
        let place = place_of(moment, player, progress);
        let beyond = place - place.clamp(min, max);
        if beyond.abs().max_element() < 1.0 {
            figures.push(Figure::of(
                Sprite::Badge(player.id),
                place - Vec2::Y * (ACTOR_SIZE * 0.5 + 0.3),
                0.85,
            ));
            continue;
        }
        let way = match (beyond.x.abs() > beyond.y.abs(), beyond.x > 0.0, beyond.y > 0.0) {
            (true, true, _) => Direction::Right,
            (true, false, _) => Direction::Left,
            (false, _, true) => Direction::Down,
            (false, _, false) => Direction::Up,
        };
        let edge = place.min(max - 2.4).max(min + 2.4);
        figures.push(Figure::of(Sprite::Badge(player.id), edge, 1.4));
        figures.push(Figure::of(
            Sprite::Arrow(way, palette::PLAYERS[player.id.0]),
            edge + IVec2::from(way.offset()).as_vec2() * 1.2,
            1.1,
        ));
    }
}

/// A part of `size` for each player, with a view of `maze` that follows them. It is for a maze too large to show whole.
pub fn panes(
    moment: &Snapshot,
    maze: Area,
    size: UVec2,
    smallest_cell: u32,
    progress: f32,
) -> Vec<(IRect, Viewport)> {
    let across = match moment.players.len() {
        2 if size.x < size.y => IVec2::new(1, 2),
        2 => IVec2::new(2, 1),
        _ => IVec2::splat(2),
    };
    let stride = (size.as_ivec2() + DIVIDE) / across;
    let pane = |(place, player): (i32, &PlayerState)| {
        let corner = IVec2::new(place % across.x, place / across.x) * stride;
        let rect = IRect::from_corners(corner, corner + (stride - DIVIDE).max(IVec2::ONE));
        (
            rect,
            Viewport::following(
                maze,
                rect.size().as_uvec2(),
                smallest_cell,
                place_of(moment, player, progress),
            ),
        )
    };
    (0..).zip(&moment.players).map(pane).collect()
}
