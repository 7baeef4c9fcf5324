//! Level files, their checks, and the ways to make and change them. No Bevy.
//!
//! Text is read into a [`Draft`], which may be unplayable and remembers where each value came
//! from. The checks turn a draft into a [`Level`], or into a [`Report`] of what is wrong.
//!
//! ```
//! use breadfirst::level::Draft;
//!
//! let level = Draft::parse("hall.ron", r#"(maze: ["P...G"], wrap: false)"#)?.level()?;
//! assert_eq!((level.name.as_str(), level.dot_count, level.ghosts.len()), ("hall", 3, 1));
//!
//! let report = Draft::parse("hall.ron", r#"(maze: ["P.#."], wrap: false)"#)?.level().unwrap_err();
//! assert_eq!(report.first().message, "the player cannot reach the dot at (3,0)");
//! # Ok::<(), breadfirst::level::Report>(())
//! ```

pub mod campaign;
mod character;
mod check;
mod design;
mod draft;
pub mod edit;
pub mod endless;
mod file;
mod generate;
mod import;
mod layout;
pub mod limits;
mod mind;
mod playable;
mod problem;
mod report;
#[cfg(test)]
mod tests;
mod tile;
mod units;

pub use design::{Design, GhostSettings, RuleSettings};
pub use draft::{Draft, is_level_file};
pub use file::Marks;
pub use generate::{BadSize, generate};
pub use layout::Layout;
pub use mind::{Mind, Replan, SearchKind, Target, Wait};
pub use playable::{GhostSpec, Level, Release, Rules};
pub use report::{Diagnostic, Report, Severity, printable};
pub use tile::{Maze, Tile};
pub use units::{Number, Rgb, Speed, Ticks};

/// The newest version of the level format that this build reads, and the one that it writes.
pub const FORMAT_VERSION: u32 = 1;
/// The most bytes that a level file may have.
pub const MAX_FILE_BYTES: usize = 4 << 20;
/// The most cells that a maze may have along one side.
pub const MAX_SIDE: i32 = 1024;
/// The most ghosts that a level may have.
pub const MAX_GHOSTS: usize = 1024;
/// The width and height of shipped, new and generated levels.
pub const USUAL_SIDE: i32 = 32;
