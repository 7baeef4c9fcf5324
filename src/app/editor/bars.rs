//! The editor's top bar, its status line and its shortcuts.

use bevy::prelude::World;
use bevy_egui::egui::{self, Key, Modifiers};

use super::Editor;
use super::files::Next;
use super::palette_panel::{TILES, TOOLS};
use super::playtest::BotTrial;
use super::tools::Tool;
use crate::app::profile::Profile;
use crate::app::workbench::{self, main_button, pressed, remark};
use crate::editing::{Edit, Mirror};
use crate::format::printable;
use crate::level::Tile;
use crate::storage::Source;

const CONTROL: Modifiers = Modifiers::COMMAND;
const CONTROL_SHIFT: Modifiers = Modifiers::COMMAND.plus(Modifiers::SHIFT);

/// Something that has both a button and a shortcut.
struct Command {
    name: &'static str,
    shortcut: (Modifiers, Key),
    run: fn(&mut Editor, &mut World),
}

const fn command(
    name: &'static str,
    modifiers: Modifiers,
    key: Key,
    run: fn(&mut Editor, &mut World),
) -> Command {
    Command { name, shortcut: (modifiers, key), run }
}

const NEW: Command =
    command("Blank level", CONTROL, Key::N, |editor, world| editor.request(world, Next::Blank));
const OPEN: Command =
    command("Open…", CONTROL, Key::O, |editor, world| editor.request(world, Next::Browse));
const SAVE: Command = command("Save", CONTROL, Key::S, |editor, world| editor.save(world, None));
const SAVE_AS: Command =
    command("Save as…", CONTROL_SHIFT, Key::S, |editor, world| editor.save_as(world, None));
const UNDO: Command =
    command("Undo", CONTROL, Key::Z, |editor, _| editor.document.history.undo(&mut editor.document.design));
const REDO: Command =
    command("Redo", CONTROL, Key::Y, |editor, _| editor.document.history.redo(&mut editor.document.design));
const REDO_TOO: Command = Command { shortcut: (CONTROL_SHIFT, Key::Z), ..REDO };
const SELECT_ALL: Command = command("Select all", CONTROL, Key::A, |editor, _| {
    (editor.tools.tool, editor.tools.selection) = (Tool::Select, Some(editor.document.design.maze.area()));
});
const COPY: Command =
    command("Copy", CONTROL, Key::C, |editor, _| editor.tools.copy(&editor.document.design));
const CUT: Command = command("Cut", CONTROL, Key::X, |editor, world| {
    for step in &[COPY, DELETE] {
        (step.run)(editor, world);
    }
});
const PASTE: Command = command("Paste", CONTROL, Key::V, |editor, _| {
    editor.tools.tool = if editor.tools.clipboard.is_some() { Tool::Paste } else { Tool::Select };
});
const DELETE: Command = command("Delete", Modifiers::NONE, Key::Delete, |editor, _| {
    editor.tools.clear_selected(&mut editor.document.design);
});
const FLIP_ACROSS: Command = command("Flip left to right", Modifiers::NONE, Key::H, |editor, _| {
    editor.tools.flip(&mut editor.document.design, Mirror { left_right: true, top_bottom: false });
});
const FLIP_OVER: Command = command("Flip top to bottom", Modifiers::NONE, Key::V, |editor, _| {
    editor.tools.flip(&mut editor.document.design, Mirror { left_right: false, top_bottom: true });
});
const FIT: Command = command("Fit", Modifiers::NONE, Key::Num0, |editor, _| editor.lens.fit());
const PLAY: Command = command("▶ Play", Modifiers::NONE, Key::F5, Editor::try_out);
const PLAYTEST: Command = command("Bot playtest", Modifiers::NONE, Key::F6, |editor, world| {
    if let Some(level) = editor.playable(world) {
        editor.bot = BotTrial::start(level);
    }
});

impl Editor {
    pub(super) fn shortcuts(&mut self, ui: &egui::Ui, world: &mut World) {
        // Those with Shift come first, since egui lets Ctrl+Shift+S pass for Ctrl+S.
        for Command { shortcut: (modifiers, key), run, .. } in [SAVE_AS, SAVE, NEW, OPEN, PLAY, PLAYTEST] {
            if ui.input_mut(|input| input.consume_key(modifiers, key)) {
                run(self, world);
            }
        }
        // A text field has its own use for the rest.
        for Command { shortcut: (modifiers, key), run, .. } in
            [REDO_TOO, UNDO, REDO, SELECT_ALL, COPY, CUT, PASTE, DELETE, FLIP_ACROSS, FLIP_OVER, FIT]
        {
            if pressed(ui, modifiers, key) {
                run(self, world);
            }
        }
        let plain = |key| pressed(ui, Modifiers::NONE, key);
        self.tools.mirror.top_bottom ^= pressed(ui, Modifiers::SHIFT, Key::M);
        self.tools.mirror.left_right ^= plain(Key::M);
        TOOLS.into_iter().filter(|tool| plain(tool.2)).for_each(|tool| self.tools.tool = tool.0);
        TILES.into_iter().filter(|tile| plain(tile.2)).for_each(|tile| self.paint_with(tile.0));
        if plain(Key::D) {
            Edit::DotReachableFloor.apply(&mut self.document.design, self.tools.mirror);
        }
        if !egui::Popup::is_any_open(ui.ctx()) && plain(Key::Escape) {
            (self.tools.tool, self.tools.selection) = (Tool::Brush, None);
        }
    }

