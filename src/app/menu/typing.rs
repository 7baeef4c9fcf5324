//! The one text field that a page may have, with keys on screen for a gamepad, a mouse or a finger.
//!
//! Bevy's `EditableText` keeps the text. It is fed from here and not by Bevy's own dispatch, so that typing
//! works wherever the focus is, and a key held since the game types nothing.

use bevy::input::keyboard::Key;
use bevy::prelude::*;
use bevy::text::{EditableText, EditableTextFilter, TextEdit};
use bevy::ui_widgets::Activate;

use super::color;
use super::controls::{control, note};
use super::focus::navigate;
use super::layout::{all, column, flow};
use super::text::line;
use crate::app::input::{Device, Keystrokes, Listening};
use crate::app::state::Frame;
use crate::art::palette::{CREAM, GOLD, MUTED};
use crate::grid::Direction;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(|_: On<Add<Typed>>, mut listening: ResMut<Listening>| *listening = Listening::Text);
    app.add_observer(|_: On<Remove<Typed>>, mut listening: ResMut<Listening>| {
        *listening = Listening::Actions;
    });
    app.add_systems(PreUpdate, follow_keyboard.in_set(Frame::Act));
    app.add_systems(Update, show_keys.in_set(Frame::Finish));
}

/// Marks the field's [`EditableText`].
#[derive(Component, Default)]
pub(crate) struct Typed {
    /// Whether the keys on screen have been asked for, or with a gamepad sent away.
    is_toggled: bool,
}

#[derive(Component)]
struct Keys;

/// A field that offers some text, which the first keystroke replaces.
pub(crate) fn text_field(label: &str, offer: &str, is_numeric: bool) -> impl Bundle + use<> {
    // Nineteen digits always fit a seed.
    let mut text =
        EditableText { max_characters: Some(if is_numeric { 19 } else { 12 }), ..EditableText::new(offer) };
    text.queue_edit(TextEdit::SelectAll);
    let filter = EditableTextFilter::new(move |letter| !is_numeric || letter.is_ascii_digit());
    let look = (
        TextFont::from_font_size(21.0),
        TextColor(color(GOLD)),
        TextLayout::new(Justify::Right, LineBreak::NoWrap),
    );
    let typed = (Typed::default(), text, filter, look, Node { flex_grow: 1.0, ..default() });
    let field = (
        control(Node { padding: UiRect::axes(px(14), px(6)), ..default() }, choose),
        note("Just type, or press here for keys on screen"),
        children![line(label, 20, 17.0, MUTED), typed, line("_", 1, 21.0, GOLD)],
    );
    let letters = if is_numeric { "1234567890←" } else { "ABCDEFGHIJKLMNOPQRSTUVWXYZ ←" };
    let keys =
        (Keys, Node { display: Display::None, ..flow(3.0) }, Children::spawn(all(letters.chars().map(key))));
    (Node { flex_shrink: 0.0, ..column(7.0) }, children![field, keys])
}

fn key(face: char) -> impl Bundle {
    let edit = if face == '←' { TextEdit::Backspace } else { TextEdit::Insert(face.to_string().into()) };
    let press = move |_: On<Activate>, mut text: Single<&mut EditableText>| text.queue_edit(edit.clone());
    let node = Node { width: px(29), height: px(30), justify_content: JustifyContent::Center, ..default() };
    (control(node, press), children![line(&face.to_string(), 1, 15.0, CREAM)])
}

fn choose(
    _: On<Activate>,
    mouse: Res<ButtonInput<MouseButton>>,
    device: Res<Device>,
    mut field: Single<&mut Typed>,
    mut commands: Commands,
) {
    if mouse.just_pressed(MouseButton::Left) || *device == Device::Touch {
        field.is_toggled ^= true;
    } else {
        commands.run_system_cached_with(navigate, Some(Direction::Down));
    }
}

fn follow_keyboard(keystrokes: Res<Keystrokes>, mut text: Single<&mut EditableText, With<Typed>>) {
    for stroke in keystrokes.iter().filter(|stroke| stroke.input.state.is_pressed()) {
        if stroke.input.logical_key == Key::Backspace {
            text.queue_edit(TextEdit::Backspace);
        } else if let Some(letters) = stroke.text().filter(|_| !stroke.input.repeat) {
            text.queue_edit(TextEdit::Insert(letters.into()));
        }
    }
}

fn show_keys(field: Single<&Typed>, device: Res<Device>, keys: Single<&mut Node, With<Keys>>) {
    let display =
        if field.is_toggled == (*device == Device::Gamepad) { Display::None } else { Display::Flex };
    keys.into_inner().map_unchanged(|node| &mut node.display).set_if_neq(display);
}
