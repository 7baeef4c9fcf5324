//! The Level and Rules tabs.

use bevy_egui::egui;

use super::form::{color, form, number, one_of, optional, row, text};
use crate::app::workbench::{Icons, remark, section};
use crate::art::look;
use crate::editing::{Edit, Mirror};
use crate::grid::Direction;
use crate::level::{Design, MAX_SIDE, Number, RuleSettings, Venue, limits};
use crate::storage::Document;

pub(super) fn level_settings(ui: &mut egui::Ui, Document { design, history, .. }: &mut Document) {
    form(ui, |ui| {
        row(ui, "Name", "Shown in the level list", |ui| text(ui, &mut design.name, "The file's name"));
        row(ui, "Author", "Shown during play", |ui| text(ui, &mut design.author, "You"));
        row(ui, "Place", "It gives the walls, the backdrop and the tune", |ui| {
            one_of(ui, "place", &mut design.place, &Venue::ALL, Venue::name);
        });
        row(ui, "Walls", "The walls' colour", |ui| color(ui, &mut design.color));
        row(ui, "Tunnels", "An opening in one edge leads to the opening opposite", |ui| {
            drop(ui.checkbox(&mut design.wrap, "Edges wrap"));
        });
        row(ui, "Size", "It grows and shrinks on the right and at the bottom", |ui| {
            let before = (design.maze.width(), design.maze.height());
            let mut size = before;
            for (side, unit) in [(&mut size.0, " wide"), (&mut size.1, " tall")] {
                ui.add(
                    egui::DragValue::new(side)
                        .range(2..=MAX_SIDE)
                        .clamp_existing_to_range(false)
                        .speed(0.1)
                        .suffix(unit)
                        .update_while_editing(false),
                );
            }
            if size != before {
                // From the maze as it was before the drag, or going too far would lose cells.
                design.clone_from(history.committed());
                Edit::Resize(size.0, size.1).apply(design, Mirror::default());
            }
        });
    });
    section(ui, "Add or remove a line at one side");
    egui::Grid::new("sides").min_col_width(20.0).show(ui, |ui| sides(ui, design));
    section(ui, "Hint, shown before play");
    text(ui, &mut design.hint, "A line of advice");
}

fn sides(ui: &mut egui::Ui, design: &mut Design) {
    for pair in [
        [(Direction::Left, "Left"), (Direction::Right, "Right")],
        [(Direction::Up, "Top"), (Direction::Down, "Bottom")],
    ] {
        for (side, name) in pair {
            ui.label(name);
            for (face, lines) in [("−", -1), ("+", 1)] {
                if ui
                    .add_sized([30.0, 26.0], egui::Button::new(face))
                    .on_hover_text("The border and the tunnels stay")
                    .clicked()
                {
                    Edit::Grow(side, lines).apply(design, Mirror::default());
                }
            }
        }
        ui.end_row();
    }
}

pub(super) fn rules(ui: &mut egui::Ui, rules: &mut RuleSettings, icons: &mut Icons) {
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
