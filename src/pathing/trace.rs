//! A finished search, to be looked at one step at a time.

use super::search::priority;
use super::{Algorithm, Method, NoRoute, Path, Search, Ties};
use crate::grid::{Board, Cell, Direction, Grid};

/// One finding of a cell. DFS and A* can find a cell again before they take it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Discovery {
    pub cell: Cell,
    /// The length of the route by which it was found.
    pub steps: u32,
    /// That route as the search measures it: its cost for Dijkstra and A*, and else its length.
    pub distance: u32,
    /// The last step of that route. The start has none.
    pub via: Option<Direction>,
    /// What A*, greedy and Dijkstra sort it by.
    pub priority: u32,
    /// The step that found it. The start is found at step 0.
    pub found_at: u32,
    /// The step that took its cell from the frontier, if any did.
    pub taken_at: Option<u32>,
    /// The previous finding of the same cell, which this one replaces.
    replaces: Option<u32>,
}

/// What a search knows of a cell that it has found.
///
/// ```
/// use breadfirst::grid::{Cell, Grid};
/// use breadfirst::pathing::{CellState, Method, Search, Trace};
///
/// let (grid, next) = (Grid::from_rows(&["   "], false), Cell::new(1, 0));
/// let trace = Trace::new(&mut Search::default(), &grid, Cell::new(0, 0), Cell::new(2, 0), Method::default());
/// assert_eq!(trace.state(next, 0), None);
/// assert!(matches!(trace.state(next, 1), Some(CellState::Waiting(found)) if found.steps == 1));
/// assert!(matches!(trace.state(next, 2), Some(CellState::Visited(_))));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CellState {
    /// In the frontier.
    Waiting(Discovery),
    /// Taken from the frontier.
    Visited(Discovery),
}

/// The steps of a search. One step takes one cell from the frontier and adds its new neighbours.
/// Every question names the step that it is about, so going back costs the same as going forward.
///
/// ```
/// use breadfirst::grid::{Cell, Grid};
/// use breadfirst::pathing::{Method, Search, Trace};
///
/// let grid = Grid::from_rows(&["  ", "  "], false);
/// let (start, goal) = (Cell::new(0, 0), Cell::new(1, 1));
/// let trace = Trace::new(&mut Search::default(), &grid, start, goal, Method::default());
/// let queue: Vec<Cell> = trace.frontier(1).iter().map(|found| found.cell).collect();
/// assert_eq!(queue, [Cell::new(1, 0), Cell::new(0, 1)]);
/// assert_eq!((trace.step_count(), trace.expanded()), (4, 3));
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Trace {
    method: Method,
    outcome: Result<Path, NoRoute>,
    expanded: usize,
    discoveries: Vec<Discovery>,
    taken: Vec<u32>,
    latest: Board<Option<u32>>,
    largest_frontier: usize,
}

impl Trace {
    /// Runs [`Search::find`] and keeps what it did.
    pub fn new(search: &mut Search, grid: &Grid, start: Cell, goal: Cell, method: Method) -> Self {
        let mut path = Path::default();
        let outcome = search.find(grid, start, goal, method, &mut path).map(|()| path);
        let (entries, taken) = (search.record.entries(), search.record.taken());

        let mut taken_at = vec![None; grid.node_count()];
        for (step, &entry) in (1..).zip(taken) {
            taken_at[entries[entry as usize].node as usize] = Some(step);
        }
        let mut latest = Board::filled(grid.area().width(), grid.area().height(), None);
        let mut discoveries: Vec<Discovery> = Vec::with_capacity(entries.len());
        let (mut distinct, mut largest_frontier) = (0, 0);
        for (id, entry) in (0..).zip(entries) {
            let (cell, is_start) = (grid.cell(entry.node), id == 0);
            let parent_taken_at = taken_at[entries[entry.parent as usize].node as usize];
            let discovery = Discovery {
                cell,
                steps: discoveries.get(entry.parent as usize).map_or(0, |parent| parent.steps + 1),
                distance: entry.distance,
                via: (!is_start).then_some(entry.via),
                priority: priority(method.algorithm, grid, goal, entry.node, entry.distance),
                found_at: parent_taken_at.filter(|_| !is_start).unwrap_or(0),
                taken_at: taken_at[entry.node as usize],
                replaces: latest.get(cell).flatten(),
            };
            latest.set(cell, Some(id));
            distinct += usize::from(discovery.replaces.is_none());
            largest_frontier = largest_frontier.max(distinct - discovery.found_at as usize);
            discoveries.push(discovery);
        }
        let (expanded, taken) = (search.expanded(), taken.to_vec());
        Self { method, outcome, expanded, discoveries, taken, latest, largest_frontier }
    }

