//! Many bot-played games of one level.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use rayon::prelude::*;

use super::summary::Outcome;
use super::{Bot, Catch, HeadlessBot, Host, Skill, Summary};
use crate::game::{Game, GameEvent, Intent, Party, Phase, PlayMode, PlayerId, Setup, Snapshot};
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

/// How many ticks [`Playtest::run_in_slices`] plays between two pauses.
const SLICE: u32 = 8;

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
