//! Leaving the ghosts' searches to someone outside the game, who may take their time.
//!
//! While the [`OutsidePlanner`] resource is there, a tick in which a ghost would search stops halfway
//! with its questions. Running [`Tick`](super::Tick) again does nothing until all are answered, and then
//! finishes that tick. So a window can go on drawing, and the wait never changes the game.

use bevy::prelude::*;

use super::Reason;
use crate::grid::{Cell, Direction};

/// A ghost's request for a route.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Question {
    pub ghost: usize,
    pub cell: Cell,
    /// Where its mind aims.
    pub target: Cell,
    pub reason: Reason,
    /// The steps from `cell`. With none, the ghost steps to its first open neighbour.
    pub answer: Option<Vec<Direction>>,
}

/// The questions that the current tick is waiting for, by ghost index.
#[derive(Resource, Clone, Debug, Default, Deref, DerefMut)]
pub struct OutsidePlanner(Vec<Question>);

impl OutsidePlanner {
    /// Whether a tick has stopped halfway in `world`.
    pub fn is_waiting(world: &World) -> bool {
        world.get_resource::<Self>().is_some_and(|questions| !questions.is_empty())
    }

    /// Drops the questions of a tick that will never be finished.
    pub(super) fn call_off(world: &mut World) {
        if let Some(mut questions) = world.get_resource_mut::<Self>() {
            questions.clear();
        }
    }

    pub(super) fn is_answered(&self) -> bool {
        self.iter().all(|question| question.answer.is_some())
    }
}
