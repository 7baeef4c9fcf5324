//! `breadfirst simulate`

use std::io::Write;
use std::path::PathBuf;

use serde::Serialize;

use super::input::{self, Input};
use super::output::{self, Outcome};
use crate::bot::{Bot, Playtest, Skill};
use crate::game::{Game, GameEvent, PlayerId, Script, Setup, WalkableCells};
use crate::grid::Cell;
use crate::level::Ticks;

/// Play with no window, and print what happens as one JSON object a line
#[derive(Debug, clap::Args)]
#[command(after_help = "Example:\n  breadfirst simulate first-slice --ticks 300 --keys \"0:left 90:up\"")]
pub(super) struct Simulate {
    /// A file or a built-in level
    level: PathBuf,
    /// The seed of the game's random numbers
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,
    /// Stop after this many ticks, at 60 a second
    #[arg(long, value_name = "N", default_value_t = Playtest::default().tick_limit.0, value_parser = output::tick_count())]
    ticks: u32,
    /// TICK:KEY pairs. Each key (up, right, down, left or none) is held until the next
    #[arg(long, conflicts_with = "bot")]
    keys: Option<Script>,
    /// Let the bot play
    #[arg(long)]
    bot: bool,
    /// How well the bot plays
    #[arg(long, value_enum, default_value_t, requires = "bot")]
    skill: Skill,
    #[command(flatten)]
    input: Input,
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

impl Simulate {
    pub(super) fn run(self, out: &mut impl Write) -> Outcome {
        let level = input::load(&self.input.source(&self.level)?)?;
        let mut game = Game::new(level, Setup { seed: self.seed, ..Setup::default() });
        let mut bot = self.bot.then(|| Bot::new(PlayerId(0), self.skill, self.seed).watching(&mut game));
        let script = self.keys.unwrap_or_default();

        while !game.phase().is_over() && game.clock().ticks < Ticks(self.ticks) {
            let tick = game.clock().ticks;
            let intent = bot.as_mut().map_or_else(|| script.intent_at(tick), |bot| bot.steer(&game));
            game.tick(intent);
            for event in game.events() {
                let cells = match *event {
                    GameEvent::Route { ghost, .. } => {
                        let grid = &game.world().resource::<WalkableCells>().ghost_grid;
                        game.route(ghost).map(|route| route.path().cells(grid).collect())
                    }
                    _ => None,
                };
                print(out, &Line { tick, event, cells })?;
            }
        }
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
    }
}

fn print(out: &mut impl Write, line: &impl Serialize) -> Outcome {
    serde_json::to_writer(&mut *out, line)?;
    Ok(out.write_all(b"\n")?)
}
