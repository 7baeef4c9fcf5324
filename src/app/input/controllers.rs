//! Steering for several players, with each cross of keys and each gamepad kept apart from the rest.

use bevy::input::gamepad::{GamepadButtonStateChangedEvent, GamepadConnectionEvent};
use bevy::input::keyboard::KeyboardFocusLost;
use bevy::prelude::*;

use super::gamepad::stick_direction;
use super::{Actions, Attention, Bindings, Keystrokes, Trigger};
use crate::app::state::{Controller, Menu, Screen, is_in_play};
use crate::game::Intent;
use crate::grid::{Cell, Direction};

/// Up, right, down and left on each cross. They go by position, and are not rebound.
const CROSSES: [[KeyCode; 4]; 4] = {
    use KeyCode as Key;
    [
        [Key::ArrowUp, Key::ArrowRight, Key::ArrowDown, Key::ArrowLeft],
        [Key::KeyW, Key::KeyD, Key::KeyS, Key::KeyA],
        [Key::KeyI, Key::KeyL, Key::KeyK, Key::KeyJ],
        [Key::Numpad8, Key::Numpad6, Key::Numpad2, Key::Numpad4],
    ]
};
const PAD: [GamepadButton; 4] =
    [GamepadButton::DPadUp, GamepadButton::DPadRight, GamepadButton::DPadDown, GamepadButton::DPadLeft];

#[derive(Resource, Debug, Default)]
pub(crate) struct Controllers {
    /// Oldest first.
    held: Vec<(Controller, Trigger, Direction)>,
    /// Kept until a tick takes them.
    tapped: Vec<(Controller, Direction)>,
    /// A cell that was clicked or tapped, and whether by a finger, until a tick takes it.
    pub(crate) pointed: Option<(Cell, bool)>,
    /// Those on which something was pressed in this frame.
    pub(crate) pressed: Vec<Controller>,
    /// The gamepads that went away in this frame, and those that came.
    pub(crate) lost: Vec<Controller>,
    pub(crate) found: Vec<Controller>,
}

impl Controllers {
    pub(crate) fn take_intent(&mut self, controller: Controller) -> Intent {
        let held = self.held.iter().rfind(|&&(owner, ..)| owner == controller).map(|&(.., way)| way);
        Intent::keys(
            held,
            self.tapped.extract_if(.., |&mut (owner, _)| owner == controller).last().map(|(_, way)| way),
        )
    }

    fn held_by(&self, controller: Controller, trigger: Trigger) -> Option<Direction> {
        self.held.iter().find(|held| (held.0, held.1) == (controller, trigger)).map(|&(.., way)| way)
    }

    /// `trigger` now gives `way`, or nothing.
    fn set(&mut self, controller: Controller, trigger: Trigger, way: Option<Direction>) {
        self.held.retain(|held| (held.0, held.1) != (controller, trigger));
        if let Some(way) = way {
            self.held.push((controller, trigger, way));
            self.tapped.retain(|&(owner, _)| owner != controller);
            self.tapped.push((controller, way));
            self.pressed.push(controller);
        }
    }
}

pub(super) fn read_keys(
    keystrokes: Res<Keystrokes>,
    bindings: Res<Bindings>,
    actions: Res<Actions>,
    screen: Res<State<Screen>>,
    menu: Res<State<Menu>>,
    mut focus_losses: MessageReader<KeyboardFocusLost>,
    mut all: ResMut<Controllers>,
) {
    all.pressed.clear();
    if !is_in_play(**screen, **menu) {
        all.tapped.clear();
        all.pointed = None;
    }
    if focus_losses.read().count() > 0 {
        all.held.retain(|(_, trigger, _)| !matches!(trigger, Trigger::Key(_)));
    }
    for stroke in keystrokes.iter().filter(|stroke| !stroke.input.repeat) {
        let key = stroke.input.key_code;
        // The keypad's middle key is where a finger looks for down.
        let usual = if key == KeyCode::Numpad5 { KeyCode::Numpad2 } else { key };
        if let Some(place) = CROSSES.as_flattened().iter().position(|&other| other == usual) {
            let is_down = stroke.input.state.is_pressed() && !bindings.is_shortcut(stroke.modifiers);
            all.set(
                Controller::Keys(place / 4),
                Trigger::Key(key),
                is_down.then_some(Direction::ALL[place % 4]),
            );
        }
    }
    let swiped = actions.direction_by(Trigger::Swipe);
    if swiped != all.held_by(Controller::Touch, Trigger::Swipe)
        || (swiped.is_some() && swiped == actions.pressed_direction())
    {
        all.set(Controller::Touch, Trigger::Swipe, swiped);
    }
}

pub(super) fn read_gamepads(
    mut buttons: MessageReader<GamepadButtonStateChangedEvent>,
    mut connections: MessageReader<GamepadConnectionEvent>,
    gamepads: Query<(Entity, &Gamepad)>,
    attention: Res<Attention>,
    mut all: ResMut<Controllers>,
) {
    let Controllers { held, lost, found, .. } = &mut *all;
    (*lost, *found) = default();
    for change in connections.read() {
        if change.disconnected() { &mut *lost } else { &mut *found }
            .push(Controller::Gamepad(change.gamepad));
    }
    held.retain(|(owner, ..)| {
        !lost.contains(owner) && (attention.is_here() || !matches!(owner, Controller::Gamepad(_)))
    });
    if !attention.is_here() {
        return buttons.clear();
    }
    for event in buttons.read() {
        let (pad, is_down) = (Controller::Gamepad(event.entity), event.state.is_pressed());
        let way = PAD.iter().position(|&button| button == event.button).map(|place| Direction::ALL[place]);
        all.set(pad, Trigger::Button(event.button), way.filter(|_| is_down));
        all.pressed.extend((is_down && way.is_none() && event.button != GamepadButton::East).then_some(pad));
    }
    for (entity, gamepad) in &gamepads {
        let pad = Controller::Gamepad(entity);
        let before = all.held_by(pad, Trigger::Stick);
        let now = stick_direction(gamepad.left_stick(), before);
        if now != before {
            all.set(pad, Trigger::Stick, now);
        }
    }
}
