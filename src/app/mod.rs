//! The window: the game, its menus, the editor and the lab.

mod audio;
mod display;
mod editor;
pub mod engine;
mod gpu;
mod images;
mod input;
mod jobs;
mod lab;
mod play;
mod profile;
mod screens;
#[cfg(test)]
mod tests;
mod ui;
mod view;
mod watch;
mod workbench;

use bevy::prelude::*;

use crate::start::Start;
use crate::storage::Store;
use engine::EngineError;
use profile::Profile;

/// The order of a frame's `Update`.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Frame {
    /// Act on input, on the game's events and on finished jobs.
    React,
    /// Decide where the maze and the panels go.
    Arrange,
    /// Bring what is on screen, and what is heard, up to date.
    Present,
    /// Hand the figures that were asked for to sprites.
    Finish,
}

/// Opens the window and runs until it is closed.
///
/// # Errors
///
/// If there is no display or no graphics driver.
pub fn run(start: Start) -> Result<(), EngineError> {
    if build(start)?.run().is_success() { Ok(()) } else { Err(EngineError::Stopped) }
}

/// The app, ready to run.
///
/// # Errors
///
/// As [`run`].
pub fn build(start: Start) -> Result<App, EngineError> {
    let mut app = App::new();
    profile::load(app.world_mut(), Store::from_environment());
    let window = display::window(&app.world().resource::<Profile>().settings);
    engine::add(&mut app, window)?;
    app.add_plugins((
        game_plugin,
        display::plugin,
        audio::plugin,
        workbench::plugin,
        editor::plugin,
        lab::plugin,
    ));
    engine::keep_to_one_thread(&mut app);

    let world = app.world_mut();
    match start {
        Start::Title => play::show_title(world),
        Start::Play { level, seed, bot, practice } => play::start_at_once(world, level, seed, bot, practice),
        Start::Edit(source) => editor::open(world, source.as_ref()),
        Start::Lab(draft) => lab::open(world, draft.map(|draft| draft.design)),
    }
    Ok(app)
}

/// Everything that needs no renderer, no sound device and no real window, so tests run it too.
fn game_plugin(app: &mut App) {
    app.configure_sets(Update, (Frame::React, Frame::Arrange, Frame::Present, Frame::Finish).chain());
    app.add_plugins((
        profile::plugin,
        images::plugin,
        jobs::plugin,
        input::plugin,
        ui::plugin,
        screens::plugin,
        play::plugin,
        view::plugin,
    ));
}
