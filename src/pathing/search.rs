//! The one frontier search behind every route, field and picture in the game.

use super::frontier::{Buckets, EntryId, Frontier, Queue, Stack};
use super::{Algorithm, Method, NoRoute, Order, Path};
use crate::grid::{Cell, Direction, Grid, Node, WALL};

/// The mark of a cell that any route may enter.
const UNSEEN: u32 = u32::MAX;
/// The mark of a cell that no route may enter: a wall, or one that has been taken.
const CLOSED: u32 = 0;
/// One step raises A*'s total by 2 at most: 1 more walked and 1 more estimated.
const A_STAR_SPREAD: u32 = 2;

/// One finding of a cell: how it was reached, and from which earlier finding.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Entry {
    pub(super) node: Node,
    pub(super) steps: u32,
    pub(super) parent: EntryId,
    pub(super) via: Direction,
}

/// A cell that [`Search::explore`] has taken from its frontier.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Reached {
    pub cell: Cell,
    /// How far it is from the start.
    pub steps: u32,
}

/// What a search does with the cell that it has just taken.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Visit {
    /// Look at its neighbours.
    Expand,
    /// Go no further this way.
    Skip,
    /// End the search here.
    Stop,
}

/// A frontier search and its buffers. Keep one and reuse it: after the first search on a grid it
/// allocates nothing.
#[derive(Clone, Debug, Default)]
pub struct Search {
    pub(super) record: Record,
    /// Room for whichever frontier is in use.
    waiting: Vec<EntryId>,
}

impl Search {
    /// Fills `path` with a route from `start` to `goal`, which has no steps if they are one cell.
    ///
    /// # Errors
    ///
    /// If an end is no floor or the goal is out of reach. `path` then stays at `start`.
    ///
    /// ```
    /// use breadfirst::grid::{Cell, Grid};
    /// use breadfirst::pathing::{Algorithm, NoRoute, Path, Search};
    ///
    /// let grid = Grid::from_rows(&["  # "], false);
    /// let (mut search, mut path) = (Search::default(), Path::default());
    /// let goal = Cell::new(3, 0);
    /// let result = search.find(&grid, Cell::new(0, 0), goal, Algorithm::AStar.into(), &mut path);
    /// assert_eq!(result, Err(NoRoute::OutOfReach(goal)));
    /// assert_eq!(search.expanded(), 2);
    /// ```
    pub fn find(
        &mut self,
        grid: &Grid,
        start: Cell,
        goal: Cell,
        method: Method,
        path: &mut Path,
    ) -> Result<(), NoRoute> {
        path.begin(start);
        self.record.reset(grid);
        NoRoute::check_ends(grid, start, goal)?;

        let Method { algorithm, order, ties } = method;
        let (goal_node, most_entries) = (grid.node(goal), self.record.entries.len());
        let until_goal = |entry: Entry| if entry.node == goal_node { Visit::Stop } else { Visit::Expand };
        let rank = |algorithm, node, steps| priority(algorithm, grid, goal, node, steps);
        let run = Run { grid, start: grid.node(start), order, visit: until_goal };
        match algorithm {
            Algorithm::Bfs => self.record.fill(run, Queue::default(), |steps| steps, |_, _| 0),
            // Marking a cell only once it is taken lets a later, deeper route find it again.
            Algorithm::Dfs => {
                self.record.fill(run, Stack::new(&mut self.waiting, most_entries), |_| UNSEEN, |_, _| 0);
            }
            Algorithm::AStar => {
                let buckets = Buckets::new(&mut self.waiting, most_entries, A_STAR_SPREAD, ties);
                self.record.fill(
                    run,
                    buckets,
                    |steps| steps,
                    |node, steps| rank(Algorithm::AStar, node, steps),
                );
            }
            // Greedy takes no notice of steps, so a second way to a cell is never better.
            Algorithm::Greedy => {
                let spread = grid.area().width() + grid.area().height();
                let buckets = Buckets::new(&mut self.waiting, most_entries, spread as u32, ties);
                self.record.fill(run, buckets, |_| 1, |node, steps| rank(Algorithm::Greedy, node, steps));
            }
        }
        self.record.walk_back(grid, path).ok_or(NoRoute::OutOfReach(goal))
    }

    /// Spreads breadth-first from `start` and shows `visit` each cell, nearest first. Returns the
    /// cell at which `visit` stopped it, if it did.
    ///
    /// ```
    /// use breadfirst::grid::{Cell, Grid};
    /// use breadfirst::pathing::{Search, Visit};
    ///
    /// let grid = Grid::from_rows(&["    ", "## #"], false);
    /// let junction = Search::default().explore(&grid, Cell::new(0, 0), |reached| {
    ///     if grid.is_junction(reached.cell) { Visit::Stop } else { Visit::Expand }
    /// });
    /// assert_eq!(junction.map(|reached| reached.steps), Some(2));
    /// ```
    pub fn explore(
        &mut self,
        grid: &Grid,
        start: Cell,
        mut visit: impl FnMut(Reached) -> Visit,
    ) -> Option<Reached> {
        self.record.reset(grid);
        if !grid.is_walkable(start) {
            return None;
        }
        let reached = |entry: Entry| Reached { cell: grid.cell(entry.node), steps: entry.steps };
        let visit = |entry| visit(reached(entry));
        let run = Run { grid, start: grid.node(start), order: Order::default(), visit };
        self.record.fill(run, Queue::default(), |steps| steps, |_, _| 0);
        self.record.stopped_at.map(|entry| reached(self.record.entries[entry as usize]))
    }

