//! The commands that open a window: `breadfirst`, `play`, `edit` and `lab`.

use std::path::{Path, PathBuf};

use std::sync::{Arc, Mutex};

use super::agents::{Agents, Patience};
use super::input::{self, Input};
use super::output::{self, Failure, Outcome};
use super::party::Party;
use super::steering::Steering;
use crate::agent::{Program, Searcher};
use crate::start::{Guests, LabStart, Start};

/// Go straight into play, and reload the level whenever its file is saved
#[derive(Debug, clap::Args)]
#[command(after_help = "Example:\n  breadfirst play my-maze.ron --seed 7")]
pub(super) struct Play {
    /// A file, a pack's folder, a code or a built-in level [default: the campaign]
    level: Option<PathBuf>,
    /// The seed of the game's random numbers [default: a fresh one, or with --keys 0]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    #[command(flatten)]
    steering: Steering,
    /// Practise, with slow motion, single ticks and rewind
    #[arg(long)]
    practice: bool,
    #[command(flatten)]
    input: Input,
    #[command(flatten)]
    party: Party,
    #[command(flatten)]
    agents: Agents,
}

/// Open the level editor
#[derive(Debug, clap::Args)]
#[command(after_help = "Example:\n  breadfirst edit my-maze.ron")]
pub(super) struct Edit {
    /// A file, a code or a built-in level. A missing file starts a new level
    file: Option<PathBuf>,
    #[command(flatten)]
    input: Input,
}

/// Open the search lab
#[derive(Debug, clap::Args)]
#[command(after_help = "Example:\n  breadfirst lab mediumMaze.lay")]
pub(super) struct Lab {
    /// A level or map [default: an empty grid]
    map: Option<PathBuf>,
    /// Begin at this lesson
    #[arg(long, value_name = "1-8", conflicts_with = "map", value_parser = clap::value_parser!(u8).range(1..=LabStart::LESSONS as i64))]
    lesson: Option<u8>,
    /// Show this program's search beside the game's. It runs with your rights
    #[arg(long, value_name = "CMD")]
    agent: Option<Program>,
    #[command(flatten)]
    patience: Patience,
    #[command(flatten)]
    input: Input,
}

pub(super) fn title() -> Outcome {
    open(Start::Title)
}

impl Play {
    pub(super) fn run(self) -> Outcome {
        let (players, mode) = self.party.settle(&self.steering.keys, &self.agents)?;
        let level = self.level.map(|level| self.input.source(&level)).transpose()?;
        if let Some(source) = &level {
            match Input::pack(source)? {
                // The game skips a level that has an error, and says so.
                Some(pack) if pack.playable_levels().next().is_some() => {
                    output::show(&pack.read_manifest().1);
                    pack.levels
                        .iter()
                        .filter_map(|level| level.level().err())
                        .for_each(|report| output::show(&report));
                }
                pack => {
                    let level =
                        input::load(pack.as_ref().and_then(|pack| pack.levels.first()).unwrap_or(source))?;
                    self.agents.check(&level);
                }
            }
        }
        let agents = self.agents.start()?.map(|crew| Arc::new(crate::start::Agents::from(crew)));
        open(Start::Play {
            level,
            seed: self.seed.or(self.steering.keys.first().map(|_| 0)),
            bot: self.steering.bot(),
            practice: self.practice,
            players,
            mode,
            guests: Guests {
                keys: (!self.steering.keys.is_empty()).then(|| self.steering.keys.into()),
                agents: agents.clone(),
            },
        })?;
        let Some(agents) = agents else { return Ok(()) };
        // One that is still thinking is not waited for.
        agents.crew.try_lock().iter_mut().for_each(|crew| crew.finish());
        agents.fault.get().map_or(Ok(()), |fault| Err(fault.clone().into()))
    }
}

impl Edit {
    pub(super) fn run(self) -> Outcome {
        let source = self.file.map(|file| self.input.source(&file)).transpose()?;
        // Broken RON opens, to be mended.
        if let Some(existing) = source.as_ref().filter(|source| source.path().is_none_or(Path::exists))
            && existing.ron_text().is_none()
            && Input::pack(existing)?.is_none()
        {
            existing.draft()?;
        }
        open(Start::Edit(source))
    }
}

impl Lab {
    pub(super) fn run(self) -> Outcome {
        let draft = self.map.map(|map| self.input.map(&map)).transpose()?;
        let agent =
            self.agent.map(|program| Searcher::start(&self.patience.given_to(program))).transpose()?;
        open(Start::Lab(LabStart {
            map: draft.map(Box::new),
            lesson: self.lesson.map(|number| usize::from(number) - 1),
            agent: agent.map(|agent| Arc::new(Mutex::new(agent))),
        }))
    }
}

#[cfg(feature = "desktop")]
fn open(start: Start) -> Outcome {
    crate::app::run(start).map_err(no_window)
}

#[cfg(not(feature = "desktop"))]
fn open(_: Start) -> Outcome {
    Err(no_window("this build has no window, since its `desktop` feature is off"))
}

fn no_window(cause: impl std::fmt::Display) -> Failure {
    Failure::Input(format!(
        "{cause}\nThese commands need no display: check, path, compare, grade, simulate, playtest, generate, import, share and render."
    ))
}
