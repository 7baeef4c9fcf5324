//! Cells, directions and which cells can be walked on. No Bevy.
//!
//! ```
//! use breadfirst::grid::{Cell, Direction, Grid};
//!
//! let grid = Grid::from_rows(&["#####", "  #  ", "#####"], true);
//! assert_eq!(grid.step(Cell::new(1, 1), Direction::Right), None);
//! // The row is open at both ends, so it wraps.
//! assert_eq!(grid.step(Cell::new(0, 1), Direction::Left), Some(Cell::new(4, 1)));
//! ```

mod board;
mod cell;
mod direction;
mod terrain;
mod walkable;

pub use board::Board;
pub use cell::{Area, Cell};
pub use direction::Direction;
pub use terrain::Portal;
pub use walkable::Grid;
pub(crate) use walkable::{Node, WALL};
