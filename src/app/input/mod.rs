//! Keys, buttons and sticks, turned into actions.

mod bindings;
mod stick;

use bevy::input::InputSystems;
use bevy::input::gamepad::{GamepadButtonStateChangedEvent, GamepadConnectionEvent};
use bevy::input::keyboard::{Key, KeyboardFocusLost, KeyboardInput};
use bevy::prelude::*;

use super::profile::Profile;
use super::screens::Screen;
use crate::game::Intent;
use crate::grid::Direction;
use crate::storage::Action;
pub(super) use bindings::{ACTIONS, Bindings, Trigger};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Actions>()
        .init_resource::<Bindings>()
        .init_resource::<Device>()
        .init_resource::<Listening>();
    app.add_systems(
        PreUpdate,
        (bindings::follow_settings.run_if(resource_changed::<Profile>), read_keyboard, read_gamepads)
            .chain()
            .after(InputSystems),
    );
}

/// What the player last touched, which is what prompts should name.
#[derive(Resource, Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum Device {
    #[default]
    Keyboard,
    Gamepad,
}

/// What presses are for at the moment.
#[derive(Resource, Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum Listening {
    #[default]
    Actions,
    /// Keys that print something type it, and do nothing else.
    Text,
    /// The next press is only reported, to be bound.
    Trigger,
}

/// A keystroke in a text field.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Typed {
    Letter(char),
    Erase,
}

/// What is being held, and what was pressed in this frame. It is read from events, so even a press
/// and release within one frame counts.
#[derive(Resource, Debug, Default)]
pub(super) struct Actions {
    /// Oldest first.
    held: Vec<(Trigger, Action)>,
    pressed: Vec<Action>,
    /// Kept until a tick takes it, since a frame may run none or several.
    tapped: Option<Direction>,
    pub(super) typed: Vec<Typed>,
    pub(super) last_trigger: Option<Trigger>,
}

impl Actions {
    pub(super) fn was_pressed(&self, action: Action) -> bool {
        self.pressed.contains(&action)
    }

    pub(super) fn is_held(&self, action: Action) -> bool {
        self.held.iter().any(|&(_, held)| held == action)
    }

    pub(super) const fn is_any_held(&self) -> bool {
        !self.held.is_empty()
    }

    pub(super) fn pressed_direction(&self) -> Option<Direction> {
        self.pressed.iter().rev().find_map(|&action| direction_of(action))
    }

    /// Of the directions being held, the one pressed last.
    pub(super) fn held_direction(&self) -> Option<Direction> {
        self.held.iter().rev().find_map(|&(_, action)| direction_of(action))
    }

    pub(super) fn take_intent(&mut self) -> Intent {
        Intent { held: self.held_direction(), tapped: self.tapped.take() }
    }

    fn press(&mut self, trigger: Trigger, actions: impl Iterator<Item = Action>) {
        self.release(trigger);
        for action in actions {
            self.held.push((trigger, action));
            self.pressed.push(action);
            self.tapped = direction_of(action).or(self.tapped);
        }
    }

    fn release(&mut self, trigger: Trigger) {
        self.held.retain(|&(held, _)| held != trigger);
    }
}

const STEERING: [Action; 4] = [Action::Up, Action::Right, Action::Down, Action::Left];

fn direction_of(action: Action) -> Option<Direction> {
    STEERING.iter().position(|&other| other == action).map(|place| Direction::ALL[place])
}

fn read_keyboard(
    (mut keys, mut focus_losses): (MessageReader<KeyboardInput>, MessageReader<KeyboardFocusLost>),
    (bindings, listening, screen): (Res<Bindings>, Res<Listening>, Res<State<Screen>>),
    (mut actions, mut device): (ResMut<Actions>, ResMut<Device>),
) {
    actions.pressed.clear();
    actions.typed.clear();
    actions.last_trigger = None;
    actions.tapped = actions.tapped.filter(|_| *screen.get() == Screen::Playing);
    for key in keys.read() {
        let trigger = Trigger::Key(key.key_code);
        if !key.state.is_pressed() {
            actions.release(trigger);
            continue;
        }
        device.set_if_neq(Device::Keyboard);
        let text = key.text.as_deref().filter(|text| !text.contains(char::is_control));
        match (*listening, text) {
            (Listening::Text, Some(text)) => actions.typed.extend(text.chars().map(Typed::Letter)),
            (Listening::Text, _) if key.logical_key == Key::Backspace => actions.typed.push(Typed::Erase),
            _ if key.repeat => {}
            (Listening::Trigger, _) => actions.last_trigger = Some(trigger),
            // The editor and the lab have shortcuts and text fields of their own.
            _ if screen.is_workbench() => actions.press(
                trigger,
                bindings.actions(trigger).filter(|&action| action == Action::FullScreen && text.is_none()),
            ),
            _ => actions.press(trigger, bindings.actions(trigger)),
        }
    }
    // The releases go to whichever window has the focus now.
    if focus_losses.read().count() > 0 {
        actions.held.retain(|(trigger, _)| !matches!(trigger, Trigger::Key(_)));
    }
}

fn read_gamepads(
    (mut buttons, mut connections): (
        MessageReader<GamepadButtonStateChangedEvent>,
        MessageReader<GamepadConnectionEvent>,
    ),
    gamepads: Query<&Gamepad>,
    (bindings, listening): (Res<Bindings>, Res<Listening>),
    (mut actions, mut device): (ResMut<Actions>, ResMut<Device>),
) {
    for button in buttons.read() {
        let trigger = Trigger::Button(button.button);
        if !button.state.is_pressed() {
            actions.release(trigger);
            continue;
        }
        device.set_if_neq(Device::Gamepad);
        if *listening == Listening::Trigger {
            actions.last_trigger = Some(trigger);
        } else {
            actions.press(trigger, bindings.actions(trigger));
        }
    }
    if connections.read().filter(|connection| connection.disconnected()).count() > 0 {
        actions.held.retain(|(trigger, _)| matches!(trigger, Trigger::Key(_)));
        device.set_if_neq(Device::Keyboard);
    }

    let tilt =
        gamepads.iter().map(Gamepad::left_stick).max_by(|one, other| one.length().total_cmp(&other.length()));
    let before = actions
        .held
        .iter()
        .find(|(trigger, _)| *trigger == Trigger::Stick)
        .and_then(|&(_, action)| direction_of(action));
    let now = stick::direction(tilt.unwrap_or_default(), before);
    if now != before {
        actions.press(Trigger::Stick, now.map(|way| STEERING[way as usize]).into_iter());
        device.set_if_neq(Device::Gamepad);
    }
}
