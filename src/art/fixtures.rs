//! Arrows, portals, gates and switches: as they stand before play, and as they move in it.

use bevy::math::IVec2;

use super::{Figure, Sprite};
use crate::game::Snapshot;
use crate::grid::{Area, Cell, Direction};
use crate::level::{Maze, Tile};

// How many cells wide each is drawn.
pub const CHEVRON_SIZE: f32 = 0.8;
pub const PORTAL_SIZE: f32 = 1.5;
pub const GATE_SIZE: f32 = 1.7;
pub const SWITCH_SIZE: f32 = 1.2;
/// The swing of a gate that is wide open.
pub const WIDE_OPEN: u8 = 4;

/// How many ticks each frame of a swing lasts, and how many an arrow takes to drift across its cell.
const SWING_FRAME: u32 = 3;
const DRIFT: u32 = 54;

/// Those in `seen` at one moment of a game on `maze`. If it `is_calm`, nothing drifts or swings.
pub(super) fn in_play(maze: &Maze, moment: &Snapshot, seen: Area, is_calm: bool) -> Vec<Figure> {
    let (walkable, now) = (&moment.walkable, moment.clock.ticks.0);
    if walkable.is_plain() {
        return Vec::new();
    }
    let moving = |cell: Cell| {
        let mut figure = fixture(maze, cell)?;
        match figure.sprite.as_mut()? {
            Sprite::Chevron(way) if !is_calm => {
                let along = ((now + DRIFT / 2) % DRIFT) as f32 / DRIFT as f32 - 0.5;
                figure.centre += IVec2::from(way.offset()).as_vec2() * along * 0.44;
                figure.opacity = (1.0 - 2.0 * along.abs()).mul_add(2.4, 0.4).min(1.0);
            }
            Sprite::Gate { swing, .. } => {
                let since =
                    walkable.swung_at(cell).filter(|_| !is_calm).map(|then| now.saturating_sub(then.0));
                let swung =
                    since.map_or(WIDE_OPEN, |ticks| (1 + ticks / SWING_FRAME).min(WIDE_OPEN.into()) as u8);
                *swing = if walkable.ghost_grid.is_walkable(cell) { swung } else { WIDE_OPEN - swung };
            }
            Sprite::Switch { is_flipped } => *is_flipped = walkable.is_flipped(),
            _ => {}
        }
        Some(figure)
    };
    seen.cells().filter_map(moving).collect()
}

/// The still figure of what is on `cell`, if that is an arrow, a portal, a gate or a switch.
pub fn fixture(maze: &Maze, cell: Cell) -> Option<Figure> {
    let (sprite, size) = match maze.get(cell)? {
        Tile::Arrow(way) => (Sprite::Chevron(way), CHEVRON_SIZE),
        Tile::Portal(pair) => (Sprite::Portal(pair), PORTAL_SIZE),
        Tile::Gate { is_open } => {
            let swing = if is_open { WIDE_OPEN } else { 0 };
            (Sprite::Gate { swing, is_upright: is_upright(maze, cell), starts_open: is_open }, GATE_SIZE)
        }
        Tile::Switch => (Sprite::Switch { is_flipped: false }, SWITCH_SIZE),
        _ => return None,
    };
    Some(Figure::of(sprite, Figure::point(cell), size))
}

/// Whether the gate on `cell` has its posts above and below. They go by walls, or else by other gates.
pub fn is_upright(maze: &Maze, cell: Cell) -> bool {
    let support = |way| match maze.get(cell.ahead(way, 1)) {
        Some(Tile::Wall) => 2,
        Some(Tile::Gate { .. }) => 1,
        _ => 0,
    };
    support(Direction::Up) + support(Direction::Down) > support(Direction::Left) + support(Direction::Right)
}
