//! Shortcuts that count however quickly they are typed.

use bevy::input::keyboard::{Key, KeyboardFocusLost, KeyboardInput};
use bevy::prelude::*;
use bevy_egui::helpers::bevy_to_egui_physical_key;
use bevy_egui::{EguiInput, EguiPreUpdateSet, egui};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        PreUpdate,
        restore_modifiers.after(EguiPreUpdateSet::ProcessInput).before(EguiPreUpdateSet::BeginPass),
    );
}

/// Whether `key` was pressed outside a text field. It goes by letter, so it follows the layout.
pub(in crate::app) fn pressed(ui: &egui::Ui, modifiers: egui::Modifiers, key: egui::Key) -> bool {
    !ui.ctx().egui_wants_keyboard_input() && ui.input_mut(|input| input.consume_key(modifiers, key))
}

/// `bevy_egui` gives every key of a frame the modifiers that are held at its end, which turns a quick
/// Ctrl+S into a plain S. This gives each those that were held when it was pressed.
fn restore_modifiers(
    (mut keys, mut focus_losses): (MessageReader<KeyboardInput>, MessageReader<KeyboardFocusLost>),
    mut input: Single<&mut EguiInput>,
    mut held: Local<egui::Modifiers>,
) {
    let mut events = input.events.iter_mut();
    for key in keys.read() {
        let (is_down, is_mac) = (key.state.is_pressed(), cfg!(target_os = "macos"));
        match key.logical_key {
            Key::Shift => held.shift = is_down,
            Key::Alt => held.alt = is_down,
            Key::Control => held.ctrl = is_down,
            Key::Super => held.mac_cmd = is_down && is_mac,
            _ if is_down && let Some(place) = bevy_to_egui_physical_key(&key.key_code) => {
                let ours = events.find_map(|event| match event {
                    egui::Event::Key { physical_key, pressed: true, modifiers, .. }
                        if *physical_key == Some(place) =>
                    {
                        Some(modifiers)
                    }
                    _ => None,
                });
                if let Some(modifiers) = ours {
                    *modifiers =
                        egui::Modifiers { command: if is_mac { held.mac_cmd } else { held.ctrl }, ..*held }
                }
            }
            _ => {}
        }
    }
    if focus_losses.read().count() > 0 {
        *held = egui::Modifiers::NONE;
    }
}
