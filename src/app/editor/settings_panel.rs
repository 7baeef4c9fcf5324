//! The right panel: the level's settings and rules, the bot's verdict, and the problems.

use std::ops::RangeInclusive;

use bevy_egui::egui;

use super::Editor;
use super::tools::Tool;
use crate::app::ui::as_sentence;
use crate::app::workbench::{ink, remark, section};
use crate::art::{look, palette};
use crate::editing::Edit;
use crate::grid::Area;
use crate::level::{MAX_SIDE, Number, Rgb, limits};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum Tab {
    #[default]
    Level,
    Rules,
    Ghosts,
}

impl Editor {
    pub(super) fn settings_panel(&mut self, ui: &mut egui::Ui) {
        let foot = egui::Panel::bottom("problems").resizable(false).exact_size(176.0);
        foot.frame(egui::Frame::NONE)
            .show(ui, |ui| egui::ScrollArea::vertical().auto_shrink(false).show(ui, |ui| self.problems(ui)));
        ui.add_space(6.0);
        ui.horizontal(|ui| {
            for tab in [Tab::Level, Tab::Rules, Tab::Ghosts] {
                if ui
                    .add_sized([88.0, 28.0], egui::Button::new(format!("{tab:?}")).selected(self.tab == tab))
                    .clicked()
                {
                    self.tab = tab;
                }
            }
        });
        egui::ScrollArea::vertical().auto_shrink(false).show(ui, |ui| match self.tab {
            Tab::Level => self.level_settings(ui),
            Tab::Rules => self.rules(ui),
            Tab::Ghosts => self.ghost_panel(ui),
        });
    }

    fn level_settings(&mut self, ui: &mut egui::Ui) {
        let design = &mut self.document.design;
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
                    design.maze.clone_from(&self.document.history.committed().maze);
                    Edit::Resize(size.0, size.1).apply(design, self.tools.mirror);
                }
            });
        });
        section(ui, "Hint, shown before play");
        text(ui, &mut design.hint, "A line of advice");
    }

    fn rules(&mut self, ui: &mut egui::Ui) {
        let rules = &mut self.document.design.rules;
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
                ui.add(self.icons.sprite(ui, look::pastry(rules.bonus_points.0 as u32), 26.0));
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
            for (seconds, kind) in rules.waves.iter_mut().zip([" s scatter", " s chase"].into_iter().cycle())
            {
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

    fn problems(&mut self, ui: &mut egui::Ui) {
        self.bot.show(ui);
        section(ui, "Problems");
        if self.analysis.report.0.is_empty() {
            ui.colored_label(ink(palette::GOOD), "None. It is ready to play.");
        }
        for problem in &self.analysis.report.0 {
            let message = egui::RichText::new(as_sentence(&problem.message))
                .color(ink(palette::of_severity(problem.severity)));
            let label = ui
                .add(egui::Label::new(message).sense(egui::Sense::click()))
                .on_hover_text(format!("Line {} of the file", problem.line));
            if let Some(&cell) = problem.cells.first().filter(|_| label.clicked()) {
                (self.tools.tool, self.tools.selection) = (Tool::Select, Some(Area::between(cell, cell)));
                self.lens.look_at(cell);
            }
            remark(ui, as_sentence(&problem.help));
        }
        if self.analysis.dots == 0 && ui.button("Put dots on all reachable floor").clicked() {
            Edit::DotReachableFloor.apply(&mut self.document.design, self.tools.mirror);
        }
    }
}

pub(super) fn form(ui: &mut egui::Ui, rows: impl FnOnce(&mut egui::Ui)) {
    ui.add_space(4.0);
    egui::Grid::new("form").num_columns(2).min_col_width(62.0).show(ui, rows);
}

pub(super) fn row(ui: &mut egui::Ui, name: &str, tip: &str, controls: impl FnOnce(&mut egui::Ui)) {
    ui.label(name).on_hover_text(tip);
    ui.horizontal(controls);
    ui.end_row();
}

/// A field whose value changes only when it is touched, so that opening a file edits nothing.
pub(super) fn number(ui: &mut egui::Ui, value: &mut Number, limits: RangeInclusive<f64>, unit: &str) {
    let mut shown = value.0;
    let field = egui::DragValue::new(&mut shown)
        .range(limits)
        .clamp_existing_to_range(false)
        .speed(1.0)
        .min_decimals(0)
        .suffix(unit);
    if ui.add(field).changed() && shown.is_finite() {
        value.0 = shown;
    }
}

pub(super) fn text(ui: &mut egui::Ui, value: &mut Option<String>, hint: &str) {
    let mut typed = value.clone().unwrap_or_default();
    // Beside a label it keeps to one line. With the panel's width to itself, it wraps.
    let field = if ui.layout().is_vertical() {
        egui::TextEdit::multiline(&mut typed).desired_rows(3).return_key(None)
    } else {
        egui::TextEdit::singleline(&mut typed)
    };
    if ui.add(field.hint_text(hint).char_limit(400).margin(egui::vec2(6.0, 5.0))).changed() {
        *value = Some(typed.replace('\n', " ")).filter(|typed| !typed.is_empty());
    }
}

pub(super) fn color(ui: &mut egui::Ui, value: &mut Rgb) {
    let mut picked = value.0;
    if ui.color_edit_button_srgb(&mut picked).changed() {
        value.0 = picked;
    }
}

/// A setting that is either left to its default, which `unset` describes, or edited.
pub(super) fn optional<T>(
    ui: &mut egui::Ui,
    value: &mut Option<T>,
    first: T,
    unset: &str,
    edit: impl FnOnce(&mut egui::Ui, &mut T),
) {
    if ui
        .checkbox(&mut value.is_none(), if value.is_none() { unset } else { "" })
        .on_hover_text(unset)
        .changed()
    {
        *value = value.is_none().then_some(first);
    }
    if let Some(value) = value {
        edit(ui, value);
    }
}
