//! Whether the player is with this window.

use bevy::input::gamepad::GamepadConnectionEvent;
use bevy::prelude::*;
use bevy::window::{WindowFocused, WindowOccluded};

#[derive(Resource, Debug, Default)]
pub(crate) struct Attention {
    /// Unknown until the system says, which some never do.
    focus: Option<bool>,
    pub(crate) is_hidden: bool,
    /// Whether the focus, the sight of the window or a gamepad was lost in this frame.
    pub(crate) was_lost: bool,
}

impl Attention {
    pub(crate) fn is_here(&self) -> bool {
        self.focus != Some(false) && !self.is_hidden
    }
}

pub(super) fn follow(
    mut focuses: MessageReader<WindowFocused>,
    mut occlusions: MessageReader<WindowOccluded>,
    mut gamepads: MessageReader<GamepadConnectionEvent>,
    mut attention: ResMut<Attention>,
) {
    attention.was_lost = gamepads.read().filter(|gamepad| gamepad.disconnected()).count() > 0;
    for change in focuses.read() {
        // A window that opens without the focus has not lost it.
        attention.was_lost |= !change.focused && attention.focus == Some(true);
        attention.focus = Some(change.focused).filter(|&focused| focused || attention.focus.is_some());
    }
    for change in occlusions.read() {
        attention.is_hidden = change.occluded;
        attention.was_lost |= change.occluded;
    }
}
