//! Small pieces that both tools' panels are made of.

use bevy_egui::egui::{self, RichText};

use super::{bold, ink};
use crate::art::palette;
use crate::content::campaign::{BuiltIn, Campaign};
use crate::storage::Source;

/// A small title over a group of controls.
pub(crate) fn section(ui: &mut egui::Ui, title: &str) {
    ui.add_space(6.0);
    ui.label(RichText::new(title.to_uppercase()).font(bold(11.0)).color(ink(palette::MUTED)));
}

pub(crate) fn remark(ui: &mut egui::Ui, words: impl Into<String>) {
    ui.label(RichText::new(words).size(12.0).color(ink(palette::MUTED)));
}

/// The button for what people have come to do.
pub(crate) fn main_button(words: &str) -> egui::Button<'static> {
    egui::Button::new(RichText::new(words).font(bold(13.0)).color(ink(palette::GROUND)))
        .fill(ink(palette::GOLD))
}

/// A menu's worth of buttons for the built-in levels, and the one that was chosen.
pub(crate) fn built_in_levels(ui: &mut egui::Ui) -> Option<Source> {
    let title =
        |level: &BuiltIn| level.draft().map_or_else(|_| level.stem().to_owned(), |draft| draft.name());
    let mut chosen = None;
    ui.horizontal_top(|ui| {
        for campaign in Campaign::ALL {
            let list = |ui: &mut egui::Ui| {
                ui.set_width(170.0);
                section(ui, campaign.name());
                campaign.levels().into_iter().filter(|level| ui.button(title(level)).clicked()).last()
            };
            chosen =
                ui.with_layout(egui::Layout::top_down_justified(egui::Align::Min), list).inner.or(chosen);
        }
    });
    chosen.map(Source::built_in)
}

/// Room that scrolls, and brings a control into view when the keyboard comes to it.
pub(crate) fn scrolling(ui: &mut egui::Ui, contents: impl FnOnce(&mut egui::Ui)) {
    egui::ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
        let top = ui.cursor().min;
        contents(ui);
        let focused = ui.memory(egui::Memory::focused).and_then(|id| ui.ctx().read_response(id));
        let own = egui::Rect::from_min_max(top, ui.min_rect().max).expand(1.0);
        if let Some(control) =
            focused.filter(|control| control.gained_focus() && own.contains_rect(control.rect))
        {
            ui.scroll_to_rect(control.rect, None);
        }
    });
}
