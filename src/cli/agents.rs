//! The options that name agents.

use std::time::Duration;

use super::output::{self, Failure};
use crate::agent::{Crew, Fault, Program};
use crate::level::{Level, SearchKind};

/// How long an agent may take.
#[derive(Clone, Copy, Debug, clap::Args)]
pub(super) struct Patience {
    /// How long an agent may take over one answer [default: 5]
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    timeout: Option<Duration>,
}

impl Patience {
    pub(super) fn given_to(self, mut program: Program) -> Program {
        program.timeout = self.timeout.unwrap_or(Program::TIMEOUT);
        program
    }
}

/// The programs that take part in a game.
#[derive(Debug, clap::Args)]
#[command(next_help_heading = "Agents")]
pub(super) struct Agents {
    /// A program that steers the player, as in 'python3 mine.py'. It runs with your rights
    #[arg(long, value_name = "CMD", conflicts_with = "skill")]
    agent: Option<Program>,
    /// A program that plans the ghosts' routes
    #[arg(long, value_name = "CMD")]
    ghost_agent: Option<Program>,
    #[command(flatten)]
    patience: Patience,
}

impl Agents {
    pub(super) const fn steers(&self) -> bool {
        self.agent.is_some()
    }

    /// Starts them, if there are any.
    pub(super) fn start(&self) -> Result<Option<Crew>, Fault> {
        let [player, ghosts] =
            [&self.agent, &self.ghost_agent].map(|one| one.clone().map(|one| self.patience.given_to(one)));
        (player.is_some() || ghosts.is_some())
            .then(|| Crew::start(player.as_ref(), ghosts.as_ref()))
            .transpose()
    }

    /// Says so if `level` would never ask the ghosts' agent.
    pub(super) fn check(&self, level: &Level) {
        if self.ghost_agent.is_some()
            && level.ghosts.iter().all(|ghost| ghost.mind.search == SearchKind::Arcade)
        {
            output::note("no ghost of this level searches, so the ghosts' agent will not be asked");
        }
    }
}

impl From<Fault> for Failure {
    fn from(fault: Fault) -> Self {
        Self::Input(fault.to_string())
    }
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    let seconds = text.trim().parse().ok().filter(|seconds| (0.01..=86_400.0).contains(seconds));
    seconds.map(Duration::from_secs_f64).ok_or("write seconds from 0.01 to 86400")
}
