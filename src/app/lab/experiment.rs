//! The lab's maze, its searches, and how far they have been played.

use std::sync::atomic::{AtomicU64, Ordering};

use bevy::prelude::*;
use rand::SeedableRng;
use rand::seq::IndexedRandom;
use rand_pcg::Pcg32;

use super::history::History;
use crate::art::{Labels, SearchPicture};
use crate::editing::{Edit, Mirror};
use crate::game::Setup;
use crate::grid::{Cell, Grid};
use crate::level::{Design, Maze, Tile};
use crate::pathing::{Algorithm, Method, Regions, Search, Trace};

const FIRST_SIZE: (i32, i32) = (12, 8);
/// The most panes that are side by side.
pub(super) const MOST_PANES: usize = 4;

#[derive(Resource, Clone)]
pub(crate) struct Experiment {
    pub(crate) design: Design,
    pub(super) grid: Grid,
    pub(crate) ends: (Cell, Cell),
    /// At least one.
    pub(crate) searches: Vec<Algorithm>,
    /// What they have in common. Its algorithm is not used.
    pub(crate) method: Method,
    /// One for each search, and then an agent's if there is one.
    pub(crate) traces: Vec<Trace>,
    /// The least that any route costs.
    pub(super) cheapest: Option<u32>,
    /// Changes whenever any of the above does.
    pub(super) revision: u64,
    /// Names the maze and the ends as they are, apart from those of any other time or experiment.
    pub(super) question: u64,
    /// Counts the maps and sizes that it has had.
    pub(super) maps_loaded: u64,
    pub(super) history: History,
    pub(crate) labels: Labels,
    /// What a drag draws.
    pub(super) brush: Tile,
    /// Steps of the search, and past its last, steps of the walk.
    pub(super) time: f64,
    /// The step past which a lesson shows nothing yet.
    pub(super) last_shown: Option<u32>,
    pub(super) is_playing: bool,
    pub(super) steps_a_second: f64,
    pub(super) cells_a_second: f64,
}

impl Default for Experiment {
    fn default() -> Self {
        Self::on(empty(FIRST_SIZE.0, FIRST_SIZE.1), (None, None))
    }
}

impl Experiment {
    pub(super) fn on(design: Design, ends: (Option<Cell>, Option<Cell>)) -> Self {
        let mut experiment = Self {
            design: empty(1, 1),
            grid: empty(1, 1).ghost_grid(),
            ends: Default::default(),
            searches: vec![Algorithm::Bfs],
            method: Method::default(),
            traces: Vec::new(),
            cheapest: None,
            revision: 0,
            question: 0,
            maps_loaded: 0,
            history: History::default(),
            labels: Labels::default(),
            brush: Tile::Wall,
            time: 0.0,
            last_shown: None,
            is_playing: true,
            steps_a_second: 8.0,
            cells_a_second: 1.0,
        };
        experiment.load(design, ends);
        Self { history: History::default(), ..experiment }
    }

    /// Takes up a maze. Ends that are not given are its first cell and a random other.
    pub(super) fn load(&mut self, design: Design, (start, goal): (Option<Cell>, Option<Cell>)) {
        self.remember();
        self.grid = design.ghost_grid();
        self.design = design;
        self.maps_loaded += 1;
        let regions = Regions::new(&self.grid);
        self.ends.0 = start.or(regions.largest().first().copied()).unwrap_or_default();
        self.ends.1 = goal.unwrap_or_else(|| self.random_goal(&regions));
        self.question = fresh_number();
        self.rerun();
        self.steps_a_second = (self.grid.cells().len() as f64 / 15.0).max(8.0).round();
        self.replay();
    }

    /// Notes the maze and the ends, for undoing the change that is about to be made.
    pub(super) fn remember(&mut self) {
        self.history.note((self.design.clone(), self.ends));
    }

    /// Takes back the last change to the maze or the ends or, if it `goes_forward`, makes it again.
    pub(super) fn undo(&mut self, goes_forward: bool) {
        let area = self.grid.area();
        if let Some((design, ends)) = self.history.step((self.design.clone(), self.ends), goes_forward) {
            self.design = design;
            self.ends = ends;
            self.maps_loaded += u64::from(area != self.design.maze.area());
            self.survey();
            self.rerun();
        }
    }

