//! What happened in a tick, for the view, the sounds and `simulate`.

use bevy::prelude::*;
use serde::Serialize;

use super::{ModeName, PlayerId, Reason};
use crate::grid::Cell;

/// Something that the rules did. Its fields are the keys that `simulate` prints.
#[derive(Message, Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "event", rename_all = "snake_case")]
pub enum GameEvent {
    /// A life starts, or a player's nearest cell changes.
    PlayerCell {
        #[serde(skip)]
        player: PlayerId,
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
        #[serde(skip)]
        player: PlayerId,
        cell: Cell,
    },
    Pellet {
        #[serde(skip)]
        player: PlayerId,
        cell: Cell,
    },
    /// A player steps on a switch, and every gate flips.
    Switch {
        #[serde(skip)]
        player: PlayerId,
        cell: Cell,
    },
    BonusAppeared {
        cell: Cell,
    },
    /// A player eats the bonus.
    Bonus {
        #[serde(skip)]
        player: PlayerId,
        cell: Cell,
        points: u32,
    },
    GhostEaten {
        #[serde(skip)]
        player: PlayerId,
        ghost: usize,
        cell: Cell,
        points: u32,
    },
    ExtraLife {
        #[serde(skip)]
        player: PlayerId,
        lives: u32,
    },
    Caught {
        #[serde(skip)]
        player: PlayerId,
        ghost: usize,
        cell: Cell,
    },
    /// In co-op, a roll that was caught lies as crumbs.
    Down {
        #[serde(skip)]
        player: PlayerId,
        cell: Cell,
    },
    Revived {
        #[serde(skip)]
        player: PlayerId,
        by: PlayerId,
        cell: Cell,
    },
    /// In co-op, nobody is left who could revive the fallen.
    LifeLost,
    /// In a match, this player is the roll from the next start, and has gained so many points by the catch.
    Swap {
        #[serde(skip)]
        player: PlayerId,
        points: u32,
    },
    /// In a match, the last dot is eaten and all are back.
    Refilled,
    Won {
        #[serde(skip)]
        player: PlayerId,
    },
    Cleared,
    GameOver,
}

impl GameEvent {
    /// The player whom it is about, if it is about one.
    pub const fn player(&self) -> Option<PlayerId> {
        match *self {
            Self::PlayerCell { player, .. }
            | Self::Switch { player, .. }
            | Self::ExtraLife { player, .. }
            | Self::Caught { player, .. }
            | Self::Down { player, .. }
            | Self::Revived { player, .. }
            | Self::Swap { player, .. }
            | Self::Won { player } => Some(player),
            _ => self.scorer(),
        }
    }

    /// The player who has eaten something by it.
    pub(super) const fn scorer(&self) -> Option<PlayerId> {
        match *self {
            Self::Dot { player, .. }
            | Self::Pellet { player, .. }
            | Self::Bonus { player, .. }
            | Self::GhostEaten { player, .. } => Some(player),
            _ => None,
        }
    }
}

/// The events of the last tick, in the order in which they happened.
#[derive(Resource, Clone, Debug, PartialEq, Eq, Deref, DerefMut)]
pub struct TickEvents(Vec<GameEvent>);

impl TickEvents {
    /// Room for the busiest tick that so many `actors` can make, so that none has to allocate.
    pub(super) fn with_room_for(actors: usize) -> Self {
        Self(Vec::with_capacity(8 + 6 * actors))
    }
}
