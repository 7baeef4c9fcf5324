//! `breadfirst import`

use std::io::Write;
use std::path::PathBuf;

use super::output::{self, Destination, Outcome};
use crate::format::{Draft, Marks};

/// Turn a .lay, .map or .txt maze into a playable RON level
#[derive(Debug, clap::Args)]
#[command(after_help = "Example:\n  breadfirst import maze.txt --marks 'X=o,|=#' -o maze.ron")]
pub(super) struct Import {
    /// The maze, in the format that its extension names
    file: PathBuf,
    /// Another game's marks, each with ours after an equals sign
    #[arg(long, allow_hyphen_values = true)]
    marks: Option<Marks>,
    #[command(flatten)]
    destination: Destination,
}

impl Import {
    pub(super) fn run(self, out: &mut impl Write) -> Outcome {
        let mut draft = Draft::open_with_marks(&self.file, &self.marks.unwrap_or_default())?;
        let changes = draft.make_playable();
        draft.level()?;
        self.destination.write(&draft.rewritten(&draft.design), out)?;
        changes.into_iter().for_each(output::say);
        Ok(())
    }
}
