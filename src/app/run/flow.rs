//! From one level to the next.

use std::sync::Arc;

use bevy::prelude::*;

use super::{LiveFile, Moment, Session, records, ticking};
use crate::app::platform::Waker;
use crate::app::profile::Profile;
use crate::app::state::{Frame, NextLevel, Notice, QuitRun, RestartLevel, Run, Running, StartRun};
use crate::content::{campaign, endless};
use crate::format::Report;
use crate::game::{CurrentLevel, Phase};
use crate::level::{Level, Ticks};
use crate::storage::{Pack, Scores};

const LONGEST_INTERLUDE: Ticks = Ticks::from_seconds(12.0);

pub(super) fn plugin(app: &mut App) {
    app.add_observer(start)
        .add_observer(enter_level)
        .add_observer(restart)
        .add_observer(go_on)
        .add_observer(quit);
    app.add_systems(Update, finish_level.run_if(in_state(Running)).after(records::keep).in_set(Frame::React));
}

/// What has become of the run, for the screens to follow.
#[derive(Event, Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum RunNews {
    LevelBegan,
    /// It began again because its file was saved.
    LevelReloaded,
    LevelCleared,
    GameOver,
    MatchOver,
    /// There is no level after the one that was cleared.
    Completed,
    Left {
        to_editor: bool,
    },
}

/// Loads the level that this session is at, and makes it the session if that works.
#[derive(Event)]
struct EnterLevel(Session);

fn start(request: On<StartRun>, profile: Res<Profile>, mut commands: Commands) {
    let mut request = request.clone();
    if let Run::Pack(pack, index) = &mut request.run {
        *index = first_playable(pack, *index, &mut commands).unwrap_or(*index);
    }
    commands.trigger(EnterLevel(Session::new(request, &profile)));
}

fn enter_level(
    entry: On<EnterLevel>,
    current: Option<Res<Session>>,
    waker: Res<Waker>,
    mut commands: Commands,
) {
    let was_playing = current.is_some_and(|current| current.is_from_editor);
    let session = entry.0.clone();
    let mut live = session.run.source().map(|source| LiveFile::watching(source.clone(), &waker));
    let level = match &mut live {
        Some(live) => live.read().map(Arc::new).map_err(|report| report.summary()),
        None => built_level(&session).ok_or_else(|| "That level is missing or broken".to_owned()),
    };
    match level {
        Ok(level) => {
            match live {
                Some(live) => commands.insert_resource(live),
                None => commands.remove_resource::<LiveFile>(),
            }
            load(&mut commands, session, level, RunNews::LevelBegan);
        }
        // A title with nothing behind it is still a title.
        Err(_) if matches!(session.run, Run::Backdrop) => {}
        Err(cause) => {
            commands.trigger(Notice::Warning(cause));
            // The editor's work must not be left behind the title.
            if !session.is_from_editor || was_playing {
                commands.trigger(QuitRun);
            }
        }
    }
}

/// The level of a run that reads no file.
fn built_level(session: &Session) -> Option<Arc<Level>> {
    let seed = session.setup.seed;
    let level = match &session.run {
        Run::Backdrop => {
            let levels = campaign::levels();
            let from_seed = levels.iter().cycle().skip(seed as usize % levels.len().max(1));
            from_seed.take(levels.len()).find_map(|level| level.draft().ok()?.level().ok())
        }
        Run::Interlude(pack, index) => pack.scene_before(*index),
        Run::Endless(campaign, round) => endless::round_of(*campaign, seed, *round).level().ok(),
        Run::Trial(level) => return Some(level.clone()),
        Run::Pack(..) | Run::Single(_) => None,
    };
    level.map(Arc::new)
}

pub(super) fn load(commands: &mut Commands, mut session: Session, level: Arc<Level>, news: RunNews) {
    session.level_table = matches!(session.run, Run::Pack(..) | Run::Single(_) | Run::Trial(_))
        .then(|| Scores::key_for(session.setup.players, Scores::level_key(&level)));
    commands.run_system_cached(records::enter_score);
    commands.run_system_cached_with(ticking::load, (session, level));
    commands.trigger(news);
}

