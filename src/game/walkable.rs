//! Where everyone can walk: the one source of that for pathing, movement and the bot.

use std::hash::{Hash, Hasher};
use std::sync::Arc;

use bevy::prelude::*;

use crate::grid::Cell;
use crate::level::{Layout, Tile};
use crate::pathing::Fields;

/// The maze as it stands. It is part of the [`Snapshot`](super::Snapshot), and cheap to clone.
#[derive(Resource, Clone, Debug, Deref)]
pub struct WalkableCells {
    #[deref]
    layout: Arc<Layout>,
    revision: u64,
}

impl WalkableCells {
    /// The maze as a level starts.
    pub const fn new(layout: Arc<Layout>) -> Self {
        Self { layout, revision: 0 }
    }

    /// Makes `cell` as walkable as `tile` is. Nobody may be in it, or on the way into it.
    pub fn set(&mut self, cell: Cell, tile: Tile) {
        self.revision ^= self.hash_of(cell);
        self.layout = Arc::new(self.layout.with_tile(cell, tile));
        self.revision ^= self.hash_of(cell);
    }

    /// Names this state of the maze. It is a hash of the changes and not a count of them, so it
    /// stays true across a rewind.
    pub const fn revision(&self) -> u64 {
        self.revision
    }

    fn hash_of(&self, cell: Cell) -> u64 {
        let mut hasher = std::hash::DefaultHasher::new();
        (cell, self.player_grid.is_walkable(cell), self.ghost_grid.is_walkable(cell)).hash(&mut hasher);
        hasher.finish()
    }
}

impl PartialEq for WalkableCells {
    fn eq(&self, other: &Self) -> bool {
        self.revision == other.revision
    }
}

/// Distance fields over the ghosts' grid of one level, forgotten whenever the maze changes.
#[derive(Debug)]
pub(crate) struct RememberedFields {
    fields: Fields,
    revision: u64,
}

impl RememberedFields {
    pub(crate) fn new(walkable: &WalkableCells) -> Self {
        Self { fields: Fields::new(&walkable.ghost_grid), revision: walkable.revision }
    }

    #[inline]
    pub(crate) fn of(&mut self, walkable: &WalkableCells) -> &mut Fields {
        if self.revision != walkable.revision {
            *self = Self::new(walkable);
        }
        &mut self.fields
    }

    /// The steps that a ghost needs from `start` to `goal`, if it can get there.
    #[inline]
    pub(crate) fn distance(&mut self, walkable: &WalkableCells, start: Cell, goal: Cell) -> Option<u32> {
        self.of(walkable).distance(&walkable.ghost_grid, start, goal)
    }
}
