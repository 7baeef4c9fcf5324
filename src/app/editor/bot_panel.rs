//! The Bot tab: the last test beside the one before it, who made the catches, and where.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy_egui::egui::{self, RichText};

use super::analysis::Analysis;
use super::bot_test::{BotTest, GAMES_A_SKILL, Results, SKILLS};
use super::command::Command;
use super::replay::Watch;
use crate::app::workbench::{Icons, bold, cover_scripts_of, ink, main_button, remark, section};
use crate::art::look;
use crate::art::palette::{CREAM, GOLD, MUTED};
use crate::bot::Summary;
use crate::format::printable;
use crate::level::GhostSpec;

const MOST_GHOSTS: usize = 8;
const MOST_PLACES: usize = 6;

#[derive(SystemParam)]
pub(super) struct BotPanel<'w, 's> {
    test: Res<'w, BotTest>,
    analysis: Res<'w, Analysis>,
    commands: Commands<'w, 's>,
}

impl BotPanel<'_, '_> {
    pub(super) fn show(&mut self, ui: &mut egui::Ui, icons: &mut Icons) {
        let (last, before) = (self.test.last.as_ref(), self.test.before.as_ref());
        let is_old = last.is_some_and(|last| Some(&last.play_key) != self.analysis.play_key.as_ref());
        ui.add_space(4.0);
        if let Some(share) = self.test.progress() {
            ui.add(egui::ProgressBar::new(share).desired_height(28.0).corner_radius(4).fill(ink(GOLD)));
        } else if last.is_none() || is_old {
            let words =
                if is_old { "Old results. Test the changes (F6)" } else { "Let the bot play it (F6)" };
            if ui.add_sized([ui.available_width(), 28.0], main_button(words)).clicked() {
                self.commands.write_message(Command::Playtest);
            }
        } else {
            ui.add_sized(
                [ui.available_width(), 28.0],
                egui::Label::new(RichText::new("These are for the level as it is now.").weak()),
            );
        }
        let Some(last) = last else {
            return remark(
                ui,
                format!(
                    "It plays {GAMES_A_SKILL} games as a novice and {GAMES_A_SKILL} as an expert, and shows who caught it, where and how."
                ),
            );
        };
        ui.set_opacity(if is_old { 0.6 } else { 1.0 });
        section(ui, &format!("Bot-played, {GAMES_A_SKILL} games each"));
        egui::Grid::new("results")
            .spacing([10.0, 2.0])
            .min_row_height(18.0)
            .show(ui, |ui| figures(ui, last, before, is_old));
        if last.places.is_empty() {
            return remark(ui, "It was never caught.");
        }
        section(ui, "Caught by");
        egui::Grid::new("catchers")
            .spacing([6.0, 0.0])
            .min_col_width(10.0)
            .show(ui, |ui| catchers(ui, last, before, icons));
        section(ui, "Caught most at");
        ui.horizontal_wrapped(|ui| {
            ui.spacing_mut().button_padding.x = 6.0;
            for &(cell, count) in last.places.iter().take(MOST_PLACES) {
                if ui.button(format!("{cell} × {count}")).clicked() {
                    self.commands.trigger(Watch(cell));
                }
            }
        });
        remark(ui, "Click one, or any ring in the maze, to watch the five seconds before the catch.");
    }
}

fn figures(ui: &mut egui::Ui, last: &Results, before: Option<&Results>, is_old: bool) {
    ui.label("");
    remark(ui, if before.is_some() { "Before" } else { "" });
    remark(ui, if is_old { "Old" } else { "Now" });
    ui.end_row();
    let rows: [(&str, fn(&Summary) -> String); 3] = [
        ("clears", |summary| format!("{}%", summary.cleared * 100 / summary.games.max(1))),
        ("is caught", |summary| format!("{}×", summary.catches.len())),
        ("takes", |summary| summary.median_ticks.map_or_else(|| "–".to_owned(), |ticks| ticks.to_string())),
    ];
    for (place, (name, figure)) in rows.into_iter().enumerate() {
        for (index, skill) in SKILLS.iter().enumerate() {
            let (now, then) = (&last.summaries[index], before.map(|before| &before.summaries[index]));
            ui.label(format!("{skill:?} {name}"));
            ui.colored_label(ink(MUTED), then.map_or_default(figure));
            ui.label(RichText::new(figure(now)).font(bold(13.0)));
            if let Some(verdict) = then.filter(|_| place == 0).and_then(|then| verdict(then, now)) {
                ui.colored_label(ink(GOLD), verdict);
            }
            ui.end_row();
        }
    }
}

/// A word on the change in the share of games cleared, if it is over two standard errors and so hardly chance.
fn verdict(then: &Summary, now: &Summary) -> Option<&'static str> {
    let [old, new] = [then, now].map(|summary| f64::from(summary.cleared) / f64::from(summary.games.max(1)));
    let error = ((old * (1.0 - old) + new * (1.0 - new)) / f64::from(now.games.max(1))).sqrt();
    ((new - old).abs() > 2.0 * error).then_some(if new > old { "easier" } else { "harder" })
}

/// Each ghost with its catches of both bots, the most first.
fn tally(results: &Results) -> Vec<(&GhostSpec, u32)> {
    let ghosts = &results.level.ghosts;
    let [one, other] = results.summaries.each_ref().map(|summary| summary.catches_by_ghost(ghosts.len()));
    let mut tally: Vec<_> =
        ghosts.iter().enumerate().map(|(index, ghost)| (ghost, one[index] + other[index])).collect();
    tally.sort_by_key(|&(_, count)| std::cmp::Reverse(count));
    tally
}

fn catchers(ui: &mut egui::Ui, last: &Results, before: Option<&Results>, icons: &mut Icons) {
    let (now, then) = (tally(last), before.map_or_default(tally));
    let most = now.first().map_or(1, |&(_, count)| count.max(1));
    for &(ghost, count) in now.iter().take(MOST_GHOSTS) {
        let name: String = printable(&ghost.name).chars().take(10).collect();
        cover_scripts_of(ui.ctx(), &name);
        ui.add(icons.sprite(ui, look::portrait(&ghost.mind, ghost.color), 24.0));
        ui.label(name).on_hover_text(ghost.mind.title());
        let room = ui.allocate_space(egui::vec2(70.0, 10.0)).1;
        ui.painter().rect_filled(
            room.with_max_x(room.min.x + room.width() * count as f32 / most as f32),
            3.0,
            ink(ghost.color),
        );
        ui.label(RichText::new(count.to_string()).font(bold(13.0)).color(ink(CREAM)));
        if let Some((_, earlier)) = then.iter().find(|(other, _)| other.name == ghost.name) {
            remark(ui, format!("was {earlier}"));
        }
        ui.end_row();
    }
}
