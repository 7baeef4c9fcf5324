//! Every action, with the keys and the button that it has until it is rebound.

use bevy::prelude::*;

use super::{Device, Trigger};
use crate::storage::Action;

/// Where an action works. Two actions may share a trigger if they never work in the same place.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Place {
    Everywhere,
    Menus,
    Play,
}

pub(crate) struct Usual {
    pub(crate) action: Action,
    pub(crate) name: &'static str,
    place: Place,
    keys: &'static [KeyCode],
    button: GamepadButton,
}

impl Usual {
    pub(super) fn of(action: Action) -> &'static Self {
        &ACTIONS[action as usize]
    }

    pub(super) fn triggers(&self, device: Device) -> Vec<Trigger> {
        match device {
            Device::Keyboard => self.keys.iter().copied().map(Trigger::Key).collect(),
            Device::Gamepad => vec![Trigger::Button(self.button)],
            Device::Touch => Vec::new(),
        }
    }

    pub(super) fn works_beside(&self, other: &Self) -> bool {
        self.action != other.action
            && (self.place == other.place || [self.place, other.place].contains(&Place::Everywhere))
    }
}

/// Without these there would be no way through the menus, to mend the others.
pub(super) const MENU_ACTIONS: [Action; 6] =
    [Action::Up, Action::Right, Action::Down, Action::Left, Action::Confirm, Action::Back];

const fn usual(
    action: Action,
    name: &'static str,
    place: Place,
    keys: &'static [KeyCode],
    button: GamepadButton,
) -> Usual {
    Usual { action, name, place, keys, button }
}

/// In the order of [`Action`].
pub(crate) const ACTIONS: [Usual; 15] = {
    use {GamepadButton as Pad, KeyCode as Key};
    [
        usual(Action::Up, "Up", Place::Everywhere, &[Key::ArrowUp, Key::KeyW], Pad::DPadUp),
        usual(Action::Right, "Right", Place::Everywhere, &[Key::ArrowRight, Key::KeyD], Pad::DPadRight),
        usual(Action::Down, "Down", Place::Everywhere, &[Key::ArrowDown, Key::KeyS], Pad::DPadDown),
        usual(Action::Left, "Left", Place::Everywhere, &[Key::ArrowLeft, Key::KeyA], Pad::DPadLeft),
        usual(Action::Confirm, "Choose", Place::Menus, &[Key::Enter, Key::Space], Pad::South),
        usual(Action::Back, "Back", Place::Menus, &[Key::Escape], Pad::East),
        usual(Action::Pause, "Pause", Place::Play, &[Key::Escape, Key::KeyP], Pad::Start),
        usual(Action::XRay, "X-ray", Place::Everywhere, &[Key::KeyX], Pad::North),
        usual(Action::PickGhost, "Pick a ghost", Place::Everywhere, &[Key::KeyC], Pad::West),
        usual(Action::SaveGif, "Save a GIF", Place::Everywhere, &[Key::KeyG], Pad::Select),
        usual(Action::Rewind, "Rewind", Place::Play, &[Key::KeyR], Pad::LeftTrigger),
        usual(Action::SlowMotion, "Slow motion", Place::Play, &[Key::KeyF], Pad::RightTrigger),
        usual(Action::SingleTick, "Single tick", Place::Play, &[Key::KeyT], Pad::RightTrigger2),
        usual(Action::Mute, "Mute", Place::Everywhere, &[Key::KeyM], Pad::LeftThumb),
        usual(Action::FullScreen, "Full screen", Place::Everywhere, &[Key::F11], Pad::RightThumb),
    ]
};
