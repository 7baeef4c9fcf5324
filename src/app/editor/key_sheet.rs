//! The sheet of all the editor's keys.

use bevy::prelude::*;
use bevy_egui::egui::{self, Key, Modifiers, RichText};

use super::palette::{TILES, TOOLS};
use super::shortcuts::{self as key, Shortcut};
use crate::app::workbench::{Root, bold, ink, pressed, remark, section};
use crate::art::palette::GOLD;

const MAZE: [(&str, &str); 8] = [
    ("Arrows", "Move the cursor"),
    ("Enter", "Click"),
    ("Shift+Arrows", "Drag"),
    ("Shift+Enter", "Right-click"),
    ("+  −  0", "Zoom in, out, to fit"),
    ("M", "Mirror left and right"),
    ("Shift+M", "Mirror top and bottom"),
    ("Esc", "Back to the brush"),
];
const PANELS: [(&str, &str); 5] = [
    ("PgUp  PgDn", "Turn the tabs"),
    ("Tab  Arrows", "Next control"),
    ("Enter", "Use it"),
    ("Esc", "Back to the maze"),
    ("T", "Edit the text"),
];
const REPLAY: [(&str, &str); 3] = [("Space", "Play or pause"), ("←  →", "Step"), ("Enter", "Next catch")];

#[derive(Resource, Default)]
pub(super) struct KeySheet {
    pub(super) is_open: bool,
}

pub(super) fn show(mut root: ResMut<Root>, mut sheet: ResMut<KeySheet>) {
    let context = root.ui().ctx();
    let is_f1 = context.input_mut(|input| input.consume_key(Modifiers::NONE, Key::F1));
    sheet.is_open ^= is_f1 || pressed(context, Modifiers::NONE, Key::Questionmark);
    if !sheet.is_open {
        return;
    }
    let frame = egui::Frame::window(&context.global_style()).inner_margin(20.0);
    let modal = egui::Modal::new("keys".into()).frame(frame).show(context, |ui| {
        ui.heading("Keys");
        ui.horizontal_top(columns);
        remark(ui, "Any key closes this sheet.");
    });
    let is_any_key = context.input(|input| {
        input.events.iter().any(|event| matches!(event, egui::Event::Key { pressed: true, .. }))
    });
    if modal.should_close() || is_any_key {
        sheet.is_open = false;
        context.input_mut(|input| input.events.clear());
    }
}

fn columns(ui: &mut egui::Ui) {
    let context = ui.ctx().clone();
    let named = |shortcut: Shortcut| {
        (context.format_shortcut(&shortcut.keys), shortcut.name.trim_start_matches("▶ "))
    };
    let plain = |(keys, does): (&str, &'static str)| (keys.to_owned(), does);
    ui.spacing_mut().item_spacing.x = 22.0;
    ui.vertical(|ui| {
        table(ui, "In the maze", MAZE.map(plain));
        table(ui, "In the panels", PANELS.map(plain));
        table(ui, "In a replay", REPLAY.map(plain));
    });
    ui.vertical(|ui| table(ui, "Tools", TOOLS.map(|tool| (tool.key.name().to_owned(), tool.name))));
    ui.vertical(|ui| table(ui, "Paint with", TILES.map(|tile| (tile.key.name().to_owned(), tile.name))));
    ui.vertical(|ui| {
        table(
            ui,
            "The level",
            [key::PLAY, key::PLAYTEST, key::NEW, key::OPEN, key::SAVE, key::SAVE_AS, key::SHARE].map(named),
        );
        let edits = [
            key::UNDO,
            key::REDO,
            key::SELECT_ALL,
            key::CUT,
            key::COPY,
            key::PASTE,
            key::DELETE,
            key::FLIP_ACROSS,
            key::FLIP_OVER,
            key::DOTS,
        ];
        table(ui, "Editing", edits.map(named));
    });
}

fn table(ui: &mut egui::Ui, title: &str, rows: impl IntoIterator<Item = (String, &'static str)>) {
    section(ui, title);
    egui::Grid::new(title).spacing([10.0, 3.0]).min_row_height(18.0).min_col_width(14.0).show(ui, |ui| {
        for (keys, does) in rows {
            ui.label(RichText::new(keys).font(bold(13.0)).color(ink(GOLD)));
            ui.label(does);
            ui.end_row();
        }
    });
}
