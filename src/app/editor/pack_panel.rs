//! The Pack tab.

use std::path::Path;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy_egui::egui::{self, Button, RichText};

use super::command::Command;
use super::form::{form, row, text_field};
use super::packing::{Listed, Listing, PackCommand, Packing};
use super::requests::Next;
use super::work::Work;
use crate::app::sharing::COPY_CODE;
use crate::app::workbench::{cover_scripts_of, ink, main_button, remark, section};
use crate::art::palette::{CREAM, ERROR};
use crate::format::{Manifest, printable};

#[derive(SystemParam)]
pub(super) struct PackPanel<'w, 's> {
    packing: ResMut<'w, Packing>,
    commands: Commands<'w, 's>,
}

impl PackPanel<'_, '_> {
    pub(super) fn show(&mut self, ui: &mut egui::Ui, work: &Work) {
        let Packing { folder, listing: Some(listing), .. } = &mut *self.packing else { return };
        let (mut asked, exists) = (Vec::new(), folder.is_some());
        ui.add_space(4.0);
        let chosen = if exists { printable(&listing.manifest.name) } else { "A new pack".to_owned() };
        egui::ComboBox::from_id_salt("pack")
            .selected_text(chosen)
            .truncate()
            .width(ui.available_width())
            .show_ui(ui, |ui| {
                let packs = listing.packs.iter().map(|(name, path)| (printable(name), Some(path.clone())));
                for (name, path) in packs.chain([("A new pack".to_owned(), None)]) {
                    cover_scripts_of(ui.ctx(), &name);
                    asked.extend(
                        ui.selectable_label(path == *folder, name)
                            .clicked()
                            .then_some(PackCommand::Choose(path)),
                    );
                }
            });
        if let Some(mistake) = &listing.mistake {
            ui.colored_label(ink(ERROR), mistake);
        } else if describe(ui, &mut listing.manifest) && exists {
            asked.push(PackCommand::Describe(listing.manifest.clone()));
        }
        if exists {
            contents(ui, listing, work, &mut asked, &mut self.commands);
        } else {
            let (words, is_named) = ("Make the pack", !listing.manifest.name.trim().is_empty());
            if ui
                .add_enabled(is_named, if is_named { main_button(words) } else { Button::new(words) })
                .clicked()
            {
                asked.push(PackCommand::Create(listing.manifest.clone()));
            }
            remark(
                ui,
                "A pack is a campaign of your own: levels played in order, with a score table, and one code to share them all.",
            );
        }
        for command in asked {
            self.commands.write_message(command);
        }
    }
}

/// Tells whether it was changed.
fn describe(ui: &mut egui::Ui, manifest: &mut Manifest) -> bool {
    let before = manifest.clone();
    form(ui, |ui| {
        for (name, value, hint) in
            [("Name", &mut manifest.name, "What to call it"), ("Author", &mut manifest.author, "You")]
        {
            cover_scripts_of(ui.ctx(), value);
            let field = egui::TextEdit::singleline(value)
                .hint_text(hint)
                .char_limit(100)
                .margin(egui::vec2(6.0, 5.0));
            row(ui, name, "Shown in the level list", |ui| drop(text_field(ui.add(field))));
        }
    });
    *manifest != before
}

fn contents(
    ui: &mut egui::Ui,
    listing: &Listing,
    work: &Work,
    asked: &mut Vec<PackCommand>,
    commands: &mut Commands,
) {
    section(ui, "Levels, in playing order");
    for (place, level) in listing.levels.iter().enumerate() {
        ui.horizontal(|ui| {
            if entry(ui, place, level, listing.levels.len(), asked) && !level.is_open {
                commands.write_message(Command::Leave(Next::Load(level.source.clone())));
            }
        });
    }
    let (is_empty, holds_work) =
        (listing.levels.is_empty(), listing.levels.iter().any(|level| level.is_open));
    let wide = [ui.available_width(), 28.0];
    if !holds_work {
        let add = ui
            .add_sized(wide, main_button("Add this level"))
            .on_hover_text("Saves it as the last in the pack");
        asked.extend(add.clicked().then_some(PackCommand::AddLevel));
    } else if ui.add_sized(wide, Button::new("Draw another level")).clicked() {
        commands.write_message(Command::Leave(Next::Blank));
    }
    ui.add_space(6.0);
    ui.horizontal(|ui| {
        if is_empty {
            return asked
                .extend(ui.button("Delete the empty pack").clicked().then_some(PackCommand::Disband));
        }
        asked.extend(ui.button("▶ Play the pack").clicked().then_some(PackCommand::Play));
        asked.extend(
            ui.button(COPY_CODE).on_hover_text("Of the whole pack").clicked().then_some(PackCommand::Share),
        );
    });
    if holds_work && work.is_modified() {
        remark(ui, "Either saves this level first.");
    }
}

/// Tells whether its name was clicked.
fn entry(
    ui: &mut egui::Ui,
    place: usize,
    level: &Listed,
    count: usize,
    asked: &mut Vec<PackCommand>,
) -> bool {
    ui.spacing_mut().item_spacing.x = 3.0;
    ui.spacing_mut().button_padding.x = 6.0;
    cover_scripts_of(ui.ctx(), &level.name);
    let name = RichText::new(format!("{}. {}", place + 1, printable(&level.name)))
        .color(ink(if level.has_error { ERROR } else { CREAM }));
    let name = Button::new(name).selected(level.is_open).right_text("").truncate();
    let tip = if level.has_error { "It has an error. Open it" } else { "Open it" };
    let is_clicked = ui.add_sized([ui.available_width() - 90.0, 26.0], name).on_hover_text(tip).clicked();
    let file = || level.source.path().map(Path::to_owned);
    let step = |by, has_room: bool| file().filter(|_| has_room).map(|level| PackCommand::Move { level, by });
    let actions = [
        ("↑", "Play it earlier", step(-1, place > 0)),
        ("↓", "Play it later", step(1, place + 1 < count)),
        ("×", "Move it out, to your own levels", file().map(PackCommand::TakeOut)),
    ];
    for (face, tip, command) in actions {
        let button = ui
            .add_enabled(command.is_some(), Button::new(face).min_size(egui::vec2(27.0, 26.0)))
            .on_hover_text(tip);
        asked.extend(command.filter(|_| button.clicked()));
    }
    is_clicked
}
