//! `breadfirst simulate`

use std::io::Write;
use std::path::PathBuf;

use super::agents::Agents;
use super::input::{self, Input};
use super::output::{self, Outcome};
use super::party::Party;
use super::steering::Steering;
use crate::bot::{Playtest, Simulation};
use crate::level::Ticks;

/// Play with no window, and print what happens as one JSON object a line
#[derive(Debug, clap::Args)]
#[command(after_help = "Example:\n  breadfirst simulate first-slice --ticks 300 --keys \"0:left 90:up\"")]
pub(super) struct Simulate {
    /// A file, a code or a built-in level
    level: PathBuf,
    /// The seed of the game's random numbers
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,
    /// Stop after this many ticks, at 60 a second
    #[arg(long, value_name = "N", default_value_t = Playtest::default().tick_limit.0, value_parser = output::tick_count())]
    ticks: u32,
    #[command(flatten)]
    steering: Steering,
    #[command(flatten)]
    input: Input,
    #[command(flatten)]
    party: Party,
    #[command(flatten)]
    agents: Agents,
}

impl Simulate {
    pub(super) fn run(self, out: &mut impl Write) -> Outcome {
        let (players, mode) = self.party.settle(&self.steering.keys, &self.agents)?;
        let level = input::load(&self.input.source(&self.level)?)?;
        let (bot, keys) = (self.steering.bot(), self.steering.keys);
        let simulation = Simulation { seed: self.seed, ticks: Ticks(self.ticks), players, mode, keys, bot };
        self.agents.check(&level);
        match self.agents.start()? {
            Some(mut crew) => Ok(simulation.write_hosted(level, &mut crew, out)??),
            None => Ok(simulation.write(level, out)?),
        }
    }
}
