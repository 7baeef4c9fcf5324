//! Things that can be pressed, and what they are called.

use std::collections::HashMap;

use bevy::prelude::*;

use crate::app::platform;

/// Keys go by their position, so WASD is a cross on every layout.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Trigger {
    Key(KeyCode),
    Button(GamepadButton),
    Stick,
    /// The finger with this number, on a key on screen.
    Finger(u64),
    Swipe,
}

/// What the player last touched, which is what prompts should name.
#[derive(Resource, Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Device {
    Keyboard,
    Gamepad,
    Touch,
}

impl Default for Device {
    fn default() -> Self {
        if platform::is_touch_first() { Self::Touch } else { Self::Keyboard }
    }
}

impl Trigger {
    pub(crate) const fn device(self) -> Device {
        match self {
            Self::Key(_) => Device::Keyboard,
            Self::Button(_) | Self::Stick => Device::Gamepad,
            Self::Finger(_) | Self::Swipe => Device::Touch,
        }
    }

    /// Its name in `settings.ron`.
    pub(super) fn stored_name(self) -> String {
        match self {
            Self::Key(key) => ron::to_string(&key).unwrap_or_default(),
            Self::Button(button) => ron::to_string(&button).unwrap_or_default(),
            Self::Stick | Self::Finger(_) | Self::Swipe => String::new(),
        }
    }
}

const NICKNAMES: [(&str, &str); 15] = [
    ("Escape", "Esc"),
    ("ArrowUp", "↑"),
    ("ArrowRight", "→"),
    ("ArrowDown", "↓"),
    ("ArrowLeft", "←"),
    ("South", "A"),
    ("East", "B"),
    ("West", "X"),
    ("North", "Y"),
    ("LeftTrigger", "LB"),
    ("RightTrigger", "RB"),
    ("LeftTrigger2", "LT"),
    ("RightTrigger2", "RT"),
    ("LeftThumb", "L3"),
    ("RightThumb", "R3"),
];

/// The letters on the player's own keyboard, as far as they are known.
#[derive(Resource)]
pub(crate) struct KeyNames(HashMap<KeyCode, char>);

impl Default for KeyNames {
    fn default() -> Self {
        Self(platform::key_letters().into_iter().collect())
    }
}

impl KeyNames {
    pub(super) fn is_news(&self, key: KeyCode, letter: char) -> bool {
        // Digits and the keypad are named well by their places, whatever they type.
        let name = Trigger::Key(key).stored_name();
        self.0.get(&key) != Some(&letter)
            && letter != ' '
            && !name.starts_with("Digit")
            && !name.starts_with("Numpad")
    }

    pub(super) fn learn(&mut self, key: KeyCode, letter: char) {
        self.0.insert(key, letter);
    }

    pub(crate) fn of(&self, trigger: Trigger) -> String {
        if let Trigger::Key(key) = trigger
            && let Some(letter) = self.0.get(&key)
        {
            return letter.to_uppercase().collect();
        }
        let name = trigger.stored_name();
        let plain = || name.trim_start_matches("Key").trim_start_matches("Digit").replace("DPad", "Pad ");
        NICKNAMES
            .iter()
            .find(|(stored, _)| *stored == name)
            .map_or_else(plain, |&(_, nickname)| nickname.to_owned())
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[expect(clippy::struct_excessive_bools, reason = "each is a key of its own")]
pub(crate) struct Modifiers {
    pub(crate) shift: bool,
    pub(crate) control: bool,
    pub(crate) alt: bool,
    pub(crate) system: bool,
}
