//! What the player is asking for, whatever the device.

use bevy::prelude::*;

use super::Trigger;
use crate::game::Intent;
use crate::grid::Direction;
use crate::storage::Action;

/// The action for each direction.
pub(super) const STEERING: [Action; 4] = [Action::Up, Action::Right, Action::Down, Action::Left];

/// What presses are for at the moment.
#[derive(Resource, Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Listening {
    #[default]
    Actions,
    /// Keys that print something type it, and do nothing else.
    Text,
    /// The next press is only reported, to be bound.
    Trigger,
}

/// What is being held, and what was pressed in this frame. It is read from events, so even a press
/// and release within one frame counts.
#[derive(Resource, Debug, Default)]
pub(crate) struct Actions {
    /// Oldest first.
    held: Vec<(Trigger, Action)>,
    pressed: Vec<Action>,
    /// Kept until a tick takes it, since a frame may run none or several.
    tapped: Option<Direction>,
    /// What was pressed while [`Listening::Trigger`].
    pub(crate) offered: Option<Trigger>,
}

/// A run condition: whether `action` was pressed in this frame.
pub(crate) fn pressed(action: Action) -> impl Fn(Res<Actions>) -> bool + Clone {
    move |actions| actions.was_pressed(action)
}

impl Actions {
    pub(crate) fn was_pressed(&self, action: Action) -> bool {
        self.pressed.contains(&action)
    }

    pub(crate) fn is_held(&self, action: Action) -> bool {
        self.held.iter().any(|&(_, held)| held == action)
    }

    pub(crate) const fn is_any_held(&self) -> bool {
        !self.held.is_empty()
    }

    pub(crate) fn pressed_direction(&self) -> Option<Direction> {
        self.pressed.iter().rev().find_map(|&action| direction_of(action))
    }

    /// Of the directions being held, the one pressed last.
    pub(crate) fn held_direction(&self) -> Option<Direction> {
        self.held.iter().rev().find_map(|&(_, action)| direction_of(action))
    }

    pub(crate) fn take_intent(&mut self) -> Intent {
        Intent::keys(self.held_direction(), self.tapped.take())
    }

    /// The direction that `trigger` is holding.
    pub(super) fn direction_by(&self, trigger: Trigger) -> Option<Direction> {
        self.held.iter().find(|(held, _)| *held == trigger).and_then(|&(_, action)| direction_of(action))
    }

    /// Makes this frame's presses do nothing more.
    pub(crate) fn swallow(&mut self) {
        self.pressed.clear();
    }

    /// A tap that no tick will come for is dropped, so that none is carried from a menu into play.
    pub(super) fn begin_frame(&mut self, keeps_tap: bool) {
        self.pressed.clear();
        self.offered = None;
        self.tapped = self.tapped.filter(|_| keeps_tap);
    }

    pub(super) fn press(&mut self, trigger: Trigger, actions: impl IntoIterator<Item = Action>) {
        self.release(|held| held == trigger);
        for action in actions {
            self.held.push((trigger, action));
            self.pressed.push(action);
            self.tapped = direction_of(action).or(self.tapped);
        }
    }

    pub(super) fn release(&mut self, is_released: impl Fn(Trigger) -> bool) {
        self.held.retain(|&(held, _)| !is_released(held));
    }
}

fn direction_of(action: Action) -> Option<Direction> {
    STEERING.iter().position(|&other| other == action).map(|place| Direction::ALL[place])
}
