//! The commands that open a window: `breadfirst`, `play`, `edit` and `lab`.

use std::path::PathBuf;

use super::output::{self, Failure, Outcome};
use crate::bot::Skill;
use crate::format::Draft;
use crate::start::Start;
use crate::storage::Source;

/// Go straight into play, and reload the level whenever its file is saved
#[derive(Debug, clap::Args)]
#[command(after_help = "Example:\n  breadfirst play my-maze.ron --seed 7")]
pub(super) struct Play {
    /// A file or a built-in level [default: the campaign]
    level: Option<PathBuf>,
    /// The seed of the game's random numbers [default: a fresh one]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Let the bot play
    #[arg(long)]
    bot: bool,
    /// How well the bot plays
    #[arg(long, value_enum, default_value_t, requires = "bot")]
    skill: Skill,
    /// Practise, with slow motion, single ticks and rewind
    #[arg(long)]
    practice: bool,
}

/// Open the level editor
#[derive(Debug, clap::Args)]
#[command(after_help = "Example:\n  breadfirst edit my-maze.ron")]
pub(super) struct Edit {
    /// A file or a built-in level. A missing file starts a new level
    file: Option<PathBuf>,
}

/// Open the search lab
#[derive(Debug, clap::Args)]
#[command(after_help = "Example:\n  breadfirst lab mediumMaze.lay")]
pub(super) struct Lab {
    /// A level or map [default: an empty grid]
    map: Option<PathBuf>,
}

pub(super) fn title() -> Outcome {
    open(Start::Title)
}

impl Play {
    pub(super) fn run(self) -> Outcome {
        let level = self.level.as_deref().map(Source::named);
        level.as_ref().map(output::load).transpose()?;
        open(Start::Play {
            level,
            seed: self.seed,
            bot: self.bot.then_some(self.skill),
            practice: self.practice,
        })
    }
}

impl Edit {
    pub(super) fn run(self) -> Outcome {
        let source = self.file.as_deref().map(Source::named);
        source
            .as_ref()
            .filter(|source| source.path().is_some_and(std::path::Path::exists))
            .map(Source::draft)
            .transpose()?;
        open(Start::Edit(source))
    }
}

impl Lab {
    pub(super) fn run(self) -> Outcome {
        let draft = self.map.map(|map| Source::named(&map).draft()).transpose()?;
        draft.as_ref().map(Draft::map).transpose()?;
        open(Start::Lab(draft.map(Box::new)))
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
        "{cause}\nThese commands need no display: check, path, simulate, playtest, generate, import and render."
    ))
}
