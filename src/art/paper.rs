//! What a diagram is drawn on: pixels, or an SVG file.

use bevy::math::Vec2;

use super::{Decor, Figure, Theme, Viewport, palette};
use crate::level::{Maze, Rgb, Tile};

/// Labels smaller than this many pixels are left out.
pub(super) const SMALLEST_LABEL: f32 = 9.0;

/// Something to draw on. Places and sizes are in the cells of its viewport.
pub trait Paper {
    /// Where the cells are.
    fn viewport(&self) -> Viewport;

    /// Puts the cells elsewhere, for what is drawn from now on.
    fn set_viewport(&mut self, viewport: Viewport);

    /// Draws the game's own tiles, if it can hold them, and tells whether it did.
    fn try_tiles(&mut self, maze: &Maze, decor: Decor, with_food: bool) -> bool;

    /// Draws one figure.
    fn figure(&mut self, figure: Figure);

    /// Writes a centred line of text.
    fn words(&mut self, text: &str, color: Rgb, centre: Vec2, height: f32);

    /// As [`Paper::words`], for the many short numbers that go in cells.
    fn label(&mut self, text: &str, color: Rgb, centre: Vec2, height: f32);
}

impl dyn Paper + '_ {
    /// Draws figures, the last on top.
    pub fn figures(&mut self, figures: impl IntoIterator<Item = Figure>) {
        figures.into_iter().for_each(|figure| self.figure(figure));
    }

    /// Draws the walls and doors of `maze`. Tells whether it did so in the game's tiles, which have floor too.
    pub(super) fn maze(&mut self, maze: &Maze, theme: Theme, decor: Decor, with_food: bool) -> bool {
        // An outline round a large cell looks like something that lies on the floor.
        let suits_tiles = theme == Theme::Dark && !(decor.is_plain && self.viewport().cell_pixels >= 26);
        if suits_tiles && self.try_tiles(maze, decor, with_food) {
            return true;
        }
        let (inks, seen) = (theme.inks(), self.viewport().visible(maze.area()));
        let (min, max) = (Figure::point(seen.min), Figure::point(seen.max));
        self.figure(Figure::line(inks.joints, min, max, 2.0 - self.slab_size()));
        let wall = if theme == Theme::Dark { decor.color.mix(palette::GROUND, 0.35) } else { inks.wall };
        for cell in seen.cells().filter(|&cell| maze.get(cell) == Some(Tile::Wall)) {
            self.figure(Figure::square(wall, Figure::point(cell), 1.0));
        }
        false
    }

    /// How much of its cell a slab of floor covers, such that the joints are whole pixels wide.
    pub(super) fn slab_size(&self) -> f32 {
        let cell_pixels = self.viewport().cell_pixels as f32;
        if cell_pixels < 12.0 { 1.0 } else { 1.0 - (cell_pixels * 0.02).round().max(1.0) * 2.0 / cell_pixels }
    }
}
