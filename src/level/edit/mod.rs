//! What the editor can do to a level, with no window in sight.

mod history;
mod operations;

pub use history::History;
pub(super) use operations::dot_reachable_floor;
pub use operations::{Edit, Mirror, blank, copy};
