//! What the editor can do to a level, with no window in sight.

mod history;
mod operations;
mod patrol;
mod resizing;
#[cfg(test)]
mod tests;
mod tools;

pub use history::History;
pub use operations::{Edit, Mirror, blank, copy};
pub use patrol::legs;
pub use tools::{Gesture, Tool, Tools};
