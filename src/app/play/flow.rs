//! From one level to the next, and back to the title.

use std::sync::Arc;

use bevy::prelude::*;

use super::session::interlude_before;
use super::{Pace, Run, Session, records, reload};
use crate::app::Frame;
use crate::app::audio::Sound;
use crate::app::screens::{self, Screen};
use crate::app::ui::Notices;
use crate::bot::{Bot, Skill};
use crate::content::campaign;
use crate::game::{self, Clock, CurrentLevel, Phase, Recording, Setup};
use crate::level::{Level, Ticks};
use crate::storage::Source;

/// How far practice can rewind, and how much other games keep for a GIF.
const PRACTICE_MEMORY: Ticks = Ticks::from_seconds(120.0);
const LONGEST_INTERLUDE: Ticks = Ticks::from_seconds(12.0);
pub(super) const GIF_LENGTH: Ticks = Ticks::from_seconds(10.0);

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, finish_level.run_if(is_over).after(records::keep).in_set(Frame::React));
}

fn is_over(
    phase: Res<Phase>,
    clock: Res<Clock>,
    screen: Res<State<Screen>>,
    next: Res<NextState<Screen>>,
) -> bool {
    matches!(*next, NextState::Unchanged)
        && match **screen {
            Screen::Title | Screen::Playing => phase.is_over(),
            Screen::Interlude => phase.is_over() || clock.ticks >= LONGEST_INTERLUDE,
            _ => false,
        }
}

pub(in crate::app) fn show_title(world: &mut World) {
    let seed = world
        .get_resource::<Session>()
        .filter(|session| session.run == Run::Backdrop)
        .map_or(0, |session| session.setup.seed + 1);
    begin(world, Session::new(world, Run::Backdrop).seeded(seed));
}

/// Goes straight into play, as the `play` command does.
pub(in crate::app) fn start_at_once(
    world: &mut World,
    level: Option<Source>,
    seed: Option<u64>,
    bot: Option<Skill>,
    is_practice: bool,
) {
    let session = Session::new(world, level.map_or(Run::Campaign(0), Run::Single))
        .seeded(seed.unwrap_or_else(Setup::fresh_seed));
    begin(world, Session { bot, is_practice, shows_cards: false, ..session });
}

/// Starts a new go.
pub(in crate::app) fn begin(world: &mut World, mut session: Session) {
    session.table = records::table_of(world, &session.run);
    world.insert_resource(session);
    enter_level(world);
}

/// Loads the level that the session is at.
fn enter_level(world: &mut World) {
    let session = world.resource::<Session>().clone();
    let source = session.source(world);
    let level = reload::follow(world, source.as_ref()).or_else(|| session.built_level());
    match level {
        Some(Ok(level)) => {
            load(world, level);
            carry_on(world);
        }
        Some(Err(report)) if session.run != Run::Backdrop => {
            world.resource_mut::<Notices>().warn(report.first().summary());
            show_title(world);
        }
        _ => drop(world.write_message(AppExit::error())),
    }
}

/// Shows the card of the next new ghost or, when there is none left, the game.
pub(in crate::app) fn carry_on(world: &mut World) {
    let session = world.resource::<Session>();
    let screen = match session.run {
        Run::Backdrop => Screen::Title,
        Run::Interlude(_) => Screen::Interlude,
        _ if session.shows_cards && screens::next_stranger(world).is_some() => Screen::Card,
        _ => Screen::Playing,
    };
    if screen == Screen::Playing {
        world.write_message(Sound::Ready);
    }
    screens::go(world, screen);
}

pub(super) fn load(world: &mut World, level: Arc<Level>) {
    let Session { mut setup, mut bot, is_practice, ref run, .. } = *world.resource();
    if matches!(run, Run::Interlude(_)) {
        (setup, bot) = (Setup { lives: 1, ..Setup::default() }, Some(Skill::Expert));
    }
    world.remove_resource::<Bot>();
    if let Some(skill) = bot {
        world.insert_resource(Bot::new(crate::game::PlayerId(0), skill, setup.seed));
    }
    world.insert_resource(Recording::new(if is_practice { PRACTICE_MEMORY } else { GIF_LENGTH }));
    world.resource_mut::<Pace>().reset();
    game::load(world, level, setup);
}

pub(in crate::app) fn restart_level(world: &mut World) {
    load(world, world.resource::<CurrentLevel>().0.clone());
    carry_on(world);
}

/// Goes on from a cleared level or an interlude.
pub(in crate::app) fn next_level(world: &mut World) {
    let tally = crate::game::Snapshot::take(world).unwrap().players[0].tally;
    let mut session = world.resource_mut::<Session>();
    if !matches!(session.run, Run::Interlude(_)) {
        (session.setup.score, session.setup.lives) = (tally.score, tally.lives);
    }
    session.run = match session.run {
        Run::Campaign(index) if index + 1 == campaign::levels().len() => {
            return screens::go(world, Screen::Ending);
        }
        Run::Campaign(index) if session.bot.is_none() && interlude_before(index + 1).is_some() => {
            Run::Interlude(index + 1)
        }
        Run::Campaign(index) => Run::Campaign(index + 1),
        Run::Interlude(index) => Run::Campaign(index),
        Run::Endless(round) => Run::Endless(round + 1),
        _ => return screens::go(world, Screen::GameOver),
    };
    enter_level(world);
}

/// Leaves the game for wherever it was started from. The score so far is kept.
pub(in crate::app) fn quit(world: &mut World) {
    records::enter_score(world);
    let is_trial = matches!(world.resource::<Session>().run, Run::Trial(_));
    show_title(world);
    if is_trial {
        screens::go(world, Screen::Editor);
    }
}

fn finish_level(world: &mut World) {
    let (session, is_won) = (world.resource::<Session>(), *world.resource::<Phase>() == Phase::Won);
    match session.run {
        Run::Backdrop => show_title(world),
        Run::Interlude(_) => next_level(world),
        Run::Campaign(_) if is_won && session.bot.is_some() => next_level(world),
        _ if is_won => screens::go(world, Screen::Cleared),
        // Even the last death can be rewound.
        _ if session.is_practice => {}
        _ => {
            world.write_message(Sound::GameOver);
            screens::go(world, Screen::GameOver);
        }
    }
}
