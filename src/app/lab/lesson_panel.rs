//! The lab's left panel while a lesson is on.

use bevy::prelude::*;
use bevy_egui::egui::{self, Button, Key, Modifiers, RichText};

use super::course::{Course, Verdict};
use super::experiment::Experiment;
use super::keys::Keys;
use super::lessons::{LESSONS, Turn};
use super::options::weight_slider;
use crate::app::workbench::{Root, bold, ink, main_button, pressed, remark, scrolling, section};
use crate::art::palette;
use crate::level::Rgb;

pub(super) fn show(
    mut root: ResMut<Root>,
    mut course: If<ResMut<Course>>,
    mut lab: ResMut<Experiment>,
    mut keys: ResMut<Keys>,
    mut commands: Commands,
) {
    let width = (root.ui().available_width() * 0.27).clamp(220.0, 340.0);
    egui::Panel::left("lesson").resizable(false).exact_size(width).show(root.ui(), |ui| {
        let mut next = None;
        egui::Panel::bottom("lesson buttons")
            .frame(egui::Frame::NONE.inner_margin(egui::vec2(0.0, 8.0)))
            .show(ui, |ui| {
                next = buttons(ui, &mut course, &mut lab);
            });
        scrolling(ui, |ui| {
            next = numbers(ui, &course).or(next);
            words(ui, &mut course, &mut lab, &mut keys);
        });
        match next {
            Some(index) if index < LESSONS.len() => {
                course.go_to(index, &mut lab);
                keys.begin_lesson(course.lesson().turn);
            }
            Some(_) => leave(&course, &mut lab, &mut commands),
            None => {}
        }
    });
}

/// Goes back to the experiment that was there before the lessons.
pub(super) fn leave(course: &Course, lab: &mut Experiment, commands: &mut Commands) {
    *lab = Experiment { maps_loaded: lab.maps_loaded + 1, ..course.shelved.clone() };
    commands.remove_resource::<Course>();
}

/// A button for each lesson, and the one that was chosen.
fn numbers(ui: &mut egui::Ui, course: &Course) -> Option<usize> {
    const KEYS: [Key; 8] =
        [Key::Num1, Key::Num2, Key::Num3, Key::Num4, Key::Num5, Key::Num6, Key::Num7, Key::Num8];
    ui.add_space(8.0);
    let side = ((ui.available_width() - 4.0) / LESSONS.len() as f32 - 4.0).floor();
    let row = ui.horizontal(|ui| {
        ui.spacing_mut().item_spacing.x = 4.0;
        ui.spacing_mut().button_padding.x = 0.0;
        let is_chosen = |&index: &usize| {
            let (number, is_solved) = (RichText::new((index + 1).to_string()), course.solved[index]);
            let button = Button::new(number).selected(index == course.index);
            let button =
                if is_solved && index != course.index { button.fill(ink(palette::VISITED)) } else { button };
            let tip = format!("{}{}", LESSONS[index].title, if is_solved { " (done)" } else { "" });
            ui.add_sized([side, 26.0], button).on_hover_text(tip).clicked()
                || pressed(ui.ctx(), Modifiers::NONE, KEYS[index])
        };
        (0..LESSONS.len()).filter(is_chosen).last()
    });
    row.inner
}

fn words(ui: &mut egui::Ui, course: &mut Course, lab: &mut Experiment, keys: &mut Keys) {
    let lesson = course.lesson();
    let write = |ui: &mut egui::Ui, words: &str, color: Rgb| {
        ui.label(RichText::new(words).size(14.0).line_height(Some(19.0)).color(ink(color)))
    };
    ui.add_space(4.0);
    ui.label(RichText::new(&lesson.title).font(bold(20.0)).color(ink(palette::GOLD)));
    for paragraph in lesson.text.split("\n\n") {
        write(ui, paragraph, palette::CREAM);
    }
    let tally = course.tally(lab).map_or_default(|(picked, needed)| format!(": {picked} of {needed}"));
    section(ui, &format!("Your turn{tally}"));
    ui.label(RichText::new(&lesson.task).font(bold(14.0)).line_height(Some(19.0)).color(ink(palette::CREAM)));
    if matches!(lesson.turn, Turn::Weigh { .. }) && weight_slider(ui, lab, keys) {
        course.judge(lab);
    }
    match &course.verdict {
        Some(Verdict::Right(words)) => drop(write(ui, words, palette::GOOD)),
        Some(Verdict::Wrong(words)) => drop(write(ui, words, palette::ERROR.mix(palette::CREAM, 0.3))),
        None if matches!(lesson.turn, Turn::Weigh { .. }) => {
            remark(ui, "Drag the slider, or use the arrows.");
        }
        None => remark(ui, "Click a cell, or use the arrows and Enter."),
    }
    if course.is_done {
        let frame = egui::Frame::NONE.fill(ink(palette::RAISED)).corner_radius(8).inner_margin(10);
        let moral = frame.show(ui, |ui| write(ui, &lesson.moral, palette::CREAM)).response;
        let has_shown = ui.data_mut(|data| data.get_temp::<u64>(moral.id) == Some(lab.maps_loaded));
        if !has_shown {
            ui.data_mut(|data| data.insert_temp(moral.id, lab.maps_loaded));
            moral.scroll_to_me(None);
        }
    }
}

/// The lesson that was asked for, which may be one past the last.
fn buttons(ui: &mut egui::Ui, course: &mut Course, lab: &mut Experiment) -> Option<usize> {
    let offer = |ui: &mut egui::Ui, button: Button<'_>, key: Key| {
        ui.add(button).on_hover_text(key.name()).clicked() || pressed(ui.ctx(), Modifiers::NONE, key)
    };
    let row = ui.horizontal_wrapped(|ui| {
        let onward = if course.index + 1 < LESSONS.len() { "Next lesson (N)" } else { "To the lab (N)" };
        let goes_on =
            offer(ui, if course.is_done { main_button(onward) } else { Button::new(onward) }, Key::N);
        if offer(ui, Button::new("Hint (H)"), Key::H) {
            course.hint(lab);
        }
        let starts_again = offer(ui, Button::new("Again (R)"), Key::R);
        (goes_on || starts_again).then_some(course.index + usize::from(goes_on))
    });
    row.inner
}
