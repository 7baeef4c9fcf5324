//! Many bot-played games of one level, summed up.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use rayon::prelude::*;
use serde::Serialize;

use super::{Bot, HeadlessBot, Host, Skill};
use crate::game::{Game, GameEvent, Intent, Party, Phase, PlayMode, PlayerId, Setup, Snapshot};
use crate::grid::{Board, Cell};
use crate::level::{Level, Ticks};

/// What to play. Game number `n` uses the seed `seed + n`, so the result does not depend on how
/// many threads there are, and any one game can be watched again with `play --bot --seed`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Playtest {
    pub games: u32,
    pub seed: u64,
    pub skill: Skill,
    /// The bot plays them all.
    pub players: usize,
    pub mode: PlayMode,
    /// A game that runs this long counts as not cleared.
    pub tick_limit: Ticks,
}

impl Default for Playtest {
    fn default() -> Self {
        Self {
            games: 100,
            seed: 0,
            skill: Skill::Expert,
            players: 1,
            mode: PlayMode::Coop,
            tick_limit: Ticks(36_000),
        }
    }
}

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

/// How many ticks [`Playtest::run_in_slices`] plays between two pauses.
const SLICE: u32 = 8;

struct Outcome {
    time: Option<Ticks>,
    ticks: Ticks,
    score: u64,
    is_over: bool,
    lives_lost: u32,
    winner: Option<PlayerId>,
    caught: Vec<Catch>,
}

/// Bots and their game, used again for one seed after another.
struct Table {
    test: Playtest,
    bots: Vec<HeadlessBot>,
    intents: Vec<Intent>,
    game: Game,
    caught: Vec<Catch>,
}

impl Table {
    fn new(test: Playtest, level: &Arc<Level>) -> Self {
        let mut game = Game::new(level.clone(), Setup::default());
        let bots = (0..test.players)
            .map(|seat| Bot::new(PlayerId(seat), test.skill, 0).watching(&mut game))
            .collect();
        Self { test, bots, intents: vec![Intent::default(); test.players.max(1)], game, caught: Vec::new() }
    }

    fn begin(&mut self, number: u32) {
        let seed = self.test.seed.wrapping_add(number.into());
        self.game.restart(Setup {
            seed,
            players: self.test.players,
            mode: self.test.mode,
            ..Setup::default()
        });
        self.bots.iter_mut().for_each(|bot| bot.reseed(seed));
    }

    /// Plays at most so many ticks, and tells whether the game goes on.
    fn play(&mut self, ticks: u32) -> bool {
        let Ok(goes_on) = self.play_hosted(ticks, &mut ());
        goes_on
    }

    fn play_hosted<H: Host>(&mut self, ticks: u32, host: &mut H) -> Result<bool, H::Fault> {
        let Self { test, bots, intents, game, caught } = self;
        for _ in 0..ticks {
            if game.phase().is_over() || game.clock().ticks >= test.tick_limit {
                host.end(game);
                return Ok(false);
            }
            for (intent, bot) in intents.iter_mut().zip(&mut *bots).skip(host.steers().into()) {
                *intent = bot.steer(game);
            }
            host.tick(game, intents)?;
            caught.extend(game.events().iter().filter_map(|event| match *event {
                GameEvent::Caught { cell, ghost, .. } => {
                    let seed = game.world().resource::<Setup>().seed;
                    Some(Catch { skill: test.skill, seed, ticks: game.clock().ticks, cell, ghost })
                }
                _ => None,
            }));
        }
        Ok(true)
    }

    fn finish(&mut self) -> Outcome {
        let (game, caught) = (&self.game, std::mem::take(&mut self.caught));
        let time = (game.phase() == Phase::Won).then(|| game.clock().played);
        let (tally, winner) = (game.tally(), game.world().resource::<Party>().winner);
        Outcome {
            time,
            ticks: game.clock().ticks,
            score: tally.score,
            is_over: game.phase().is_over(),
            lives_lost: tally.times_caught,
            winner,
            caught,
        }
    }
}

impl Playtest {
    /// Plays on all cores. `carry_on` is called after each game, and ends the test early by
    /// returning false.
    pub fn run(self, level: &Arc<Level>, carry_on: impl Fn() -> bool + Sync) -> Summary {
        let play = |table: &mut Table, number| {
            table.begin(number);
            table.play(u32::MAX);
            carry_on().then(|| table.finish())
        };
        let games = (0..self.games).into_par_iter().map_init(|| Table::new(self, level), play);
        Summary::of(self, &games.while_some().collect::<Vec<_>>(), level)
    }

    /// As [`Playtest::run`], with each of `hosts` taking its share of the games on a core of its own.
    ///
    /// # Errors
    ///
    /// With a host's fault, which stops the others after their games.
    pub fn run_hosted<H: Host<Fault: Send> + Send>(
        self,
        level: &Arc<Level>,
        hosts: &mut [H],
        after_each: impl Fn() + Sync,
    ) -> Result<Summary, H::Fault> {
        let (count, has_failed) = (hosts.len(), AtomicBool::new(false));
        let share = |(first, host): (usize, &mut H)| {
            let (mut table, mut outcomes) = (Table::new(self, level), Vec::new());
            for number in
                (first as u32..self.games).step_by(count).take_while(|_| !has_failed.load(Ordering::Relaxed))
            {
                table.begin(number);
                table
                    .play_hosted(u32::MAX, host)
                    .inspect_err(|_| has_failed.store(true, Ordering::Relaxed))?;
                outcomes.push((number, table.finish()));
                after_each();
            }
            Ok(outcomes)
        };
        let shares: Vec<Vec<(u32, Outcome)>> =
            hosts.par_iter_mut().enumerate().map(share).collect::<Result<_, _>>()?;
        let mut outcomes: Vec<(u32, Outcome)> = shares.into_iter().flatten().collect();
        outcomes.sort_unstable_by_key(|&(number, _)| number);
        Ok(Summary::of(self, &outcomes.into_iter().map(|(_, outcome)| outcome).collect::<Vec<_>>(), level))
    }

    /// As [`Playtest::run`], for where there is only one thread. It awaits `pause` every few ticks.
    pub async fn run_in_slices<F: Future>(
        self,
        level: &Arc<Level>,
        carry_on: impl Fn() -> bool,
        pause: fn() -> F,
    ) -> Summary {
        let (mut table, mut outcomes) = (Table::new(self, level), Vec::new());
        for number in 0..self.games {
            table.begin(number);
            while table.play(SLICE) {
                pause().await;
            }
            if !carry_on() {
                break;
            }
            outcomes.push(table.finish());
        }
        Summary::of(self, &outcomes, level)
    }
}

impl Catch {
    /// Plays its game of one player again, and gives each moment of the last `ticks`, the catch last. It awaits `pause` every
    /// few ticks.
    pub async fn lead_up<F: Future>(
        self,
        level: &Arc<Level>,
        ticks: Ticks,
        pause: fn() -> F,
    ) -> Vec<Snapshot> {
        let test = Playtest {
            games: 1,
            seed: self.seed,
            skill: self.skill,
            tick_limit: self.ticks,
            ..Playtest::default()
        };
        let (mut table, mut moments) = (Table::new(test, level), Vec::new());
        table.begin(0);
        while table.play(1) {
            let played = table.game.clock().ticks.0;
            if played + ticks.0 > self.ticks.0 {
                moments.push(table.game.snapshot());
            }
            if played.is_multiple_of(SLICE) {
                pause().await;
            }
        }
        moments
    }
}

impl Summary {
    fn of(test: Playtest, outcomes: &[Outcome], level: &Level) -> Self {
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
