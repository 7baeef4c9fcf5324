//! Other people's mazes. Each reader cuts its file into `sheet::Sheet` rows of marks, and the table
//! in `dialect` says what those marks mean.

mod benchmark;
mod dialect;
mod json;
mod marks;
mod picture;
mod sheet;
mod text_grid;
mod walls;

pub(super) use benchmark::read as benchmark;
pub(super) use json::read as json;
pub use marks::Marks;
pub(super) use picture::read as picture;
pub(super) use text_grid::{read as text_grid, read_layout as layout};
pub(super) use walls::{has_facing_openings, openings, stretch, without_margin};
