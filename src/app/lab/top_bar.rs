//! The lab's top bar: where its map comes from, and saving pictures of it.

use bevy::prelude::*;
use bevy_egui::egui::{self, Key, Modifiers};

use super::experiment::{self, Experiment};
use super::panes::View;
use super::picker::Picker;
use crate::app::jobs::{self, Pictures};
use crate::app::menu::as_sentence;
use crate::app::platform::{FileArrived, FilePicker, Picked};
use crate::app::profile::Profile;
use crate::app::state::{Menu, Notice, Screen, go};
use crate::app::workbench::{self, Root, pressed};
use crate::art::{self, Painter, SearchPicture};
use crate::content::generate;
use crate::game::Setup;
use crate::level::{MAX_SIDE, USUAL_SIDE};
use crate::storage::{Source, Store};

pub(super) fn show(
    mut root: ResMut<Root>,
    mut lab: ResMut<Experiment>,
    mut view: ResMut<View>,
    mut picker: ResMut<Picker>,
    mut pictures: ResMut<Pictures>,
    mut arrivals: MessageReader<FileArrived>,
    profile: Res<Profile>,
    mut commands: Commands,
) {
    let (context, maps_before) = (root.ui().ctx().clone(), lab.maps_loaded);
    let is_escaped = picker.0.is_none()
        && !egui::Popup::is_any_open(&context)
        && pressed(&context, Modifiers::NONE, Key::Escape);
    let mut source = arrivals.read().last().map(|file| file.0.clone());
    picker.0.take_if(|_| source.is_some());
    let buttons = |ui: &mut egui::Ui| {
        if ui.button("‹ Title").on_hover_text("Back to the title (Esc)").clicked() || is_escaped {
            go(&mut commands, Screen::Title, Menu::Title);
        }
        ui.separator();
        grid_size(ui, &mut lab);
        if ui.button("Generate a maze").clicked()
            && let Ok(design) = generate(Setup::fresh_seed(), USUAL_SIDE, USUAL_SIDE)
        {
            let ends = (design.ghost_starts().first().map(|ghost| ghost.0), design.player());
            lab.load(design, ends);
        }
        ui.menu_button("Load", |ui| {
            if ui.button("A file…").clicked() {
                picker.0 = Some(FilePicker::to_open(profile.store.true_name(".".as_ref())));
            }
            source = workbench::built_in_levels(ui).or(source.take());
        });
        if ui.button("New goal").clicked() {
            lab.pick_another_goal();
        }
        if ui.button("Fit").on_hover_text("The wheel zooms, and the middle button pans").clicked() {
            view.fit();
        }
        ui.separator();
        for (name, extension) in [("Save PNG", "png"), ("Save GIF", "gif")] {
            if ui.button(name).clicked() {
                save(lab.clone(), extension, &profile.store, &mut pictures);
            }
        }
    };
    egui::Panel::top("lab menu").show(root.ui(), |ui| {
        ui.add_space(4.0);
        ui.horizontal(buttons);
        ui.add_space(2.0);
    });

    if let Some(picked) = picker.0.as_mut().and_then(|picker| picker.show(&context)) {
        picker.0 = None;
        source =
            if let Picked::File(path) = picked { Some(Source::file(&profile.store, path)) } else { None };
    }
    match source.map(|source| source.draft().and_then(|draft| draft.map().map(drop).map(|()| draft))) {
        Some(Ok(draft)) => {
            lab.load(draft.design_between_ends(), draft.ends());
            draft.notes().iter().for_each(|note| commands.trigger(Notice::News(as_sentence(note))));
        }
        Some(Err(report)) => commands.trigger(Notice::Warning(report.summary())),
        None => {}
    }
    if lab.maps_loaded != maps_before {
        view.fit();
    }
}

fn grid_size(ui: &mut egui::Ui, lab: &mut Experiment) {
    let (mut width, mut height) = (lab.design.maze.width(), lab.design.maze.height());
    let is_asked = ui.button("Empty grid").clicked();
    for (side, name) in [(&mut width, "Width "), (&mut height, "Height ")] {
        let field = egui::DragValue::new(side).range(2..=MAX_SIDE).clamp_existing_to_range(false);
        ui.add(field.speed(0.1).prefix(name).update_while_editing(false));
    }
    if is_asked {
        lab.load(experiment::empty(width, height), (None, None));
    } else if (width, height) != (lab.design.maze.width(), lab.design.maze.height()) {
        lab.resize(width, height);
    }
}

fn save(lab: Experiment, extension: &'static str, store: &Store, pictures: &mut Pictures) {
    pictures.save(store, "search".to_owned(), extension, async move {
        match extension {
            "gif" => jobs::gif(SearchPicture::frames(&lab.pictures())).await,
            _ => art::png(&SearchPicture::still(&lab.pictures(), &mut Painter::default(), 1400)),
        }
    });
}
