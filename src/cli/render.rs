//! `breadfirst render`

use std::path::PathBuf;

use super::input::Input;
use super::output::Outcome;
use super::picture::{self, Look};
use super::searching::{self, Ends, Tuning};
use crate::format::has_extension;
use crate::pathing::Algorithm;

/// Draw a level in the game's own art, or a search on it
#[derive(Debug, clap::Args)]
#[command(after_help = "Example:\n  breadfirst render first-slice -o first-slice.png")]
pub(super) struct Render {
    /// A level or map. It need not be playable
    level: PathBuf,
    /// The picture to write. A GIF shows a search
    #[arg(short, long, value_name = "F.png|F.svg|F.gif", value_parser = picture::path)]
    output: PathBuf,
    /// Draw these searches, with commas between, as `path` does
    #[arg(long, value_name = "LIST", ignore_case = true, value_delimiter = ',', value_parser = searching::algorithm())]
    search: Vec<Algorithm>,
    #[command(flatten)]
    ends: Ends,
    #[command(flatten)]
    tuning: Tuning,
    #[command(flatten)]
    input: Input,
    #[command(flatten)]
    look: Look,
}

impl Render {
    pub(super) fn run(mut self) -> Outcome {
        let draft = self.input.map(&self.level)?;
        if self.search.is_empty()
            && (self.look.needs_a_search() || self.ends.are_given() || has_extension(&self.output, "gif"))
        {
            self.search.push(Algorithm::Bfs);
        }
        match &self.tuning.methods(&self.search)[..] {
            [] => self.look.save_level(&self.output, draft.design()),
            methods => self.look.save_searches(&self.output, &self.ends.search(&draft, methods)?),
        }
    }
}
