//! The options of a picture, and writing one.

use std::path::{Path, PathBuf};

use super::output::{self, Failure, Outcome};
use super::searching::Searched;
use crate::art::{self, Labels, Painter, Poster, SearchPicture, Size, Subject, Theme};
use crate::format::has_extension;

const SIDES: std::ops::RangeInclusive<u32> = 64..=8192;
const LONGEST_GIF_SIDE: u32 = 2048;

/// How a picture looks.
#[derive(Debug, clap::Args)]
#[command(next_help_heading = "Pictures")]
pub(super) struct Look {
    /// The colours [default: dark]
    #[arg(long, value_enum, ignore_case = true)]
    theme: Option<Theme>,
    /// The longer side in pixels, or both sides
    #[arg(long, value_name = "N|WxH", value_parser = size)]
    size: Option<Size>,
    /// What is written in each cell, where there is room [default: g for a search]
    #[arg(long, value_enum, ignore_case = true)]
    labels: Option<Labels>,
    /// Show the search after this step. 0 is before the first
    #[arg(long, value_name = "STEP")]
    at: Option<u32>,
    /// The speed of a GIF
    #[arg(long, value_name = "STEPS_A_SECOND", value_parser = rate)]
    rate: Option<f64>,
}

impl Look {
    pub(super) const fn is_given(&self) -> bool {
        self.theme.is_some()
            || self.size.is_some()
            || self.labels.is_some()
            || self.at.is_some()
            || self.rate.is_some()
    }

    /// Whether it asks for something that only a search has.
    pub(super) fn needs_a_search(&self) -> bool {
        self.at.is_some() || self.rate.is_some() || self.labels.and_then(Labels::meaning).is_some()
    }

    pub(super) fn save_level(&self, file: &Path, design: &crate::level::Design) -> Outcome {
        let longest = (design.maze.width().max(design.maze.height()) as u32 * 8).clamp(1024, 2048);
        self.save(file, Subject::Level(design, self.labels.unwrap_or(Labels::None)), longest + longest / 32)
    }

    pub(super) fn save_searches(&self, file: &Path, searched: &Searched) -> Outcome {
        let Searched { design, grid, ends, traces } = searched;
        let labels = self.labels.unwrap_or(Labels::Distance);
        let pictures: Vec<SearchPicture<'_>> = (traces.iter())
            .map(|trace| {
                let progress = self.at.unwrap_or(u32::MAX).min(trace.step_count());
                SearchPicture { design, grid, ends: *ends, trace, progress, labels }
            })
            .collect();
        let usual = if has_extension(file, "gif") { 900 } else { 1200 };
        self.save(file, Subject::Searches(&pictures), if traces.len() > 1 { usual * 3 / 2 } else { usual })
    }

    fn save(&self, file: &Path, subject: Subject<'_>, usual_side: u32) -> Outcome {
        let size = self.size.unwrap_or(Size::About(usual_side));
        let poster = Poster { subject, theme: self.theme.unwrap_or_default(), size };
        if !poster.fits() {
            return Err(Failure::Usage(
                "at that --size a cell would be under one pixel; give a larger one".to_owned(),
            ));
        }
        let bytes = if has_extension(file, "gif") {
            let (Size::About(side) | Size::Longest(side) | Size::Exactly(side, _)) = size;
            if side > LONGEST_GIF_SIDE
                || matches!(size, Size::Exactly(_, height) if height > LONGEST_GIF_SIDE)
            {
                return Err(Failure::Usage(format!("a GIF's --size is at most {LONGEST_GIF_SIDE}")));
            }
            art::Gif::of(poster.frames(self.rate, self.at))?
        } else if has_extension(file, "svg") {
            poster.svg().into_bytes()
        } else {
            art::png(&poster.pixels(&mut Painter::default()))?
        };
        if self.rate.is_some() && !has_extension(file, "gif") {
            output::note("--rate changes only a GIF");
        }
        output::save_picture(file, &bytes)
    }
}

/// Accepts only a picture's name, so that a slip cannot put a picture over a level.
pub(super) fn path(text: &str) -> Result<PathBuf, &'static str> {
    Some(PathBuf::from(text))
        .filter(|path| ["png", "svg", "gif"].iter().any(|kind| has_extension(path, kind)))
        .ok_or("the name must end in .png, .svg or .gif")
}

fn size(text: &str) -> Result<Size, &'static str> {
    let side = |text: &str| text.trim().parse().ok().filter(|side| SIDES.contains(side));
    match text.split_once(['x', 'X', '×']) {
        Some((width, height)) => {
            side(width).zip(side(height)).map(|(width, height)| Size::Exactly(width, height))
        }
        None => side(text).map(Size::Longest),
    }
    .ok_or("write pixels from 64 to 8192, as in 1200 or 1920x1080")
}

fn rate(text: &str) -> Result<f64, &'static str> {
    text.trim()
        .parse()
        .ok()
        .filter(|rate| (0.1..=1e6).contains(rate))
        .ok_or("write a number from 0.1 to 1000000")
}
