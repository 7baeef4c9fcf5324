//! BFS distance fields, remembered for callers that ask about the same goal again and again.

use super::{NoRoute, Path, Search, Visit};
use crate::grid::{Cell, Direction, Grid, Node, WALL};

/// The memory that remembered fields may take. Past it the oldest is forgotten.
const BUDGET_BYTES: usize = 64 << 20;

/// One cell of a field, in two bytes: the steps to the goal, and the first of those steps.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Signpost(u16);

impl Signpost {
    const OUT_OF_REACH: Self = Self(u16::MAX);

    fn new(steps: u32, way: Direction) -> Self {
        Self((steps.min(Fields::FARTHEST) as u16) << 2 | way as u16)
    }

    fn steps(self) -> Option<u32> {
        (self != Self::OUT_OF_REACH).then_some(u32::from(self.0 >> 2))
    }

    fn way(self) -> Direction {
        Direction::ALL[usize::from(self.0 & 3)]
    }
}

/// For each goal asked about, how far every cell of one grid is from it.
///
/// Walking down a field, always taking the first of up, right, down and left that gets closer,
/// gives the very route that [`Search::find`] gives with the default method.
///
/// ```
/// use breadfirst::grid::{Cell, Grid};
/// use breadfirst::pathing::{Fields, Path};
///
/// let grid = Grid::from_rows(&["   ", "## ", "   "], false);
/// let (start, goal) = (Cell::new(0, 0), Cell::new(0, 2));
/// let (mut fields, mut path) = (Fields::new(&grid), Path::default());
/// assert_eq!(fields.distance(&grid, start, goal), Some(6));
/// fields.find(&grid, start, goal, &mut path)?;
/// assert_eq!(path.end(), goal);
/// # Ok::<(), breadfirst::pathing::NoRoute>(())
/// ```
#[derive(Debug)]
pub struct Fields {
    /// Every remembered field, end to end.
    signposts: Vec<Signpost>,
    /// For each goal node, which of the remembered fields is its own.
    slot_of: Vec<Option<u16>>,
    /// For each remembered field, its goal.
    goals: Vec<Node>,
    slots: usize,
    next_slot: usize,
    search: Search,
    is_outward: bool,
}

impl Fields {
    /// Longer distances are reported as this one. Routes are exact at any length.
    pub const FARTHEST: u32 = 16_382;

    /// Room for the fields of `grid`, which every later call must be given again.
    pub fn new(grid: &Grid) -> Self {
        Self::with_budget(grid, BUDGET_BYTES)
    }

    /// Fields that spread the other way and weigh costs, so that `distance` is the cost from its `goal` to its
    /// `start`. They give no routes.
    pub(crate) fn outward(grid: &Grid) -> Self {
        Self { is_outward: true, ..Self::new(grid) }
    }

    pub(super) fn with_budget(grid: &Grid, bytes: usize) -> Self {
        let nodes = grid.node_count();
        let slots = (bytes / (nodes * size_of::<Signpost>())).clamp(1, nodes);
        Self {
            signposts: Vec::with_capacity(slots * nodes),
            slot_of: vec![None; nodes],
            goals: Vec::with_capacity(slots),
            slots,
            next_slot: 0,
            search: Search::default(),
            is_outward: false,
        }
    }

    /// The steps from `start` to `goal`, or `None` if no route joins them.
    #[inline]
    pub fn distance(&mut self, grid: &Grid, start: Cell, goal: Cell) -> Option<u32> {
        self.field(grid, grid.node(goal))[grid.node(start) as usize].steps()
    }

    /// Fills `path` with the BFS route from `start` to `goal`.
    ///
    /// # Errors
    ///
    /// As [`Search::find`].
    pub fn find(&mut self, grid: &Grid, start: Cell, goal: Cell, path: &mut Path) -> Result<(), NoRoute> {
        path.begin(start);
        NoRoute::check_ends(grid, start, goal)?;
        let (mut node, goal_node) = (grid.node(start), grid.node(goal));
        let field = self.field(grid, goal_node);
        // One round does it, unless the route is longer than the farthest distance.
        while node != goal_node {
            let steps = field[node as usize].steps().ok_or(NoRoute::OutOfReach(goal))?;
            path.steps.extend((0..steps).map(|_| {
                let way = field[node as usize].way();
                node = grid.link(node, way);
                way
            }));
        }
        path.end = goal;
        Ok(())
    }

    /// The memory that the fields remembered so far take.
    pub fn bytes(&self) -> usize {
        size_of_val(&self.signposts[..])
    }

    #[inline]
    fn field(&mut self, grid: &Grid, goal: Node) -> &[Signpost] {
        let nodes = self.slot_of.len();
        let slot = self.slot_of[goal as usize].map_or_else(|| self.build(grid, goal), usize::from);
        &self.signposts[slot * nodes..][..nodes]
    }

    #[cold]
    fn build(&mut self, grid: &Grid, goal: Node) -> usize {
        let (nodes, slot) = (self.slot_of.len(), self.next_slot);
        self.next_slot = (slot + 1) % self.slots;
        if let Some(oldest) = self.goals.get_mut(slot) {
            self.slot_of[*oldest as usize] = None;
            *oldest = goal;
        } else {
            self.goals.push(goal);
            self.signposts.resize((slot + 1) * nodes, Signpost::OUT_OF_REACH);
        }
        self.slot_of[goal as usize] = Some(slot as u16);

        let field = &mut self.signposts[slot * nodes..][..nodes];
        field.fill(Signpost::OUT_OF_REACH);
        if goal == WALL {
            return slot;
        }
        if self.is_outward {
            self.search.explore_by_cost(grid, grid.cell(goal), |_| Visit::Expand);
        } else {
            self.search.explore_back(grid, grid.cell(goal), |_| Visit::Expand);
        }
        let record = &self.search.record;
        if self.is_outward {
            // Such a field is asked only for distances. Of a cell's findings, the last is the cheapest.
            for entry in record.entries() {
                field[entry.node as usize] = Signpost::new(entry.distance, entry.via);
            }
            return slot;
        }
        for entry in record.entries() {
            // Not the parent that found this cell: that would break ties from the goal's end.
            let closer =
                grid.links(entry.node).map(|next| next != WALL && record.steps_to(next) < entry.distance);
            let way = closer.iter().position(|&closer| closer).unwrap_or(0);
            field[entry.node as usize] = Signpost::new(entry.distance, Direction::ALL[way]);
        }
        slot
    }
}
