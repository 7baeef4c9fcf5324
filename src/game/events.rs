//! What happened in a tick, for the view, the sounds and `simulate`.

use bevy::prelude::*;
use serde::Serialize;

use super::{ModeName, Reason};
use crate::grid::Cell;

/// Something that the rules did. Its fields are the keys that `simulate` prints.
#[derive(Message, Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "event", rename_all = "snake_case")]
pub enum GameEvent {
    /// A life starts, or the player's nearest cell changes.
    PlayerCell {
        cell: Cell,
    },
    /// A ghost reaches a new cell's centre.
    GhostCell {
        ghost: usize,
        cell: Cell,
    },
    /// A ghost plans. The cells are in its [`Route`](super::Route) until the next tick.
    Route {
        ghost: usize,
        reason: Reason,
    },
    Mode {
        ghost: usize,
        mode: ModeName,
    },
    Dot {
        cell: Cell,
    },
    Pellet {
        cell: Cell,
    },
    BonusAppeared {
        cell: Cell,
    },
    /// The player eats the bonus.
    Bonus {
        cell: Cell,
        points: u32,
    },
    GhostEaten {
        ghost: usize,
        cell: Cell,
        points: u32,
    },
    ExtraLife {
        lives: u32,
    },
    Caught {
        ghost: usize,
        cell: Cell,
    },
    Cleared,
    GameOver,
}

/// The events of the last tick, in the order in which they happened.
#[derive(Resource, Clone, Debug, PartialEq, Eq, Deref, DerefMut)]
pub struct TickEvents(Vec<GameEvent>);

impl TickEvents {
    /// Room for the busiest tick that so many `ghosts` can make, so that none has to allocate.
    pub(super) fn with_room_for(ghosts: usize) -> Self {
        Self(Vec::with_capacity(8 + 6 * ghosts))
    }
}
