//! The levels that come with the game: the campaigns, and those that are made from a seed.

pub mod campaign;
pub mod endless;
mod generate;
#[cfg(test)]
mod tests;

pub use generate::{BadSize, Extra, add_extras, generate};
