//! Colouring a tile point by point.

use bevy::math::{Vec2, Vec3};
use resvg::tiny_skia::{Pixmap, PixmapPaint, Transform};

use super::Decor;
use super::places::{self, Materials};
use crate::art::palette;
use crate::level::Rgb;

/// Below this many pixels to a cell any detail would be a smear, so tiles are drawn flat.
const SMALLEST_DETAIL: u32 = 7;
/// Smaller tiles are drawn at least this fine and then averaged, or patterns would break up.
const COARSEST: u32 = 22;

/// Red, green and blue from 0 to 1, which can be lit and shaded by multiplying.
pub(super) type Paint = Vec3;

pub(super) const GROUND: Paint = paint(palette::GROUND);
pub(super) const WHITE: Paint = Paint::ONE;

pub(super) const fn paint(Rgb([red, green, blue]): Rgb) -> Paint {
    Paint::new(red as f32 / 255.0, green as f32 / 255.0, blue as f32 / 255.0)
}

pub(super) const fn hex(value: u32) -> Paint {
    paint(Rgb::hex(value))
}

/// 1 at no `distance`, easing to 0 at `reach`.
pub(super) fn fade(distance: f32, reach: f32) -> f32 {
    let near = (1.0 - distance / reach).clamp(0.0, 1.0);
    near * near
}

/// A point that is being coloured. All measures are in cells.
#[derive(Clone, Copy)]
pub(super) struct Spot {
    /// From the tile's centre.
    pub(super) point: Vec2,
    /// In the pattern that runs on from tile to tile.
    pub(super) at: Vec2,
    /// The level's own colour.
    pub(super) tint: Paint,
    sharpness: f32,
}

impl Spot {
    /// How much of it lies inside an edge that it is `outside` of.
    pub(super) fn cover(self, outside: f32) -> f32 {
        (0.5 - outside * self.sharpness).clamp(0.0, 1.0)
    }
}

/// Draws the tiles of one set.
pub(super) struct Brush {
    pub(super) decor: Decor,
    pub(super) size: u32,
}

impl Brush {
    pub(super) fn new(decor: Decor, cell_pixels: u32) -> Self {
        Self { decor, size: cell_pixels.max(1) }
    }

    pub(super) const fn is_flat(&self) -> bool {
        self.size < SMALLEST_DETAIL
    }

    /// What the place is made of, unless the tiles are plain or flat.
    pub(super) fn materials(&self) -> Option<&'static Materials> {
        (!self.decor.is_plain && !self.is_flat()).then(|| places::materials(self.decor.place))
    }

    /// Half the width of a line that stays visible however small the tile.
    pub(super) fn half_line(&self) -> f32 {
        0.04_f32.max(0.7 / self.size as f32)
    }

    /// A tile painted over `below`, whose colour `color_at` is told for each spot.
    pub(super) fn over(&self, below: &Pixmap, phase: u32, color_at: impl Fn(Spot, Paint) -> Paint) -> Pixmap {
        let samples = if self.materials().is_some() { COARSEST.div_ceil(self.size) } else { 1 };
        let (sharpness, tint) = ((self.size * samples) as f32, paint(self.decor.color));
        let mut tile = below.clone();
        for (index, pixel) in (0..).zip(tile.data_mut().as_chunks_mut::<4>().0) {
            let (x, y) = (index % self.size * samples, index / self.size * samples);
            let below = paint(Rgb([pixel[0], pixel[1], pixel[2]]));
            let mut sum = Paint::ZERO;
            for sample in 0..samples * samples {
                let step = Vec2::new((x + sample % samples) as f32, (y + sample / samples) as f32);
                let within = (step + 0.5) / sharpness;
                let at = within + Vec2::new(phase as f32, 0.0);
                sum += color_at(Spot { point: within - 0.5, at, tint, sharpness }, below).min(WHITE);
            }
            let color = sum * (255.0 / (samples * samples) as f32) + 0.5;
            pixel.copy_from_slice(&[color.x as u8, color.y as u8, color.z as u8, 255]);
        }
        tile
    }
}

/// `below`, with a `picture` laid on it.
pub(super) fn stamp(below: &Pixmap, picture: &Pixmap, opacity: f32, turn: Transform) -> Pixmap {
    let (mut tile, paint) = (below.clone(), PixmapPaint { opacity, ..PixmapPaint::default() });
    tile.draw_pixmap(0, 0, picture.as_ref(), &paint, turn, None);
    tile
}