    /// Keeps the walls and ends that still fit. New cells are floor.
    pub(super) fn resize(&mut self, width: i32, height: i32) {
        self.remember();
        self.design.maze =
            Maze::from_fn(width, height, |cell| self.design.maze.get(cell).unwrap_or(Tile::Floor));
        let area = self.design.maze.area();
        self.ends = (area.nearest(self.ends.0), area.nearest(self.ends.1));
        self.maps_loaded += 1;
        self.survey();
        self.rerun();
    }

    fn random_goal(&self, regions: &Regions) -> Cell {
        let others: Vec<Cell> =
            regions.reachable_from(self.ends.0).iter().copied().filter(|&cell| cell != self.ends.0).collect();
        others.choose(&mut Pcg32::seed_from_u64(Setup::fresh_seed())).copied().unwrap_or(self.ends.0)
    }

    pub(super) fn pick_another_goal(&mut self) {
        self.remember();
        self.move_end(true, self.random_goal(&Regions::new(&self.grid)));
        self.rerun();
        self.replay();
    }

    /// Draws on the maze.
    pub(super) fn edit(&mut self, edit: &Edit) {
        edit.apply(&mut self.design, Mirror::default());
        self.survey();
    }

    /// Takes in a changed maze. The two ends are never walled over.
    fn survey(&mut self) {
        for end in [self.ends.0, self.ends.1] {
            if self.design.maze.get(end) == Some(Tile::Wall) {
                self.design.maze.set(end, Tile::Floor);
            }
        }
        self.grid = self.design.ghost_grid();
        self.question = fresh_number();
    }

    /// Moves the start or the goal, unless `cell` is no floor.
    pub(super) fn move_end(&mut self, is_goal: bool, cell: Cell) {
        if self.grid.is_walkable(cell) {
            *(if is_goal { &mut self.ends.1 } else { &mut self.ends.0 }) = cell;
            self.question = fresh_number();
        }
    }

    /// Searches again, and shows the result at once.
    pub(super) fn rerun(&mut self) {
        let mut search = Search::default();
        let mut trace = |algorithm| {
            Trace::new(&mut search, &self.grid, self.ends.0, self.ends.1, Method { algorithm, ..self.method })
        };
        let reported = self.traces.pop_if(|trace| trace.is_reported());
        self.traces = self.searches.iter().copied().map(&mut trace).collect();
        let cost = |trace: &Trace| trace.outcome().as_ref().ok().map(|path| path.cost(&self.grid));
        let is_sure = |trace: &&Trace| match trace.method().algorithm {
            Algorithm::Bfs => !self.grid.has_costs(),
            algorithm => algorithm.weighs_costs() && !trace.method().is_tuned(),
        };
        let plain = || {
            Trace::new(&mut Search::default(), &self.grid, self.ends.0, self.ends.1, Algorithm::AStar.into())
        };
        self.cheapest = self.traces.iter().find(is_sure).map_or_else(|| cost(&plain()), cost);
        self.traces.extend(reported);
        self.revision = fresh_number();
        self.time = self.search_steps().into();
    }

    /// Shows an agent's search in the last pane. If the others are finished, so is it.
    pub(super) fn show_reported(&mut self, trace: Trace) {
        let is_finished = self.time >= self.search_steps().into();
        self.traces.pop_if(|trace| trace.is_reported());
        self.traces.push(trace);
        self.revision = fresh_number();
        if is_finished {
            self.time = self.search_steps().into();
        }
    }

    /// How many of the game's own searches there is room for.
    pub(super) fn room(&self) -> usize {
        MOST_PANES - usize::from(self.traces.last().is_some_and(Trace::is_reported))
    }

    pub(super) const fn replay(&mut self) {
        self.time = 0.0;
        self.is_playing = true;
    }

    pub(super) fn search_steps(&self) -> u32 {
        self.traces.iter().map(Trace::step_count).max().unwrap_or(0).min(self.last_shown.unwrap_or(u32::MAX))
    }