fn restart(
    _: On<RestartLevel>,
    session: Res<Session>,
    moment: Res<Moment>,
    level: Res<CurrentLevel>,
    profile: Res<Profile>,
    mut commands: Commands,
) {
    let mut session = session.clone();
    let is_scored_as_a_run = session.counts() && session.run_table.is_some() && !session.setup.endless_lives;
    // Such a run keeps its losses. With no life left to start on, or a level alone, it is a new go.
    if is_scored_as_a_run {
        let tally = moment.tally();
        session.setup.lives = session.setup.lives.saturating_sub(tally.times_caught).max(tally.lives.min(1));
    }
    if session.setup.lives == 0 {
        return commands.trigger(session.again());
    }
    if session.run_table.is_none() {
        session = Session::new(session.again(), &profile);
    }
    load(&mut commands, session, level.0.clone(), RunNews::LevelBegan);
}

fn go_on(_: On<NextLevel>, session: Res<Session>, moment: Res<Moment>, mut commands: Commands) {
    let mut next = session.clone();
    if !session.is_a_show() {
        moment.players.iter().for_each(|player| next.setup.scores[player.id.0] = player.tally.score);
        next.setup.lives = moment.tally().lives;
    }
    let run = match &session.run {
        Run::Pack(pack, index) => first_playable(pack, index + 1, &mut commands).map(|index| {
            let run = Run::Pack(pack.clone(), index);
            if session.has_person() && session.guests.agents.is_none() { run.with_scene() } else { run }
        }),
        Run::Interlude(pack, index) => Some(Run::Pack(pack.clone(), *index)),
        Run::Endless(campaign, round) => Some(Run::Endless(*campaign, round + 1)),
        _ => None,
    };
    match run {
        Some(run) => commands.trigger(EnterLevel(Session { run, ..next })),
        None => commands.trigger(RunNews::Completed),
    }
}

/// A level with an error is passed over with a word, so that it does not cost the player their run.
fn first_playable(pack: &Pack, from: usize, commands: &mut Commands) -> Option<usize> {
    let mut warn =
        |report: Report| commands.trigger(Notice::Warning(format!("Skipped {}", report.summary())));
    (from..pack.levels.len()).find(|&index| pack.levels[index].level().map_err(&mut warn).is_ok())
}

fn quit(_: On<QuitRun>, session: Option<Res<Session>>, mut commands: Commands) {
    let to_editor = session.as_ref().is_some_and(|session| session.is_from_editor);
    if session.is_none_or(|session| !matches!(session.run, Run::Backdrop)) {
        commands.run_system_cached(records::enter_score);
        commands.remove_resource::<Session>();
        commands.remove_resource::<Moment>();
        commands.remove_resource::<LiveFile>();
    }
    commands.trigger(RunNews::Left { to_editor });
}

fn finish_level(session: If<Res<Session>>, moment: If<Res<Moment>>, mut commands: Commands) {
    match (&session.run, moment.phase) {
        (Run::Interlude(..), phase) if phase.is_over() || moment.clock.ticks >= LONGEST_INTERLUDE => {
            commands.trigger(NextLevel);
        }
        (_, phase) if !phase.is_over() => {}
        (Run::Backdrop, _) => commands.trigger(StartRun::backdrop(session.setup.seed + 1)),
        _ if session.setup.goal().is_some() => commands.trigger(RunNews::MatchOver),
        (Run::Pack(..), Phase::Won) if !session.has_person() => commands.trigger(NextLevel),
        (_, Phase::Won) => commands.trigger(RunNews::LevelCleared),
        // Even the last death can be rewound.
        _ if session.is_practice => {}
        _ => commands.trigger(RunNews::GameOver),
    }
}
