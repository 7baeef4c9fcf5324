//! Each search, as a frontier and a priority for the one loop in `record.rs`.

use super::frontier::{Buckets, EntryId, Heap, HeapStorage, Queue, Stack};
use super::jump::Jumps;
use super::record::{Entry, Record, Run, UNSEEN};
use super::{Algorithm, Estimate, Method, NoRoute, Order, Path, Ties, Visit, bidirectional};
use crate::grid::{Cell, Grid, Node};

/// A cell that [`Search::explore`] has taken from its frontier.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Reached {
    pub cell: Cell,
    /// How far it is from the start.
    pub steps: u32,
}

/// A frontier search and its buffers. Keep one and reuse it: after the first search on a grid it
/// allocates nothing.
#[derive(Clone, Debug, Default)]
pub struct Search {
    pub(super) record: Record,
    /// Room for whichever frontier is in use.
    waiting: Vec<EntryId>,
    heap: HeapStorage,
    jumps: Jumps,
}

impl Search {
    /// Fills `path` with a route from `start` to `goal`, which has no steps if they are one cell.
    ///
    /// # Errors
    ///
    /// If an end is no floor, the goal is out of reach, or the algorithm does not [suit](Algorithm::suits) the
    /// grid. `path` then stays at `start`.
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

        let Method { algorithm, order, ties, weight, .. } = method;
        let (goal_node, most_entries) = (grid.node(goal), self.record.room());
        let until_goal = |entry: Entry| if entry.node == goal_node { Visit::Stop } else { Visit::Expand };
        let run = Run { links: grid.all_links(), start: grid.node(start), order, visit: until_goal };
        let (one, as_found, unsorted) = (|_| 1, |distance| distance, |_, _| 0);
        // One step raises A*'s total by its cost, and by 1 more estimated at most.
        let spread = |highest_cost: u32| highest_cost + 1;
        let guess = |node| grid.direct_estimate(grid.cell(node), goal);
        match algorithm {
            Algorithm::Bfs => self.record.fill(run, Queue::default(), one, as_found, unsorted),
            // Marking a cell only once it is taken lets a later, deeper route find it again.
            Algorithm::Dfs => {
                self.record.fill(run, Stack::new(&mut self.waiting, most_entries), one, |_| UNSEEN, unsorted);
            }
            // Greedy takes no notice of steps, so a second way to a cell is never better.
            Algorithm::Greedy => {
                let spread = grid.area().width() + grid.area().height();
                let buckets = Buckets::new(&mut self.waiting, most_entries, spread as u32, ties);
                self.record.fill(run, buckets, one, |_| 1, |node, _| guess(node));
            }
            Algorithm::AStar if method.is_tuned() => {
                let (heap, estimate) = (Heap::new(&mut self.heap, ties), Estimate::new(grid, goal, method));
                let total = |node, cost| weight.sum(cost, estimate.at(grid.cell(node)));
                self.record.fill(run, heap, |node| grid.node_cost(node), as_found, total);
            }
            // The same as the next, less the looking up of costs and portals that are not there.
            Algorithm::AStar if !grid.has_costs() && !grid.has_portals() => {
                let buckets = Buckets::new(&mut self.waiting, most_entries, spread(1), ties);
                self.record.fill(run, buckets, one, as_found, |node, steps| steps + guess(node));
            }
            Algorithm::AStar | Algorithm::Dijkstra => {
                let buckets =
                    Buckets::new(&mut self.waiting, most_entries, spread(grid.highest_cost()), ties);
                let left = |node| {
                    if algorithm == Algorithm::AStar { grid.estimate(grid.cell(node), goal) } else { 0 }
                };
                self.record.fill(
                    run,
                    buckets,
                    |node| grid.node_cost(node),
                    as_found,
                    |node, cost| cost + left(node),
                );
            }
            Algorithm::Bidirectional => {
                let found = bidirectional::find(&mut self.record, grid, goal_node, order, path);
                return found.ok_or(NoRoute::OutOfReach(goal));
            }
            Algorithm::Jump if !algorithm.suits(grid) => return Err(NoRoute::UnevenFloor),
            Algorithm::Jump => {
                let found = self.jumps.find(
                    &mut self.record,
                    Heap::new(&mut self.heap, ties),
                    grid,
                    goal,
                    order,
                    path,
                );
                return found.ok_or(NoRoute::OutOfReach(goal));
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
        visit: impl FnMut(Reached) -> Visit,
    ) -> Option<Reached> {
        self.spread(grid, grid.all_links(), false, start, visit)
    }

    /// As [`Search::explore`], but against the arrows: it shows the cells from which `goal` can be reached.
    pub fn explore_back(
        &mut self,
        grid: &Grid,
        goal: Cell,
        visit: impl FnMut(Reached) -> Visit,
    ) -> Option<Reached> {
        self.spread(grid, grid.back_links(), false, goal, visit)
    }

    /// As [`Search::explore`], but cheapest first. Each cell counts for as many steps as it costs.
    pub fn explore_by_cost(
        &mut self,
        grid: &Grid,
        start: Cell,
        visit: impl FnMut(Reached) -> Visit,
    ) -> Option<Reached> {
        self.spread(grid, grid.all_links(), grid.has_costs(), start, visit)
    }

    #[inline]
    pub(super) fn spread(
        &mut self,
        grid: &Grid,
        links: &[[Node; 4]],
        weighs_costs: bool,
        start: Cell,
        mut visit: impl FnMut(Reached) -> Visit,
    ) -> Option<Reached> {
        self.record.reset(grid);
        if !grid.is_walkable(start) {
            return None;
        }
        let reached = |entry: Entry| Reached { cell: grid.cell(entry.node), steps: entry.distance };
        let visit = |entry| visit(reached(entry));
        let run = Run { links, start: grid.node(start), order: Order::default(), visit };
        if weighs_costs {
            let buckets =
                Buckets::new(&mut self.waiting, self.record.room(), grid.highest_cost(), Ties::Oldest);
            self.record.fill(run, buckets, |node| grid.node_cost(node), |cost| cost, |_, cost| cost);
        } else {
            self.record.fill(run, Queue::default(), |_| 1, |steps| steps, |_, _| 0);
        }
        self.record.stopped_at.map(|entry| reached(self.record.entries()[entry as usize]))
    }

    /// How many distinct cells the last search took from its frontier before the goal or, from both ends, before
    /// the cell where they meet.
    pub fn expanded(&self) -> usize {
        self.record.taken().len() - usize::from(self.record.stopped_at.is_some())
    }
}
