//! Key events as keystrokes, each with the modifiers of its own moment, and those as actions.

use std::collections::HashSet;

use bevy::input::keyboard::{Key, KeyboardFocusLost, KeyboardInput};
use bevy::prelude::*;

use super::{Actions, Bindings, Device, KeyNames, Listening, Modifiers, Trigger};
use crate::app::state::{Menu, Screen, is_in_play};
use crate::storage::Action;

#[derive(Clone, Debug)]
pub(crate) struct Keystroke {
    pub(crate) input: KeyboardInput,
    pub(crate) modifiers: Modifiers,
}

impl Keystroke {
    /// What it types, if it is no shortcut. Some keyboards type with Ctrl and Alt together.
    pub(crate) fn text(&self) -> Option<&str> {
        let Modifiers { control, alt, system, .. } = self.modifiers;
        let types = self.input.state.is_pressed() && !system && (alt || !control);
        self.input.text.as_deref().filter(|text| types && !text.contains(char::is_control))
    }
}

/// This frame's keystrokes. Bevy's own state of the keys is that of the frame's end, by which a quick
/// Ctrl+S is a plain S.
#[derive(Resource, Default, Deref)]
pub(crate) struct Keystrokes {
    #[deref]
    strokes: Vec<Keystroke>,
    pub(crate) modifiers: Modifiers,
    /// The keys that went down on this screen and menu. No other may repeat.
    fresh: HashSet<KeyCode>,
}

pub(super) fn read(
    mut inputs: MessageReader<KeyboardInput>,
    mut focus_losses: MessageReader<KeyboardFocusLost>,
    screen: Res<State<Screen>>,
    menu: Res<State<Menu>>,
    mut keystrokes: ResMut<Keystrokes>,
    mut actions: ResMut<Actions>,
) {
    let Keystrokes { strokes, modifiers, fresh } = &mut *keystrokes;
    strokes.clear();
    actions.begin_frame(is_in_play(**screen, **menu));
    if screen.is_changed() || menu.is_changed() {
        fresh.clear();
    }
    // The releases go to whichever window has the focus now.
    if focus_losses.read().count() > 0 {
        *modifiers = Modifiers::default();
        actions.release(|trigger| trigger.device() == Device::Keyboard);
    }
    for input in inputs.read() {
        let is_down = input.state.is_pressed();
        match input.logical_key {
            Key::Shift => modifiers.shift = is_down,
            Key::Control => modifiers.control = is_down,
            // With Shift, Alt is Meta on some layouts.
            Key::Alt | Key::Meta => modifiers.alt = is_down,
            // Browsers on Windows send a Ctrl of their own before it.
            Key::AltGraph => modifiers.control = false,
            Key::Super => modifiers.system = is_down,
            _ => {}
        }
        if is_down && !input.repeat {
            fresh.insert(input.key_code);
        }
        if !is_down || fresh.contains(&input.key_code) {
            strokes.push(Keystroke { input: input.clone(), modifiers: *modifiers });
        }
    }
}

pub(super) fn act(
    keystrokes: Res<Keystrokes>,
    bindings: Res<Bindings>,
    listening: Res<Listening>,
    screen: Res<State<Screen>>,
    mut names: ResMut<KeyNames>,
    mut actions: ResMut<Actions>,
    mut device: ResMut<Device>,
) {
    for stroke in keystrokes.iter().filter(|stroke| !stroke.input.repeat) {
        let (key, modifiers) = (stroke.input.key_code, stroke.modifiers);
        let trigger = Trigger::Key(key);
        if !stroke.input.state.is_pressed() {
            actions.release(|held| held == trigger);
            continue;
        }
        device.set_if_neq(Device::Keyboard);
        let letter =
            stroke.text().filter(|_| modifiers == Modifiers::default()).and_then(|text| text.chars().next());
        if let Some(letter) = letter.filter(|&letter| names.is_news(key, letter)) {
            names.learn(key, letter);
        }
        let bound = bindings.actions(trigger);
        match *listening {
            Listening::Trigger => actions.offered = Some(trigger),
            _ if modifiers.alt && matches!(key, KeyCode::Enter | KeyCode::NumpadEnter) => {
                actions.press(trigger, [Action::FullScreen]);
            }
            Listening::Text if stroke.text().is_some() => {}
            // The editor and the lab have shortcuts and text fields of their own.
            _ if screen.is_workbench() => actions.press(
                trigger,
                bound.filter(|&action| action == Action::FullScreen && stroke.text().is_none()),
            ),
            // A shortcut is meant for the desktop.
            _ if bindings.is_shortcut(modifiers) => {}
            _ => actions.press(trigger, bound),
        }
    }
}
