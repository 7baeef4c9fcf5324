//! The lab's undo. Unlike the editor's it keeps the two ends, which are no part of a design.

use std::collections::VecDeque;
use std::sync::Arc;

use crate::grid::Cell;
use crate::level::Design;

/// How many cells may be kept in all: thousands of usual maps, or eight of the largest.
const MOST_CELLS: usize = 8 << 20;
const MOST_STATES: usize = 1000;

pub(super) type State = (Design, (Cell, Cell));

#[derive(Clone, Default)]
pub(super) struct History {
    past: VecDeque<Arc<State>>,
    future: VecDeque<Arc<State>>,
}

impl History {
    /// Notes the state before a change.
    pub(super) fn note(&mut self, state: State) {
        self.future.clear();
        self.past.push_back(state.into());
        let cells = |state: &Arc<State>| (state.0.maze.width() * state.0.maze.height()) as usize;
        while self.past.len() > MOST_STATES || self.past.iter().map(cells).sum::<usize>() > MOST_CELLS {
            self.past.pop_front();
        }
    }

    /// The nearest state that is not `current`, in the future or the past.
    pub(super) fn step(&mut self, current: State, goes_forward: bool) -> Option<State> {
        let Self { past, future } = self;
        let (from, to) = if goes_forward { (future, past) } else { (past, future) };
        let other = std::iter::from_fn(|| from.pop_back()).find(|state| **state != current)?;
        to.push_back(current.into());
        Some(Arc::unwrap_or_clone(other))
    }

    pub(super) fn can_step(&self, goes_forward: bool) -> bool {
        !if goes_forward { &self.future } else { &self.past }.is_empty()
    }
}
