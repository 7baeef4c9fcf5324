//! `breadfirst render`

use std::path::PathBuf;

use super::input::Input;
use super::output::{self, Outcome};
use crate::art::{self, scene};

/// Draw a level in the game's own art
#[derive(Debug, clap::Args)]
#[command(after_help = "Example:\n  breadfirst render first-slice -o first-slice.png")]
pub(super) struct Render {
    /// A level or map. It need not be playable
    level: PathBuf,
    /// The picture to write
    #[arg(short, long, value_name = "F.png", value_parser = output::png_path)]
    output: PathBuf,
    #[command(flatten)]
    input: Input,
}

impl Render {
    pub(super) fn run(self) -> Outcome {
        let draft = self.input.map(&self.level)?;
        let design = draft.design();
        let longest = (design.maze.width().max(design.maze.height()) as u32 * 8).clamp(1024, 2048);
        output::save_picture(&self.output, &art::png(&scene::picture(design, longest, []))?)
    }
}
