//! `settings.ron`.

use std::collections::BTreeMap;
use std::path::PathBuf;

use serde::{Deserialize, Serialize};

use super::Stored;

/// Something that a key or a gamepad button can be bound to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub enum Action {
    Up,
    Right,
    Down,
    Left,
    Confirm,
    Back,
    Pause,
    XRay,
    PickGhost,
    SaveGif,
    Rewind,
    SlowMotion,
    SingleTick,
    Mute,
    FullScreen,
}

/// The keys, by position, and the gamepad buttons that do one action.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Binding {
    pub keys: Vec<String>,
    pub buttons: Vec<String>,
}

/// How many lives a game starts with.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Lives {
    #[default]
    Three,
    Five,
    Nine,
    Endless,
}

/// The player's choices. Volumes, scale and speed are in percent.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
#[expect(clippy::struct_excessive_bools, reason = "each is a switch of its own")]
pub struct Settings {
    version: u32,
    pub music: u32,
    pub effects: u32,
    pub mute: bool,
    pub full_screen: bool,
    pub window_size: (u32, u32),
    pub vsync: bool,
    pub interface_scale: u32,
    pub game_speed: u32,
    pub lives: Lives,
    pub high_contrast: bool,
    pub reduced_motion: bool,
    /// Only the actions that have been rebound.
    pub bindings: BTreeMap<Action, Binding>,
    /// The editor's, newest first.
    pub recent_files: Vec<PathBuf>,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            version: Self::VERSION,
            music: 70,
            effects: 80,
            mute: false,
            full_screen: false,
            window_size: (1280, 720),
            vsync: true,
            interface_scale: 100,
            game_speed: 100,
            lives: Lives::Three,
            high_contrast: false,
            reduced_motion: false,
            bindings: BTreeMap::new(),
            recent_files: Vec::new(),
        }
    }
}

impl Settings {
    /// The same settings with every number brought into its range, since people edit the file.
    pub fn clamped(self) -> Self {
        Self {
            music: self.music.min(100),
            effects: self.effects.min(100),
            window_size: (self.window_size.0.clamp(480, 7680), self.window_size.1.clamp(480, 4320)),
            interface_scale: self.interface_scale.clamp(70, 130),
            game_speed: self.game_speed.clamp(50, 150),
            ..self
        }
    }

    /// Whether they make the game easier, so that a score is marked.
    pub fn is_assisted(&self) -> bool {
        self.game_speed < 100 || self.lives != Lives::Three
    }
}

impl Stored for Settings {
    const NAME: &'static str = "settings";
    const VERSION: u32 = 1;

    /// Field by field: what this copy has changed wins, and the rest follows what is stored.
    fn merge(&mut self, known: &Self, stored: Self) {
        let fields = |settings: &Self| serde_json::to_value(settings).ok();
        let (Some(mut merged), Some(known), Some(stored)) =
            (fields(self), fields(known), fields(&stored.clamped()))
        else {
            return;
        };
        for (name, value) in
            merged.as_object_mut().into_iter().flatten().filter(|(name, value)| **value == known[*name])
        {
            value.clone_from(&stored[name]);
        }
        if let Ok(merged) = serde_json::from_value(merged) {
            *self = merged;
        }
    }
}
