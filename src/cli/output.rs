//! What all commands share: messages, exit codes and output files.

use std::fmt::Display;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use crate::format::{Report, can_hold_ron, has_extension, printable};
use crate::storage::{Blobs, Disk, PackFolder, Store};

/// The most random starts and goals for one map.
pub(super) const MOST_PAIRS: i64 = 100_000;

pub(super) type Outcome = Result<(), Failure>;

/// Why a command did not succeed.
#[derive(Debug)]
pub(super) enum Failure {
    Level(Report),
    Input(String),
    /// The input has errors, and the command has said which.
    Reported,
    Usage(String),
    /// Whoever was reading the output has had enough.
    PipeClosed,
}

impl From<Report> for Failure {
    fn from(report: Report) -> Self {
        Self::Level(report)
    }
}

impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        if error.kind() == io::ErrorKind::BrokenPipe {
            Self::PipeClosed
        } else {
            Self::Input(format!("cannot write the output: {error}"))
        }
    }
}

impl From<serde_json::Error> for Failure {
    fn from(error: serde_json::Error) -> Self {
        io::Error::from(error).into()
    }
}

impl Failure {
    pub(super) fn report(self) -> ExitCode {
        match &self {
            Self::Level(report) => show(report),
            Self::Input(message) | Self::Usage(message) => say(format_args!("error: {message}")),
            Self::Reported | Self::PipeClosed => {}
        }
        ExitCode::from(match self {
            Self::PipeClosed => 0,
            Self::Usage(_) => 2,
            _ => 1,
        })
    }
}

/// Prints a message on standard error, with any colours only if that is a terminal.
pub(super) fn say(message: impl Display) {
    // With nowhere to complain to, there is nothing to do about a failure.
    let _: io::Result<()> = writeln!(anstream::stderr(), "{message}");
}

pub(super) fn show(report: &Report) {
    for diagnostic in &report.0 {
        say(format_args!("{}\n", diagnostic.render(true)));
    }
}

/// A path as it is safe to print.
pub(super) fn shown(path: &Path) -> String {
    printable(&path.display().to_string())
}

pub(super) fn note(message: impl Display) {
    say(format_args!("note: {message}"));
}

fn save(path: &Path, bytes: &[u8]) -> Outcome {
    Disk.write(path, bytes).map_err(|error| Failure::Input(format!("cannot write {}: {error}", shown(path))))
}

/// Saves a picture, but never over what is no picture, as a link to a level would have it do.
pub(super) fn save_picture(path: &Path, bytes: &[u8]) -> Outcome {
    let start = if path.is_file() { Disk.read(path, 4)? } else { Vec::new() };
    if ![&b""[..], b"\x89PNG", b"GIF8", b"<svg"].contains(&&start[..]) {
        return Err(Failure::Input(format!("{} exists and is no picture; give another name", shown(path))));
    }
    save(path, bytes)
}

/// Accepts only a `.png` name, so that a slip cannot put a picture over a level.
pub(super) fn png_path(text: &str) -> Result<PathBuf, &'static str> {
    Some(PathBuf::from(text)).filter(|path| has_extension(path, "png")).ok_or("the name must end in .png")
}

/// Accepts up to about three weeks of play.
pub(super) fn tick_count() -> clap::builder::RangedI64ValueParser<u32> {
    clap::value_parser!(u32).range(..=100_000_000)
}

/// Where a new level goes.
#[derive(Debug, clap::Args)]
pub(super) struct Destination {
    /// Write to this file, or a pack to this folder, and not to standard output
    #[arg(short, long, value_name = "PATH")]
    output: Option<PathBuf>,
    /// Replace the file if it exists
    #[arg(long)]
    force: bool,
}

impl Destination {
    /// Only into a new or empty folder, so that no two packs are ever mixed.
    pub(super) fn write_pack(&self, files: &[(String, String)]) -> Outcome {
        let Some(folder) = &self.output else {
            return Err(Failure::Usage(
                "a pack is several files; give a new folder for them with -o".to_owned(),
            ));
        };
        if folder.symlink_metadata().is_ok()
            && !folder.read_dir().is_ok_and(|mut entries| entries.next().is_none())
        {
            return Err(Failure::Input(format!(
                "{} exists; a pack needs a new or empty folder",
                shown(folder)
            )));
        }
        (PackFolder::at(&Store::on_disk(), folder.clone()).unpack(files))
            .map_err(|error| Failure::Input(format!("cannot write in {}: {error}", shown(folder))))
    }

    pub(super) fn write(&self, text: &str, out: &mut impl Write) -> Outcome {
        match &self.output {
            None => Ok(out.write_all(text.as_bytes())?),
            Some(path) if !can_hold_ron(path) => Err(Failure::Usage(format!(
                "the level is RON, which a file named {} would not open as; end the name in .ron",
                shown(path)
            ))),
            Some(path) if !self.force && path.symlink_metadata().is_ok() => {
                Err(Failure::Input(format!("{} exists; add --force to replace it", shown(path))))
            }
            Some(path) => save(path, text.as_bytes()),
        }
    }
}
