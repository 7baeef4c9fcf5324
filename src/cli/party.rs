//! The options for several players.

use super::agents::Agents;
use super::output::Failure;
use crate::game::{MAX_PLAYERS, PlayMode, Script};

#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
enum Mode {
    /// All are rolls, who share the dots and the lives
    #[value(alias = "co-op")]
    Coop,
    /// One is the roll, and the others steer ghosts
    Versus,
}

/// How many play, and how.
#[derive(Debug, clap::Args)]
#[command(next_help_heading = "Several players")]
pub(super) struct Party {
    /// How many play, up to 4 [default: 1, or 2 with --mode or --goal]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u8).range(1..=MAX_PLAYERS as i64))]
    players: Option<u8>,
    /// How they play [default: coop, or versus with --goal]
    #[arg(long, value_enum, ignore_case = true)]
    mode: Option<Mode>,
    /// The points that win in versus [default: 7000]
    #[arg(long, value_name = "POINTS", value_parser = clap::value_parser!(u32).range(1..=1_000_000))]
    goal: Option<u32>,
}

impl Party {
    /// How many play and how, if that goes with the `keys` and the `agents`.
    pub(super) fn settle(&self, keys: &[Script], agents: &Agents) -> Result<(usize, PlayMode), Failure> {
        let refuse = |words: &str| Err(Failure::Usage(words.to_owned()));
        let players =
            self.players.map_or(if self.mode.is_some() || self.goal.is_some() { 2 } else { 1 }, usize::from);
        let mode = match (self.mode, self.goal) {
            (None | Some(Mode::Coop), None) => PlayMode::Coop,
            (Some(Mode::Coop), Some(_)) => return refuse("--goal is for --mode versus"),
            _ if players == 1 => return refuse("versus needs at least 2 players"),
            (_, goal) => goal.map_or(PlayMode::VERSUS, |goal| PlayMode::Versus { goal }),
        };
        match keys.len() {
            _ if players > 1 && agents.steers() => {
                refuse("--agent is for one player; --ghost-agent works with several")
            }
            count if count > 0 && count != players => {
                refuse(&format!("give --keys once for each player: {players}, and not {count}"))
            }
            _ => Ok((players, mode)),
        }
    }
}
