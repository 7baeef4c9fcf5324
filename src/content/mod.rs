//! The levels that come with the game: the campaign, and those that are made from a seed.

pub mod campaign;
pub mod endless;
mod generate;
#[cfg(test)]
mod tests;

pub use generate::{BadSize, Extra, add_extras, generate};
