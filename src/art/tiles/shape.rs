//! How a mass of like cells joins up. Each quarter of a tile depends on three neighbours only, so five
//! drawings are enough to piece together every shape.

use bevy::math::Vec2;
use resvg::tiny_skia::Pixmap;

/// The eight neighbours, clockwise from the top. Each has one bit in a shape.
pub(super) const AROUND: [(i32, i32); 8] =
    [(0, -1), (1, -1), (1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1)];
/// The shape of a cell that is joined all round.
pub(super) const SOLID: u8 = 0xff;
pub(super) const SHAPE_COUNT: u32 = 47;

/// The shapes that differ, sorted.
const SHAPES: [u8; SHAPE_COUNT as usize] = {
    let (mut shapes, mut count, mut neighbours) = ([0; SHAPE_COUNT as usize], 0, 0_u16);
    while neighbours < 256 {
        if shape(neighbours as u8) == neighbours as u8 {
            shapes[count] = neighbours as u8;
            count += 1;
        }
        neighbours += 1;
    }
    shapes
};

/// A corner counts only between two sides that are both joined.
const fn shape(neighbours: u8) -> u8 {
    let sides = neighbours & 0b0101_0101;
    sides | (neighbours & sides.rotate_left(1) & sides.rotate_right(1))
}

/// Where the tile for a cell with these `neighbours` is, among those from [`piece_together`].
pub(super) fn place_of(neighbours: u8) -> u32 {
    SHAPES.partition_point(|&other| other < shape(neighbours)) as u32
}

/// What one quarter of a tile holds.
#[derive(Clone, Copy)]
pub(super) enum Quarter {
    Corner,
    Level,
    Upright,
    Nook,
    Solid,
}

impl Quarter {
    const ALL: [Self; 5] = [Self::Corner, Self::Level, Self::Upright, Self::Nook, Self::Solid];

    fn of(shape: u8, x: i32, y: i32) -> Self {
        let is_joined = |offset| (0..).zip(AROUND).any(|(bit, at)| at == offset && shape >> bit & 1 == 1);
        match (is_joined((x, 0)), is_joined((0, y)), is_joined((x, y))) {
            (false, false, _) => Self::Corner,
            (true, false, _) => Self::Level,
            (false, true, _) => Self::Upright,
            (true, true, false) => Self::Nook,
            (true, true, true) => Self::Solid,
        }
    }
}

/// The measures of a mass, in cells.
#[derive(Clone, Copy)]
pub(super) struct Outline {
    /// Half the size of a cell of it that stands alone.
    pub(super) half: Vec2,
    pub(super) corner_radius: f32,
    pub(super) nook_radius: f32,
}

impl Outline {
    /// How far outside it `point` is. Depth is told only as far as neighbouring tiles agree on it.
    pub(super) fn outside(self, quarter: Quarter, point: Vec2) -> f32 {
        let rounded = |past: Vec2, radius: f32| {
            (past + radius).max(Vec2::ZERO).length() + (past.max_element() + radius).min(0.0) - radius
        };
        let (past, deepest) = (point.abs() - self.half, -self.half.min_element());
        let outside = match quarter {
            Quarter::Corner => rounded(past, self.corner_radius),
            Quarter::Level => past.y,
            Quarter::Upright => past.x,
            Quarter::Nook => -rounded(-past, self.nook_radius),
            Quarter::Solid => deepest,
        };
        outside.max(deepest)
    }
}

/// A tile for each shape. `draw` makes a tile of four like quarters, which meet `rise` cells above its centre.
pub(super) fn piece_together(rise: f32, draw: impl Fn(Quarter) -> Pixmap) -> Vec<Pixmap> {
    let drawings = Quarter::ALL.map(draw);
    let size = drawings[0].width() as usize;
    let middle = ((0.5 - rise) * size as f32).round() as usize;
    let piece = |shape| {
        let mut tile = drawings[0].clone();
        for (x, columns) in [(-1, 0..size / 2), (1, size / 2..size)] {
            for (y, rows) in [(-1, 0..middle), (1, middle..size)] {
                let drawing = drawings[Quarter::of(shape, x, y) as usize].data();
                for row in rows {
                    let bytes = (row * size + columns.start) * 4..(row * size + columns.end) * 4;
                    tile.data_mut()[bytes.clone()].copy_from_slice(&drawing[bytes]);
                }
            }
        }
        tile
    };
    SHAPES.into_iter().map(piece).collect()
}
