//! The level editor's panels and pointer handling. What edits do is in [`crate::editing`].

mod analysis;
mod bars;
mod files;
mod ghost_panel;
mod maze_panel;
mod palette_panel;
mod playtest;
mod questions;
mod settings_panel;
mod tools;

use bevy::prelude::*;
use bevy_egui::{EguiPrimaryContextPass, egui};

use super::play::{self, Run, Session};
use super::screens::{self, Screen};
use super::ui::Notices;
use super::workbench::{self, Icons, Lens, Surface};
use crate::editing;
use crate::grid::Cell;
use crate::level::{Level, USUAL_SIDE};
use crate::storage::{Document, Source};
use analysis::Analysis;
use files::{Files, Next};
use playtest::BotTrial;
use settings_panel::Tab;
use tools::Tools;

/// The one key that plays the unsaved level and comes back.
pub(super) const TRIAL_KEY: KeyCode = KeyCode::F5;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        EguiPrimaryContextPass,
        show.run_if(in_state(Screen::Editor)).run_if(resource_exists::<Editor>),
    );
}

#[derive(Resource)]
struct Editor {
    document: Document,
    files: Files,
    analysis: Analysis,
    tools: Tools,
    tab: Tab,
    bot: BotTrial,
    lens: Lens,
    surface: Surface,
    icons: Icons,
    hovered: Option<Cell>,
    /// What the surface shows, unless it must be drawn again.
    shown: Option<maze_panel::Shown>,
}

/// Opens the editor on `source`, or on a new level.
pub(super) fn open(world: &mut World, source: Option<&Source>) {
    if !world.contains_resource::<Session>() {
        play::show_title(world);
    }
    let document = Document::new(&editing::blank(USUAL_SIDE, USUAL_SIDE));
    let (files, analysis) = (Files::new(world), Analysis::default());
    let mut editor = Editor {
        document,
        files,
        analysis,
        tools: default(),
        tab: default(),
        bot: default(),
        lens: default(),
        surface: default(),
        icons: default(),
        hovered: None,
        shown: None,
    };
    if source.is_none_or(|source| editor.load(world, source)) {
        world.insert_resource(editor);
        screens::go(world, Screen::Editor);
    }
}

/// Leaves for the title screen, after asking about any unsaved work.
pub(super) fn leave(world: &mut World) {
    world.try_resource_scope(|world, mut editor: Mut<'_, Editor>| editor.request(world, Next::Title));
}

/// Whether the window may close. If there is unsaved work, the editor asks about it first.
pub(super) fn may_close(world: &mut World) -> bool {
    let Some(mut editor) = world.get_resource_mut::<Editor>().filter(|editor| editor.document.is_modified())
    else {
        return true;
    };
    editor.files.question = Some(questions::Question::Unsaved(Next::Quit));
    screens::go(world, Screen::Editor);
    false
}

fn show(world: &mut World) {
    let Some(mut ui) = workbench::root(world) else { return };
    let has_left = world.resource_scope(|world, mut editor: Mut<'_, Editor>| {
        editor.show(&mut ui, world);
        editor.files.has_left
    });
    if has_left {
        world.remove_resource::<Editor>();
    }
}

impl Editor {
    fn show(&mut self, ui: &mut egui::Ui, world: &mut World) {
        let is_asking = self.files.is_asking();
        if !is_asking && !self.lens.is_stroking() {
            self.shortcuts(ui, world);
        }
        egui::Panel::top("menu").show(ui, |ui| self.top_bar(ui, world));
        egui::Panel::left("palette").resizable(false).exact_size(196.0).show(ui, |ui| {
            egui::ScrollArea::vertical().show(ui, |ui| self.palette_panel(ui));
        });
        egui::Panel::right("settings")
            .resizable(false)
            .exact_size(292.0)
            .show(ui, |ui| self.settings_panel(ui));
        egui::Panel::bottom("status").show(ui, |ui| self.status_bar(ui));
        egui::CentralPanel::no_frame().show(ui, |ui| self.maze_panel(ui, !is_asking));
        self.ask(ui.ctx(), world);
        self.tend_files(world);

        // A stroke, a slider's drag and a visit to a text field each make one step of undo.
        if !ui.input(|input| input.pointer.any_down()) && !ui.ctx().egui_wants_keyboard_input() {
            self.document.history.commit(&self.document.design);
        }
    }

    /// The level as it is now, or else a word on what keeps it from being played.
    fn playable(&self, world: &mut World) -> Option<Level> {
        let level = self.document.draft().and_then(|draft| draft.level());
        level
            .map_err(|report| {
                world.resource_mut::<Notices>().tell(format!("Not yet: {}", report.first().message));
            })
            .ok()
    }

    fn try_out(&mut self, world: &mut World) {
        if let Some(level) = self.playable(world) {
            self.keep_spare_copy(world);
            play::begin(world, Session::new(world, Run::Trial(level.into())));
        }
    }
}
