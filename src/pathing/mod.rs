//! Searches and distance fields. No Bevy.
//!
//! There is one search, [`Search`]. What it keeps its frontier in makes it BFS, DFS, A*, greedy
//! or Dijkstra. It also searches from both ends, and by jump points.
//! [`Fields`] remembers whole BFS results for callers that ask again and again, and [`Trace`]
//! replays a search one step at a time.
//!
//! ```
//! use breadfirst::grid::{Cell, Grid};
//! use breadfirst::pathing::{Method, Path, Search};
//!
//! let grid = Grid::from_rows(&["   ", " # ", "   "], false);
//! let (mut search, mut path) = (Search::default(), Path::default());
//! search.find(&grid, Cell::new(0, 0), Cell::new(2, 2), Method::default(), &mut path)?;
//!
//! // Right comes before down, so of the two shortest routes BFS takes the upper one.
//! assert_eq!(path.len(), 4);
//! assert_eq!(path.cells(&grid).nth(1), Some(Cell::new(1, 0)));
//! # Ok::<(), breadfirst::pathing::NoRoute>(())
//! ```

mod bidirectional;
mod estimate;
mod fields;
mod frontier;
mod heuristic;
mod jump;
mod method;
mod pairs;
mod path;
mod record;
mod regions;
mod search;
#[cfg(test)]
mod tests;
mod trace;

pub use estimate::Estimate;
pub use fields::Fields;
pub use heuristic::{Heuristic, Weight};
pub use method::{Algorithm, Method, Order, Ties};
pub use pairs::{random_pairs, unreachable_pair};
pub use path::{NoRoute, Path};
pub use record::Visit;
pub use regions::Regions;
pub use search::{Reached, Search};
pub use trace::{CellState, Discovery, Trace, short_number};
