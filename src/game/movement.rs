//! Stepping each player along its heading and each ghost along its route.

use bevy::prelude::*;

use super::tuning::{
    CELL, EATEN_SPEED, FRIGHT_PLAYER_GAIN, FRIGHT_PLAYER_LIMIT, FRIGHTENED_PACE, RUSH_GAIN, SLOW_FLOOR_PACE,
    TAILGATE_GAP, TAILGATE_PACE,
};
use super::{
    Cast, Controls, CurrentLevel, Dots, Duty, Fright, GameEvent, Ghost, Heading, Intent, Mode, Motion,
    PlayerId, Position, Role, Route, TickEvents, WalkableCells,
};
use crate::grid::{Direction, Grid};
use crate::level::{Speed, Ticks, Tile};

/// The units that a ghost may still walk in this tick.
#[derive(Component, Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Stride(i32);

pub(super) fn move_players(
    level: Res<CurrentLevel>,
    walkable: Res<WalkableCells>,
    cast: Res<Cast>,
    fright: Res<Fright>,
    mut players: Query<(&PlayerId, &Role, &Intent, &mut Controls, &mut Position, &mut Heading, &mut Motion)>,
    mut events: ResMut<TickEvents>,
) {
    let (grid, usual) = (&walkable.player_grid, level.rules.player_speed);
    let speed = if fright.is_on() {
        Speed(usual.0 + FRIGHT_PLAYER_GAIN).min(FRIGHT_PLAYER_LIMIT).max(usual)
    } else {
        usual
    };
    for (&player, _, intent, mut controls, mut position, mut heading, mut motion) in
        players.iter_many_unique_mut(&cast.players).matched().filter(|(_, role, ..)| role.is_standing())
    {
        let cell = position.cell();
        let can_go = |&way: &Direction| {
            let turns_back = way == heading.0.opposite() && position.past_centre(way) < 0;
            grid.step(cell, way).is_some()
                || (turns_back && walkable.maze().get(cell) != Some(Tile::Arrow(heading.0)))
        };
        let held = intent.held.filter(|&held| Some(held) != controls.spent);
        if let Some(way) = controls.tap.into_iter().chain(held).find(can_go) {
            heading.0 = way;
            controls.is_moving = true;
        }
        // A tap that has been taken lasts to the end of its cell, or a key still held would undo it.
        let follows_tap = controls.tap == Some(heading.0);
        if follows_tap {
            controls.tap_left = Ticks(1);
        }
        if controls.stall.count_down() || !controls.is_moving {
            controls.tap = controls.tap.filter(|_| controls.is_moving || !follows_tap);
            continue;
        }
        let way_in = heading.0;
        motion.0 = position.advance(grid, &mut heading.0, speed.through(grid.cost(cell)).0);
        if heading.0 == way_in.opposite() {
            controls.spent = Some(way_in);
        }
        controls.is_moving = motion.0 != IVec2::ZERO;
        if position.cell() != cell {
            controls.tap = controls.tap.filter(|_| !follows_tap);
            events.push(GameEvent::PlayerCell { player, cell: position.cell() });
        }
    }
}

/// A ghost's place in the traffic. Sorted, each comes just before the one that it is following.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct InLane {
    lane: i32,
    along: i32,
    /// Of two in one spot, the higher index counts as behind.
    index: std::cmp::Reverse<usize>,
}

/// Buffers that [`set_ghost_paces`] refills every tick. They carry nothing from one to the next.
#[derive(Resource, Default)]
pub(super) struct Traffic {
    lanes: Vec<InLane>,
    is_tailgating: Vec<bool>,
}

