//! How the bot steers a ghost in a match. It has only the keys that a person has.

use crate::game::{RememberedFields, WalkableCells};
use crate::grid::{Cell, Direction};
use crate::pathing::Fields;

/// What it knows as it chooses.
pub(super) struct Hunt {
    /// The cell at which its ghost can next turn, and the way that it comes in, unless it is free to go any way.
    pub(super) cell: Cell,
    pub(super) going: Option<Direction>,
    pub(super) roll: Cell,
    /// The way that the roll is going, and how many steps ahead of it to aim.
    pub(super) lead: (Direction, u32),
    pub(super) is_frightened: bool,
}

pub(super) struct Haunting(RememberedFields);

impl Haunting {
    pub(super) fn new(walkable: &WalkableCells) -> Self {
        Self(RememberedFields::new(walkable, Fields::new))
    }

    /// The exit that leads nearest to the roll or, in fright, farthest from it.
    pub(super) fn best_exit(&mut self, walkable: &WalkableCells, hunt: &Hunt) -> Option<Direction> {
        let mut steps =
            |from: Cell, to: Cell| i64::from(self.0.distance(walkable, from, to).unwrap_or(Fields::FARTHEST));
        let (way, lead) = hunt.lead;
        let ahead = std::iter::successors(Some(hunt.roll), |&cell| walkable.player_grid.step(cell, way));
        let is_far = steps(hunt.cell, hunt.roll) > lead.into();
        let target = ahead
            .take(lead as usize + 1)
            .last()
            .filter(|_| is_far && !hunt.is_frightened)
            .unwrap_or(hunt.roll);
        let sign = if hunt.is_frightened { -1 } else { 1 };
        let exits = walkable.ghost_grid.exits(hunt.cell);
        exits
            .min_by_key(|&(way, next)| (Some(way.opposite()) == hunt.going, sign * steps(next, target)))
            .map(|(way, _)| way)
    }
}
