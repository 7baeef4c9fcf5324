//! The autopilot, and playtests made of its games.
//!
//! The bot plays through the same [`Intent`](crate::game::Intent) as a keyboard. It sees what a
//! player with the X-ray could see, and never the game's random numbers.

mod haunting;
mod host;
mod lookahead;
mod pilot;
mod playtest;
mod simulation;
mod summary;
#[cfg(test)]
mod tests;

pub use host::Host;
pub use pilot::{Bot, HeadlessBot, Sight, Skill};
pub use playtest::Playtest;
pub use simulation::Simulation;
pub use summary::{Catch, Matches, Summary};
