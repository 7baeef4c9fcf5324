//! Drawing tiles and figures into pixels, with no GPU.

use std::collections::HashMap;

use bevy::math::{IRect, IVec2, Vec2};
use resvg::tiny_skia::{Color, Pixmap};

use super::sprite::blank;
use super::{Decor, Figure, Paper, Sprite, TileId, TileSet, Viewport, lettering, palette};
use crate::grid::Cell;
use crate::level::{Maze, Rgb};

/// Zooming asks for ever new sizes, so past this many sprites the cache starts afresh.
const MOST_SPRITES: usize = 600;

/// Off any picture, yet far from overflowing.
const FAR_AWAY: Vec2 = Vec2::splat(1e8);

/// Keeps the sprites and tiles that it has drawn, for the next picture.
#[derive(Debug, Default)]
pub struct Painter {
    sprites: HashMap<(Sprite, u32), Pixmap>,
    tiles: Option<TileSet>,
}

impl Painter {
    /// Starts a picture of bare ground.
    pub fn canvas(&mut self, viewport: Viewport) -> Canvas<'_> {
        if self.sprites.len() > MOST_SPRITES {
            self.sprites.clear();
        }
        Canvas { pixels: ground(viewport.size.x, viewport.size.y), viewport, painter: self }
    }
}

/// A picture being drawn. Its cost follows its pixels, however large the maze is.
#[derive(Debug)]
pub struct Canvas<'a> {
    pub pixels: Pixmap,
    pub viewport: Viewport,
    painter: &'a mut Painter,
}

impl Canvas<'_> {
    /// Draws the floor, walls and doors, and the dots for which `has_food`.
    pub fn tiles(&mut self, maze: &Maze, decor: Decor, has_food: impl Fn(Cell) -> bool) {
        let cell_pixels = self.viewport.cell_pixels;
        self.painter.tiles.take_if(|tiles| (tiles.decor, tiles.cell_pixels) != (decor, cell_pixels));
        let tiles = &self.painter.tiles.get_or_insert_with(|| TileSet::new(decor, cell_pixels)).tiles;
        for cell in self.viewport.visible(TileId::fringed(maze.area())).cells() {
            let has_food = maze.area().contains(cell) && has_food(cell);
            if let Some(TileId(tile)) = TileId::at(maze, cell, has_food) {
                let corner = self.viewport.origin + IVec2::new(cell.x, cell.y) * cell_pixels as i32;
                overlay(&mut self.pixels, &tiles[tile as usize], corner, <[u8]>::copy_from_slice);
            }
        }
    }

    /// Draws figures, the last on top.
    pub fn figures(&mut self, figures: impl IntoIterator<Item = Figure>) {
        for figure in figures {
            self.figure(figure);
        }
    }

    /// Draws one figure.
    pub fn figure(&mut self, figure: Figure) {
        let size = (figure.size * self.viewport.cell_pixels as f32 + 0.5).as_ivec2().max(IVec2::ONE);
        let corner = (self.viewport.pixel_at(figure.centre) - size.as_vec2() / 2.0 + Vec2::splat(0.5))
            .floor()
            .clamp(-FAR_AWAY, FAR_AWAY)
            .as_ivec2();
        let (seen, opacity) = (clip(&self.pixels, corner, size), (figure.opacity * 255.0) as u32);
        if seen.is_empty() {
            return;
        }
        let Some(sprite) = figure.sprite else {
            let (width, [red, green, blue]) = (self.pixels.width() as i32, figure.color.0);
            for y in seen.min.y..seen.max.y {
                let row = &mut self.pixels.data_mut()[(y * width + seen.min.x) as usize * 4..]
                    [..seen.width() as usize * 4];
                for pixel in row.as_chunks_mut().0 {
                    blend(pixel, [red, green, blue, 255], opacity);
                }
            }
            return;
        };
        let pixels =
            self.painter.sprites.entry((sprite, size.y as u32)).or_insert_with(|| sprite.draw(size.y as u32));
        lay_over(&mut self.pixels, pixels, corner, opacity);
    }
}

impl Paper for Canvas<'_> {
    fn viewport(&self) -> Viewport {
        self.viewport
    }

    fn set_viewport(&mut self, viewport: Viewport) {
        self.viewport = viewport;
    }

    fn try_tiles(&mut self, maze: &Maze, decor: Decor, with_food: bool) -> bool {
        self.tiles(maze, decor, |_| with_food);
        true
    }

    fn figure(&mut self, figure: Figure) {
        Canvas::figure(self, figure);
    }

    fn words(&mut self, text: &str, color: Rgb, centre: Vec2, height: f32) {
        let height = (height * self.viewport.cell_pixels as f32).round();
        let size = Vec2::new((lettering::width(text) * height).ceil() + 2.0, height);
        let corner = (self.viewport.pixel_at(centre) - size / 2.0).round().as_ivec2();
        lay_over(&mut self.pixels, &lettering::text(text, size.x as u32, size.y as u32, color), corner, 255);
    }

    fn label(&mut self, text: &str, color: Rgb, centre: Vec2, height: f32) {
        self.figures(Figure::label(text, color, centre, height));
    }
}

fn lay_over(below: &mut Pixmap, above: &Pixmap, corner: IVec2, opacity: u32) {
    overlay(below, above, corner, |below, above| {
        for (below, &above) in below.as_chunks_mut().0.iter_mut().zip(above.as_chunks().0) {
            blend(below, above, opacity);
        }
    });
}

/// A picture of bare ground.
pub(super) fn ground(width: u32, height: u32) -> Pixmap {
    let (mut pixels, [red, green, blue]) = (blank(width, height), palette::GROUND.0);
    pixels.fill(Color::from_rgba8(red, green, blue, 255));
    pixels
}

fn clip(pixels: &Pixmap, corner: IVec2, size: IVec2) -> IRect {
    IRect {
        min: corner.max(IVec2::ZERO),
        max: (corner + size).min(IVec2::new(pixels.width() as i32, pixels.height() as i32)),
    }
}

/// Combines `above` into `below` row by row. tiny-skia sets up a pipeline for each call, which
/// costs more than the drawing when a picture is tens of thousands of small tiles.
pub(super) fn overlay(below: &mut Pixmap, above: &Pixmap, corner: IVec2, combine: impl Fn(&mut [u8], &[u8])) {
    let (below_width, above_width) = (below.width() as i32, above.width() as i32);
    let seen = clip(below, corner, IVec2::new(above_width, above.height() as i32));
    if seen.is_empty() {
        return;
    }
    let bytes = seen.width() as usize * 4;
    for y in seen.min.y..seen.max.y {
        let source =
            &above.data()[((y - corner.y) * above_width + seen.min.x - corner.x) as usize * 4..][..bytes];
        combine(&mut below.data_mut()[(y * below_width + seen.min.x) as usize * 4..][..bytes], source);
    }
}

/// Lays one premultiplied pixel over an opaque one.
#[inline]
fn blend(below: &mut [u8; 4], above: [u8; 4], opacity: u32) {
    match u32::from(above[3]) * opacity / 255 {
        0 => {}
        255 => *below = above,
        alpha => {
            for channel in 0..3 {
                below[channel] =
                    ((u32::from(above[channel]) * opacity + u32::from(below[channel]) * (255 - alpha)) / 255)
                        .min(255) as u8;
            }
        }
    }
}
