//! `breadfirst generate`

use std::io::Write;

use clap::ValueEnum;

use super::output::{Destination, Failure, Outcome};
use crate::content::{Extra, add_extras, generate};
use crate::game::Setup;

/// Make a new level
#[derive(Debug, clap::Args)]
#[command(after_help = "Example:\n  breadfirst generate --seed 7 -o my-maze.ron")]
pub(super) struct Generate {
    /// The same seed and size always give the same level [default: a fresh one]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Width and height in cells, from 5. Under 15 it is a plain grid, for working a search out by hand
    #[arg(long, value_name = "WxH", default_value = "32x32", value_parser = size)]
    size: (i32, i32),
    /// Special floor to add, with commas between
    #[arg(long, value_name = "KINDS", value_enum, value_delimiter = ',', ignore_case = true)]
    with: Vec<Extra>,
    #[command(flatten)]
    destination: Destination,
}

impl Generate {
    pub(super) fn run(self, out: &mut impl Write) -> Outcome {
        let (seed, (width, height)) = (self.seed.unwrap_or_else(Setup::fresh_seed), self.size);
        let mut design = generate(seed, width, height).map_err(|error| Failure::Usage(error.to_string()))?;
        if self.with.iter().any(|extra| !extra.fits(&design.maze)) {
            return Err(Failure::Usage("portals and gates need a maze of at least 15x15".to_owned()));
        }
        add_extras(&mut design, seed, &self.with);
        let names: Vec<String> = self
            .with
            .iter()
            .filter_map(Extra::to_possible_value)
            .map(|kind| kind.get_name().to_owned())
            .collect();
        let with = if names.is_empty() { String::new() } else { format!(" --with {}", names.join(",")) };
        let text = format!(
            "// breadfirst generate --seed {seed} --size {width}x{height}{with}\n{}",
            design.to_ron()
        );
        self.destination.write(&text, out)
    }
}

fn size(text: &str) -> Result<(i32, i32), &'static str> {
    (text.split_once(['x', 'X', '×']))
        .and_then(|(width, height)| width.trim().parse().ok().zip(height.trim().parse().ok()))
        .ok_or("write a width and a height of at most 1024, as in 32x32")
}
