//! The bot playing the level in the background.

use std::sync::Arc;
use std::sync::atomic::{AtomicU32, Ordering};
use std::thread::JoinHandle;

use bevy_egui::egui;

use crate::app::workbench::{ink, remark, section};
use crate::art::{Figure, palette, scene};
use crate::bot::{Playtest, Skill, Summary};
use crate::grid::Board;
use crate::level::Level;

const GAMES_A_SKILL: u32 = 40;
const SKILLS: [Skill; 2] = [Skill::Expert, Skill::Novice];

#[derive(Default)]
pub(super) enum BotTrial {
    #[default]
    None,
    Running {
        played: Arc<AtomicU32>,
        job: JoinHandle<[Summary; 2]>,
    },
    Done {
        summaries: [Summary; 2],
        heat: Vec<Figure>,
    },
}

impl BotTrial {
    pub(super) fn start(level: Level) -> Self {
        let (played, level) = (Arc::new(AtomicU32::new(0)), Arc::new(level));
        // The job gives up as soon as nobody holds its counter any more.
        let counter = Arc::downgrade(&played);
        let carry_on =
            move || counter.upgrade().map(|played| played.fetch_add(1, Ordering::Relaxed)).is_some();
        let job = std::thread::spawn(move || {
            SKILLS.map(|skill| {
                Playtest { games: GAMES_A_SKILL, skill, ..Playtest::default() }.run(&level, &carry_on)
            })
        });
        Self::Running { played, job }
    }

    /// Stops it or drops its result, because the level is no longer the one that it played.
    pub(super) fn forget(&mut self) {
        *self = Self::None;
    }

    pub(super) fn heat(&self) -> &[Figure] {
        if let Self::Done { heat, .. } = self { heat } else { &[] }
    }

    pub(super) fn show(&mut self, ui: &mut egui::Ui) {
        *self = match std::mem::take(self) {
            Self::Running { job, .. } if job.is_finished() => job.join().map_or(Self::None, |summaries| {
                let area = summaries[0].caught.area();
                let caught = Board::from_fn(area.width(), area.height(), |cell| {
                    summaries.iter().filter_map(|summary| summary.caught.get(cell)).sum()
                });
                Self::Done { summaries, heat: scene::heat(&caught) }
            }),
            other => other,
        };
        match self {
            Self::None => {}
            Self::Running { played, .. } => {
                section(ui, "The bot is playing");
                ui.add(
                    egui::ProgressBar::new(
                        played.load(Ordering::Relaxed) as f32 / (2 * GAMES_A_SKILL) as f32,
                    )
                    .desired_height(10.0)
                    .fill(ink(palette::GOLD)),
                );
                ui.ctx().request_repaint();
            }
            Self::Done { summaries, heat } => {
                section(ui, "Bot-played");
                for (skill, summary) in SKILLS.iter().zip(summaries.iter()) {
                    let time =
                        summary.median_ticks.map(|ticks| format!(", in about {ticks}")).unwrap_or_default();
                    let verdict = format!("{skill:?} cleared {} of {}{time}", summary.cleared, summary.games);
                    ui.colored_label(
                        ink(if summary.cleared > 0 { palette::GOOD } else { palette::ERROR }),
                        verdict,
                    );
                }
                remark(
                    ui,
                    if heat.is_empty() {
                        "It was never caught."
                    } else {
                        "Rings mark where it was caught. Bigger means more often."
                    },
                );
            }
        }
    }
}
