//! The X-ray: each ghost's route, its target, where it next plans, and its search as it spreads.

use bevy::math::Vec2;

use super::{Figure, Sprite, look, palette, party};
use crate::game::{GhostState, Motion, Snapshot};
use crate::grid::{Area, Cell, Grid};
use crate::level::{Level, Rgb, Ticks};
use crate::pathing::{CellState, Search, Trace};

/// How long a search takes to spread. A ghost that plans sooner lets its last wave finish first,
/// so that nothing flashes.
const WAVE: Ticks = Ticks::from_seconds(0.6);
/// The share of a search's steps that glow at once.
const WAVE_WIDTH: f32 = 0.35;
/// In a crowd only the first few ghosts, and the picked one, have their searches run again.
const MOST_WAVES: usize = 8;
/// How much of a route is drawn.
const LONGEST_TRAIL: usize = 1500;

/// A ghost's search, run again by the code that moved it.
#[derive(Debug)]
struct Replayed {
    ghost: usize,
    ends: (Cell, Cell),
    trace: Trace,
    since: Ticks,
}

/// Works out the overlay from a snapshot, so it cannot change the game.
#[derive(Debug, Default)]
pub struct XRay {
    /// The ghost whose distances are shown.
    pub picked: Option<usize>,
    /// Whether to leave out the waves.
    pub is_calm: bool,
    waves: Vec<Replayed>,
    picked_search: Option<Replayed>,
    search: Search,
}

impl XRay {
    /// An X-ray that shows the distances of the ghost with this index, if one is given.
    pub fn picking(picked: Option<usize>) -> Self {
        Self { picked, ..Self::default() }
    }

    /// The picked ghost's latest search, as of the last [`XRay::figures`].
    pub fn picked_trace(&self) -> Option<&Trace> {
        self.picked_search.as_ref().map(|replayed| &replayed.trace)
    }

    /// The overlay for the cells in `seen`.
    pub fn figures(&mut self, level: &Level, moment: &Snapshot, seen: Area) -> Vec<Figure> {
        // A route may lead through a gate that has shut since.
        let (grid, now) = (&moment.walkable.unbarred().ghost_grid, moment.clock.ticks);
        let mut figures = Vec::new();
        if !moment.phase.is_in_play() {
            return figures;
        }
        self.catch_up(moment);
        let color = |index: usize| party::ghost_color(moment, index, &level.ghosts[index]);
        // Dims the maze, so that no route can be taken for a wall.
        figures.push(
            Figure::line(palette::GROUND, Figure::point(seen.min), Figure::point(seen.max), 1.0).faded(0.35),
        );

        for wave in self
            .waves
            .iter()
            .filter(|wave| !self.is_calm && self.picked.is_none_or(|picked| picked == wave.ghost))
        {
            let age = (now.0 - wave.since.0) as f32 / WAVE.0 as f32;
            figures.extend(wave_figures(&wave.trace, age, color(wave.ghost), seen));
        }
        if let Some(Replayed { ghost, trace, .. }) = &self.picked_search {
            figures.extend(distances(trace, color(*ghost), seen));
        }
        let lanes = moment.ghosts.len().clamp(1, 6);
        for ghost in &moment.ghosts {
            let shift = ((ghost.ghost.index % lanes) as f32 - (lanes - 1) as f32 / 2.0)
                * (0.8 / lanes as f32).min(0.22);
            let opacity = if self.picked.is_some() { 0.35 } else { 1.0 };
            let near =
                |figure: &Figure| seen.contains(Cell::new(figure.centre.x as i32, figure.centre.y as i32));
            let is_picked = self.picked == Some(ghost.ghost.index);
            // Out at the edge of its cells, where it leaves the distances readable.
            let shift = if is_picked { 0.4 } else { shift };
            figures.extend(
                plan_figures(grid, ghost, color(ghost.ghost.index), shift)
                    .filter(near)
                    .map(|figure| if is_picked { figure } else { figure.faded(opacity) }),
            );
        }
        // Plain shapes first and equal sprites together, which is also the fewest draw calls.
        figures.sort_by_key(|figure| match figure.sprite {
            None => 0,
            Some(Sprite::Glyph(digit, _)) => digit as u32,
            Some(_) => u32::MAX,
        });
        figures
    }

