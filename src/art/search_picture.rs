//! One step of a search, as the lab and `path --picture` show it.

use std::collections::HashSet;

use bevy::math::Vec2;

use super::{Decor, Figure, Labels, Paper, Sprite, Theme, fixtures, look, palette};
use crate::grid::{Area, Cell, Direction, Grid};
use crate::level::{Design, Rgb, Tile};
use crate::pathing::{Algorithm, CellState, Path, Trace};

/// Smaller cells than this many pixels are only squares of colour.
const ROOMY_CELL: u32 = 12;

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

/// How one picture's cells are filled in.
#[derive(Clone, Copy)]
struct Slabs {
    theme: Theme,
    size: f32,
    has_room: bool,
}

impl Slabs {
    /// A slab on `cell`, `share` of the usual size.
    fn of(self, color: Rgb, cell: Cell, share: f32) -> Figure {
        let (centre, size) = (Figure::point(cell), self.size * share);
        if self.has_room && (self.theme == Theme::Dark || share < 1.0) {
            Figure::of(Sprite::Pad(color), centre, size)
        } else {
            Figure::square(color, centre, size)
        }
    }

    fn ring(self, color: Rgb, cell: Cell) -> Figure {
        Figure::of(Sprite::PadRing(color), Figure::point(cell), self.size)
    }
}

