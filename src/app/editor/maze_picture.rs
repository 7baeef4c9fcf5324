//! The design as the editor draws it, with all that is marked on it.

use bevy::prelude::*;

use super::analysis::Analysis;
use crate::art::{Canvas, Figure, Sprite, palette, scene};
use crate::grid::Cell;
use crate::level::{Design, Rgb, Target, Tile};

pub(super) fn draw(canvas: &mut Canvas<'_>, design: &Design, analysis: &Analysis, heat: &[Figure]) {
    let (seen, cell_pixels) =
        (canvas.viewport.visible(design.maze.area()), canvas.viewport.cell_pixels as f32);
    scene::draw_tiles(canvas, design);
    if cell_pixels >= 10.0 {
        let (min, max) = (Figure::point(seen.min) - 0.5, Figure::point(seen.max) + 0.5);
        let upright = (seen.min.x..seen.max.x)
            .map(|x| (Vec2::new(x as f32 + 0.5, min.y), Vec2::new(x as f32 + 0.5, max.y)));
        let level = (seen.min.y..seen.max.y)
            .map(|y| (Vec2::new(min.x, y as f32 + 0.5), Vec2::new(max.x, y as f32 + 0.5)));
        canvas.figures(
            upright
                .chain(level)
                .map(|(from, to)| Figure::line(palette::MUTED, from, to, 1.0 / cell_pixels).faded(0.08)),
        );
    }
    canvas.figures(analysis.preview.iter().chain(heat).copied());
    scene::draw_pieces(canvas, design, &analysis.cast);
    for cell in analysis.cast.iter().map(|ghost| ghost.start) {
        if let Some(Tile::Ghost(Some(number))) = design.maze.get(cell) {
            badge(canvas, Figure::point(cell) + Vec2::splat(0.55), number.into(), palette::CREAM);
        }
    }

    if let Some(settings) = analysis.ghost.and_then(|number| design.ghosts.get(&number)) {
        let corner = settings.corner.map(|cell| design.maze.area().nearest(cell));
        canvas.figures(
            corner.map(|cell| Figure::of(Sprite::Crosshair(palette::CREAM), Figure::point(cell), 1.3)),
        );
        if let Target::Patrol(lists) = &settings.mind.target {
            for (list, color) in lists
                .iter()
                .zip([palette::GOLD, palette::GOOD, palette::DOOR, palette::MUTED].into_iter().cycle())
            {
                (1..)
                    .zip(list)
                    .filter(|&(_, &cell): &(usize, &Cell)| seen.contains(cell))
                    .for_each(|(order, &cell)| badge(canvas, Figure::point(cell), order, color));
            }
        }
    }
    canvas.figures(scene::problem_marks(analysis.problems.cells(), seen));
}

fn badge(canvas: &mut Canvas<'_>, centre: Vec2, number: usize, color: Rgb) {
    canvas.figure(Figure::square(color, centre, 0.72));
    canvas.figures(Figure::label(&number.to_string(), palette::GROUND, centre, 0.72));
}
