//! `breadfirst import`

use std::io::Write;
use std::path::PathBuf;

use super::input::Input;
use super::output::{self, Destination, Outcome};

/// Turn a maze in another format into a playable RON level
#[derive(Debug, clap::Args)]
#[command(after_help = "Example:\n  breadfirst import maze.txt --marks 'X=o,|=#' -o maze.ron")]
pub(super) struct Import {
    /// A file, or a built-in level
    file: PathBuf,
    #[command(flatten)]
    input: Input,
    #[command(flatten)]
    destination: Destination,
}

impl Import {
    pub(super) fn run(self, out: &mut impl Write) -> Outcome {
        let mut draft = self.input.map(&self.file)?;
        let changes = draft.make_playable();
        draft.level()?;
        let text = if draft.is_ron() { draft.text().to_owned() } else { draft.design().to_ron() };
        self.destination.write(&text, out)?;
        changes.into_iter().for_each(output::say);
        if let Some(hint) = draft.tunnel_hint() {
            output::note(hint);
        }
        Ok(())
    }
}
