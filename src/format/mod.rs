//! Levels as text: RON in and out, other people's mazes, codes and messages. No Bevy, and no files.
//!
//! Text is read into a [`Draft`], which may be unplayable and remembers where each value came
//! from, so that a [`Report`] can point at the line of each problem.
//!
//! ```
//! use breadfirst::format::Draft;
//!
//! let level = Draft::parse("hall.ron", r#"(maze: ["P...G"], wrap: false)"#)?.level()?;
//! assert_eq!((level.name.as_str(), level.dot_count), ("hall", 3));
//!
//! let report = Draft::parse("hall.ron", r#"(maze: ["P.#."], wrap: false)"#)?.level().unwrap_err();
//! assert_eq!((report.first().line, report.first().column), (1, 13));
//! # Ok::<(), breadfirst::format::Report>(())
//! ```

mod code;
mod completion;
mod detect;
mod draft;
mod fields;
mod foreign;
mod lexical;
mod manifest;
mod outline;
mod read;
mod reading;
mod report;
mod rows;
mod salvage;
mod span;
mod splice;
mod syntax_error;
#[cfg(test)]
mod tests;
mod write;

pub use code::{BadCode, LAB_LINK, MAX_PACK_FILES, Shared};
pub(crate) use completion::as_first_released;
pub use detect::{can_hold_ron, decode, is_level_file};
pub(crate) use detect::{has_extension, ron_text};
pub use draft::{Draft, MAX_FILE_BYTES, ReadOptions};
pub use foreign::Marks;
pub use manifest::Manifest;
pub use report::{Diagnostic, Report, printable};
pub(crate) use salvage::salvage;
