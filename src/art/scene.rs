//! Whole pictures: a level as designed, a moment of play, and what can be laid over them.

use bevy::math::{IRect, IVec2, UVec2, Vec2};
use resvg::tiny_skia::{FilterQuality, Pixmap, PixmapPaint, Transform};

use super::look::{self, ACTOR_SIZE};
use super::paper::SMALLEST_LABEL;
use super::party;
use super::{
    Canvas, Decor, Face, Figure, GhostLook, Painter, Paper, Sprite, Theme, Viewport, XRay, fixtures, palette,
};
use crate::game::{Food, GhostState, Position, Snapshot};
use crate::grid::{Area, Board, Cell, Direction};
use crate::level::{Design, GhostSpec, Layout, Level, Rgb, Severity, Ticks, Tile};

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
    draw_level(&mut canvas, design, Theme::Dark, false);
    canvas.figures(extras);
    canvas.pixels
}

/// Draws all of `design`, with each cell's coordinates if it `is_labelled` and there is room.
pub(super) fn draw_level(paper: &mut dyn Paper, design: &Design, theme: Theme, is_labelled: bool) {
    let (maze, inks, slab) = (&design.maze, theme.inks(), paper.slab_size());
    let floor = || {
        maze.iter()
            .filter(|&(_, tile)| tile != Tile::Wall)
            .map(|(cell, tile)| (cell, Figure::point(cell), tile))
    };
    let height = 0.8 / Figure::label_width(&maze.area().max.to_string().replace('1', "0"));
    let is_labelled = is_labelled && height * paper.viewport().cell_pixels as f32 >= SMALLEST_LABEL;
    if !paper.maze(maze, theme, Decor::of(design), !is_labelled) {
        paper.figures(floor().map(|(_, centre, tile)| {
            let color = match tile {
                Tile::Costly(cost) => palette::of_cost(cost.into()),
                Tile::Slow => inks.floor.mix(palette::START, 0.25),
                Tile::Door => palette::DOOR,
                _ => inks.floor,
            };
            Figure::square(color, centre, slab)
        }));
        let dots = floor().filter(|&(.., tile)| tile == Tile::Dot && !is_labelled && slab < 1.0);
        paper.figures(dots.map(|(_, centre, _)| Figure::of(Sprite::Pad(inks.frontier), centre, 0.2)));
    }
    for (cell, centre, _) in floor().filter(|_| is_labelled) {
        paper.label(&cell.to_string(), inks.faint_text, centre, height);
    }
    draw_pieces(paper, design, &design.cast(&Layout::new(design)));
}

/// Draws the floor, walls, doors and dots of `design`.
pub fn draw_tiles(canvas: &mut Canvas<'_>, design: &Design) {
    canvas.tiles(&design.maze, Decor::of(design), |_| true);
}

