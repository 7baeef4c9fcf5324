//! The right panel: the level's settings and its rules.

use bevy::prelude::*;
use bevy_egui::egui;

use super::analysis::{Analysis, Tab};
use super::command::Toolbox;
use super::form::{color, form, number, optional, row, text};
use super::ghost_panel::GhostPanel;
use super::problems::ProblemList;
use super::work::Work;
use crate::app::workbench::{Icons, Root, remark, section};
use crate::art::look;
use crate::editing::{Edit, Mirror};
use crate::level::{MAX_SIDE, Number, RuleSettings, limits};
use crate::storage::Document;

pub(super) fn show(
    mut root: ResMut<Root>,
    mut work: ResMut<Work>,
    mut tab: ResMut<Tab>,
    mut tools: ResMut<Toolbox>,
    mut icons: ResMut<Icons>,
    analysis: Res<Analysis>,
    mut problems: ProblemList,
) {
    let scrolling = || egui::ScrollArea::vertical().auto_shrink(false);
    egui::Panel::right("settings").resizable(false).exact_size(292.0).show(root.ui(), |ui| {
        let foot =
            egui::Panel::bottom("problems").resizable(false).exact_size(176.0).frame(egui::Frame::NONE);
        foot.show(ui, |ui| scrolling().show(ui, |ui| problems.show(ui, &work)));
        ui.add_space(6.0);
        ui.horizontal(|ui| {
            for choice in [Tab::Level, Tab::Rules, Tab::Ghosts] {
                if ui
                    .add_sized(
                        [88.0, 28.0],
                        egui::Button::new(format!("{choice:?}")).selected(*tab == choice),
                    )
                    .clicked()
                {
                    *tab = choice;
                }
            }
        });
        scrolling().show(ui, |ui| match *tab {
            Tab::Level => level_settings(ui, &mut work),
            Tab::Rules => rules(ui, &mut work.design.rules, &mut icons),
            Tab::Ghosts => GhostPanel { design: &mut work.design, tools: &mut tools, analysis: &analysis }
                .show(ui, &mut icons),
        });
    });
}

fn level_settings(ui: &mut egui::Ui, Document { design, history, .. }: &mut Document) {
    form(ui, |ui| {
        row(ui, "Name", "Shown in the level list", |ui| text(ui, &mut design.name, "The file's name"));
        row(ui, "Author", "Shown during play", |ui| text(ui, &mut design.author, "You"));
        row(ui, "Walls", "The walls' colour", |ui| color(ui, &mut design.color));
        row(ui, "Tunnels", "An opening in one edge leads to the opening opposite", |ui| {
            drop(ui.checkbox(&mut design.wrap, "Edges wrap"));
        });
        row(ui, "Size", "The top left stays put. New cells are wall", |ui| {
            let before = (design.maze.width(), design.maze.height());
            let mut size = before;
            for (side, unit) in [(&mut size.0, " wide"), (&mut size.1, " tall")] {
                ui.add(
                    egui::DragValue::new(side)
                        .range(1..=MAX_SIDE)
                        .speed(0.1)
                        .suffix(unit)
                        .update_while_editing(false),
                );
            }
            if size != before {
                // From the maze as it was before the drag, or going too far would lose cells.
                design.maze.clone_from(&history.committed().maze);
                Edit::Resize(size.0, size.1).apply(design, Mirror::default());
            }
        });
    });
    section(ui, "Hint, shown before play");
    text(ui, &mut design.hint, "A line of advice");
}

fn rules(ui: &mut egui::Ui, rules: &mut RuleSettings, icons: &mut Icons) {
    form(ui, |ui| {
        row(ui, "Player speed", "100% is a little over nine cells a second", |ui| {
            number(ui, &mut rules.player_speed, limits::SPEEDS, "%");
        });
        row(ui, "Ghost speed", "Unless a ghost has its own", |ui| {
            number(ui, &mut rules.ghost_speed, limits::SPEEDS, "%");
        });
        row(ui, "Fright", "How long a pellet lasts. At 0 it only turns the ghosts round", |ui| {
            number(ui, &mut rules.fright_seconds, limits::SECONDS, " s");
        });
        row(ui, "Rush", "With this many dots left, the first ghost speeds up", |ui| {
            number(ui, &mut rules.rush_dots, limits::DOTS, " dots");
        });
        row(ui, "Bonus", "Its points also pick its picture", |ui| {
            number(ui, &mut rules.bonus_points, limits::POINTS, " points");
            ui.add(icons.sprite(ui, look::pastry(rules.bonus_points.0 as u32), 26.0));
        });
        row(ui, "Par time", "The time to beat for a star", |ui| {
            optional(ui, &mut rules.par_seconds, Number(90.0), "From the dots", |ui, par| {
                number(ui, par, limits::PAR_SECONDS, " s");
            });
        });
    });
    section(ui, "Waves");
    remark(ui, "Ghosts scatter to their corners and chase by turns, then chase for good.");
    ui.horizontal_wrapped(|ui| {
        for (seconds, kind) in rules.waves.iter_mut().zip([" s scatter", " s chase"].into_iter().cycle()) {
            number(ui, seconds, limits::SECONDS, kind);
        }
    });
    ui.horizontal(|ui| {
        if ui.button("Add a wave").clicked() {
            rules.waves.push(Number(if rules.waves.len().is_multiple_of(2) { 7.0 } else { 20.0 }));
        }
        if ui.add_enabled(!rules.waves.is_empty(), egui::Button::new("Remove the last")).clicked() {
            rules.waves.pop();
        }
    });
}
