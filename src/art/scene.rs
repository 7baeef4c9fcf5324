//! Whole pictures: a level as designed, a moment of play, and what can be laid over them.

use bevy::math::Vec2;
use resvg::tiny_skia::{FilterQuality, Pixmap, PixmapPaint, Transform};

use super::look::{self, ACTOR_SIZE};
use super::{Canvas, Figure, Painter, Sprite, Viewport, palette};
use crate::format::Report;
use crate::game::{Food, Motion, Snapshot};
use crate::grid::{Area, Board, Cell, Direction};
use crate::level::{Design, GhostSpec, Layout, Level, Rgb, Ticks, Tile};

/// From seldom to often.
const HEAT: [u32; 5] = [0xb8_1d_5e, 0xd4_2c_52, 0xe8_3c_48, 0xff_5a_4a, 0xff_8a_70];
/// More marks than this say no more, and only slow the drawing.
const MOST_MARKS: usize = 2000;

/// A small picture of `design`, drawn large and shrunk so that its walls keep their outlines.
pub fn thumbnail(design: &Design, longest: u32) -> Pixmap {
    let large = picture(design, longest * 2, []);
    let shrink = longest as f32 / large.width().max(large.height()) as f32;
    let mut small =
        super::sprite::blank((large.width() as f32 * shrink) as u32, (large.height() as f32 * shrink) as u32);
    let smooth = PixmapPaint { quality: FilterQuality::Bilinear, ..PixmapPaint::default() };
    small.draw_pixmap(0, 0, large.as_ref(), &smooth, Transform::from_scale(shrink, shrink), None);
    small
}

/// A picture of `design` whose longer side is about `longest` pixels, with `extras` on top.
pub fn picture(design: &Design, longest: u32, extras: impl IntoIterator<Item = Figure>) -> Pixmap {
    let mut painter = Painter::default();
    let mut canvas = painter.canvas(Viewport::picture(design.maze.area(), longest, 64));
    draw_tiles(&mut canvas, design);
    draw_pieces(&mut canvas, design, &design.cast(&Layout::new(design)));
    canvas.figures(extras);
    canvas.pixels
}

/// Draws the walls, doors, slow floor and dots of `design`.
pub fn draw_tiles(canvas: &mut Canvas<'_>, design: &Design) {
    canvas.tiles(&design.maze, design.color, |_| true);
}

/// Draws its pellets, its bonus and everyone at their start. `cast` gives the ghosts' looks.
pub fn draw_pieces(canvas: &mut Canvas<'_>, design: &Design, cast: &[GhostSpec]) {
    for cell in canvas.viewport.visible(design.maze.area()).cells() {
        canvas.figures(design.maze.get(cell).and_then(|tile| piece(design, cell, tile)));
    }
    canvas.figures(cast.iter().map(|ghost| {
        Figure::of(look::portrait(&ghost.mind, ghost.color), Figure::point(ghost.start), ACTOR_SIZE)
    }));
}

fn piece(design: &Design, cell: Cell, tile: Tile) -> Option<Figure> {
    let point = Figure::point(cell);
    match tile {
        Tile::Pellet => Some(look::pellet(cell, Ticks::ZERO)),
        Tile::Bonus => Some(Figure::of(look::pastry(design.rules.bonus_points.0 as u32), point, 1.4)),
        Tile::Player => Some(Figure::of(Sprite::Roll(2, Direction::Left), point, ACTOR_SIZE)),
        Tile::Unknown(_) => Some(Figure::of(Sprite::Glyph('?', palette::CREAM), point, 1.0)),
        _ => None,
    }
}

/// Draws one moment of a game, with `xray` under the actors.
pub fn draw_moment(canvas: &mut Canvas<'_>, level: &Level, moment: &Snapshot, xray: &[Figure]) {
    let Snapshot { player, ghosts, dots, fright, phase, clock, .. } = moment;
    canvas.tiles(&level.design.maze, level.design.color, |cell| dots.at(cell).is_some());
    canvas.figures(xray.iter().copied());
    let pellets = canvas
        .viewport
        .visible(level.design.maze.area())
        .cells()
        .filter(|&cell| dots.at(cell) == Some(Food::Pellet));
    canvas.figures(pellets.map(|cell| look::pellet(cell, clock.ticks)));
    canvas.figures(look::bonus(moment.bonus, level.rules.bonus_points));
    let flags = ghosts
        .iter()
        .filter_map(|one| look::route_end(one.ghost.index, &one.ghost.spec, one.mode, &one.route, *phase));
    canvas.figures(flags.filter(|_| xray.is_empty()));

    let actor = |sprite: Option<Sprite>, position| {
        Some(Figure::of(sprite?, look::place(position, Motion::default(), 1.0), ACTOR_SIZE))
    };
    canvas.figures(actor(
        look::player(player.heading.0, player.controls.is_moving, *phase, clock.played),
        player.position,
    ));
    for one in ghosts {
        canvas.figures(actor(
            look::ghost(&one.ghost.spec, one.mode, one.heading.0, *fright, *phase, clock.ticks),
            one.position,
        ));
    }
}

/// A heat map: the more often a cell was hit, the larger and lighter its spot.
pub fn heat(counts: &Board<u32>) -> Vec<Figure> {
    let most = counts.iter().map(|(_, count)| count).max().unwrap_or(0) as f32;
    let spots = counts.iter().filter(|&(_, count)| count > 0).map(|(cell, count)| {
        let grade = ((count as f32 / most) * HEAT.len() as f32).ceil() as usize;
        Figure::of(Sprite::Spot(Rgb::hex(HEAT[grade - 1])), Figure::point(cell), 0.3 + 0.36 * grade as f32)
    });
    spots.collect()
}

/// A frame round each cell in `seen` that `report` is about.
pub fn problem_marks(report: &Report, seen: Area) -> impl Iterator<Item = Figure> {
    report.cells().filter(move |&(cell, _)| seen.contains(cell)).take(MOST_MARKS).flat_map(
        |(cell, severity)| {
            let (color, centre) = (palette::of_severity(severity), Figure::point(cell));
            let [top, right, bottom, left] = frame(color, centre - 0.46, centre + 0.46, 0.1);
            [Figure::square(color, centre, 1.0).faded(0.35), top, right, bottom, left]
        },
    )
}

/// The four sides of a rectangle.
fn frame(color: Rgb, min: Vec2, max: Vec2, thickness: f32) -> [Figure; 4] {
    let corners = [min, Vec2::new(max.x, min.y), max, Vec2::new(min.x, max.y)];
    [0, 1, 2, 3].map(|side| Figure::line(color, corners[side], corners[(side + 1) % 4], thickness))
}
