//! The foot of the right panel: the level's problems.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy_egui::egui;

use super::analysis::Analysis;
use super::command::Command;
use crate::app::menu::as_sentence;
use crate::app::workbench::{ink, remark, section};
use crate::art::palette::{self, ERROR, GOOD};
use crate::editing::Edit;
use crate::format::printable;
use crate::grid::Cell;
use crate::level::{Kind, Problem, Problems};
use crate::storage::Document;

/// Asks the maze panel to select a cell, and bring it into view.
#[derive(Event)]
pub(super) struct ShowCell(pub(super) Cell);

#[derive(SystemParam)]
pub(super) struct ProblemList<'w, 's> {
    analysis: Res<'w, Analysis>,
    commands: Commands<'w, 's>,
}

impl ProblemList<'_, '_> {
    pub(super) fn show(&mut self, ui: &mut egui::Ui, document: &Document) {
        section(ui, "Problems");
        if let Some(broken) = document.unreadable() {
            let fault = broken.report.first();
            ui.colored_label(ink(ERROR), as_sentence(&format!("line {}: {}", fault.line, fault.message)));
            remark(ui, "The maze waits until the text can be read.");
            if broken.was_readable && ui.button("Go back to the last text that could be read").clicked() {
                self.commands.write_message(Command::RevertText);
            }
            return;
        }
        if self.analysis.problems.0.is_empty() {
            ui.colored_label(ink(GOOD), "None. It is ready to play.");
        }
        for problem in &self.analysis.problems.0 {
            let message = egui::RichText::new(as_sentence(&printable(&problem.message())))
                .color(ink(palette::of_severity(problem.kind.severity())));
            // Only here does a problem need a place in the text.
            let line = |ui: &mut egui::Ui| {
                let located = document
                    .draft()
                    .map_or_else(|report| report, |draft| draft.locate(Problems(vec![problem.clone()])));
                ui.label(format!("Line {} of the file", located.first().line));
            };
            let label = ui.add(egui::Label::new(message).sense(egui::Sense::click())).on_hover_ui(line);
            if let Some(&cell) = problem.cells.first().filter(|_| label.clicked()) {
                self.commands.trigger(ShowCell(cell));
            }
            remark(ui, as_sentence(&printable(advice(problem))));
        }
        if self.analysis.dots == 0 && ui.button("Put dots on all reachable floor").clicked() {
            self.commands.write_message(Command::Apply(Edit::RefillDots));
        }
    }
}

/// The fix in the editor's terms, where those differ from a text file's.
pub(crate) fn advice(problem: &Problem) -> &str {
    match problem.kind {
        Kind::NoPlayer => "choose Player (7), and click where it starts",
        Kind::ExtraPlayer => "choose Player (7), and click where the only one starts",
        Kind::NoFood => "paint with Dot (3) or Pellet (4)",
        Kind::UnusedSettings => "under Ghosts, place it in the maze or reset it",
        Kind::GhostSealedIn => "give it a Door (6) or a gap in the wall",
        Kind::PortalUnpaired => "choose Portal (P) and click where its twin goes, or erase it",
        Kind::NoSwitch => "choose Switch (W) and click where the player can step on it",
        Kind::FoodOutOfReach => "open a way there, or refill the dots (D)",
        Kind::UnknownMark => "paint over it",
        _ => &problem.wording.1,
    }
}
