//! Things to draw, said once for both the window and the picture writers.

use bevy::math::Vec2;

use super::Sprite;
use crate::grid::{Cell, Direction};
use crate::level::Rgb;

/// A sprite or a plain rectangle at a place on the maze. All measures are in cells.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Figure {
    /// With none, it is a rectangle of `color`.
    pub sprite: Option<Sprite>,
    pub color: Rgb,
    pub centre: Vec2,
    pub size: Vec2,
    pub opacity: f32,
}

impl Figure {
    /// `sprite`, `size` cells across.
    pub const fn of(sprite: Sprite, centre: Vec2, size: f32) -> Self {
        Self { sprite: Some(sprite), color: Rgb::WHITE, centre, size: Vec2::splat(size), opacity: 1.0 }
    }

    /// A square of `color`, `size` cells across.
    pub const fn square(color: Rgb, centre: Vec2, size: f32) -> Self {
        Self { sprite: None, color, centre, size: Vec2::splat(size), opacity: 1.0 }
    }

    /// The same figure, see-through.
    pub const fn faded(self, opacity: f32) -> Self {
        Self { opacity, ..self }
    }

    /// The centre of `cell`, as a point.
    pub const fn point(cell: Cell) -> Vec2 {
        Vec2::new(cell.x as f32, cell.y as f32)
    }

    /// An upright or level line between two points.
    pub fn line(color: Rgb, from: Vec2, to: Vec2, thickness: f32) -> Self {
        Self { size: (to - from).abs() + thickness, ..Self::square(color, from.midpoint(to), 0.0) }
    }

    /// A line for each step that leads through `cells`, moved aside by `shift`. A step through a
    /// tunnel becomes a stub at each edge, and one through a portal a stub where it goes in.
    pub fn trail(
        color: Rgb,
        cells: impl Iterator<Item = Cell>,
        steps: &[Direction],
        shift: f32,
        thickness: f32,
    ) -> impl Iterator<Item = Self> {
        let mut previous = None;
        let hops = cells.filter_map(move |cell| previous.replace(cell).map(|from| (from, cell)));
        hops.zip(steps).flat_map(move |((from, to), &way)| {
            let (start, end) = (Self::point(from) + shift, Self::point(to) + shift);
            let stub = (Self::point(from.ahead(way, 1)) - Self::point(from)) / 2.0;
            let is_tunnel = if stub.y == 0.0 {
                from.y == to.y && from.x.min(to.x) == 0
            } else {
                from.x == to.x && from.y.min(to.y) == 0
            };
            if from.ahead(way, 1) == to {
                [Some(Self::line(color, start, end, thickness)), None]
            } else {
                [
                    Some(Self::line(color, start, start + stub, thickness)),
                    is_tunnel.then(|| Self::line(color, end - stub, end, thickness)),
                ]
            }
            .into_iter()
            .flatten()
        })
    }

    /// A short label of digits and punctuation, `height` cells high.
    pub fn label(text: &str, color: Rgb, centre: Vec2, height: f32) -> impl Iterator<Item = Self> {
        let mut pen = centre.x - Self::label_width(text) * height / 2.0;
        text.chars().map(move |glyph| {
            let advance = glyph_width(glyph) * height;
            pen += advance;
            Self::of(Sprite::Glyph(glyph, color), Vec2::new(pen - advance / 2.0, centre.y), height)
        })
    }

    /// How wide a label is for each cell of its height.
    pub fn label_width(text: &str) -> f32 {
        text.chars().map(glyph_width).sum()
    }
}

const fn glyph_width(glyph: char) -> f32 {
    match glyph {
        '(' | ')' | ',' | '.' => 0.27,
        '1' => 0.42,
        _ => 0.53,
    }
}
