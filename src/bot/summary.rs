//! What a playtest comes to.

use serde::Serialize;

use super::{Playtest, Skill};
use crate::game::{PlayMode, PlayerId};
use crate::grid::{Board, Cell};
use crate::level::{Level, Ticks};

/// How the games went.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Summary {
    pub games: u32,
    pub cleared: u32,
    /// Cleared with no life lost.
    pub flawless: u32,
    /// Given up at the tick limit.
    pub unfinished: u32,
    /// Over all games.
    pub ticks: u64,
    /// Of the games that were cleared.
    pub median_ticks: Option<Ticks>,
    pub median_score: u64,
    #[serde(flatten)]
    pub matches: Option<Matches>,
    /// How often the bot was caught in each cell.
    #[serde(skip)]
    pub caught: Board<u32>,
    /// Each time that it was, game by game.
    #[serde(skip)]
    pub catches: Vec<Catch>,
}

/// How matches went. Each counts as cleared once it has a winner.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Matches {
    /// By seat.
    pub wins: Vec<u32>,
    /// How often the roll changed hands.
    pub median_swaps: u32,
}

/// One catch of a playtest.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Catch {
    pub skill: Skill,
    /// The seed of its game.
    pub seed: u64,
    /// How many ticks that game had run.
    pub ticks: Ticks,
    pub cell: Cell,
    pub ghost: usize,
}

/// How one game went.
pub(super) struct Outcome {
    pub(super) time: Option<Ticks>,
    pub(super) ticks: Ticks,
    pub(super) score: u64,
    pub(super) is_over: bool,
    pub(super) lives_lost: u32,
    pub(super) winner: Option<PlayerId>,
    pub(super) caught: Vec<Catch>,
}

impl Summary {
    pub(super) fn of(test: Playtest, outcomes: &[Outcome], level: &Level) -> Self {
        let mut caught = level.design.maze.map(|_| 0);
        let catches: Vec<Catch> =
            outcomes.iter().flat_map(|outcome| outcome.caught.iter().copied()).collect();
        for &Catch { cell, .. } in &catches {
            caught.set(cell, caught.get(cell).unwrap_or(0) + 1);
        }
        let cleared = || outcomes.iter().filter(|outcome| outcome.time.is_some());
        Self {
            games: outcomes.len() as u32,
            cleared: cleared().count() as u32,
            flawless: cleared().filter(|outcome| outcome.lives_lost == 0).count() as u32,
            unfinished: outcomes.iter().filter(|outcome| !outcome.is_over).count() as u32,
            ticks: outcomes.iter().map(|outcome| u64::from(outcome.ticks.0)).sum(),
            median_ticks: median(outcomes.iter().filter_map(|outcome| outcome.time).collect()),
            median_score: median(outcomes.iter().map(|outcome| outcome.score).collect()).unwrap_or(0),
            matches: (test.players > 1 && test.mode != PlayMode::Coop).then(|| Matches {
                wins: (0..test.players)
                    .map(|seat| {
                        outcomes.iter().filter(|outcome| outcome.winner == Some(PlayerId(seat))).count()
                            as u32
                    })
                    .collect(),
                median_swaps: median(outcomes.iter().map(|outcome| outcome.lives_lost).collect())
                    .unwrap_or(0),
            }),
            caught,
            catches,
        }
    }

    /// How often each of so many `ghosts` made the catch, by index.
    pub fn catches_by_ghost(&self, ghosts: usize) -> Vec<u32> {
        let mut counts = vec![0; ghosts];
        for catch in self.catches.iter().filter(|catch| catch.ghost < ghosts) {
            counts[catch.ghost] += 1;
        }
        counts
    }
}

fn median<T: Ord + Copy>(mut values: Vec<T>) -> Option<T> {
    values.sort_unstable();
    values.get(values.len() / 2).copied()
}