    fn catch_up(&mut self, moment: &Snapshot) {
        let now = moment.clock.ticks;
        self.waves.retain(|wave| wave.since <= now && wave.ghost < moment.ghosts.len());
        self.picked_search.take_if(|search| Some(search.ghost) != self.picked);
        for (index, ghost) in moment.ghosts.iter().enumerate() {
            let is_picked = self.picked == Some(index);
            let Some(algorithm) = ghost.route.algorithm().filter(|_| !ghost.route.is_from_outside) else {
                self.picked_search.take_if(|_| is_picked);
                continue;
            };
            let ends = (ghost.route.path().start(), ghost.aim.target.unwrap_or(ghost.route.path().end()));
            let mut replay = || Replayed {
                ghost: index,
                ends,
                trace: Trace::new(
                    &mut self.search,
                    moment.walkable.grid_for(ghost.mode),
                    ends.0,
                    ends.1,
                    algorithm.into(),
                ),
                since: now,
            };
            if is_picked && self.picked_search.as_ref().is_none_or(|search| search.ends != ends) {
                self.picked_search = Some(replay());
            }
            match self.waves.iter_mut().find(|wave| wave.ghost == index) {
                Some(wave) if wave.ends != ends && now.0 - wave.since.0 >= WAVE.0 => *wave = replay(),
                None if index < MOST_WAVES || is_picked => self.waves.push(replay()),
                _ => {}
            }
        }
    }
}

fn wave_figures(trace: &Trace, age: f32, color: Rgb, seen: Area) -> impl Iterator<Item = Figure> {
    let steps = trace.step_count() as f32;
    let (crest, width) = (age * (1.0 + WAVE_WIDTH) * steps, WAVE_WIDTH * steps + 1.0);
    ((crest - width).max(1.0) as u32..=crest.min(steps) as u32).filter_map(move |step| {
        let cell = trace.taken(step).map(|taken| taken.cell).filter(|&cell| seen.contains(cell))?;
        Some(
            Figure::square(color, Figure::point(cell), 0.9)
                .faded(0.4 * (1.0 - (crest - step as f32) / width).max(0.0)),
        )
    })
}

fn distances(trace: &Trace, color: Rgb, seen: Area) -> Vec<Figure> {
    let mut figures = Vec::new();
    for cell in seen.cells() {
        if let Some(CellState::Visited(found)) = trace.state(cell, trace.step_count()) {
            let (text, centre) = (found.distance.to_string(), Figure::point(cell));
            figures.push(Figure::square(palette::GROUND.mix(color, 0.25), centre, 0.94));
            figures.extend(Figure::label(
                &text,
                palette::CREAM,
                centre,
                if text.len() > 2 { 0.52 } else { 0.7 },
            ));
        }
    }
    figures
}

fn plan_figures(grid: &Grid, ghost: &GhostState, color: Rgb, shift: f32) -> impl Iterator<Item = Figure> {
    let route = &ghost.route;
    let mut cells = route.cells_left(grid).skip(1).take(LONGEST_TRAIL).peekable();
    // The first stretch starts at the ghost itself, unless a tunnel lies between.
    let here = look::place(ghost.position, Motion::default(), 1.0);
    let lead = cells.peek().map(|&next| Figure::point(next)).filter(|next| next.distance(here) <= 1.0);
    let lead = lead.map(|next| Figure::line(color, here + shift, next + shift, 0.15));
    let trail = Figure::trail(color, cells, route.steps_left().get(1..).unwrap_or_default(), shift, 0.15);

    let on_map = |cell| Figure::point(grid.area().nearest(cell));
    let target = ghost.aim.target.filter(|_| !ghost.mode.is_frightened && ghost.mode.is_roaming());
    let next_plan = route.algorithm().and_then(|_| route.committed_cells(grid).last());
    (lead.into_iter().chain(trail))
        .chain(
            target.map(|cell| {
                Figure::of(Sprite::Crosshair(color), on_map(cell) + Vec2::splat(shift / 2.0), 1.3)
            }),
        )
        .chain(
            next_plan
                .map(|cell| Figure::of(Sprite::Diamond(color), on_map(cell) + Vec2::splat(shift / 2.0), 0.7)),
        )
}
