//! Other programs that steer the player, plan the ghosts' routes, or search: a JSON object a line, each way.
//!
//! Only the command line names a [`Program`]. No level, pack, link or setting can.
//!
//! ```no_run
//! use breadfirst::agent::{Crew, Program};
//! use breadfirst::bot::Playtest;
//! use breadfirst::level::Design;
//!
//! let level = Design::from_rows(&["#P...G#"]).level()?.into();
//! let player: Program = "python3 agents/player.py".parse()?;
//! let mut crews = [Crew::start(Some(&player), None)?];
//! println!("{} cleared", Playtest::default().run_hosted(&level, &mut crews, || ())?.cleared);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod answers;
mod crew;
mod fault;
mod grading;
mod leash;
mod messages;
mod process;
mod program;
mod routes;
mod searcher;
#[cfg(test)]
mod tests;

pub use crew::Crew;
pub use fault::Fault;
pub use grading::{Exam, Mistake, Sitting};
pub use program::Program;
pub use searcher::{Reply, Searcher};
