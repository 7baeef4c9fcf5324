//! Which key and which button does what.

use bevy::prelude::*;

use super::Device;
use crate::app::profile::Profile;
use crate::storage::{Action, Binding, Settings};

/// Something that can be pressed. Keys go by their position, so WASD is a cross on every layout.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::app) enum Trigger {
    Key(KeyCode),
    Button(GamepadButton),
    Stick,
}

/// Where an action works. Two actions may share a trigger if they never work in the same place.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Place {
    Everywhere,
    Menus,
    Play,
}

/// An action, its name for players and its usual bindings.
pub(in crate::app) struct Usual {
    pub(in crate::app) action: Action,
    pub(in crate::app) name: &'static str,
    place: Place,
    keys: &'static [KeyCode],
    button: GamepadButton,
}

const fn usual(
    action: Action,
    name: &'static str,
    place: Place,
    keys: &'static [KeyCode],
    button: GamepadButton,
) -> Usual {
    Usual { action, name, place, keys, button }
}

pub(in crate::app) const ACTIONS: [Usual; 15] = {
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

/// The usual bindings, with the player's own in their place.
#[derive(Resource, Debug, Default, PartialEq, Eq)]
pub(in crate::app) struct Bindings(Vec<(Action, Trigger)>);

impl Bindings {
    pub(in crate::app) fn new(settings: &Settings) -> Self {
        let mut all = Vec::new();
        for usual in &ACTIONS {
            let (keys, buttons): (Vec<KeyCode>, Vec<GamepadButton>) =
                match settings.bindings.get(&usual.action) {
                    Some(Binding { keys, buttons }) => (parse(keys), parse(buttons)),
                    None => (usual.keys.to_vec(), vec![usual.button]),
                };
            let triggers = keys.into_iter().map(Trigger::Key).chain(buttons.into_iter().map(Trigger::Button));
            all.extend(triggers.map(|trigger| (usual.action, trigger)));
        }
        Self(all)
    }

    pub(super) fn actions(&self, trigger: Trigger) -> impl Iterator<Item = Action> {
        self.0.iter().filter(move |(_, bound)| *bound == trigger).map(|&(action, _)| action)
    }

    pub(in crate::app) fn triggers(&self, action: Action, device: Device) -> impl Iterator<Item = Trigger> {
        self.0
            .iter()
            .filter(move |(bound, trigger)| *bound == action && trigger.device() == device)
            .map(|&(_, trigger)| trigger)
    }

    /// What to press for `action`, in a word.
    pub(in crate::app) fn prompt(&self, action: Action, device: Device) -> String {
        self.triggers(action, device).next().map_or_else(|| "?".to_owned(), Trigger::label)
    }

    /// The name of another action that `trigger` would set off together with this one.
    pub(in crate::app) fn conflict(&self, usual: &Usual, trigger: Trigger) -> Option<&'static str> {
        let overlaps = |other: &Usual| {
            other.place == usual.place || other.place == Place::Everywhere || usual.place == Place::Everywhere
        };
        (ACTIONS.iter().filter(|other| other.action != usual.action && overlaps(other)))
            .find(|other| self.0.contains(&(other.action, trigger)))
            .map(|other| other.name)
    }

    /// The binding of `action` with `trigger` in place number `slot` of its device.
    pub(in crate::app) fn rebound(&self, action: Action, slot: usize, trigger: Trigger) -> Binding {
        let names = |device| {
            let mut triggers: Vec<Trigger> = self.triggers(action, device).collect();
            if device == trigger.device() {
                triggers.splice(slot.min(triggers.len())..(slot + 1).min(triggers.len()), [trigger]);
                triggers.dedup();
            }
            triggers.into_iter().filter_map(Trigger::stored_name).collect()
        };
        Binding { keys: names(Device::Keyboard), buttons: names(Device::Gamepad) }
    }
}

fn parse<T: serde::de::DeserializeOwned>(names: &[String]) -> Vec<T> {
    names.iter().filter_map(|name| ron::from_str(name).ok()).collect()
}

impl Trigger {
    pub(in crate::app) const fn device(self) -> Device {
        if matches!(self, Self::Key(_)) { Device::Keyboard } else { Device::Gamepad }
    }

    fn stored_name(self) -> Option<String> {
        match self {
            Self::Key(key) => ron::to_string(&key).ok(),
            Self::Button(button) => ron::to_string(&button).ok(),
            Self::Stick => None,
        }
    }

    pub(in crate::app) fn label(self) -> String {
        let name = self.stored_name().unwrap_or_default();
        match name.as_str() {
            "Escape" => "Esc",
            "ArrowUp" => "↑",
            "ArrowRight" => "→",
            "ArrowDown" => "↓",
            "ArrowLeft" => "←",
            "South" => "A",
            "East" => "B",
            "West" => "X",
            "North" => "Y",
            "LeftTrigger" => "LB",
            "RightTrigger" => "RB",
            "LeftTrigger2" => "LT",
            "RightTrigger2" => "RT",
            "LeftThumb" => "L3",
            "RightThumb" => "R3",
            other => {
                return other.trim_start_matches("Key").trim_start_matches("Digit").replace("DPad", "Pad ");
            }
        }
        .to_owned()
    }
}

pub(super) fn follow_settings(profile: Res<Profile>, mut bindings: ResMut<Bindings>) {
    bindings.set_if_neq(Bindings::new(&profile.settings));
}
