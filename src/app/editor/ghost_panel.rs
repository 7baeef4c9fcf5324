//! The settings of each numbered ghost.

use std::mem::discriminant;

use bevy_egui::egui;

use super::analysis::Analysis;
use super::form::{color, form, number, one_of, optional, row, text};
use crate::app::workbench::{Icons, ink, main_button, remark};
use crate::art::palette;
use crate::editing::{Edit, Tool, Tools};
use crate::level::{
    Design, GhostSettings, GhostSpec, Mind, Number, Replan, SearchKind, Target, Tile, Wait, limits,
};

pub(super) struct GhostPanel<'a> {
    pub(super) design: &'a mut Design,
    pub(super) tools: &'a mut Tools,
    pub(super) analysis: &'a Analysis,
}

impl GhostPanel<'_> {
    pub(super) fn show(&mut self, ui: &mut egui::Ui, icons: &mut Icons) {
        ui.add_space(4.0);
        ui.horizontal(|ui| {
            ui.spacing_mut().item_spacing.x = 2.5;
            for number in 1..=9 {
                let shade =
                    ink(self.analysis.placed(Some(number)).map_or(palette::MUTED, |ghost| ghost.color));
                let button = egui::Button::new(egui::RichText::new(number.to_string()).color(shade))
                    .selected(self.tools.ghost == number);
                if ui.add_sized([28.0, 26.0], button).on_hover_text("The ghost with this number").clicked() {
                    self.tools.ghost = number;
                }
            }
        });
        if self.analysis.placed(None).is_some()
            && ui.button("Number the plain ghosts, to edit them").clicked()
        {
            Edit::NumberGhosts.apply(self.design, self.tools.mirror);
        }
        let (number, placed) = (self.tools.ghost, self.analysis.placed(Some(self.tools.ghost)).cloned());
        let before = self.design.ghosts.get(&number).cloned();
        let mut ghost = before.clone().unwrap_or_default();
        ui.horizontal(|ui| {
            ui.add(icons.sprite(ui, self.analysis.portrait(self.design, number), 46.0));
            ui.vertical(|ui| {
                ui.label(ghost.mind.title());
                if placed.is_some() {
                    remark(ui, ghost.mind.habit());
                } else if self.tools.tool == Tool::Brush && matches!(self.tools.tile, Tile::Ghost(_)) {
                    remark(ui, "Click in the maze to place it");
                } else if ui.add(main_button("Place it in the maze")).clicked() {
                    self.tools.choose_tile(Tile::Ghost(Some(number)));
                }
            });
        });
        form(ui, |ui| {
            mind_rows(ui, &mut ghost.mind, &mut self.tools.tool);
            if let Target::Patrol(_) = ghost.mind.target {
                self.patrol_rows(ui, &mut ghost.mind.target);
            }
            self.other_rows(ui, &mut ghost, placed.as_ref());
        });
        if ghost != before.clone().unwrap_or_default() {
            self.design.ghosts.insert(number, ghost);
        }
        if before.is_some() && ui.button("Reset to a plain ghost").clicked() {
            self.design.ghosts.remove(&number);
        }
    }

    fn other_rows(&mut self, ui: &mut egui::Ui, ghost: &mut GhostSettings, placed: Option<&GhostSpec>) {
        row(ui, "Name", "Shown during play", |ui| {
            text(ui, &mut ghost.name, placed.map_or("", |ghost| &ghost.name));
        });
        row(ui, "Colour", "", |ui| {
            optional(
                ui,
                &mut ghost.color,
                placed.map_or(palette::ERROR, |ghost| ghost.color),
                "Automatic",
                color,
            );
        });
        row(ui, "Speed", "", |ui| {
            optional(ui, &mut ghost.speed, self.design.rules.ghost_speed, "As in the rules", |ui, speed| {
                number(ui, speed, limits::SPEEDS, "%");
            });
        });
        row(ui, "Waits", "At the start of each life", |ui| {
            optional(ui, &mut ghost.wait, Wait::Seconds(Number(3.0)), "Only in a house", wait);
        });
        row(ui, "Corner", "Where it goes while it scatters", |ui| {
            let label = ghost.corner.map_or_else(|| "Place…".to_owned(), |cell| cell.to_string());
            if ui.add(egui::Button::new(label).selected(self.tools.tool == Tool::Corner)).clicked() {
                self.tools.tool = Tool::Corner;
            }
            if ghost.corner.is_some() && ui.button("Clear").clicked() {
                ghost.corner = None;
            }
        });
    }

    fn patrol_rows(&mut self, ui: &mut egui::Ui, target: &mut Target) {
        let Target::Patrol(lists) = target else { return };
        let mut removed = None;
        for (place, list) in lists.iter().enumerate() {
            row(
                ui,
                &format!("Route {}", place + 1),
                "It picks one route at random, and visits its cells in order",
                |ui| {
                    let is_active = self.tools.tool == Tool::Patrol(place);
                    let label =
                        format!("{} ({})", if is_active { "Finish" } else { "Edit stops" }, list.len());
                    if ui.add(egui::Button::new(label).selected(is_active)).clicked() {
                        self.tools.tool = if is_active { Tool::Pick } else { Tool::Patrol(place) };
                    }
                    removed = removed.or(ui.button("Delete").clicked().then_some(place));
                },
            );
        }
        if let Some(place) = removed {
            lists.remove(place);
            self.tools.tool = Tool::Pick;
        }
        row(ui, "", "", |ui| {
            if ui.button("Add a route").clicked() {
                self.tools.tool = Tool::Patrol(lists.len());
                lists.push(Vec::new());
            }
        });
    }
}

