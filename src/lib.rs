pub mod bot;
pub mod game;
pub mod grid;
pub mod level;
pub mod pathing;
#[cfg(test)]
mod testing;
