//! Distance fields that never outlive their maze.

use super::WalkableCells;
use crate::grid::{Cell, Grid};
use crate::pathing::Fields;

/// Besides the current one: the gates the other way, and one passing state in which a gate is held.
const EARLIER_MAZES: usize = 2;

/// Fields over the ghosts' grid of one level, each kept under the revision of the maze that it is true of.
#[derive(Debug)]
pub(crate) struct RememberedFields {
    current: (u64, Fields),
    /// Latest last.
    earlier: Vec<(u64, Fields)>,
    fresh: fn(&Grid) -> Fields,
}

impl RememberedFields {
    /// `fresh` makes the empty fields for each state of the maze.
    pub(crate) fn new(walkable: &WalkableCells, fresh: fn(&Grid) -> Fields) -> Self {
        Self { current: (walkable.revision(), fresh(&walkable.ghost_grid)), earlier: Vec::new(), fresh }
    }

    #[inline]
    pub(crate) fn of(&mut self, walkable: &WalkableCells) -> &mut Fields {
        if self.current.0 != walkable.revision() {
            self.follow(walkable);
        }
        &mut self.current.1
    }

    /// As [`Fields::distance`], on the maze as it stands.
    #[inline]
    pub(crate) fn distance(&mut self, walkable: &WalkableCells, start: Cell, goal: Cell) -> Option<u32> {
        self.of(walkable).distance(&walkable.ghost_grid, start, goal)
    }

    #[cold]
    fn follow(&mut self, walkable: &WalkableCells) {
        let kept = self.earlier.extract_if(.., |(revision, _)| *revision == walkable.revision()).next();
        let next = kept.unwrap_or_else(|| (walkable.revision(), (self.fresh)(&walkable.ghost_grid)));
        self.earlier.push(std::mem::replace(&mut self.current, next));
        if self.earlier.len() > EARLIER_MAZES {
            self.earlier.remove(0);
        }
    }
}
