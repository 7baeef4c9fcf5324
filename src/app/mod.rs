//! The window: the game, its menus, the editor and the lab.
//!
//! Its modules ask each other for things through the events in `state`, and import only from those
//! that are added before them here.

mod audio;
mod display;
mod editor;
mod input;
mod jobs;
mod lab;
mod menu;
pub mod platform;
mod profile;
mod run;
mod screens;
mod sharing;
mod state;
#[cfg(test)]
mod tests;
mod view;
mod workbench;

use bevy::prelude::*;

use crate::content::campaign::{ARENA, Campaign};
use crate::game::PlayMode;
use crate::start::Start;
use crate::storage::Source;
use platform::EngineError;
use profile::Profile;
use state::{Company, Menu, Notice, OpenEditor, OpenLab, Run, Screen, StartRun, go};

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
/// If there is no display or no graphics driver.
pub fn build(start: Start) -> Result<App, EngineError> {
    let mut app = App::new();
    let profile = Profile::load(platform::store());
    platform::add_engine(&mut app, display::window(&profile.settings))?;
    app.insert_resource(profile);
    app.add_plugins((
        groundwork,
        audio::plugin,
        workbench::plugin,
        screens::plugin,
        editor::plugin,
        lab::plugin,
    ));
    app.add_systems(Startup, move |mut commands: Commands| {
        commands.run_system_cached_with(begin, start.clone());
    });
    platform::keep_to_one_thread(&mut app);
    Ok(app)
}

/// What the screens, the editor and the lab all stand on. It needs no renderer, so tests run it too.
fn groundwork(app: &mut App) {
    app.add_plugins((
        platform::plugin,
        state::plugin,
        profile::plugin,
        input::plugin,
        jobs::plugin,
        run::plugin,
    ));
    app.add_plugins((menu::plugin, view::plugin, display::plugin));
}

fn begin(In(start): In<Start>, profile: Res<Profile>, mut commands: Commands) {
    let store = &profile.store;
    match start {
        Start::Title => go(&mut commands, Screen::Title, Menu::Title),
        Start::Astray(advice) => {
            go(&mut commands, Screen::Title, Menu::Title);
            commands.trigger(Notice::Warning(advice));
        }
        Start::Campaign(campaign, index) => {
            commands.trigger(StartRun::chosen(Run::campaign(store, campaign, index)));
        }
        Start::Shared(source) => commands.trigger(StartRun::chosen(Run::of(store, source))),
        Start::Play { level, seed, bot, practice, players, mode, guests } => {
            let company = Company::of(players, mode, bot);
            let level = level
                .or_else(|| (company.is_some() && mode != PlayMode::Coop).then(|| Source::built_in(ARENA)));
            let run = level
                .map_or_else(|| Run::campaign(store, Campaign::First, 0), |source| Run::of(store, source));
            commands.trigger(StartRun {
                seed,
                bot,
                company,
                guests,
                is_practice: practice,
                ..StartRun::at_once(run)
            });
        }
        Start::Edit(source) => commands.trigger(OpenEditor(source)),
        Start::Lab(start) => commands.trigger(OpenLab(start)),
    }
}
