//! `breadfirst generate`

use std::io::Write;

use super::output::{Destination, Failure, Outcome};
use crate::content::generate;
use crate::game::Setup;

/// Make a new level
#[derive(Debug, clap::Args)]
#[command(after_help = "Example:\n  breadfirst generate --seed 7 -o my-maze.ron")]
pub(super) struct Generate {
    /// The same seed and size always give the same level [default: a fresh one]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Width and height in cells
    #[arg(long, value_name = "WxH", default_value = "32x32", value_parser = size)]
    size: (i32, i32),
    #[command(flatten)]
    destination: Destination,
}

impl Generate {
    pub(super) fn run(self, out: &mut impl Write) -> Outcome {
        let (seed, (width, height)) = (self.seed.unwrap_or_else(Setup::fresh_seed), self.size);
        let design = generate(seed, width, height).map_err(|error| Failure::Usage(error.to_string()))?;
        let text =
            format!("// breadfirst generate --seed {seed} --size {width}x{height}\n{}", design.to_ron());
        self.destination.write(&text, out)
    }
}

fn size(text: &str) -> Result<(i32, i32), &'static str> {
    (text.split_once(['x', 'X', '×']))
        .and_then(|(width, height)| width.trim().parse().ok().zip(height.trim().parse().ok()))
        .ok_or("write a width and a height of at most 1024, as in 32x32")
}
