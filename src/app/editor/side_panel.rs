//! The right panel: its tabs, and the level's problems at its foot.

use bevy::prelude::*;
use bevy_egui::egui::{self, Key, Modifiers};

use super::analysis::{Analysis, Tab};
use super::bot_panel::BotPanel;
use super::command::Toolbox;
use super::ghost_panel::GhostPanel;
use super::pack_panel::PackPanel;
use super::problems::ProblemList;
use super::questions::Questions;
use super::settings_panel::{level_settings, rules};
use super::text_pane::{self, TextPane};
use super::work::Work;
use crate::app::workbench::{Icons, Root, pressed, scrolling};

const WIDTH: f32 = 292.0;
/// Enough for the rows of a maze of the usual size.
const TEXT_WIDTH: f32 = 456.0;

pub(super) fn show(
    mut root: ResMut<Root>,
    mut work: ResMut<Work>,
    mut tab: ResMut<Tab>,
    mut tools: ResMut<Toolbox>,
    mut icons: ResMut<Icons>,
    analysis: Res<Analysis>,
    questions: Res<Questions>,
    mut problems: ProblemList,
    mut bot: BotPanel,
    mut pack: PackPanel,
    mut text: TextPane,
) {
    let is_locked = work.unreadable().is_some();
    let by_key = questions.is_empty().then(|| tab_by_key(root.ui().ctx(), *tab)).flatten();
    tab.set_if_neq(if is_locked { Tab::Text } else { by_key.unwrap_or(*tab) });
    let width = if *tab == Tab::Text { TEXT_WIDTH } else { WIDTH };
    egui::Panel::right("settings").resizable(false).exact_size(width).show(root.ui(), |ui| {
        let is_clean = analysis.problems.0.is_empty() && !is_locked;
        let height = if is_clean { 56.0 } else { 140.0 };
        let foot =
            egui::Panel::bottom("problems").resizable(false).exact_size(height).frame(egui::Frame::NONE);
        foot.show(ui, |ui| scrolling(ui, |ui| problems.show(ui, &work)));
        ui.add_space(6.0);
        let shown = *tab;
        ui.add_enabled_ui(!is_locked, |ui| ui.horizontal(|ui| tab_buttons(ui, &mut tab, by_key)));
        match shown {
            Tab::Level => scrolling(ui, |ui| level_settings(ui, &mut work)),
            Tab::Rules => scrolling(ui, |ui| rules(ui, &mut work.design.rules, &mut icons)),
            Tab::Ghosts => scrolling(ui, |ui| {
                GhostPanel { design: &mut work.design, tools: &mut tools, analysis: &analysis }
                    .show(ui, &mut icons);
            }),
            Tab::Bot => scrolling(ui, |ui| bot.show(ui, &mut icons)),
            Tab::Pack => scrolling(ui, |ui| pack.show(ui, &work)),
            Tab::Text => text.show(ui, &mut work),
        }
        // Only now, or the T that asked for the field would be typed into it.
        if shown == Tab::Text && by_key.is_some() {
            ui.memory_mut(|memory| memory.request_focus(text_pane::FIELD.into()));
        }
    });
}

fn tab_by_key(context: &egui::Context, current: Tab) -> Option<Tab> {
    let count = Tab::ALL.len();
    let turn = [(Key::PageDown, 1), (Key::PageUp, count - 1)]
        .into_iter()
        .find(|&(key, _)| context.input_mut(|input| input.consume_key(Modifiers::NONE, key)));
    let turned = turn.map(|(_, by)| Tab::ALL[(current as usize + by) % count]);
    turned.or_else(|| pressed(context, Modifiers::NONE, Key::T).then_some(Tab::Text))
}

/// A tab that was turned to by key takes the focus, so that the keyboard goes on from there.
fn tab_buttons(ui: &mut egui::Ui, tab: &mut Tab, by_key: Option<Tab>) {
    ui.spacing_mut().item_spacing.x = 2.0;
    ui.spacing_mut().button_padding.x = 5.0;
    for choice in Tab::ALL {
        let button = ui.add(
            egui::Button::new(format!("{choice:?}"))
                .selected(*tab == choice)
                .min_size(egui::vec2(36.0, 28.0)),
        );
        if button.clicked() {
            *tab = choice;
        }
        if by_key == Some(choice) {
            button.request_focus();
        }
    }
}
