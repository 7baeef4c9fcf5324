//! Where on the screen, or in a picture, each cell is.

use bevy::math::{IVec2, UVec2, Vec2};

use crate::grid::{Area, Cell};

/// A rectangle of pixels that shows part of a maze. Cells are a whole number of pixels wide and
/// start on whole pixels, so tiles meet with no seam.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Viewport {
    pub size: UVec2,
    pub cell_pixels: u32,
    /// The pixel at the top left corner of cell (0,0).
    pub origin: IVec2,
}

impl Viewport {
    /// The largest view of all of `area` that fits in `size`, centred.
    pub fn fitting(area: Area, size: UVec2) -> Self {
        let cells = IVec2::new(area.width(), area.height()).max(IVec2::ONE);
        let cell_pixels = (size / cells.as_uvec2()).min_element().max(1);
        Self { size, cell_pixels, origin: (size.as_ivec2() - cells * cell_pixels as i32) / 2 }
    }

    /// As [`Viewport::fitting`], unless cells would be under `smallest_cell`. Then it scrolls to keep
    /// `focus` in the middle, but never past an edge.
    pub fn following(area: Area, size: UVec2, smallest_cell: u32, focus: Vec2) -> Self {
        let whole = Self::fitting(area, size);
        if whole.cell_pixels >= smallest_cell {
            return whole;
        }
        let cell_pixels = smallest_cell * 3 / 2;
        let spare = size.as_ivec2() - IVec2::new(area.width(), area.height()) * cell_pixels as i32;
        let centred = (size.as_vec2() / 2.0 - (focus + 0.5) * cell_pixels as f32).round().as_ivec2();
        Self { size, cell_pixels, origin: centred.clamp(spare.min(spare / 2), (spare / 2).max(IVec2::ZERO)) }
    }

    /// A picture of all of `area` with a thin margin, whose longer side is about `longest` pixels
    /// unless cells would then be over `largest_cell`.
    pub fn picture(area: Area, longest: u32, largest_cell: u32) -> Self {
        let cells = IVec2::new(area.width(), area.height()).max(IVec2::ONE).as_uvec2();
        let cell_pixels = (longest / cells.max_element()).clamp(1, largest_cell);
        let margin = cell_pixels / 3;
        Self { size: cells * cell_pixels + 2 * margin, cell_pixels, origin: IVec2::splat(margin as i32) }
    }

    /// The pixel at `point`, which is in cells, with whole numbers at their centres.
    pub fn pixel_at(self, point: Vec2) -> Vec2 {
        self.origin.as_vec2() + (point + 0.5) * self.cell_pixels as f32
    }

    /// The cell under `pixel`, which may be off the map.
    pub fn cell_at(self, pixel: Vec2) -> Cell {
        let cell = ((pixel - self.origin.as_vec2()) / self.cell_pixels.max(1) as f32).floor();
        Cell::new(cell.x as i32, cell.y as i32)
    }

    /// The cells of `area` that can be seen.
    pub fn visible(self, area: Area) -> Area {
        Area::between(area.nearest(self.cell_at(Vec2::ZERO)), area.nearest(self.cell_at(self.size.as_vec2())))
    }

    /// The same view with another cell size, keeping what is under `pixel` where it is.
    pub fn zoomed(self, cell_pixels: u32, pixel: Vec2) -> Self {
        let growth = cell_pixels as f32 / self.cell_pixels as f32;
        Self {
            cell_pixels,
            origin: (pixel - (pixel - self.origin.as_vec2()) * growth).round().as_ivec2(),
            ..self
        }
    }
}
