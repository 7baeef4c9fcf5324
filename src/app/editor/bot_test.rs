//! The bot playing the level in the background, and what came of its last two tests.

use std::cmp::Reverse;
use std::sync::Arc;
use std::sync::atomic::{AtomicU32, Ordering};

use bevy::prelude::*;
use bevy::tasks::futures::check_ready;
use bevy::tasks::{AsyncComputeTaskPool, Task};

use super::analysis::Tab;
use super::command::Toolbox;
use super::requests::{Proceed, StartBotTest};
use crate::app::platform::{IN_BROWSER, breathe};
use crate::app::state::{Awake, Frame, OpenEditor};
use crate::art::{Figure, scene};
use crate::bot::{Catch, Playtest, Skill, Summary};
use crate::editing::Tool;
use crate::grid::{Board, Cell};
use crate::level::Level;
use crate::storage::Scores;

pub(super) const GAMES_A_SKILL: u32 = if IN_BROWSER { 50 } else { 100 };
pub(super) const SKILLS: [Skill; 2] = [Skill::Novice, Skill::Expert];

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<BotTest>().add_observer(start);
    app.add_observer(|_: On<OpenEditor>, mut test: ResMut<BotTest>| *test = BotTest::default());
    app.add_observer(|_: On<Proceed>, mut test: ResMut<BotTest>| *test = BotTest::default());
    let is_running = |test: Res<BotTest>| test.running.is_some();
    app.add_systems(Update, finish.run_if(is_running).in_set(Frame::React));
}

#[derive(Resource, Default)]
pub(crate) struct BotTest {
    /// Dropping it stops the test.
    running: Option<(Arc<AtomicU32>, Task<Results>)>,
    pub(crate) last: Option<Results>,
    /// Those of the level as it was before the changes that `last` tested.
    pub(crate) before: Option<Results>,
}

pub(crate) struct Results {
    pub(super) level: Arc<Level>,
    /// It stays the same through edits that change nothing in play.
    pub(super) play_key: String,
    /// In the order of [`SKILLS`].
    pub(crate) summaries: [Summary; 2],
    pub(super) heat: Vec<Figure>,
    /// Where the bot was caught and how often, the worst first.
    pub(crate) places: Vec<(Cell, u32)>,
}

impl BotTest {
    /// How much of a test that is running has been played, from 0 to 1.
    pub(super) fn progress(&self) -> Option<f32> {
        let (played, _) = self.running.as_ref()?;
        Some(played.load(Ordering::Relaxed) as f32 / (2 * GAMES_A_SKILL) as f32)
    }
}

impl Results {
    fn new(level: Arc<Level>, summaries: [Summary; 2]) -> Self {
        let area = level.design.maze.area();
        let caught = Board::from_fn(area.width(), area.height(), |cell| {
            summaries.iter().filter_map(|summary| summary.caught.get(cell)).sum()
        });
        let mut places: Vec<(Cell, u32)> = caught.iter().filter(|&(_, count)| count > 0).collect();
        places.sort_by_key(|&(_, count)| Reverse(count));
        Self { play_key: Scores::level_key(&level), heat: scene::heat(&caught), level, summaries, places }
    }

    pub(super) fn catches(&self) -> impl Iterator<Item = Catch> {
        self.summaries.iter().flat_map(|summary| summary.catches.iter().copied())
    }
}

fn start(
    request: On<StartBotTest>,
    mut test: ResMut<BotTest>,
    mut tab: ResMut<Tab>,
    mut tools: ResMut<Toolbox>,
) {
    let (played, level) = (Arc::new(AtomicU32::new(0)), Arc::new(request.0.clone()));
    // The task gives up as soon as nobody holds its counter any more.
    let counter = Arc::downgrade(&played);
    let carry_on = move || counter.upgrade().map(|played| played.fetch_add(1, Ordering::Relaxed)).is_some();
    let task = AsyncComputeTaskPool::get().spawn(async move {
        let mut summaries: [Summary; 2] = default();
        for (summary, skill) in summaries.iter_mut().zip(SKILLS) {
            let test = Playtest { games: GAMES_A_SKILL, skill, ..default() };
            *summary = if IN_BROWSER {
                test.run_in_slices(&level, &carry_on, breathe).await
            } else {
                test.run(&level, &carry_on)
            };
        }
        Results::new(level, summaries)
    });
    test.running = Some((played, task));
    *tab = Tab::Bot;
    tools.tool = Tool::Watch;
}

fn finish(mut test: ResMut<BotTest>, mut awake: ResMut<Awake>) {
    awake.stay();
    let Some(results) = test.running.as_mut().and_then(|(_, task)| check_ready(task)) else { return };
    test.running = None;
    // The same level gives the same games, so testing it again must not push out the comparison.
    if let Some(earlier) = test.last.take().filter(|earlier| earlier.play_key != results.play_key) {
        test.before = Some(earlier);
    }
    test.last = Some(results);
}
