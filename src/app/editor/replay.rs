//! The seconds before one of the bot's catches, played again.

use std::sync::Arc;

use bevy::prelude::*;
use bevy::tasks::futures::check_ready;
use bevy::tasks::{AsyncComputeTaskPool, Task};

use super::analysis::Tab;
use super::bot_test::BotTest;
use super::command::Toolbox;
use super::work::Replaced;
use crate::app::platform::breathe;
use crate::app::state::{Awake, Frame, Screen};
use crate::art::XRay;
use crate::bot::Catch;
use crate::editing::Tool;
use crate::game::Snapshot;
use crate::grid::Cell;
use crate::level::{Level, Ticks};

const LEAD_UP: Ticks = Ticks::from_seconds(5.0);
/// How far from a place a click may be, squared, since the rings are wider than their cells.
const REACH: i64 = 2;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(watch)
        .add_observer(|_: On<Replaced>, mut commands: Commands| commands.remove_resource::<Replay>());
    app.add_systems(Update, advance.run_if(in_state(Screen::Editor)).in_set(Frame::React));
}

/// Asks for a catch at or beside this cell. Each time that it is asked again, it gives the next one there.
#[derive(Event)]
pub(super) struct Watch(pub(super) Cell);

/// There while the maze panel shows it.
#[derive(Resource)]
pub(crate) struct Replay {
    pub(super) level: Arc<Level>,
    pub(crate) catch: Catch,
    /// Which of how many catches at its cell it is, from 0.
    pub(super) place: (usize, usize),
    /// It ends on the tick before the catch, when the ghosts' routes can still be seen.
    pub(crate) moments: Vec<Snapshot>,
    /// An index into `moments`.
    pub(super) time: f32,
    pub(super) is_playing: bool,
    pub(super) xray: XRay,
    task: Option<Task<Vec<Snapshot>>>,
}

impl Replay {
    pub(super) const fn end(&self) -> f32 {
        self.moments.len().saturating_sub(1) as f32
    }

    pub(super) fn play_or_pause(&mut self) {
        self.is_playing ^= true;
        if self.time >= self.end() {
            self.time = 0.0;
        }
    }

    pub(super) fn step_by(&mut self, ticks: f32) {
        self.time = (self.time + ticks).clamp(0.0, self.end());
        self.is_playing = false;
    }
}

fn watch(
    request: On<Watch>,
    test: Res<BotTest>,
    current: Option<Res<Replay>>,
    mut tools: ResMut<Toolbox>,
    mut tab: ResMut<Tab>,
    mut commands: Commands,
) {
    let Some(results) = &test.last else { return };
    let near =
        results.places.iter().map(|&(cell, _)| cell).filter(|cell| cell.distance_squared(request.0) <= REACH);
    let Some(cell) = near.min_by_key(|cell| cell.distance_squared(request.0)) else { return };
    let catches: Vec<Catch> = results.catches().filter(|catch| catch.cell == cell).collect();
    let number = current
        .filter(|current| current.catch.cell == cell)
        .map_or(0, |current| (current.place.0 + 1) % catches.len());
    let (catch, level) = (catches[number], results.level.clone());
    let task = AsyncComputeTaskPool::get().spawn({
        let level = level.clone();
        async move { catch.lead_up(&level, LEAD_UP, breathe).await }
    });
    tools.tool = Tool::Watch;
    *tab = Tab::Bot;
    commands.insert_resource(Replay {
        level,
        catch,
        place: (number, catches.len()),
        moments: Vec::new(),
        time: 0.0,
        is_playing: true,
        xray: XRay::default(),
        task: Some(task),
    });
}

fn advance(
    mut replay: If<ResMut<Replay>>,
    tools: Res<Toolbox>,
    tab: Res<Tab>,
    time: Res<Time<Real>>,
    mut awake: ResMut<Awake>,
    mut commands: Commands,
) {
    if tools.tool != Tool::Watch || *tab != Tab::Bot {
        awake.stay();
        return commands.remove_resource::<Replay>();
    }
    if let Some(mut moments) = replay.task.as_mut().and_then(check_ready) {
        moments.pop_if(|last| !last.phase.is_in_play());
        replay.moments = moments;
        replay.task = None;
    } else if replay.task.is_none() && replay.is_playing {
        replay.time = (replay.time + time.delta_secs().min(0.1) * Ticks::PER_SECOND as f32).min(replay.end());
        replay.is_playing = replay.time < replay.end();
    }
    if replay.is_playing || replay.task.is_some() {
        awake.stay();
    }
}
