//! One step of a search, as the lab and `path --picture` show it.

use std::collections::HashSet;

use bevy::math::Vec2;
use resvg::tiny_skia::Pixmap;

use super::{Canvas, Decor, Figure, GifFrame, Painter, Sprite, Viewport, export, fixtures, look, palette};
use crate::grid::{Cell, Direction, Grid};
use crate::level::{Design, Rgb, Tile};
use crate::pathing::{CellState, Path, Trace};

/// Labels smaller than this many pixels are left out.
const SMALLEST_LABEL: f32 = 9.0;
/// The most frames that a GIF spends on the search, and then on the walk.
const GIF_FRAMES: (u32, u32) = (90, 40);
/// How long a frame of a GIF usually lasts, in hundredths of a second.
const FRAME_TIME: u32 = 8;

/// What is written in each cell.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Labels {
    #[default]
    Coordinates,
    Distance,
    /// The step at which the cell was taken from the frontier.
    Order,
    /// An arrow to the cell that found it.
    Parents,
}

/// A search and how much of it to show.
#[derive(Clone, Copy, Debug)]
pub struct SearchPicture<'a> {
    pub design: &'a Design,
    pub grid: &'a Grid,
    pub ends: (Cell, Cell),
    pub trace: &'a Trace,
    /// Steps of the search, and past its last, steps of the walk along the route.
    pub progress: u32,
    pub labels: Labels,
}

