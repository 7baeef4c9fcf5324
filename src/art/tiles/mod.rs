//! Walls, floor, doors and crumbs: the pictures that fill exactly one cell.
//!
//! Cells alternate between two *phases*, like the squares of a chessboard, and most tiles are drawn once for
//! each. That lets a pattern be two cells long and still keeps the set small enough for any GPU.

mod brush;
mod floor;
mod id;
mod pattern;
mod places;
mod shape;
mod spill;
#[cfg(test)]
mod tests;
mod wall;

use resvg::tiny_skia::Pixmap;

use self::brush::Brush;
pub use self::id::TileId;
use crate::level::{Design, Rgb, Venue};

/// What decides how a maze's tiles look.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Decor {
    pub place: Venue,
    /// Tints the walls.
    pub color: Rgb,
    /// A clean outline on flat ground, whatever the place.
    pub is_plain: bool,
}

impl Decor {
    /// The look that `design` asks for.
    pub const fn of(design: &Design) -> Self {
        Self { place: design.place, color: design.color, is_plain: false }
    }

    /// Outlines of `color` on flat ground.
    pub const fn plain(color: Rgb) -> Self {
        Self { place: Venue::Shop, color, is_plain: true }
    }
}

/// Every tile, drawn for one decor and one cell size. All are opaque, with the floor and the glow baked in.
#[derive(Clone, Debug)]
pub struct TileSet {
    pub decor: Decor,
    pub cell_pixels: u32,
    /// By [`TileId`].
    pub tiles: Vec<Pixmap>,
}

impl TileSet {
    /// Draws the set.
    pub fn new(decor: Decor, cell_pixels: u32) -> Self {
        let brush = Brush::new(decor, cell_pixels);
        let floors = [0, 1].map(|phase| floor::bare(&brush, phase));
        // In the order of the constants in `id.rs`.
        let mut tiles = Vec::with_capacity(TileId::COUNT);
        for (phase, floor) in (0..).zip(&floors) {
            tiles.extend(wall::every_shape(&brush, phase, floor));
            tiles.push(floor.clone());
            tiles.push(floor::crumb(floor));
            tiles.push(floor::slow(&brush, floor));
            tiles.extend(floor::doors(&brush, floor));
            tiles.extend(floor::fringes(&brush, floor));
        }
        tiles.push(wall::with_prop(&brush, &tiles[shape::place_of(shape::SOLID) as usize]));
        tiles.extend(floor::littered(&brush, &floors[0]));
        let either_floor = floor::between(&floors);
        tiles.extend(spill::flour(&brush, &either_floor));
        tiles.extend(spill::syrup(&brush, &either_floor));
        Self { decor, cell_pixels, tiles }
    }
}
