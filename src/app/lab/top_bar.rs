//! The lab's top bar: the lessons, where its map comes from, and where it goes.

use bevy::prelude::*;
use bevy_egui::egui::{self, Button, Key, Modifiers};

use super::course::Course;
use super::experiment::{self, Experiment};
use super::files::FileCommand;
use super::keys::{Holder, Keys};
use super::lesson_panel;
use super::panes::View;
use super::picker::Picker;
use crate::app::sharing::COPY_CODE;
use crate::app::state::{Menu, Screen, go};
use crate::app::workbench::{self, Root, main_button, pressed, section};
use crate::art::Theme;
use crate::content::generate;
use crate::game::Setup;
use crate::level::{MAX_SIDE, USUAL_SIDE};

pub(super) fn show(
    mut root: ResMut<Root>,
    mut lab: ResMut<Experiment>,
    mut view: ResMut<View>,
    mut keys: ResMut<Keys>,
    course: Option<Res<Course>>,
    picker: Res<Picker>,
    mut asked: MessageWriter<FileCommand>,
    mut commands: Commands,
) {
    let context = root.ui().ctx().clone();
    let takes_keys = picker.is_closed() && !egui::Popup::is_any_open(&context);
    let key = |modifiers, key| takes_keys && pressed(&context, modifiers, key);
    // Outside a lesson, Esc first takes the keys from the maze.
    let is_escaped =
        key(Modifiers::NONE, Key::Escape) && (course.is_some() || keys.holder != Some(Holder::Maze));
    let buttons = |ui: &mut egui::Ui| {
        if ui.button("‹ Title").on_hover_text("Back to the title (Esc)").clicked()
            || (is_escaped && course.is_none())
        {
            go(&mut commands, Screen::Title, Menu::Title);
        }
        if let Some(course) = &course {
            if ui.button("‹ Free lab").on_hover_text("Leave the lessons (Esc)").clicked() || is_escaped {
                lesson_panel::leave(course, &mut lab, &mut commands);
            }
        } else {
            if ui.add(main_button("Lessons")).on_hover_text("Eight short lessons (L)").clicked()
                || key(Modifiers::NONE, Key::L)
            {
                let course = Course::begin(0, &mut lab);
                keys.begin_lesson(course.lesson().turn);
                commands.insert_resource(course);
                return;
            }
            ui.separator();
            ui.menu_button("Map", |ui| map_menu(ui, &mut lab, &mut asked));
            grid_size(ui, &mut lab);
            if ui.button("New goal").clicked() {
                lab.pick_another_goal();
            }
            // Shift must be looked for first, since a shortcut without it would take its key too.
            let is_redo =
                key(Modifiers::COMMAND | Modifiers::SHIFT, Key::Z) || key(Modifiers::COMMAND, Key::Y);
            for (name, goes_forward, is_pressed) in
                [("Undo", false, key(Modifiers::COMMAND, Key::Z)), ("Redo", true, is_redo)]
            {
                if ui.add_enabled(lab.history.can_step(goes_forward), Button::new(name)).clicked()
                    || is_pressed
                {
                    lab.undo(goes_forward);
                }
            }
            asked.write_batch(key(Modifiers::COMMAND, Key::O).then_some(FileCommand::Choose));
        }
        if ui.button("Fit").on_hover_text("The wheel zooms, and the middle button pans (F)").clicked()
            || key(Modifiers::NONE, Key::F)
        {
            view.fit();
        }
        ui.separator();
        ui.menu_button("Save", |ui| save_menu(ui, &mut asked));
        asked.write_batch(key(Modifiers::COMMAND, Key::S).then_some(FileCommand::Save));
        let copy = ui.button(COPY_CODE).on_hover_text("The map, the searches and the step, for someone else");
        asked.write_batch(copy.clicked().then_some(FileCommand::CopyLink));
        asked.write_batch(ui.button("Open in editor").clicked().then_some(FileCommand::Edit));
    };
    egui::Panel::top("lab menu").show(root.ui(), |ui| {
        ui.add_space(4.0);
        ui.horizontal_wrapped(buttons);
        ui.add_space(2.0);
    });
}

fn map_menu(ui: &mut egui::Ui, lab: &mut Experiment, asked: &mut MessageWriter<FileCommand>) {
    let (width, height) = (lab.design.maze.width(), lab.design.maze.height());
    if ui.button("Empty grid").clicked() {
        lab.load(experiment::empty(width, height), (None, None));
    }
    for (name, width, height) in [("Small random grid", 9, 6), ("Generated maze", USUAL_SIDE, USUAL_SIDE)] {
        if ui.button(name).clicked()
            && let Ok(design) = generate(Setup::fresh_seed(), width, height)
        {
            let ends = experiment::marked_ends(&design);
            lab.load(design, ends);
        }
    }
    asked.write_batch(ui.button("A file…").clicked().then_some(FileCommand::Choose));
    ui.menu_button("A built-in level", |ui| {
        _ = asked.write_batch(workbench::built_in_levels(ui).map(FileCommand::Open));
    });
}

fn save_menu(ui: &mut egui::Ui, asked: &mut MessageWriter<FileCommand>) {
    asked.write_batch(ui.button("The map and its settings").clicked().then_some(FileCommand::Save));
    for (heading, theme, kinds) in [
        ("A picture", Theme::Dark, &["png", "svg", "gif"][..]),
        ("On white, to print", Theme::Light, &["png", "svg"]),
    ] {
        section(ui, heading);
        for kind in kinds {
            asked.write_batch(
                ui.button(kind.to_uppercase()).clicked().then_some(FileCommand::Picture(kind, theme)),
            );
        }
    }
}

fn grid_size(ui: &mut egui::Ui, lab: &mut Experiment) {
    let (mut width, mut height) = (lab.design.maze.width(), lab.design.maze.height());
    for (side, name) in [(&mut width, "Width "), (&mut height, "Height ")] {
        let field = egui::DragValue::new(side).range(2..=MAX_SIDE).clamp_existing_to_range(false);
        ui.add(field.speed(0.1).prefix(name).update_while_editing(false));
    }
    if (width, height) != (lab.design.maze.width(), lab.design.maze.height()) {
        lab.resize(width, height);
    }
}
