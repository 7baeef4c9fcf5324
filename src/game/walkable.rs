//! Where everyone can walk: the one source of that for pathing, movement and the bot.

use std::hash::{Hash, Hasher};
use std::sync::Arc;

use bevy::prelude::*;

use super::{Duty, Mode};
use crate::grid::{Cell, Grid};
use crate::level::{Layout, Passages, Ticks, Tile};

/// The maze as it stands. It is part of the [`Snapshot`](super::Snapshot), and cheap to clone.
#[derive(Resource, Clone, Debug, Deref)]
pub struct WalkableCells {
    #[deref]
    layout: Arc<Layout>,
    /// With the gates as they start.
    start: Arc<Layout>,
    /// The part of the revision that is not the gates'.
    edits: u64,
    revision: u64,
    is_flipped: bool,
    /// The gates that would be shut if nobody stood in them.
    held: Vec<Cell>,
    /// The maze before gates last swung, and when that was.
    before_swing: Option<(Arc<Layout>, Ticks)>,
}

impl WalkableCells {
    /// The maze as a level starts.
    pub fn new(layout: Arc<Layout>) -> Self {
        Self {
            start: layout.clone(),
            layout,
            edits: 0,
            revision: 0,
            is_flipped: false,
            held: Vec::new(),
            before_swing: None,
        }
    }

    /// Makes `cell` as walkable as `tile` is. Nobody may be in it, or on the way into it.
    pub fn set(&mut self, cell: Cell, tile: Tile) {
        self.edits ^= hash_of((cell, self.start.maze().get(cell))) ^ hash_of((cell, Some(tile)));
        self.start = Arc::new(self.start.with_tile(cell, tile));
        self.lay_out();
    }

    /// Names this state of the maze. It is a hash of the changes and not a count of them, so it
    /// stays true across a rewind.
    pub const fn revision(&self) -> u64 {
        self.revision
    }

    /// Whether the gates are the other way from how they start.
    pub const fn is_flipped(&self) -> bool {
        self.is_flipped
    }

    /// Where the player could go by working the switches.
    pub fn passages(&self) -> Passages<'_> {
        Passages::of(&self.start)
    }

    /// Where a ghost in this mode can walk. No gate stops an eaten one.
    #[inline]
    pub fn grid_for(&self, mode: Mode) -> &Grid {
        if mode.duty == Duty::Eaten { &self.unbarred().ghost_grid } else { &self.ghost_grid }
    }

    /// When the gate at `cell` swung, if it was among the last that did.
    pub fn swung_at(&self, cell: Cell) -> Option<Ticks> {
        let (before, time) = self.before_swing.as_ref()?;
        (before.maze().get(cell) != self.maze().get(cell)).then_some(*time)
    }

    /// The gates that are open only because someone is in them.
    pub fn held_gates(&self) -> &[Cell] {
        &self.held
    }

    /// Puts the gates one way or the other, but for those that are open and among `occupied`.
    pub(super) fn swing_gates(&mut self, is_flipped: bool, occupied: impl Iterator<Item = Cell>, now: Ticks) {
        let would_shut = |&cell: &Cell| {
            self.ghost_grid.is_walkable(cell)
                && self.start.maze().get(cell) == Some(Tile::Gate { is_open: is_flipped })
        };
        let mut held: Vec<Cell> = occupied.filter(would_shut).collect();
        held.sort_unstable_by_key(|cell| (cell.y, cell.x));
        held.dedup();
        if is_flipped != self.is_flipped || held != self.held {
            self.before_swing = Some((self.layout.clone(), now));
            self.is_flipped = is_flipped;
            self.held = held;
            self.lay_out();
        }
    }

    /// Puts the gates back as they start.
    pub(super) fn reset_gates(&mut self) {
        *self = Self { edits: self.edits, revision: self.edits, ..Self::new(self.start.clone()) };
    }

    fn lay_out(&mut self) {
        let flips = self.start.flips.as_ref().filter(|_| self.is_flipped);
        let unheld = flips.map_or(&self.start, |flips| &flips.flipped);
        self.revision =
            self.held.iter().fold(self.edits ^ u64::from(flips.is_some()), |all, cell| all ^ hash_of(cell));
        self.layout = if self.held.is_empty() {
            unheld.clone()
        } else {
            unheld.with_gates(|cell, is_open| is_open || self.held.contains(&cell)).into()
        };
    }
}

fn hash_of(value: impl Hash) -> u64 {
    let mut hasher = std::hash::DefaultHasher::new();
    value.hash(&mut hasher);
    hasher.finish()
}

impl PartialEq for WalkableCells {
    fn eq(&self, other: &Self) -> bool {
        (self.revision, self.is_flipped) == (other.revision, other.is_flipped)
    }
}
