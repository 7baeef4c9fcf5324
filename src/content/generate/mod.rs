//! New mazes in the arcade style.
//!
//! A coarse lattice of blocks is shared out among the outer wall, the house and small pieces, and
//! corridors run wherever two owners meet. A border never just stops, so there is no dead end, and
//! no piece can enclose another, so every corridor is reached. Nothing has to be checked or retried.

mod extras;
mod flavour;
mod furnish;
mod lattice;
mod plan;
mod shapes;
mod small;
#[cfg(test)]
mod tests;
mod tiling;

use rand::SeedableRng;
use rand_pcg::Pcg32;

use crate::grid::{Board, Cell};
use crate::level::{Design, MAX_SIDE};
pub use extras::{Extra, add_extras};
use lattice::Lattice;
use plan::Plan;

/// Room for the house, a corridor round it, a wall and another corridor inside the outer wall.
const MIN_SIDE: i32 = 15;
/// The least side of a plain grid.
const SMALLEST: i32 = 5;

/// A size that [`generate`] makes no maze for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error(
    "cannot generate a maze of {width}x{height}: sizes run from {SMALLEST}x{SMALLEST} to {MAX_SIDE}x{MAX_SIDE}"
)]
pub struct BadSize {
    pub width: i32,
    pub height: i32,
}

/// A playable, mirrored maze with a house of four ghosts, one or two tunnels and four pellets. With a side under 15
/// cells it is a small plain grid instead, with one ghost and no tunnel, for working a search out by hand.
///
/// The same seed and size give the same design on every platform, in time that grows with the
/// number of cells.
///
/// # Errors
///
/// If a side is under 5 cells or over [`MAX_SIDE`].
///
/// ```
/// use breadfirst::content::generate;
///
/// let design = generate(7, 32, 32)?;
/// assert_eq!(design.level()?.ghosts.len(), 4);
/// assert_eq!(generate(7, 32, 32)?, design);
/// assert!(generate(7, 32, 4).is_err());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn generate(seed: u64, width: i32, height: i32) -> Result<Design, BadSize> {
    if ![width, height].iter().all(|side| (SMALLEST..=MAX_SIDE).contains(side)) {
        return Err(BadSize { width, height });
    }
    let mut rng = Pcg32::seed_from_u64(seed);
    // Drawn first, so that a seed keeps its name and colour at every size.
    let (name, color) = (flavour::name(&mut rng), flavour::color(&mut rng));
    if width.min(height) < MIN_SIDE {
        return Ok(Design {
            name: Some(name),
            color,
            wrap: false,
            ..Design::new(small::maze(width, height, &mut rng))
        });
    }
    let lattice = Lattice::new(width, height, &mut rng);
    let mut plan = Plan::new(&lattice, &mut rng);
    tiling::fill(&mut plan, &mut rng);
    Ok(Design { name: Some(name), color, ..Design::new(furnish::maze(&lattice, &plan, &mut rng)) })
}

/// The reflection of `place` on a board that is `width` wide.
const fn mirrored(place: Cell, width: i32) -> Cell {
    Cell::new(width - 1 - place.x, place.y)
}

/// Stores `value` at `place` and at its reflection.
fn set_both<T: Copy>(board: &mut Board<T>, place: Cell, value: T) {
    board.set(place, value);
    board.set(mirrored(place, board.width()), value);
}
