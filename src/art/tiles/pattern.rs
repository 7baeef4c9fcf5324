//! Bricks, stones and noise. Each repeats after one cell across and one down, as the phases do.

use bevy::math::{IVec2, Vec2};

/// The brick, plank or stone that a point is on. Measures are in cells.
#[derive(Clone, Copy)]
pub(super) struct Piece {
    /// From 0 to 1, and the same all over the piece.
    pub(super) luck: f32,
    pub(super) from_centre: Vec2,
    /// How far the point is from the nearest joint.
    pub(super) inset: f32,
}

impl Piece {
    /// How much its bevel, `width` wide, faces the light at the top left, from -1 to 1.
    pub(super) fn bevel(self, width: f32) -> f32 {
        let facing = self.from_centre.normalize_or_zero().dot(Vec2::new(-0.45, -0.9));
        facing * (1.0 - self.inset / width).max(0.0)
    }
}

/// A number that looks random, and is always the same for the same two.
pub(super) const fn scramble(x: i32, y: i32) -> u32 {
    let mixed = (x as u32).wrapping_mul(0x2c1b_3c6d) ^ (y as u32).wrapping_add(77).wrapping_mul(0x297a_2d39);
    let mixed = (mixed ^ mixed >> 15).wrapping_mul(0x5bd1_e9a5);
    (mixed ^ mixed >> 13).wrapping_mul(0x6d2b_79f7) >> 8
}

/// Three numbers from 0 to 1 for one square of a grid that has `grid` squares to a cell.
fn luck(square: IVec2, grid: IVec2) -> [f32; 3] {
    let column = (square.x + square.y.div_euclid(grid.y) * grid.x).rem_euclid(2 * grid.x);
    let [first, second, third, _] = scramble(column, square.y.rem_euclid(grid.y)).to_le_bytes();
    [first, second, third].map(|byte| f32::from(byte) / 255.0)
}

/// Smooth hills from 0 to 1, so many `across` a cell and so many `down` it.
pub(super) fn noise(at: Vec2, across: i32, down: i32) -> f32 {
    let grid = IVec2::new(across, down);
    let scaled = at * grid.as_vec2();
    let (square, share) = (scaled.floor().as_ivec2(), scaled - scaled.floor());
    let eased = share * share * (3.0 - 2.0 * share);
    let row = |y| {
        let [left, right] = [0, 1].map(|x| luck(square + IVec2::new(x, y), grid)[0]);
        left + (right - left) * eased.x
    };
    row(0) * (1.0 - eased.y) + row(1) * eased.y
}

/// Oblongs, `in_two_cells` of them end to end, in so many `rows` to a cell. Each row starts `stagger` of an
/// oblong further on.
pub(super) fn courses(at: Vec2, in_two_cells: i32, rows: i32, stagger: f32) -> Piece {
    let size = Vec2::new(2.0 / in_two_cells as f32, 1.0 / rows as f32);
    let folded = Vec2::new(at.x + at.y.floor(), at.y - at.y.floor()) / size;
    let shifted = folded + Vec2::new(folded.y.floor() * stagger, 0.0);
    let from_centre = (shifted - shifted.floor() - 0.5) * size;
    let number = scramble((shifted.x.floor() as i32).rem_euclid(in_two_cells), shifted.y as i32);
    Piece {
        luck: (number % 256) as f32 / 255.0,
        from_centre,
        inset: (size / 2.0 - from_centre.abs()).min_element(),
    }
}

/// Uneven stones, so many `across` a cell, with worn corners.
pub(super) fn stones(at: Vec2, across: i32) -> Piece {
    let scaled = at * across as f32;
    let home = scaled.floor().as_ivec2();
    let (mut nearest, mut tone, mut distances) = (Vec2::ZERO, 0.0, [f32::MAX; 3]);
    for neighbour in 0..9 {
        let square = home + IVec2::new(neighbour % 3 - 1, neighbour / 3 - 1);
        let [x, y, shade] = luck(square, IVec2::splat(across));
        let from_centre = scaled - square.as_vec2() - 0.15 - 0.7 * Vec2::new(x, y);
        let ([first, second, third], distance) = (distances, from_centre.length());
        if distance < first {
            (nearest, tone) = (from_centre, shade);
        }
        distances = [distance.min(first), distance.clamp(first, second), distance.clamp(second, third)];
    }
    let [first, second, third] = distances;
    let wear = (0.3 - (third - second)).max(0.0).powi(2) * 0.8;
    Piece {
        luck: tone,
        from_centre: nearest / across as f32,
        inset: (second - first - wear).max(0.0) / (2 * across) as f32,
    }
}

/// Overlapping round-ended scales, so many `across` a cell, in twice as many rows.
pub(super) fn scales(at: Vec2, across: i32) -> Piece {
    let scaled = at * Vec2::new(across as f32, 2.0 * across as f32);
    let in_row = |row: i32| {
        let shifted = scaled.x + row.rem_euclid(2) as f32 / 2.0;
        let from_centre = Vec2::new(shifted - shifted.floor() - 0.5, (scaled.y - row as f32) / 2.0);
        let square = IVec2::new(shifted.floor() as i32, row);
        Piece {
            luck: luck(square, IVec2::new(across, 2 * across))[0],
            from_centre: from_centre / across as f32,
            inset: (0.5 - from_centre.length()) / across as f32,
        }
    };
    let upper = in_row(scaled.y.floor() as i32);
    if upper.inset > 0.0 {
        upper
    } else {
        Piece { inset: -upper.inset, ..in_row(scaled.y.floor() as i32 + 1) }
    }
}

/// How far `along` is from the nearest of some lines that are `apart`.
pub(super) fn from_lines(along: f32, apart: f32) -> f32 {
    (along - (along / apart).round() * apart).abs()
}
