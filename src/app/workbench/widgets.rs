//! Small pieces that both tools' panels are made of.

use bevy_egui::egui::{self, RichText};

use super::ink;
use crate::art::palette;
use crate::content::campaign::{self, BuiltIn};
use crate::storage::Source;

/// A small title over a group of controls.
pub(crate) fn section(ui: &mut egui::Ui, title: &str) {
    ui.add_space(6.0);
    ui.label(RichText::new(title.to_uppercase()).size(11.0).color(ink(palette::MUTED)));
}

pub(crate) fn remark(ui: &mut egui::Ui, words: impl Into<String>) {
    ui.label(RichText::new(words).size(12.0).color(ink(palette::MUTED)));
}

/// The button for what people have come to do.
pub(crate) fn main_button(words: &str) -> egui::Button<'static> {
    egui::Button::new(RichText::new(words).color(ink(palette::GROUND))).fill(ink(palette::GOLD))
}

/// A menu's worth of buttons for the built-in levels, and the one that was chosen.
pub(crate) fn built_in_levels(ui: &mut egui::Ui) -> Option<Source> {
    let title =
        |level: &BuiltIn| level.draft().map_or_else(|_| level.stem().to_owned(), |draft| draft.name());
    campaign::levels()
        .into_iter()
        .filter(|level| ui.button(title(level)).clicked())
        .last()
        .map(Source::built_in)
}