    /// How it searched.
    pub const fn method(&self) -> Method {
        self.method
    }

    /// The route, or why there is none.
    pub const fn outcome(&self) -> &Result<Path, NoRoute> {
        &self.outcome
    }

    /// The number of steps, the one that takes the goal included.
    pub const fn step_count(&self) -> u32 {
        self.taken.len() as u32
    }

    /// As [`Search::expanded`].
    pub const fn expanded(&self) -> usize {
        self.expanded
    }

    /// The most distinct cells that ever waited at once.
    pub const fn largest_frontier(&self) -> usize {
        self.largest_frontier
    }

    /// What `step` took from the frontier. Steps count from 1.
    pub fn taken(&self, step: u32) -> Option<Discovery> {
        let entry = self.taken.get(step.checked_sub(1)? as usize)?;
        Some(self.discoveries[*entry as usize])
    }

    /// What `step` added to the frontier.
    pub fn found(&self, step: u32) -> &[Discovery] {
        let until = self.found_until(step);
        &until[until.partition_point(|found| found.found_at < step)..]
    }

    /// What the search knows of `cell` after `step`, if it has found it by then.
    pub fn state(&self, cell: Cell, step: u32) -> Option<CellState> {
        let mut discovery = self.discoveries[self.latest.get(cell)?? as usize];
        while discovery.found_at > step {
            discovery = self.discoveries[discovery.replaces? as usize];
        }
        Some(if discovery.taken_at.is_some_and(|taken| taken <= step) {
            CellState::Visited(discovery)
        } else {
            CellState::Waiting(discovery)
        })
    }

    /// The cells that wait after `step`, each once, the next to be taken first.
    pub fn frontier(&self, step: u32) -> Vec<Discovery> {
        let mut waiting: Vec<Discovery> = (self.found_until(step).iter().copied())
            .filter(|found| found.taken_at.is_none_or(|taken| taken > step))
            .filter(|&found| self.state(found.cell, step) == Some(CellState::Waiting(found)))
            .collect();
        let newest_first = match self.method.algorithm {
            Algorithm::Bfs => false,
            Algorithm::Dfs => true,
            Algorithm::AStar | Algorithm::Greedy | Algorithm::Dijkstra => self.method.ties == Ties::Newest,
        };
        if newest_first {
            waiting.reverse();
        }
        waiting.sort_by_key(|found| found.priority);
        waiting
    }

    /// A cell in words, with the number that it is sorted by, if any: `(3,1) f=7`.
    pub fn describe(&self, found: &Discovery) -> String {
        match self.method.algorithm {
            Algorithm::Bfs | Algorithm::Dfs => found.cell.to_string(),
            Algorithm::AStar => format!("{} f={}", found.cell, found.priority),
            Algorithm::Dijkstra => format!("{} g={}", found.cell, found.priority),
            Algorithm::Greedy => format!("{} h={}", found.cell, found.priority),
        }
    }

    fn found_until(&self, step: u32) -> &[Discovery] {
        &self.discoveries[..self.discoveries.partition_point(|found| found.found_at <= step)]
    }
}
