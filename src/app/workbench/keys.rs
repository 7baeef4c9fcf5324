//! The keyboard as egui is told of it, and shortcuts.

use bevy::input::keyboard::Key;
use bevy::prelude::*;
use bevy_egui::helpers::{bevy_to_egui_key, bevy_to_egui_physical_key};
use bevy_egui::{EguiClipboard, EguiInput, egui};

use crate::app::input::{Keystroke, Keystrokes, Modifiers};
use crate::app::platform::{has_command_key, tell_page};

/// Takes the place of `bevy_egui`'s own keyboard, which gives every key the modifiers of the frame's end
/// and lets a key held on another screen repeat on this one.
pub(super) fn send(
    keystrokes: Res<Keystrokes>,
    mut input: Single<&mut EguiInput>,
    mut clipboard: ResMut<EguiClipboard>,
    mut told: Local<Modifiers>,
) {
    // It reports the modifiers in every frame, and any event makes egui ask for another, without end.
    input.events.retain(|event| !matches!(event, egui::Event::ModifiersChanged(_)));
    input.events.extend(keystrokes.iter().flat_map(|stroke| events_of(stroke, || clipboard.get_text())));
    if std::mem::replace(&mut *told, keystrokes.modifiers) != *told {
        input.events.push(egui::Event::ModifiersChanged(modifiers_of(*told)));
    }
}

fn modifiers_of(Modifiers { shift, control, alt, system }: Modifiers) -> egui::Modifiers {
    let mac_cmd = system && has_command_key();
    egui::Modifiers {
        alt,
        ctrl: control,
        shift,
        mac_cmd,
        command: if has_command_key() { system } else { control },
    }
}

fn events_of(stroke: &Keystroke, clipboard: impl FnOnce() -> Option<String>) -> Vec<egui::Event> {
    let (input, modifiers) = (&stroke.input, modifiers_of(stroke.modifiers));
    let place = bevy_to_egui_physical_key(&input.key_code);
    // Letters go by what they type. Digits go by place, since some layouts type them only with Shift.
    let digit = place
        .filter(|key| key.name().parse::<u8>().is_ok() && matches!(input.logical_key, Key::Character(_)));
    let key = digit.or(bevy_to_egui_key(&input.logical_key)).or(place);
    let pressed = input.state.is_pressed();
    let other = match key.filter(|_| pressed && modifiers.command && stroke.text().is_none()) {
        Some(egui::Key::C) => Some(egui::Event::Copy),
        Some(egui::Key::X) => Some(egui::Event::Cut),
        Some(egui::Key::V) => clipboard().map(egui::Event::Paste),
        _ => stroke.text().map(|text| egui::Event::Text(text.to_owned())),
    };
    // A held Enter would answer the next question too, and Alt+Enter is for full screen.
    let is_stray = key == Some(egui::Key::Enter) && pressed && (input.repeat || modifiers.alt);
    let press = key.filter(|_| !is_stray).map(|key| egui::Event::Key {
        key,
        physical_key: place,
        pressed,
        repeat: false,
        modifiers,
    });
    other.into_iter().chain(press).collect()
}

/// Whether a text or number field has the keyboard, or had it until Esc took it away just now.
fn is_typing(context: &egui::Context) -> bool {
    context.text_edit_focused() || context.data(|data| data.get_temp(egui::Id::new(WAS_TYPING)) == Some(true))
}

const WAS_TYPING: &str = "was typing";

pub(super) fn note_typing(context: &egui::Context) {
    let is_typing = context.text_edit_focused();
    context.data_mut(|data| data.insert_temp(egui::Id::new(WAS_TYPING), is_typing));
    tell_page("typing", if is_typing { "true" } else { "" });
}

/// Whether `key` was pressed outside a text field. It then does nothing else, such as moving the focus.
pub(crate) fn pressed(context: &egui::Context, modifiers: egui::Modifiers, key: egui::Key) -> bool {
    let is_pressed = !is_typing(context) && context.input_mut(|input| input.consume_key(modifiers, key));
    if is_pressed {
        context.memory_mut(|memory| memory.move_focus(egui::FocusDirection::None));
    }
    is_pressed
}

/// Offers `take` each key that was pressed with no Ctrl or Alt, and whether with Shift. Those that it has a use for
/// do nothing else.
pub(crate) fn take_keys(context: &egui::Context, mut take: impl FnMut(egui::Key, bool) -> bool) {
    context.input_mut(|input| {
        input.events.retain(|event| match *event {
            egui::Event::Key { key, pressed: true, modifiers, .. }
                if !modifiers.command && !modifiers.alt =>
            {
                !take(key, modifiers.shift)
            }
            _ => true,
        });
    });
}

/// What was pasted outside a text field.
pub(crate) fn pasted(context: &egui::Context) -> Option<String> {
    let text =
        |event: &egui::Event| if let egui::Event::Paste(text) = event { Some(text.clone()) } else { None };
    context.input(|input| input.events.iter().find_map(text)).filter(|_| !is_typing(context))
}
