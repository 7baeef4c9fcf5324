//! The players and the ghosts, and the components that each is made of.

use bevy::ecs::entity::UniqueEntityVec;
use bevy::prelude::*;

use super::movement::Stride;
use super::{Aim, Controls, Heading, Intent, Mode, Motion, Position, Role, Route, Tally};
use crate::grid::{Cell, Direction};
use crate::level::GhostSpec;

/// Which player an actor is, from 0.
#[derive(Component, Clone, Copy, Debug, Default, PartialEq, Eq, Hash, serde::Serialize)]
pub struct PlayerId(pub usize);

/// A ghost, and its place in the order in which ghosts act.
#[derive(Component, Clone, Debug, PartialEq)]
pub struct Ghost {
    pub index: usize,
    pub spec: GhostSpec,
}

/// All of a player's components.
#[derive(Bundle, Clone, Debug, PartialEq)]
pub struct PlayerState {
    pub id: PlayerId,
    pub role: Role,
    pub position: Position,
    pub heading: Heading,
    pub motion: Motion,
    pub intent: Intent,
    pub controls: Controls,
    pub tally: Tally,
}

impl PlayerState {
    pub(super) fn at_start(id: PlayerId, (role, start): (Role, Cell), intent: Intent, tally: Tally) -> Self {
        Self {
            id,
            role,
            position: Position::centre_of(start),
            heading: Heading(Direction::Left),
            motion: Motion::default(),
            intent,
            controls: Controls::default(),
            tally,
        }
    }

    pub(super) fn of(entity: EntityRef<'_>) -> Option<Self> {
        Some(Self {
            id: *entity.get()?,
            role: *entity.get()?,
            position: *entity.get()?,
            heading: *entity.get()?,
            motion: *entity.get()?,
            intent: *entity.get()?,
            controls: *entity.get()?,
            tally: *entity.get()?,
        })
    }
}

/// All of a ghost's components.
#[derive(Bundle, Clone, Debug, PartialEq)]
pub struct GhostState {
    pub ghost: Ghost,
    pub position: Position,
    pub heading: Heading,
    pub motion: Motion,
    pub mode: Mode,
    pub aim: Aim,
    pub route: Route,
    stride: Stride,
}

impl GhostState {
    pub(super) fn at_start(ghost: Ghost) -> Self {
        let start = ghost.spec.start;
        Self {
            ghost,
            position: Position::centre_of(start),
            heading: Heading(Direction::Left),
            motion: Motion::default(),
            mode: Mode::default(),
            aim: Aim::default(),
            route: Route::standing_at(start),
            stride: Stride::default(),
        }
    }

    pub(super) fn of(entity: EntityRef<'_>) -> Option<Self> {
        Some(Self {
            ghost: entity.get::<Ghost>()?.clone(),
            position: *entity.get()?,
            heading: *entity.get()?,
            motion: *entity.get()?,
            mode: *entity.get()?,
            aim: *entity.get()?,
            route: entity.get::<Route>()?.clone(),
            stride: *entity.get()?,
        })
    }
}

/// The actors of the game in play, by index. Wherever order matters it comes from here, and never
/// from the order in which a query meets them.
#[derive(Resource, Clone, Debug)]
pub(crate) struct Cast {
    pub(crate) players: UniqueEntityVec,
    pub(crate) ghosts: UniqueEntityVec,
}