    fn offer(&mut self, ui: &mut egui::Ui, world: &mut World, command: &Command, is_enabled: bool) {
        let keys =
            ui.ctx().format_shortcut(&egui::KeyboardShortcut::new(command.shortcut.0, command.shortcut.1));
        let is_in_menu = ui.layout().is_vertical();
        let button = match command.name {
            _ if is_in_menu => egui::Button::new(command.name).shortcut_text(&keys),
            name if name == PLAY.name => main_button(name),
            name => egui::Button::new(name),
        };
        if ui.add_enabled(is_enabled, button).on_hover_text(format!("{} ({keys})", command.name)).clicked() {
            (command.run)(self, world);
        }
    }

    pub(super) fn top_bar(&mut self, ui: &mut egui::Ui, world: &mut World) {
        ui.add_space(4.0);
        ui.horizontal(|ui| {
            if ui.button("‹ Title").clicked() {
                self.request(world, Next::Title);
            }
            ui.menu_button("New", |ui| self.new_menu(ui, world));
            ui.menu_button("File", |ui| self.file_menu(ui, world));
            ui.menu_button("Edit", |ui| {
                let has_selection = self.tools.selection.is_some();
                let commands = [
                    (SELECT_ALL, true),
                    (CUT, has_selection),
                    (COPY, has_selection),
                    (PASTE, self.tools.clipboard.is_some()),
                    (DELETE, has_selection),
                    (FLIP_ACROSS, true),
                    (FLIP_OVER, true),
                ];
                for (command, is_enabled) in &commands {
                    self.offer(ui, world, command, *is_enabled);
                }
            });
            ui.separator();
            let (can_undo, can_redo) = self.document.history.can_undo_and_redo();
            for (command, is_enabled) in &[(SAVE, true), (UNDO, can_undo), (REDO, can_redo), (FIT, true)] {
                self.offer(ui, world, command, *is_enabled);
            }
            ui.separator();
            for command in &[PLAY, PLAYTEST] {
                self.offer(ui, world, command, true);
            }
            ui.separator();
            let name = self
                .document
                .path()
                .and_then(|path| path.file_name())
                .map_or(self.document.design.name.as_deref().unwrap_or("Untitled").into(), |name| {
                    name.to_string_lossy()
                });
            workbench::cover_scripts_of(ui.ctx(), &name);
            let title = format!(
                "{}{}",
                printable(&name),
                if self.document.is_modified() { "  •  unsaved" } else { "" }
            );
            ui.add(egui::Label::new(title).truncate());
        });
        ui.add_space(2.0);
    }

    fn new_menu(&mut self, ui: &mut egui::Ui, world: &mut World) {
        self.offer(ui, world, &NEW, true);
        if ui.button("Generated maze").clicked() {
            self.request(world, Next::Generated);
        }
        ui.menu_button("Copy of a built-in level", |ui| {
            if let Some(level) = workbench::built_in_levels(ui) {
                self.request(world, Next::Load(level));
            }
        });
    }

    fn file_menu(&mut self, ui: &mut egui::Ui, world: &mut World) {
        for command in &[OPEN, SAVE, SAVE_AS] {
            self.offer(ui, world, command, true);
        }
        workbench::section(ui, "Recent");
        for path in
            world.resource::<Profile>().settings.recent_files.clone().into_iter().filter(|path| path.exists())
        {
            let source = Source::File(path.clone());
            if ui
                .button(printable(&source.file_name()))
                .on_hover_text(printable(&path.display().to_string()))
                .clicked()
            {
                self.request(world, Next::Load(source));
            }
        }
        remark(ui, "Or drop a file on the window");
    }

    pub(super) fn status_bar(&self, ui: &mut egui::Ui) {
        let advice = match self.tools.tool {
            Tool::Paste => "Click to put it down. Esc cancels.",
            Tool::Patrol(_) => "Click the cells to visit, in order. The right button takes one back.",
            Tool::Corner => "Click the cell that it should scatter to.",
            Tool::Brush if matches!(self.tools.tile, Tile::Ghost(_)) => {
                "Click to add a ghost. Drag one to move it."
            }
            tool => TOOLS.iter().find(|known| known.0 == tool).map_or("", |known| known.3),
        };
        let maze = &self.document.design.maze;
        ui.horizontal(|ui| {
            ui.add_sized(
                [84.0, 20.0],
                egui::Label::new(self.hovered.map(|cell| cell.to_string()).unwrap_or_default()),
            );
            remark(ui, format!("{} × {}, {} dots", maze.width(), maze.height(), self.analysis.dots));
            ui.separator();
            let help = if self.hovered.is_some() {
                advice
            } else {
                "The wheel zooms. The middle button, or Space and a drag, pans."
            };
            ui.add(egui::Label::new(egui::RichText::new(help).size(12.0).weak()).truncate());
        });
    }
}
