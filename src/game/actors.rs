//! The player and the ghosts, and the components that each is made of.

use bevy::prelude::*;

use super::movement::Stride;
use super::{Aim, Controls, Heading, Intent, Mode, Motion, Position, Route, Tally};
use crate::grid::{Cell, Direction};
use crate::level::GhostSpec;

/// Marks the player.
#[derive(Component, Clone, Copy, Debug, PartialEq, Eq)]
pub struct Player;

/// A ghost. Ghosts are spawned in index order and never gain or lose a component, so every query
/// meets them in that order.
#[derive(Component, Clone, Debug, PartialEq)]
pub struct Ghost {
    pub index: usize,
    pub spec: GhostSpec,
}

/// All of the player's components.
#[derive(Bundle, Clone, Debug, PartialEq)]
pub struct PlayerState {
    player: Player,
    pub position: Position,
    pub heading: Heading,
    pub motion: Motion,
    pub intent: Intent,
    pub controls: Controls,
    pub tally: Tally,
}

impl PlayerState {
    pub(super) fn at_start(start: Cell, intent: Intent, tally: Tally) -> Self {
        Self {
            player: Player,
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
            player: *entity.get()?,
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

/// The entities of the game in play, for code that has the whole world and no query.
#[derive(Resource, Clone, Debug)]
pub(super) struct Cast {
    pub(super) player: Entity,
    pub(super) ghosts: Vec<Entity>,
}
