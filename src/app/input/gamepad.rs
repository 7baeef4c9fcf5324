//! Gamepads' buttons and sticks as actions.

use bevy::input::gamepad::{GamepadButtonStateChangedEvent, GamepadConnectionEvent};
use bevy::prelude::*;

use super::actions::STEERING;
use super::{Actions, Attention, Bindings, Device, Listening, Trigger};
use crate::grid::Direction;

/// How far the stick must lean to start a direction, and how little will keep one.
const ENGAGE: f32 = 0.5;
const RELEASE: f32 = 0.3;
/// How much more it must lean another way to switch, so that a diagonal does not flutter.
const SWITCH: f32 = 0.25;

pub(super) fn read(
    mut buttons: MessageReader<GamepadButtonStateChangedEvent>,
    mut connections: MessageReader<GamepadConnectionEvent>,
    gamepads: Query<&Gamepad>,
    attention: Res<Attention>,
    bindings: Res<Bindings>,
    listening: Res<Listening>,
    mut actions: ResMut<Actions>,
    mut device: ResMut<Device>,
) {
    if connections.read().filter(|connection| connection.disconnected()).count() > 0 {
        actions.release(|trigger| trigger.device() == Device::Gamepad);
        device.set_if_neq(Device::default());
    }
    // A gamepad reports to every program, and not only to the one in front.
    if !attention.is_here() {
        buttons.clear();
        return actions.release(|trigger| trigger.device() == Device::Gamepad);
    }
    for button in buttons.read() {
        let trigger = Trigger::Button(button.button);
        match *listening {
            _ if !button.state.is_pressed() => actions.release(|held| held == trigger),
            Listening::Trigger => actions.offered = Some(trigger),
            _ => actions.press(trigger, bindings.actions(trigger)),
        }
        device.set_if_neq(Device::Gamepad);
    }

    let tilt =
        gamepads.iter().map(Gamepad::left_stick).max_by(|one, other| one.length().total_cmp(&other.length()));
    let before = actions.direction_by(Trigger::Stick);
    let now = stick_direction(tilt.unwrap_or_default(), before);
    if now != before {
        actions.press(Trigger::Stick, now.map(|way| STEERING[way as usize]));
        device.set_if_neq(Device::Gamepad);
    }
}

pub(super) fn stick_direction(tilt: Vec2, current: Option<Direction>) -> Option<Direction> {
    // A stick's y points up, and the maze's down.
    let lean = |way: Direction| tilt.x * way.offset().0 as f32 - tilt.y * way.offset().1 as f32;
    let strongest = Direction::ALL.into_iter().max_by(|&one, &other| lean(one).total_cmp(&lean(other)))?;
    current
        .filter(|&way| lean(way) > RELEASE && lean(way) + SWITCH > lean(strongest))
        .or(Some(strongest).filter(|&way| lean(way) > ENGAGE))
}
