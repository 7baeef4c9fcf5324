//! What a level is, and its checks. No Bevy, and no text.
//!
//! A [`Design`] is plain data that may be unplayable. The checks turn it into a [`Level`], or into
//! the [`Problems`] that keep it from being one.
//!
//! ```
//! use breadfirst::level::Design;
//!
//! let level = Design::from_rows(&["#P...G#"]).level()?;
//! assert_eq!((level.dot_count, level.ghosts.len()), (3, 1));
//!
//! let problems = Design::from_rows(&["#P.#.#"]).level().unwrap_err();
//! assert_eq!(problems.to_string(), "the player cannot reach the dot at (4,0)");
//! # Ok::<(), breadfirst::level::Problems>(())
//! ```

mod character;
pub(crate) mod check;
mod check_floor;
mod design;
mod floor;
mod layout;
pub(crate) mod limits;
mod mind;
mod passages;
mod playable;
mod problem;
mod tile;
mod units;
mod venue;

pub use check::Checked;
pub use design::{Design, GhostSettings, RuleSettings};
pub use layout::Layout;
pub use limits::{MAX_GHOSTS, MAX_SIDE, USUAL_SIDE};
pub use mind::{Mind, Replan, SearchKind, Target, Wait};
pub use passages::Passages;
pub use playable::{GhostSpec, Level, Release, Rules};
pub use problem::{Kind, Place, Problem, Problems, Scope, Severity, Wording};
pub use tile::{Maze, Tile};
pub use units::{Number, Rgb, Speed, Ticks};
pub use venue::Venue;