impl Traffic {
    fn survey<'a>(
        &mut self,
        grid: &Grid,
        ghosts: impl ExactSizeIterator<Item = (usize, &'a Position, &'a Heading, &'a Mode)>,
    ) {
        self.lanes.clear();
        self.is_tailgating.clear();
        self.is_tailgating.resize(ghosts.len(), false);
        // `for_each` walks a query table by table, which is quicker than `for`.
        ghosts.filter(|(.., mode)| mode.is_roaming()).for_each(|(index, position, &Heading(way), _)| {
            let (forward, units) = (IVec2::from(way.offset()), position.units());
            let lane = forward.perp_dot(units) * 4 + way as i32;
            self.lanes.push(InLane { lane, along: forward.dot(units), index: std::cmp::Reverse(index) });
        });
        self.lanes.sort_unstable();
        for lane in self.lanes.chunk_by(|one, other| one.lane == other.lane).filter(|lane| lane.len() > 1) {
            for pair in lane.windows(2) {
                self.is_tailgating[pair[0].index.0] = pair[1].along - pair[0].along < TAILGATE_GAP;
            }
            // The one in front may be following the last through a tunnel.
            let (last, front) = (lane[0], lane[lane.len() - 1]);
            let length = if front.lane & 1 == 0 { grid.area().height() } else { grid.area().width() };
            self.is_tailgating[front.index.0] = last.along + length * CELL - front.along < TAILGATE_GAP;
        }
    }
}

pub(super) fn set_ghost_paces(
    level: Res<CurrentLevel>,
    walkable: Res<WalkableCells>,
    dots: Res<Dots>,
    mut traffic: ResMut<Traffic>,
    mut ghosts: Query<(&Ghost, &Position, &Heading, &Mode, &mut Stride)>,
) {
    traffic.survey(
        &walkable.ghost_grid,
        ghosts.iter().map(|(ghost, position, heading, mode, _)| (ghost.index, position, heading, mode)),
    );
    for (ghost, position, _, mode, mut stride) in &mut ghosts {
        let mut speed = Speed(ghost.spec.speed.0 + RUSH_GAIN * dots.rush_stage(&level.rules, ghost));
        if mode.is_frightened {
            speed = speed.scaled(FRIGHTENED_PACE);
        }
        if level.design.maze.get(position.cell()) == Some(Tile::Slow) {
            speed = speed.scaled(SLOW_FLOOR_PACE);
        }
        if traffic.is_tailgating[ghost.index] {
            speed = speed.scaled(TAILGATE_PACE);
        }
        let cost = walkable.ghost_grid.cost(position.cell());
        stride.0 = match mode.duty {
            Duty::Waiting | Duty::Recovering(_) => 0,
            Duty::Eaten => EATEN_SPEED.through(cost).0,
            Duty::Scatter | Duty::Chase => speed.through(cost).0,
        };
    }
}

/// Takes each ghost that is between two cells as far as the next centre.
pub(super) fn walk_to_next_centre(
    walkable: Res<WalkableCells>,
    mut ghosts: Query<(&Ghost, &Mode, &mut Heading, &mut Position, &mut Motion, &mut Stride, &mut Route)>,
    mut events: ResMut<TickEvents>,
) {
    let earlier = events.len();
    for (ghost, &mode, mut heading, mut position, mut motion, mut stride, mut route) in &mut ghosts {
        let distance = stride.0.min((-position.past_centre(heading.0)).rem_euclid(CELL));
        if distance == 0 {
            continue;
        }
        motion.0 += position.advance(walkable.grid_for(mode), &mut heading.0, distance);
        stride.0 -= distance;
        if position.is_centred() {
            route.arrive(position.cell());
            events.push(GameEvent::GhostCell { ghost: ghost.index, cell: position.cell() });
        }
    }
    // No ghost's step depends on another's, so only the events need to be put in order.
    events[earlier..].sort_unstable_by_key(|event| match event {
        GameEvent::GhostCell { ghost, .. } => Some(*ghost),
        _ => None,
    });
}

/// Spends what is left of each ghost's stride on the next step of its route.
pub(super) fn walk_on_along_route(
    walkable: Res<WalkableCells>,
    mut ghosts: Query<(&Route, &Stride, &Mode, &mut Heading, &mut Position, &mut Motion)>,
) {
    for (route, stride, &mode, mut heading, mut position, mut motion) in &mut ghosts {
        if let Some(&way) = route.steps_left().first().filter(|_| stride.0 > 0) {
            heading.0 = way;
            motion.0 += position.advance(walkable.grid_for(mode), &mut heading.0, stride.0);
        }
    }
}
