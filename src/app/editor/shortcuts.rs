//! The commands that have a name and a key, and the keys that choose a tool.

use bevy::prelude::*;
use bevy_egui::egui::{self, Key, KeyboardShortcut, Modifiers};

use super::analysis::Tab;
use super::command::{Command, Toolbox};
use super::form;
use super::palette::{TILES, TOOLS, paint_with};
use super::questions::Questions;
use super::requests::Next;
use crate::app::sharing::COPY_CODE;
use crate::app::workbench::{Root, pasted, pressed};
use crate::editing::{Edit, Mirror};
use crate::format::Shared;
use crate::storage::Source;

const CONTROL: Modifiers = Modifiers::COMMAND;
const CONTROL_SHIFT: Modifiers = Modifiers::COMMAND.plus(Modifiers::SHIFT);
const PLAIN: Modifiers = Modifiers::NONE;

pub(super) struct Shortcut {
    pub(super) name: &'static str,
    pub(super) keys: KeyboardShortcut,
    pub(super) command: Command,
}

const fn of(name: &'static str, modifiers: Modifiers, key: Key, command: Command) -> Shortcut {
    Shortcut { name, keys: KeyboardShortcut::new(modifiers, key), command }
}

pub(super) const NEW: Shortcut = of("Blank level", CONTROL, Key::N, Command::Leave(Next::Blank));
pub(super) const OPEN: Shortcut = of("Open…", CONTROL, Key::O, Command::Open);
pub(super) const SAVE: Shortcut = of("Save", CONTROL, Key::S, Command::Save);
pub(super) const SAVE_AS: Shortcut = of("Save as…", CONTROL_SHIFT, Key::S, Command::SaveAs);
pub(super) const SHARE: Shortcut = of(COPY_CODE, CONTROL_SHIFT, Key::C, Command::Share);
pub(super) const UNDO: Shortcut = of("Undo", CONTROL, Key::Z, Command::Undo);
pub(super) const REDO: Shortcut = of("Redo", CONTROL, Key::Y, Command::Redo);
pub(super) const SELECT_ALL: Shortcut = of("Select all", CONTROL, Key::A, Command::SelectAll);
pub(super) const CUT: Shortcut = of("Cut", CONTROL, Key::X, Command::Cut);
pub(super) const COPY: Shortcut = of("Copy", CONTROL, Key::C, Command::Copy);
pub(super) const PASTE: Shortcut = of("Paste", CONTROL, Key::V, Command::Paste);
pub(super) const DELETE: Shortcut = of("Delete", PLAIN, Key::Delete, Command::Delete);
pub(super) const FLIP_ACROSS: Shortcut =
    of("Flip left to right", PLAIN, Key::H, Command::Flip(Mirror { left_right: true, top_bottom: false }));
pub(super) const FLIP_OVER: Shortcut =
    of("Flip top to bottom", PLAIN, Key::V, Command::Flip(Mirror { left_right: false, top_bottom: true }));
pub(super) const FIT: Shortcut = of("Fit", PLAIN, Key::Num0, Command::Fit);
pub(super) const PLAY: Shortcut = of("▶ Play", PLAIN, Key::F5, Command::Play);
pub(super) const PLAYTEST: Shortcut = of("Bot playtest", PLAIN, Key::F6, Command::Playtest);
const REDO_TOO: Shortcut = of("Redo", CONTROL_SHIFT, Key::Z, Command::Redo);
/// A Mac's delete key is everyone else's Backspace.
const DELETE_TOO: Shortcut = of("Delete", PLAIN, Key::Backspace, Command::Delete);
pub(super) const DOTS: Shortcut = of("Refill the dots", PLAIN, Key::D, Command::Apply(Edit::RefillDots));

/// Sends `command`. A number that is being typed gives up its value first, so that the command sees it. Text
/// goes on being typed after a save, where its letters would otherwise be taken for shortcuts.
pub(super) fn send(context: &egui::Context, command: Command, asked: &mut MessageWriter<Command>) {
    let goes_on = |field: &egui::Id| matches!(command, Command::Save) && form::is_text_field(context, *field);
    if let Some(field) = context.memory(egui::Memory::focused).filter(|field| !goes_on(field)) {
        context.memory_mut(|memory| memory.surrender_focus(field));
    }
    asked.write(command);
}

pub(super) fn follow(
    mut root: ResMut<Root>,
    questions: Res<Questions>,
    mut tools: ResMut<Toolbox>,
    mut tab: ResMut<Tab>,
    mut asked: MessageWriter<Command>,
) {
    let context = root.ui().ctx();
    if !questions.is_empty() || tools.is_stroking() {
        return;
    }
    if let Some(code) = pasted(context).filter(|text| Shared::is_meant(text)) {
        asked.write(Command::Leave(Next::Load(Source::shared(&code))));
        return;
    }
    // Those with Shift come first, since egui lets Ctrl+Shift+Z pass for Ctrl+Z.
    for shortcut in [
        REDO_TOO,
        SHARE,
        UNDO,
        REDO,
        SELECT_ALL,
        COPY,
        CUT,
        PASTE,
        DELETE,
        DELETE_TOO,
        FLIP_ACROSS,
        FLIP_OVER,
        DOTS,
        FIT,
    ] {
        if pressed(context, shortcut.keys.modifiers, shortcut.keys.logical_key) {
            asked.write(shortcut.command);
        }
    }
    // These work in a text field too.
    for shortcut in [SAVE_AS, SAVE, NEW, OPEN, PLAY, PLAYTEST] {
        if context.input_mut(|input| input.consume_shortcut(&shortcut.keys)) {
            send(context, shortcut.command, &mut asked);
        }
    }
    let plain = |key| pressed(context, PLAIN, key);
    tools.mirror.top_bottom ^= pressed(context, Modifiers::SHIFT, Key::M);
    tools.mirror.left_right ^= plain(Key::M);
    TOOLS.iter().filter(|choice| plain(choice.key)).for_each(|choice| tools.tool = choice.value);
    TILES
        .iter()
        .filter(|choice| plain(choice.key))
        .for_each(|choice| paint_with(choice.value, &mut tools, &mut tab));
}
