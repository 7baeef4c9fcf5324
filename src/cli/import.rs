//! `breadfirst import`

use std::io::Write;
use std::path::PathBuf;

use super::input::{self, Input};
use super::output::{self, Destination, Outcome};

/// Turn a maze in another format into a playable RON level, or a code back into its files
#[derive(Debug, clap::Args)]
#[command(after_help = "Example:\n  breadfirst import maze.txt --marks 'X=o,|=#' -o maze.ron")]
pub(super) struct Import {
    /// A file, a code or a built-in level
    file: PathBuf,
    #[command(flatten)]
    input: Input,
    #[command(flatten)]
    destination: Destination,
}

impl Import {
    pub(super) fn run(self, out: &mut impl Write) -> Outcome {
        let source = self.input.source(&self.file)?;
        if let Some(pack) = Input::pack(&source)? {
            return self.destination.write_pack(&pack.files()?);
        }
        let mut draft = input::map(&source)?;
        let changes = draft.make_playable();
        draft.level()?;
        self.destination.write(&draft.to_ron(), out)?;
        changes.into_iter().for_each(output::say);
        if let Some(hint) = draft.tunnel_hint() {
            output::note(hint);
        }
        Ok(())
    }
}
