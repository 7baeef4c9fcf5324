//! The editor's menus and main buttons.

use std::path::Path;

use bevy::prelude::*;
use bevy_egui::egui;

use super::command::{Command, Toolbox};
use super::key_sheet::KeySheet;
use super::requests::Next;
use super::shortcuts::{self as key, Shortcut, send};
use super::work::Work;
use crate::app::platform::IN_BROWSER;
use crate::app::profile::Profile;
use crate::app::workbench::{self, Root, main_button, remark};
use crate::format::printable;
use crate::storage::Source;

pub(super) fn show(
    mut root: ResMut<Root>,
    work: Res<Work>,
    tools: Res<Toolbox>,
    profile: Res<Profile>,
    mut sheet: ResMut<KeySheet>,
    mut asked: MessageWriter<Command>,
) {
    let mut chosen = Vec::new();
    egui::Panel::top("menu").show(root.ui(), |ui| {
        ui.add_space(4.0);
        ui.horizontal(|ui| {
            chosen.extend(ui.button("‹ Title").clicked().then_some(Command::Leave(Next::Title)));
            ui.menu_button("New", |ui| new_menu(ui, &mut chosen));
            ui.menu_button("File", |ui| file_menu(ui, &profile, &mut chosen));
            ui.menu_button("Edit", |ui| {
                let (selected, copied) = (tools.selection.is_some(), tools.clipboard.is_some());
                let items = [
                    (key::SELECT_ALL, true),
                    (key::CUT, selected),
                    (key::COPY, selected),
                    (key::PASTE, copied),
                    (key::DELETE, selected),
                ];
                offer(ui, items, &mut chosen);
                offer(ui, [(key::FLIP_ACROSS, true), (key::FLIP_OVER, true), (key::DOTS, true)], &mut chosen);
            });
            ui.separator();
            let (can_undo, can_redo) = (work.history.can_undo(), work.history.can_redo());
            offer(
                ui,
                [(key::SAVE, true), (key::UNDO, can_undo), (key::REDO, can_redo), (key::FIT, true)],
                &mut chosen,
            );
            ui.separator();
            offer(ui, [(key::PLAY, true), (key::PLAYTEST, true), (key::SHARE, true)], &mut chosen);
            sheet.is_open |= ui.button("Keys").on_hover_text("All keys (F1)").clicked();
            ui.separator();
            title(ui, &work);
        });
        ui.add_space(2.0);
    });
    for command in chosen {
        send(root.ui().ctx(), command, &mut asked);
    }
}

/// A button for each shortcut, with whether it can be used now.
fn offer<const N: usize>(ui: &mut egui::Ui, shortcuts: [(Shortcut, bool); N], chosen: &mut Vec<Command>) {
    for (Shortcut { name, keys, command }, is_enabled) in shortcuts {
        let keys = ui.ctx().format_shortcut(&keys);
        let button = match command {
            _ if ui.layout().is_vertical() => egui::Button::new(name).shortcut_text(&keys),
            Command::Play => main_button(name),
            _ => egui::Button::new(name),
        };
        chosen.extend(
            ui.add_enabled(is_enabled, button)
                .on_hover_text(format!("{name} ({keys})"))
                .clicked()
                .then_some(command),
        );
    }
}

fn new_menu(ui: &mut egui::Ui, chosen: &mut Vec<Command>) {
    offer(ui, [(key::NEW, true)], chosen);
    chosen.extend(ui.button("Generated maze").clicked().then_some(Command::Leave(Next::Generated)));
    ui.menu_button("Copy of a built-in level", |ui| {
        chosen.extend(workbench::built_in_levels(ui).map(Next::Load).map(Command::Leave));
    });
}

fn file_menu(ui: &mut egui::Ui, profile: &Profile, chosen: &mut Vec<Command>) {
    offer(ui, [(key::OPEN, true), (key::SAVE, true), (key::SAVE_AS, true)], chosen);
    if IN_BROWSER && ui.button("Download").clicked() {
        chosen.push(Command::Download);
    }
    workbench::section(ui, "Recent");
    for path in profile.settings.recent_files.iter().filter(|path| profile.store.exists(path)) {
        let source = Source::file(&profile.store, path.clone());
        let button =
            ui.button(printable(&source.file_name())).on_hover_text(printable(&path.display().to_string()));
        chosen.extend(button.clicked().then_some(Command::Leave(Next::Load(source))));
    }
    remark(ui, "Or drop a file on the window, or paste a code");
}

fn title(ui: &mut egui::Ui, work: &Work) {
    let file = work.path().and_then(Path::file_name).map(|name| name.to_string_lossy());
    let name = file.as_deref().or(work.design.title()).unwrap_or("Untitled");
    workbench::cover_scripts_of(ui.ctx(), name);
    let state = match (work.is_file_gone(), work.is_modified()) {
        (true, _) => "  •  unsaved: its file is gone",
        (_, true) => "  •  unsaved",
        _ => "",
    };
    ui.add(egui::Label::new(printable(name) + state).truncate());
}