    /// The time at which the last walker arrives.
    pub(super) fn end(&self) -> u32 {
        let walks = self.traces.iter().map(|trace| SearchPicture::end_of(trace) - trace.step_count());
        self.search_steps() + walks.max().filter(|_| self.last_shown.is_none()).unwrap_or(0)
    }

    /// The steps searched, and the steps walked.
    pub(crate) fn progress(&self) -> (u32, u32) {
        let searched = (self.time as u32).min(self.search_steps());
        (searched, self.time as u32 - searched)
    }

    /// Lets `seconds` pass, and tells whether it is still playing.
    pub(super) fn advance(&mut self, seconds: f64) -> bool {
        let (searched, end) = (f64::from(self.search_steps()), f64::from(self.end()));
        if self.is_playing {
            self.time = if self.time < searched {
                (self.time + seconds * self.steps_a_second).min(searched)
            } else {
                (self.time + seconds * self.cells_a_second).min(end)
            };
        }
        self.is_playing &= self.time < end;
        self.is_playing
    }

    pub(super) fn step_by(&mut self, steps: f64) {
        self.time = (self.time.floor() + steps).clamp(0.0, self.end().into());
        self.is_playing = false;
    }

    pub(super) fn pictures(&self) -> Vec<SearchPicture<'_>> {
        let (searched, walked) = self.progress();
        let picture = |trace| SearchPicture {
            design: &self.design,
            grid: &self.grid,
            ends: self.ends,
            trace,
            progress: searched.min(trace.step_count()) + walked,
            labels: self.labels,
        };
        self.traces.iter().map(picture).collect()
    }
}

/// Where its first ghost and its player stand.
pub(super) fn marked_ends(design: &Design) -> (Option<Cell>, Option<Cell>) {
    (design.ghost_starts().first().map(|&(cell, _)| cell), design.player())
}

fn fresh_number() -> u64 {
    static LAST: AtomicU64 = AtomicU64::new(0);
    LAST.fetch_add(1, Ordering::Relaxed) + 1
}

pub(super) fn empty(width: i32, height: i32) -> Design {
    Design { wrap: false, ..Design::new(Maze::filled(width, height, Tile::Floor)) }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::pathing::NoRoute;

    #[test]
    fn it_opens_on_an_empty_grid_with_the_start_at_the_origin() {
        let lab = Experiment::default();
        assert_eq!((lab.ends.0, lab.grid.cells().len()), (Cell::new(0, 0), 96));
        assert_ne!(lab.ends.0, lab.ends.1);
    }

    #[test]
    fn the_walker_takes_one_cell_a_second() {
        let mut lab = Experiment::default();
        lab.move_end(true, Cell::new(5, 0));
        lab.rerun();
        lab.advance(1.0);
        lab.advance(1.0);
        assert_eq!(lab.progress(), (lab.search_steps(), 2));
    }

    #[test]
    fn it_still_does_after_a_million_steps() {
        let mut lab = Experiment::on(empty(1024, 1024), (Some(Cell::new(0, 0)), Some(Cell::new(1023, 1023))));
        lab.time = lab.search_steps().into();
        (0..150).for_each(|_| _ = lab.advance(1.0 / 60.0));
        assert_eq!(lab.progress(), (1024 * 1024, 2));
    }

    #[test]
    fn neither_end_can_get_into_a_wall() {
        let mut lab = Experiment::default();
        lab.move_end(true, Cell::new(5, 5));
        lab.edit(&Edit::Block(lab.design.maze.area(), Tile::Wall));
        lab.move_end(true, Cell::new(3, 3));
        lab.rerun();
        assert_eq!(lab.traces[0].outcome(), &Err(NoRoute::OutOfReach(Cell::new(5, 5))));
        assert_eq!(lab.pictures()[0].counts(), ["1 expanded", "frontier up to 1", "no route"]);
    }

    #[test]
    fn back_undoes_forward() {
        let mut lab = Experiment::default();
        lab.step_by(1.0);
        let before = lab.progress();
        lab.step_by(1.0);
        assert_ne!(lab.progress(), before);
        lab.step_by(-1.0);
        assert_eq!(lab.progress(), before);
    }
}
