//! The search lab's panels and pointer handling. The steps come from [`crate::pathing::Trace`].

mod controls;
mod experiment;
mod explanation;
mod panes;

use bevy::prelude::*;
use bevy_egui::{EguiPrimaryContextPass, egui};
use egui_file_dialog::FileDialog;

use super::play::{self, Session};
use super::screens::{self, Screen};
use super::workbench::{self, Lens, Surface};
use crate::art::Labels;
use crate::level::Design;
use experiment::Experiment;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(EguiPrimaryContextPass, show.run_if(in_state(Screen::Lab)));
    app.add_systems(OnExit(Screen::Lab), |mut commands: Commands| commands.remove_resource::<Lab>());
}

#[derive(Resource)]
struct Lab {
    experiment: Experiment,
    labels: Labels,
    grip: Option<panes::Grip>,
    lens: Lens,
    surfaces: [Surface; 4],
    /// The revision, progress and labels that the surfaces show.
    shown: Option<(u64, (u32, u32), Labels)>,
    dialog: Option<FileDialog>,
}

/// Opens the lab on `design`, or on an empty grid.
pub(super) fn open(world: &mut World, design: Option<Design>) {
    if !world.contains_resource::<Session>() {
        play::show_title(world);
    }
    let mut experiment = Experiment::default();
    if let Some(design) = design {
        experiment.load(design);
    }
    world.insert_resource(Lab {
        experiment,
        labels: default(),
        grip: None,
        lens: default(),
        surfaces: default(),
        shown: None,
        dialog: None,
    });
    screens::go(world, Screen::Lab);
}

fn show(world: &mut World) {
    let Some(mut root) = workbench::root(world) else { return };
    let (ui, seconds) = (&mut root, world.resource::<Time<Real>>().delta_secs().min(0.1));
    world.try_resource_scope(|world, mut lab: Mut<'_, Lab>| {
        if lab.experiment.advance(seconds) {
            ui.ctx().request_repaint();
        }
        egui::Panel::top("lab menu").show(ui, |ui| lab.top_bar(ui, world));
        egui::Panel::bottom("transport").show(ui, |ui| lab.transport(ui));
        egui::Panel::left("method").resizable(false).exact_size(196.0).show(ui, |ui| {
            egui::ScrollArea::vertical().show(ui, |ui| lab.options(ui));
        });
        if !lab.experiment.compares {
            egui::Panel::right("explanation")
                .resizable(false)
                .exact_size(282.0)
                .show(ui, |ui| explanation::show(ui, &lab.experiment));
        }
        egui::CentralPanel::no_frame().show(ui, |ui| lab.panes(ui));
    });
}
