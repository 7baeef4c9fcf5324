//! One game with no window, written out as it happens.

use std::io::{self, Write};
use std::sync::Arc;

use serde::Serialize;

use super::{Bot, HeadlessBot, Host, Skill};
use crate::game::{Game, GameEvent, Intent, PlayMode, PlayerId, Script, Setup, WalkableCells};
use crate::grid::Cell;
use crate::level::{Level, Ticks};

/// How a game is to be played.
#[derive(Clone, Debug)]
pub struct Simulation {
    pub seed: u64,
    /// When it stops, if it is not over by then.
    pub ticks: Ticks,
    pub players: usize,
    pub mode: PlayMode,
    /// For each player in turn. Any that has none stands still.
    pub keys: Vec<Script>,
    /// Plays every player, in place of the keys.
    pub bot: Option<Skill>,
}

#[derive(Serialize)]
struct Line<'a> {
    tick: Ticks,
    #[serde(flatten)]
    event: &'a GameEvent,
    #[serde(skip_serializing_if = "Option::is_none")]
    player: Option<PlayerId>,
    #[serde(skip_serializing_if = "Option::is_none")]
    cells: Option<Vec<Cell>>,
}

#[derive(Serialize)]
struct End {
    tick: Ticks,
    event: &'static str,
    score: u64,
    lives: u32,
    dots_left: u32,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    scores: Vec<u64>,
}

impl Simulation {
    /// Plays `level`, and writes one JSON object a line: each event, and then the end.
    ///
    /// # Errors
    ///
    /// If `out` cannot be written to.
    pub fn write(&self, level: Arc<Level>, out: &mut impl Write) -> io::Result<()> {
        self.write_hosted(level, &mut (), out).map(|Ok(())| ())
    }

    /// As [`Simulation::write`], with `host` running the ticks. Its fault ends the game, and is the inner result.
    ///
    /// # Errors
    ///
    /// If `out` cannot be written to.
    pub fn write_hosted<H: Host>(
        &self,
        level: Arc<Level>,
        host: &mut H,
        out: &mut impl Write,
    ) -> io::Result<Result<(), H::Fault>> {
        let setup = Setup { seed: self.seed, players: self.players, mode: self.mode, ..Setup::default() };
        let (mut game, are_several) = (Game::new(level, setup), self.players > 1);
        let mut intents = vec![Intent::default(); self.players.max(1)];
        let seat = |seat| Some(Bot::new(PlayerId(seat), self.bot?, self.seed).watching(&mut game));
        let mut bots: Vec<HeadlessBot> = (0..self.players).filter_map(seat).collect();
        while !game.phase().is_over() && game.clock().ticks < self.ticks {
            let tick = game.clock().ticks;
            intents.iter_mut().zip(&self.keys).for_each(|(intent, keys)| *intent = keys.intent_at(tick));
            intents.iter_mut().zip(&mut bots).for_each(|(intent, bot)| *intent = bot.steer(&game));
            if let Err(fault) = host.tick(&mut game, &mut intents) {
                return Ok(Err(fault));
            }
            for event in game.events() {
                let cells = match *event {
                    GameEvent::Route { ghost, .. } => {
                        let grid = &game.world().resource::<WalkableCells>().unbarred().ghost_grid;
                        game.route(ghost).map(|route| route.path().cells(grid).collect())
                    }
                    _ => None,
                };
                print(out, &Line { tick, event, player: event.player().filter(|_| are_several), cells })?;
            }
        }
        host.end(&game);
        let (last, tally) = (game.snapshot(), game.tally());
        let end = End {
            tick: last.clock.ticks,
            event: "end",
            score: tally.score,
            lives: if setup.goal().is_some() { 0 } else { tally.lives },
            dots_left: last.dots.left(),
            scores: last.players.iter().filter(|_| are_several).map(|player| player.tally.score).collect(),
        };
        print(out, &end).map(Ok)
    }
}

fn print(out: &mut impl Write, line: &impl Serialize) -> io::Result<()> {
    serde_json::to_writer(&mut *out, line)?;
    out.write_all(b"\n")
}
