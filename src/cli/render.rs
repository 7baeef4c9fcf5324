//! `breadfirst render`

use std::path::PathBuf;

use super::output::{self, Outcome};
use crate::art::{self, scene};
use crate::storage::Source;

/// Draw a level in the game's own art
#[derive(Debug, clap::Args)]
#[command(after_help = "Example:\n  breadfirst render first-slice -o first-slice.png")]
pub(super) struct Render {
    /// A level or map. It need not be playable
    level: PathBuf,
    /// The picture to write
    #[arg(short, long, value_name = "F.png", value_parser = output::png_path)]
    output: PathBuf,
}

impl Render {
    pub(super) fn run(self) -> Outcome {
        let draft = Source::named(&self.level).draft()?;
        let design = draft.map()?;
        let longest = (design.maze.width().max(design.maze.height()) as u32 * 8).clamp(1024, 2048);
        output::save(&self.output, &art::png(&scene::picture(design, longest, []))?)
    }
}