/// Draws its pellets, its bonus and everyone at their start. `cast` gives the ghosts' looks.
pub fn draw_pieces(paper: &mut dyn Paper, design: &Design, cast: &[GhostSpec]) {
    for cell in paper.viewport().visible(design.maze.area()).cells() {
        paper.figures(design.maze.get(cell).and_then(|tile| piece(design, cell, tile)));
    }
    paper.figures(cast.iter().map(|ghost| {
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
        _ => fixtures::fixture(&design.maze, cell),
    }
}

/// How a moment of play is to be shown.
#[derive(Clone, Copy, Debug)]
pub struct Staging<'a> {
    /// The cells that are in view.
    pub seen: Area,
    /// How much of the last tick to show, from 0 to 1.
    pub progress: f32,
    /// Whether what only throbs is kept still.
    pub is_calm: bool,
    /// The X-ray's figures, if it is on. They take the place of the flags.
    pub xray: Option<&'a [Figure]>,
}

/// Everything over the tiles at one moment of a game, from the back. The window and the picture
/// writers each just draw this list.
pub fn figures(level: &Level, moment: &Snapshot, staging: Staging<'_>) -> Vec<Figure> {
    let Snapshot { players, ghosts, dots, fright, phase, clock, .. } = moment;
    let mut figures = staging.xray.unwrap_or_default().to_vec();
    figures.extend(fixtures::in_play(&level.design.maze, moment, staging.seen, staging.is_calm));
    let pellets = staging.seen.cells().filter(|&cell| dots.at(cell) == Some(Food::Pellet));
    figures.extend(
        pellets.map(|cell| look::pellet(cell, if staging.is_calm { Ticks::ZERO } else { clock.ticks })),
    );
    figures.extend(look::bonus(moment.bonus, level.rules.bonus_points));
    let color = |one: &GhostState| party::ghost_color(moment, one.ghost.index, &one.ghost.spec);
    let flag = |one: &GhostState| look::route_end(one.ghost.index, color(one), one.mode, &one.route, *phase);
    let are_several = players.len() > 1;
    if are_several {
        party::marks_below(moment, staging.progress, staging.is_calm, &mut figures);
    }
    figures.extend(ghosts.iter().filter(|_| staging.xray.is_none()).filter_map(flag));

    let actor = |sprite: Option<Sprite>, position: Position, motion| {
        let point = look::place(position, motion, staging.progress);
        // An actor fades out as it leaves by a tunnel or a portal, and in again on the other side.
        let outside = (-point).max(point - Figure::point(level.design.maze.area().max)).max_element();
        let depth = moment.walkable.ghost_grid.portal_at(position.cell()).map_or(0.0, |[portal, _]| {
            (point - Figure::point(portal.cell)).dot(IVec2::from(portal.onward.offset()).as_vec2())
        });
        Some(Figure::of(sprite?, point, ACTOR_SIZE).faded((1.0 - outside.max(depth) * 1.4).clamp(0.0, 1.0)))
    };
    // Of each kind, the first is in front.
    figures.extend(players.iter().rev().filter_map(|one| {
        let sprite = if are_several {
            party::sprite(one, *phase, clock.played)
        } else {
            look::player(one.heading.0, one.controls.is_moving, *phase, clock.played)
        };
        actor(sprite, one.position, one.motion)
    }));
    for one in ghosts.iter().rev() {
        let is_surprised = phase.is_in_play() && look::is_surprised(one, *clock);
        let sprite = match look::ghost(
            &GhostSpec { color: color(one), ..one.ghost.spec.clone() },
            one.mode,
            one.heading.0,
            *fright,
            *phase,
            clock.ticks,
        ) {
            Some(Sprite::Ghost(usual)) if is_surprised => {
                Some(Sprite::Ghost(GhostLook { face: Face::Surprised, ..usual }))
            }
            other => other,
        };
        let body = actor(sprite, one.position, one.motion);
        let shout = |body: Figure| Figure::of(Sprite::Surprise, body.centre + Vec2::new(0.75, -0.95), 1.15);
        figures.extend(body.into_iter().chain(body.filter(|_| is_surprised).map(shout)));
    }
    if are_several {
        party::badges(moment, staging.progress, staging.seen, &mut figures);
    }
    figures
}

/// Draws one moment of a game, under the X-ray if one is given.
pub fn draw_moment(canvas: &mut Canvas<'_>, level: &Level, moment: &Snapshot, xray: Option<&mut XRay>) {
    let seen = canvas.viewport.visible(level.design.maze.area());
    let xray = xray.map(|xray| xray.figures(level, moment, seen));
    canvas.tiles(&level.design.maze, Decor::of(&level.design), |cell| moment.dots.at(cell).is_some());
    canvas.figures(figures(
        level,
        moment,
        Staging { seen, progress: 1.0, is_calm: false, xray: xray.as_deref() },
    ));
}

/// A picture `size` large of `panes`, each of which `draw` fills, framed in the players' colours.
pub fn split(
    painter: &mut Painter,
    size: UVec2,
    panes: &[(IRect, Viewport)],
    mut draw: impl FnMut(&mut Canvas<'_>),
) -> Pixmap {
    let mut whole = super::canvas::ground(size.x, size.y);
    for (&(rect, viewport), color) in panes.iter().zip(palette::PLAYERS) {
        let mut canvas = painter.canvas(viewport);
        draw(&mut canvas);
        canvas.viewport = Viewport { cell_pixels: 1, origin: IVec2::ZERO, ..viewport };
        canvas.figures(frame(color, Vec2::ZERO, viewport.size.as_vec2() - 1.0, 3.0));
        super::canvas::overlay(&mut whole, &canvas.pixels, rect.min, <[u8]>::copy_from_slice);
    }
    whole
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

/// A frame round each cell in `seen` that a problem is about.
pub fn problem_marks(
    cells: impl Iterator<Item = (Cell, Severity)>,
    seen: Area,
) -> impl Iterator<Item = Figure> {
    cells.filter(move |&(cell, _)| seen.contains(cell)).take(MOST_MARKS).flat_map(|(cell, severity)| {
        let (color, centre) = (palette::of_severity(severity), Figure::point(cell));
        let [top, right, bottom, left] = frame(color, centre - 0.46, centre + 0.46, 0.1);
        [Figure::square(color, centre, 1.0).faded(0.35), top, right, bottom, left]
    })
}

/// The four sides of a rectangle.
fn frame(color: Rgb, min: Vec2, max: Vec2, thickness: f32) -> [Figure; 4] {
    let corners = [min, Vec2::new(max.x, min.y), max, Vec2::new(min.x, max.y)];
    [0, 1, 2, 3].map(|side| Figure::line(color, corners[side], corners[(side + 1) % 4], thickness))
}
