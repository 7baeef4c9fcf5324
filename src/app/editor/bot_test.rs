//! The bot playing the level in the background.

use std::sync::Arc;
use std::sync::atomic::{AtomicU32, Ordering};

use bevy::prelude::*;
use bevy::tasks::futures::check_ready;
use bevy::tasks::{AsyncComputeTaskPool, Task};

use super::requests::StartBotTest;
use crate::app::platform::{IN_BROWSER, breathe};
use crate::app::state::{Awake, Frame};
use crate::art::{Figure, scene};
use crate::bot::{Playtest, Skill, Summary};
use crate::grid::Board;
use crate::level::Level;

pub(super) const GAMES_A_SKILL: u32 = 40;
pub(super) const SKILLS: [Skill; 2] = [Skill::Expert, Skill::Novice];

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<BotTest>().add_message::<StartBotTest>();
    app.add_systems(Update, run.in_set(Frame::React));
}

/// Setting it to `None` stops it.
#[derive(Resource, Default)]
pub(super) enum BotTest {
    #[default]
    None,
    Running {
        played: Arc<AtomicU32>,
        task: Task<[Summary; 2]>,
    },
    Done {
        summaries: [Summary; 2],
        heat: Vec<Figure>,
    },
}

impl BotTest {
    fn start(level: Level) -> Self {
        let (played, level) = (Arc::new(AtomicU32::new(0)), Arc::new(level));
        // The task gives up as soon as nobody holds its counter any more.
        let counter = Arc::downgrade(&played);
        let carry_on =
            move || counter.upgrade().map(|played| played.fetch_add(1, Ordering::Relaxed)).is_some();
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
            summaries
        });
        Self::Running { played, task }
    }

    pub(super) fn heat(&self) -> &[Figure] {
        if let Self::Done { heat, .. } = self { heat } else { &[] }
    }
}

pub(super) fn run(
    mut asked: MessageReader<StartBotTest>,
    mut test: ResMut<BotTest>,
    mut awake: ResMut<Awake>,
) {
    if let Some(StartBotTest(level)) = asked.read().last() {
        *test = BotTest::start(level.clone());
    }
    let BotTest::Running { task, .. } = &mut *test else { return };
    awake.stay();
    if let Some(summaries) = check_ready(task) {
        let area = summaries[0].caught.area();
        let caught = Board::from_fn(area.width(), area.height(), |cell| {
            summaries.iter().filter_map(|summary| summary.caught.get(cell)).sum()
        });
        *test = BotTest::Done { summaries, heat: scene::heat(&caught) };
    }
}
