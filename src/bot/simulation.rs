//! One game with no window, written out as it happens.

use std::io::{self, Write};
use std::sync::Arc;

use serde::Serialize;

use super::{Bot, Host, Skill};
use crate::game::{Game, GameEvent, PlayerId, Script, Setup, WalkableCells};
use crate::grid::Cell;
use crate::level::{Level, Ticks};

/// How a game is to be played.
#[derive(Clone, Debug)]
pub struct Simulation {
    pub seed: u64,
    /// When it stops, if it is not over by then.
    pub ticks: Ticks,
    pub keys: Script,
    /// Plays in place of the keys.
    pub bot: Option<Skill>,
}

#[derive(Serialize)]
struct Line<'a> {
    tick: Ticks,
    #[serde(flatten)]
    event: &'a GameEvent,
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
        let mut game = Game::new(level, Setup { seed: self.seed, ..Setup::default() });
        let mut bot = self.bot.map(|skill| Bot::new(PlayerId(0), skill, self.seed).watching(&mut game));
        while !game.phase().is_over() && game.clock().ticks < self.ticks {
            let tick = game.clock().ticks;
            let usual =
                |game: &Game| bot.as_mut().map_or_else(|| self.keys.intent_at(tick), |bot| bot.steer(game));
            if let Err(fault) = host.tick(&mut game, usual) {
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
                print(out, &Line { tick, event, cells })?;
            }
        }
        host.end(&game);
        let (tally, dots_left) = (game.tally(), game.snapshot().dots.left());
        print(
            out,
            &End {
                tick: game.clock().ticks,
                event: "end",
                score: tally.score,
                lives: tally.lives,
                dots_left,
            },
        )
        .map(Ok)
    }
}

fn print(out: &mut impl Write, line: &impl Serialize) -> io::Result<()> {
    serde_json::to_writer(&mut *out, line)?;
    out.write_all(b"\n")
}
