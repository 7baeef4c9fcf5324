//! The rules of play, as Bevy components, resources and systems. No renderer.
//!
//! [`load`] turns a level into the [`WalkableCells`] resource and spawns the actors. Each run of the
//! [`Tick`] schedule then plays a sixtieth of a second. The window runs that schedule from
//! `FixedUpdate`, and [`Game`] runs it on a bare world. Start reading at `schedule.rs`.
//!
//! ```
//! use breadfirst::game::{Game, Intent, Phase, Setup};
//! use breadfirst::grid::Direction;
//! use breadfirst::level::Design;
//!
//! let level = Design::from_rows(&["#P...#"]).level()?;
//! let mut game = Game::new(level.into(), Setup::default());
//! while !game.phase().is_over() {
//!     game.tick(Intent::holding(Direction::Right));
//! }
//! assert_eq!((game.phase(), game.tally().score), (Phase::Won, 30));
//! # Ok::<(), breadfirst::level::Problems>(())
//! ```

mod actors;
mod chance;
mod collision;
mod coop;
mod eating;
mod events;
mod gates;
mod headless;
mod input;
mod loading;
mod modes;
mod movement;
mod opening;
mod outcome;
mod outside;
mod party;
mod pathing;
mod position;
mod recording;
mod remembered;
mod route;
mod router;
mod schedule;
mod script;
mod snapshot;
mod steering;
mod targeting;
#[cfg(test)]
mod tests;
pub(crate) mod tuning;
mod versus;
mod walkable;

pub(crate) use actors::Cast;
pub use actors::{Ghost, GhostState, PlayerId, PlayerState};
pub use eating::{Bonus, Dots, Food};
pub use events::{GameEvent, TickEvents};
pub use headless::Game;
pub use input::{Controls, Intent};
pub use loading::{CurrentLevel, Setup, load};
pub use modes::{Duty, Fright, Mode, ModeName};
pub use opening::check_opening;
pub use outcome::{Clock, Phase, Tally};
pub use outside::{OutsidePlanner, Question};
pub use party::{MAX_PLAYERS, Party, PlayMode, Role};
pub use position::{Heading, Motion, Position};
pub use recording::Recording;
pub(crate) use remembered::RememberedFields;
pub use route::{Reason, Route};
pub use router::Router;
pub use schedule::{Tick, tick_schedule};
pub use script::Script;
pub use snapshot::Snapshot;
pub use targeting::Aim;
pub use walkable::WalkableCells;