fn mind_rows(ui: &mut egui::Ui, mind: &mut Mind, tool: &mut Tool) {
    row(ui, "Target", "Where it aims", |ui| {
        let name = |target: &Target| format!("{target:?}").split('(').next().unwrap_or_default().to_owned();
        egui::ComboBox::from_id_salt("target")
            .selected_text(name(&mind.target))
            .width(110.0)
            .height(400.0)
            .show_ui(ui, |ui| {
                for target in Target::examples() {
                    let (is_current, habit) = (
                        discriminant(&target) == discriminant(&mind.target),
                        Mind { target: target.clone(), ..mind.clone() }.habit(),
                    );
                    if ui.selectable_label(is_current, name(&target)).on_hover_text(habit).clicked()
                        && !is_current
                    {
                        *tool = if matches!(target, Target::Patrol(_)) { Tool::Patrol(0) } else { *tool };
                        mind.target = target;
                    }
                }
            });
        if let Target::Ahead(steps) | Target::Shy(steps) = &mut mind.target {
            count(ui, steps, limits::STEPS, " cells");
        }
    });
    row(ui, "Search", "How it finds its way", |ui| {
        one_of(ui, "search", &mut mind.search, &SearchKind::ALL, SearchKind::name);
    });
    row(ui, "Replans", "Where it thinks again. This sets the difficulty most", |ui| {
        one_of(ui, "replan", &mut mind.replan, &Replan::ALL, |replan| {
            ["At its route's end", "At each junction", "At every cell"][replan as usize]
        });
    });
}

fn wait(ui: &mut egui::Ui, wait: &mut Wait) {
    let (unit, other) = match wait {
        Wait::Seconds(seconds) => {
            number(ui, seconds, limits::SECONDS, "");
            ("seconds", Wait::Dots(30))
        }
        Wait::Dots(dots) => {
            count(ui, dots, limits::DOTS, "");
            ("dots", Wait::Seconds(Number(3.0)))
        }
    };
    if ui.button(unit).on_hover_text("Switch between seconds and dots").clicked() {
        *wait = other;
    }
}

fn count(ui: &mut egui::Ui, value: &mut i32, limits: std::ops::RangeInclusive<f64>, unit: &str) {
    let mut shown = Number((*value).into());
    number(ui, &mut shown, limits, unit);
    *value = shown.0.round() as i32;
}