impl SearchPicture<'_> {
    /// The progress at which `trace` has nothing more to show.
    pub fn end_of(trace: &Trace) -> u32 {
        trace.step_count() + trace.outcome().as_ref().map_or(0, |path| path.len() as u32)
    }

    /// Draws it. Layers differ in shape and lightness as well as in hue.
    pub fn draw(&self, canvas: &mut Canvas<'_>) {
        let step = self.progress.min(self.trace.step_count());
        let (seen, cell_pixels) =
            (canvas.viewport.visible(self.grid.area()), canvas.viewport.cell_pixels as f32);
        let floor = || seen.cells().filter(|&cell| self.grid.is_walkable(cell));
        let has_room = cell_pixels >= 12.0;
        let tile =
            if has_room { 1.0 - (cell_pixels * 0.03).round().max(1.0) * 2.0 / cell_pixels } else { 1.0 };

        // Not the level's own colour, which might be one that means something here.
        canvas.tiles(&self.design.maze, Decor::plain(palette::MUTED.mix(palette::SELECTED, 0.5)), |_| false);
        let pad = |color, cell, size| {
            if has_room {
                Figure::of(Sprite::Pad(color), Figure::point(cell), size)
            } else {
                Figure::square(color, Figure::point(cell), size)
            }
        };
        let ring = |color, cell| Figure::of(Sprite::PadRing(color), Figure::point(cell), tile);
        // Costly floor shows as a rim round whatever else is to be said of its cell.
        let inner = |cell| if self.grid.cost(cell) > 1 { tile * 0.7 } else { tile };
        let costly = floor().filter(|&cell| self.grid.cost(cell) > 1);
        canvas.figures(costly.map(|cell| pad(palette::of_cost(self.grid.cost(cell)), cell, tile)));
        canvas.figures(floor().map(|cell| match self.trace.state(cell, step) {
            None if self.grid.cost(cell) > 1 => {
                pad(palette::of_cost(self.grid.cost(cell)).mix(palette::PANEL, 0.6), cell, inner(cell))
            }
            None => pad(palette::PANEL, cell, tile),
            Some(CellState::Waiting(_)) if has_room && self.grid.cost(cell) == 1 => {
                ring(palette::FRONTIER, cell)
            }
            Some(CellState::Waiting(_)) => pad(palette::FRONTIER, cell, inner(cell)),
            Some(CellState::Visited(_)) => pad(palette::VISITED, cell, inner(cell)),
        }));
        let route = self.trace.outcome().as_ref().ok().filter(|_| step == self.trace.step_count());
        let mut on_route = HashSet::new();
        if let Some(path) = route {
            let ends = |cell: &Cell| [self.ends.0, self.ends.1].contains(cell);
            on_route
                .extend(path.cells(self.grid).filter(|cell| has_room && !ends(cell) && seen.contains(*cell)));
            canvas.figures(Figure::trail(
                palette::CREAM,
                path.cells(self.grid),
                path.steps(),
                0.0,
                0.24_f32.max(1.0 / cell_pixels),
            ));
            canvas.figures(on_route.iter().map(|&cell| pad(palette::CREAM, cell, inner(cell) * 0.9)));
        } else if let Some(taken) = self.trace.taken(step).filter(|_| has_room) {
            canvas.figure(ring(Rgb::WHITE, taken.cell));
        }
        let end_size = if has_room { tile } else { 11.0 / cell_pixels };
        // Where there may be a label, an end's mark moves to its corner.
        let (mark_shift, mark_size) = if cell_pixels >= 18.0 { (-0.3, 0.45) } else { (0.0, end_size) };
        for (cell, color, mark) in [
            (self.ends.0, palette::START, Sprite::Diamond(Rgb::WHITE)),
            (self.ends.1, palette::GOAL, Sprite::Crosshair(Rgb::WHITE)),
        ] {
            canvas.figures([
                pad(color, cell, end_size),
                Figure::of(mark, Figure::point(cell) + mark_shift, mark_size),
            ]);
        }
        let is_bare =
            |cell| self.labels != Labels::Coordinates || fixtures::fixture(&self.design.maze, cell).is_none();
        let has_labels = self.draw_labels(canvas, floor().filter(|&cell| is_bare(cell)), step, &on_route);
        self.draw_fixtures(canvas, has_labels && self.labels != Labels::Coordinates);
        self.draw_actors(canvas, route, (self.progress - step) as usize);
    }

    /// They move to their cells' corners to make way for labels.
    fn draw_fixtures(&self, canvas: &mut Canvas<'_>, makes_way: bool) {
        for cell in canvas.viewport.visible(self.grid.area()).cells() {
            let (shift, size) =
                if makes_way && self.grid.is_walkable(cell) { (-0.28, 0.5) } else { (0.0, 1.1) };
            let fitted = |figure: Figure| Figure {
                centre: figure.centre + shift,
                size: figure.size.min(Vec2::splat(size)),
                ..figure
            };
            canvas.figures(fixtures::fixture(&self.design.maze, cell).map(fitted));
        }
    }

    /// Whoever stands on the start walks the route, and a player on the goal waits there.
    fn draw_actors(&self, canvas: &mut Canvas<'_>, route: Option<&Path>, walked: usize) {
        let size = 0.85_f32.max(16.0 / canvas.viewport.cell_pixels as f32);
        let (start, goal) = self.ends;
        if start != goal && self.design.maze.get(goal) == Some(Tile::Player) {
            canvas.figure(Figure::of(Sprite::Roll(2, Direction::Left), Figure::point(goal), size));
        }
        let Some(path) = route else { return };
        let walked = walked.min(path.len());
        let facing = path.steps().get(walked).or(path.steps().last()).copied().unwrap_or(Direction::Right);
        let place = path.cells(self.grid).nth(walked).map(Figure::point);
        canvas.figures(place.map(|point| Figure::of(self.walker(facing), point, size)));
    }

    /// The roll walks only where that cannot be taken for another cell's player or for a ghost.
    pub(super) fn walker(&self, facing: Direction) -> Sprite {
        let (design, start) = (self.design, self.ends.0);
        let ghosts = design.ghost_starts();
        let index = ghosts.iter().position(|&(cell, _)| cell == start);
        if index.is_none() && design.player().is_none_or(|player| player == start) {
            return Sprite::Roll(2, facing);
        }
        let number = index.and_then(|index| ghosts[index].1);
        let settings = number.and_then(|number| design.ghosts.get(&number)).cloned().unwrap_or_default();
        look::portrait(&settings.mind, settings.color_at(index.unwrap_or(0)))
    }

    /// Tells whether there is room for them.
    fn draw_labels(
        &self,
        canvas: &mut Canvas<'_>,
        floor: impl Iterator<Item = Cell>,
        step: u32,
        on_route: &HashSet<Cell>,
    ) -> bool {
        let widest = match self.labels {
            Labels::Coordinates => self.grid.area().max.to_string(),
            Labels::Distance | Labels::Order => self.trace.step_count().to_string(),
            Labels::Parents => "0".to_owned(),
        };
        let height = (0.8 / Figure::label_width(&widest.replace('1', "0"))).min(0.5);
        if height * (canvas.viewport.cell_pixels as f32)
            < if self.labels == Labels::Parents { 4.0 } else { SMALLEST_LABEL }
        {
            return false;
        }
        for cell in floor {
            let (centre, state) = (Figure::point(cell), self.trace.state(cell, step));
            let found = state.map(|(CellState::Waiting(found) | CellState::Visited(found))| found);
            let color = match found {
                _ if on_route.contains(&cell) => palette::GROUND,
                None if cell != self.ends.1 => palette::MUTED,
                _ => Rgb::WHITE,
            };
            let text = match (self.labels, state) {
                (Labels::Coordinates, _) => Some(cell.to_string()),
                (Labels::Distance, _) => found.map(|found| found.distance.to_string()),
                (Labels::Order, Some(CellState::Visited(found))) => {
                    found.taken_at.map(|taken| taken.to_string())
                }
                (Labels::Order, _) => None,
                (Labels::Parents, _) => {
                    let back = found.and_then(|found| found.via).map(Direction::opposite);
                    canvas.figures(back.map(|way| Figure::of(Sprite::Arrow(way, color), centre, 0.6)));
                    None
                }
            };
            canvas.figures(text.iter().flat_map(|text| Figure::label(text, color, centre, height)));
        }
        true
    }

    /// The length of `path`, and its cost where that can differ.
    pub fn measure(&self, path: &Path) -> String {
        let cost =
            if self.grid.has_costs() { format!(", cost {}", path.cost(self.grid)) } else { String::new() };
        format!("length {}{cost}", path.len())
    }

    /// Its figures so far, in words.
    pub fn caption(&self) -> String {
        let name = self.trace.method().algorithm.name();
        match self.trace.outcome() {
            _ if self.progress < self.trace.step_count() => format!("{name}: {} expanded", self.progress),
            Ok(path) => format!(
                "{name}: {} expanded, frontier up to {}, {}",
                self.trace.expanded(),
                self.trace.largest_frontier(),
                self.measure(path)
            ),
            Err(_) => format!("{name}: {} expanded, no route", self.trace.expanded()),
        }
    }

    /// Searches side by side, each under its caption, in a picture about `longest` pixels across.
    pub fn still(pictures: &[Self], painter: &mut Painter, longest: u32) -> Pixmap {
        let longest = longest / pictures.len().min(2) as u32;
        let panes: Vec<(String, Pixmap)> = (pictures.iter())
            .map(|picture| {
                let mut canvas = painter.canvas(Viewport::picture(picture.grid.area(), longest, 64));
                picture.draw(&mut canvas);
                (picture.caption(), canvas.pixels)
            })
            .collect();
        export::sheet(&panes)
    }

    /// The searches from start to end, and the walk along their routes, as the frames of a GIF.
    pub fn frames(pictures: &[Self]) -> impl Iterator<Item = GifFrame> {
        let searching = pictures.iter().map(|picture| picture.trace.step_count()).max().unwrap_or(0);
        let walking = pictures
            .iter()
            .map(|picture| Self::end_of(picture.trace) - picture.trace.step_count())
            .max()
            .unwrap_or(0);
        // The pace comes from the map alone, so a search that expands less is seen to finish sooner.
        let (floor, area) = pictures
            .first()
            .map_or_else(Default::default, |first| (first.grid.cells().len(), first.grid.area()));
        let search = timeline(searching, (floor as u32).div_ceil(GIF_FRAMES.0), GIF_FRAMES.0);
        let walk =
            timeline(walking, ((area.width() + area.height()) as u32).div_ceil(GIF_FRAMES.1), GIF_FRAMES.1);
        let moments = (search.map(|(step, time)| (step, 0, time)))
            .chain(walk.map(move |(walked, time)| (searching, walked, time)))
            .chain([(searching, walking, 200)]);
        let mut painter = Painter::default();
        moments.map(move |(step, walked, hundredths)| {
            let at =
                |picture: &Self| Self { progress: step.min(picture.trace.step_count()) + walked, ..*picture };
            (Self::still(&pictures.iter().map(at).collect::<Vec<_>>(), &mut painter, 800), hundredths)
        })
    }
}

/// At most `frames` frames over `steps`, each with its first step and its time in hundredths, such that
/// `pace` steps take one [`FRAME_TIME`].
fn timeline(steps: u32, pace: u32, frames: u32) -> impl Iterator<Item = (u32, u16)> {
    let stride = pace.max(steps.div_ceil(frames)).max(1);
    (0..steps).step_by(stride as usize).map(move |step| {
        let time = stride.min(steps - step) * FRAME_TIME / pace.max(1);
        // Browsers slow a shorter frame down.
        (step, time.clamp(2, u16::MAX.into()) as u16)
    })
}