    /// How many distinct cells the last search took from its frontier before the goal.
    pub fn expanded(&self) -> usize {
        self.record.taken().len() - usize::from(self.record.stopped_at.is_some())
    }
}

/// The number that `algorithm` sorts a waiting cell by, lowest first. BFS and DFS do not sort.
#[inline]
pub(super) fn priority(algorithm: Algorithm, grid: &Grid, goal: Cell, node: Node, steps: u32) -> u32 {
    match algorithm {
        Algorithm::Bfs | Algorithm::Dfs => 0,
        Algorithm::AStar => steps + grid.estimate(grid.cell(node), goal),
        Algorithm::Greedy => grid.estimate(grid.cell(node), goal),
    }
}

/// What all searches are told, whatever their frontier.
struct Run<'a, V> {
    grid: &'a Grid,
    start: Node,
    order: Order,
    visit: V,
}

/// Everything that a search found and took, in order. Routes are read from it and so are the lab's
/// steps, which is why showing a search needs no second implementation.
#[derive(Clone, Debug, Default)]
pub(super) struct Record {
    /// For each node, the number that a route must come under in order to enter it.
    marks: Vec<u32>,
    entries: Vec<Entry>,
    found: usize,
    taken: Vec<EntryId>,
    taken_count: usize,
    stopped_at: Option<EntryId>,
}

impl Record {
    /// The search itself. `mark` gives what a cell is marked with when found after so many steps.
    #[inline]
    fn fill<F: Frontier>(
        &mut self,
        mut run: Run<'_, impl FnMut(Entry) -> Visit>,
        mut frontier: F,
        mark: impl Fn(u32) -> u32,
        priority: impl Fn(Node, u32) -> u32,
    ) {
        let (marks, entries, taken) = (&mut self.marks[..], &mut self.entries[..], &mut self.taken[..]);
        let (mut found, mut taken_count) = (1, 0);
        entries[0] = Entry { node: run.start, ..Entry::default() };
        marks[run.start as usize] = mark(0);
        frontier.put(0, || priority(run.start, 0));

        while let Some(parent) = frontier.take(found) {
            let entry = entries[parent as usize];
            if F::HOLDS_REPEATS {
                if parent != 0 && marks[entry.node as usize] == CLOSED {
                    continue;
                }
                marks[entry.node as usize] = CLOSED;
            }
            taken[taken_count] = parent;
            taken_count += 1;

            match (run.visit)(entry) {
                Visit::Expand => {}
                Visit::Skip => continue,
                Visit::Stop => {
                    self.stopped_at = Some(parent);
                    break;
                }
            }

            let (neighbours, steps) = (run.grid.links(entry.node), entry.steps + 1);
            // Every neighbour is written down, and only a new one is kept. That spares the processor
            // a branch that it would get wrong at every bend.
            let room: &mut [Entry; 4] =
                entries[found..].first_chunk_mut().expect("there is room for every link");
            let mut kept = 0;
            for via in run.order.0 {
                let node = neighbours[via as usize];
                let (old, new) = (marks[node as usize], mark(steps));
                room[kept % 4] = Entry { node, steps, parent, via };
                marks[node as usize] = old.min(new);
                if steps < old {
                    frontier.put((found + kept) as EntryId, || priority(node, steps));
                }
                kept += usize::from(steps < old);
            }
            found += kept;
        }
        (self.found, self.taken_count) = (found, taken_count);
    }

    /// Follows parents from where the search stopped back to its start.
    fn walk_back(&self, grid: &Grid, path: &mut Path) -> Option<()> {
        let mut entry = self.entries[self.stopped_at? as usize];
        path.end = grid.cell(entry.node);
        path.steps.resize(entry.steps as usize, Direction::Up);
        for step in path.steps.iter_mut().rev() {
            *step = entry.via;
            entry = self.entries[entry.parent as usize];
        }
        Some(())
    }

    /// Forgets the last search, at a cost that follows its size and not the grid's.
    fn reset(&mut self, grid: &Grid) {
        let nodes = grid.node_count();
        if self.marks.len() < nodes {
            self.marks = vec![UNSEEN; nodes];
            self.taken = vec![0; nodes];
            // Each link between two cells adds one entry at most, and a cell has two links of its own.
            self.entries = vec![Entry::default(); 2 * nodes + 4];
        } else if self.found > self.marks.len() / 16 {
            self.marks.fill(UNSEEN);
        } else {
            for entry in &self.entries[..self.found] {
                self.marks[entry.node as usize] = UNSEEN;
            }
        }
        self.marks[WALL as usize] = CLOSED;
        (self.found, self.taken_count, self.stopped_at) = (0, 0, None);
    }

    /// Everything found, in the order of finding.
    pub(super) fn entries(&self) -> &[Entry] {
        &self.entries[..self.found]
    }

    /// The entries taken from the frontier, in the order of taking, less the stale ones.
    pub(super) fn taken(&self) -> &[EntryId] {
        &self.taken[..self.taken_count]
    }

    /// After a BFS, how many steps `node` is from the start. Meaningless for a wall.
    pub(super) fn steps_to(&self, node: Node) -> u32 {
        self.marks[node as usize]
    }
}
