//! A finished search, to be looked at one step at a time.

use super::{Algorithm, Estimate, Method, NoRoute, Path, Search, Ties, Weight};
use crate::grid::{Board, Cell, Direction, Grid};

/// One finding of a cell. DFS and A* can find a cell again before they take it.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Discovery {
    pub cell: Cell,
    /// The length of the route by which it was found.
    pub steps: u32,
    /// That route as the search measures it: its cost for Dijkstra and A*, and else its length.
    pub distance: u32,
    /// The last step of that route. An end from which the search sets out has none.
    pub via: Option<Direction>,
    /// What the search takes to be left from here, before any weight.
    pub estimate: f64,
    /// Whether the search came to it from the goal, which only a bidirectional one does.
    pub is_from_goal: bool,
    /// The step that found it. The start is found at step 0.
    pub found_at: u32,
    /// The step that took its cell from the frontier, if any did.
    pub taken_at: Option<u32>,
    /// The previous finding of the same cell, which this one replaces.
    replaces: Option<u32>,
    parent: u32,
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
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum CellState {
    /// In the frontier.
    Waiting(Discovery),
    /// Taken from the frontier.
    Visited(Discovery),
}

impl CellState {
    /// How the cell was found.
    pub const fn discovery(self) -> Discovery {
        let (Self::Waiting(found) | Self::Visited(found)) = self;
        found
    }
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
#[derive(Clone, Debug, PartialEq)]
pub struct Trace {
    method: Method,
    is_reported: bool,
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
        let estimate = Estimate::new(grid, goal, method);
        for (id, entry) in (0..).zip(entries) {
            let (cell, parent) = (grid.cell(entry.node), discoveries.get(entry.parent as usize));
            let steps = parent.map_or(0, |parent| parent.steps + 1);
            let discovery = Discovery {
                cell,
                steps: if method.algorithm.weighs_costs() { steps } else { entry.distance },
                distance: entry.distance,
                via: parent.map(|_| entry.via),
                estimate: estimate.at(cell),
                is_from_goal: parent.map_or(id > 0, |parent| parent.is_from_goal),
                found_at: parent.and_then(|parent| parent.taken_at).unwrap_or(0),
                taken_at: taken_at[entry.node as usize],
                replaces: latest.get(cell).flatten(),
                parent: entry.parent,
            };
            latest.set(cell, Some(id));
            distinct += usize::from(discovery.replaces.is_none());
            largest_frontier = largest_frontier.max(distinct - discovery.found_at as usize);
            discoveries.push(discovery);
        }
        let (expanded, taken) = (search.expanded(), taken.to_vec());
        Self { method, is_reported: false, outcome, expanded, discoveries, taken, latest, largest_frontier }
    }

    /// Someone else's search, of which only the cells that it `visited` and its `outcome` are known. Each step takes
    /// one of those cells, less any repeats and walls, and no frontier is seen.
    pub fn reported(grid: &Grid, visited: &[Cell], outcome: Result<Path, NoRoute>) -> Self {
        let mut latest = Board::filled(grid.area().width(), grid.area().height(), None);
        let mut discoveries: Vec<Discovery> = Vec::new();
        for &cell in visited.iter().filter(|&&cell| grid.is_walkable(cell)) {
            let id = discoveries.len() as u32;
            if latest.get(cell) == Some(None) {
                latest.set(cell, Some(id));
                discoveries.push(Discovery {
                    cell,
                    found_at: id + 1,
                    taken_at: Some(id + 1),
                    ..Discovery::default()
                });
            }
        }
        let took_goal = outcome.as_ref().is_ok_and(|path| latest.get(path.end()).flatten().is_some());
        Self {
            method: Method::default(),
            is_reported: true,
            outcome,
            expanded: discoveries.len() - usize::from(took_goal),
            taken: (0..discoveries.len() as u32).collect(),
            discoveries,
            latest,
            largest_frontier: 0,
        }
    }

    /// Whether it is someone else's search.
    pub const fn is_reported(&self) -> bool {
        self.is_reported
    }

    /// What the search is called.
    pub fn name(&self) -> String {
        if self.is_reported { "Your search".to_owned() } else { self.method.name() }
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

    /// The finding from which `found` was reached, unless the search set out from it.
    pub fn parent(&self, found: &Discovery) -> Option<Discovery> {
        found.via.map(|_| self.discoveries[found.parent as usize])
    }

    /// The `f` of `found`: its distance plus its weighted estimate.
    pub fn total(&self, found: &Discovery) -> f64 {
        let weight = if self.method.is_tuned() { self.method.weight } else { Weight::ONE };
        weight.sum(found.distance, found.estimate)
    }

    /// The letter and the value of the number that the search sorts `found` by, if it sorts.
    pub fn priority(&self, found: &Discovery) -> Option<(char, f64)> {
        let (letter, value) = match self.method.algorithm {
            Algorithm::Bfs | Algorithm::Dfs | Algorithm::Bidirectional => return None,
            Algorithm::AStar | Algorithm::Jump => ('f', self.total(found)),
            Algorithm::Dijkstra => ('g', found.distance.into()),
            Algorithm::Greedy => ('h', found.estimate),
        };
        Some((letter, value))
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
        let Method { algorithm, ties, .. } = self.method;
        if algorithm == Algorithm::Dfs || (algorithm.sorts() && ties == Ties::Newest) {
            waiting.reverse();
        }
        // The cell where two sides meet goes ahead of its turn.
        let is_next =
            |found: &Discovery| algorithm == Algorithm::Bidirectional && found.taken_at == Some(step + 1);
        waiting
            .sort_by_key(|found| (!is_next(found), self.priority(found).map(|(_, value)| value.to_bits())));
        waiting
    }

    /// A cell in words, with the number that it is sorted by, if any: `(3,1) f=7`.
    pub fn describe(&self, found: &Discovery) -> String {
        match self.priority(found) {
            Some((letter, value)) => format!("{} {letter}={}", found.cell, short_number(value, 3)),
            None => found.cell.to_string(),
        }
    }

    fn found_until(&self, step: u32) -> &[Discovery] {
        &self.discoveries[..self.discoveries.partition_point(|found| found.found_at <= step)]
    }
}

/// `value` to at most so many `decimals`.
///
/// ```
/// assert_eq!([7.0, 2_f64.sqrt()].map(|value| breadfirst::pathing::short_number(value, 2)), ["7", "1.41"]);
/// ```
pub fn short_number(value: f64, decimals: u8) -> String {
    let scale = f64::from(10_u32.pow(decimals.into()));
    ((value * scale).round() / scale).to_string()
}