impl SearchPicture<'_> {
    /// The progress at which `trace` has nothing more to show.
    pub fn end_of(trace: &Trace) -> u32 {
        trace.step_count() + trace.outcome().as_ref().map_or(0, |path| path.len() as u32)
    }

    /// The step of the search that it shows.
    pub fn step(&self) -> u32 {
        self.progress.min(self.trace.step_count())
    }

    /// Draws it. Layers differ in shape and lightness as well as in hue.
    pub fn draw(&self, paper: &mut dyn Paper, theme: Theme) {
        let (viewport, inks) = (paper.viewport(), theme.inks());
        let seen = viewport.visible(self.grid.area());
        let slabs = Slabs { theme, size: paper.slab_size(), has_room: viewport.cell_pixels >= ROOMY_CELL };
        // Not the level's own colour, which might be one that means something here.
        paper.maze(&self.design.maze, theme, Decor::plain(inks.wall), false);
        self.draw_floor(paper, slabs, seen);
        let route = self.trace.outcome().as_ref().ok().filter(|_| self.progress >= self.trace.step_count());
        let mut on_route = HashSet::new();
        if let Some(path) = route {
            let is_shown = |&cell: &Cell| {
                slabs.has_room && seen.contains(cell) && ![self.ends.0, self.ends.1].contains(&cell)
            };
            let thickness = 0.24_f32.max(1.0 / viewport.cell_pixels as f32);
            paper.figures(Figure::trail(inks.route, path.cells(self.grid), path.steps(), 0.0, thickness));
            for cell in path.cells(self.grid).filter(is_shown) {
                paper.figure(slabs.of(inks.route, cell, self.inner_share(cell) * 0.9));
                on_route.insert(cell);
            }
        } else if let Some(taken) = self.trace.taken(self.step()).filter(|_| slabs.has_room) {
            paper.figure(slabs.ring(inks.text, taken.cell));
        }
        self.draw_ends(paper, slabs);
        let has_labels = self.draw_labels(paper, inks, &on_route);
        self.draw_fixtures(paper, has_labels && self.labels != Labels::Coordinates);
        let walked = (self.progress - self.step()) as usize;
        // Until the walk begins, they leave the ends' numbers readable.
        let makes_way =
            walked == 0 && has_labels && self.labels.meaning().is_some() && viewport.cell_pixels >= 36;
        if theme == Theme::Dark || walked > 0 {
            self.draw_actors(paper, route, walked, makes_way);
        }
    }

    /// Costly floor shows as a rim round whatever else is to be said of its cell.
    fn inner_share(&self, cell: Cell) -> f32 {
        if self.grid.cost(cell) > 1 { 0.8 } else { 1.0 }
    }

    fn draw_floor(&self, paper: &mut dyn Paper, slabs: Slabs, seen: Area) {
        let inks = slabs.theme.inks();
        for cell in seen.cells().filter(|&cell| self.grid.is_walkable(cell)) {
            let (cost, state) = (self.grid.cost(cell), self.trace.state(cell, self.step()));
            let bare = if cost > 1 { palette::of_cost(cost).mix(inks.floor, 0.4) } else { inks.floor };
            let is_ringed = slabs.has_room && matches!(state, Some(CellState::Waiting(_)));
            let color = match state {
                Some(CellState::Waiting(_)) if !is_ringed => inks.frontier,
                Some(CellState::Visited(found)) if found.is_from_goal => inks.visited_back,
                Some(CellState::Visited(_)) => inks.visited,
                _ => bare,
            };
            paper.figures((cost > 1).then(|| slabs.of(bare, cell, 1.0)));
            paper.figure(slabs.of(color, cell, self.inner_share(cell)));
            paper.figures(is_ringed.then(|| slabs.ring(inks.frontier, cell)));
        }
        if self.trace.method().algorithm == Algorithm::Jump {
            for found in (1..=self.step()).flat_map(|step| self.trace.found(step)) {
                let Some((parent, way)) = self.trace.parent(found).zip(found.via) else { continue };
                let steps = vec![way; (found.distance - parent.distance) as usize];
                let cells = self.grid.walk(parent.cell, &steps);
                paper.figures(Figure::trail(inks.visited.mix(inks.text, 0.25), cells, &steps, 0.0, 0.08));
            }
        }
    }

    fn draw_ends(&self, paper: &mut dyn Paper, slabs: Slabs) {
        let (cell_pixels, inks) = (paper.viewport().cell_pixels as f32, slabs.theme.inks());
        let share = if slabs.has_room { 1.0 } else { 11.0 / cell_pixels };
        // Where there may be a label, an end's mark moves to its corner.
        let (shift, size) = if cell_pixels >= 18.0 { (-0.3, 0.42) } else { (0.0, slabs.size * share) };
        let ends = [
            (self.ends.0, inks.start, Sprite::Diamond(Rgb::WHITE)),
            (self.ends.1, inks.goal, Sprite::Crosshair(inks.text)),
        ];
        for (cell, color, mark) in ends.into_iter().filter(|&(cell, ..)| self.grid.area().contains(cell)) {
            paper
                .figures([slabs.of(color, cell, share), Figure::of(mark, Figure::point(cell) + shift, size)]);
        }
    }

    /// They move to their cells' corners to make way for labels.
    fn draw_fixtures(&self, paper: &mut dyn Paper, makes_way: bool) {
        for cell in paper.viewport().visible(self.grid.area()).cells() {
            let (shift, size) =
                if makes_way && self.grid.is_walkable(cell) { (-0.28, 0.5) } else { (0.0, 1.1) };
            let fitted = |figure: Figure| Figure {
                centre: figure.centre + shift,
                size: figure.size.min(Vec2::splat(size)),
                ..figure
            };
            paper.figures(fixtures::fixture(&self.design.maze, cell).map(fitted));
        }
    }

    /// Whoever stands on the start walks the route, and a player on the goal waits there.
    fn draw_actors(&self, paper: &mut dyn Paper, route: Option<&Path>, walked: usize, makes_way: bool) {
        let usual_size = 0.85_f32.max(16.0 / paper.viewport().cell_pixels as f32);
        let (shift, size) = if makes_way { (-0.3, 0.52) } else { (0.0, usual_size) };
        let (start, goal) = self.ends;
        if start != goal && self.design.maze.get(goal) == Some(Tile::Player) {
            paper.figure(Figure::of(Sprite::Roll(2, Direction::Left), Figure::point(goal) + shift, size));
        }
        let Some(path) = route else { return };
        let walked = walked.min(path.len());
        let facing = path.steps().get(walked).or(path.steps().last()).copied().unwrap_or(Direction::Right);
        let place = path.cells(self.grid).nth(walked).map(Figure::point);
        paper.figures(place.map(|point| Figure::of(self.walker(facing), point + shift, size)));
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

    /// Its counts so far, in words, and once it is done its route's.
    pub fn counts(&self) -> Vec<String> {
        let trace = self.trace;
        if self.progress < trace.step_count() {
            return vec![format!("{} expanded so far", self.progress)];
        }
        let mut counts = vec![format!("{} expanded", trace.expanded())];
        counts.extend((!trace.is_reported()).then(|| format!("frontier up to {}", trace.largest_frontier())));
        counts.push(match trace.outcome() {
            Ok(path) if self.grid.has_costs() => {
                format!("length {}, cost {}", path.len(), path.cost(self.grid))
            }
            Ok(path) => format!("length {}", path.len()),
            Err(_) => "no route".to_owned(),
        });
        counts
    }
}
