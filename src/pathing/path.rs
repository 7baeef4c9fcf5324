//! What a search gives: a path, or the reason why there is none.

use crate::grid::{Cell, Direction, Grid};

/// A walk across a grid, kept as one byte a step. Searches refill it, so it can be reused.
///
/// ```
/// use breadfirst::grid::{Cell, Direction, Grid};
/// use breadfirst::pathing::Path;
///
/// let grid = Grid::from_rows(&["   "], false);
/// let mut path = Path::default();
/// path.begin(Cell::new(0, 0));
/// path.push(&grid, Direction::Right);
/// assert_eq!(path.cells(&grid).collect::<Vec<_>>(), [Cell::new(0, 0), Cell::new(1, 0)]);
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Path {
    pub(super) start: Cell,
    pub(super) end: Cell,
    pub(super) steps: Vec<Direction>,
}

impl Path {
    /// An empty path at `start`, with room for so many `steps` before it has to allocate.
    pub fn with_capacity(start: Cell, steps: usize) -> Self {
        Self { start, end: start, steps: Vec::with_capacity(steps) }
    }

    /// Empties the path and puts both of its ends at `start`.
    pub fn begin(&mut self, start: Cell) {
        (self.start, self.end) = (start, start);
        self.steps.clear();
    }

    /// Adds a step, unless a wall is in the way.
    pub fn push(&mut self, grid: &Grid, direction: Direction) {
        if let Some(next) = grid.step(self.end, direction) {
            self.end = next;
            self.steps.push(direction);
        }
    }

    /// Cuts it to at most so many `steps`, and gives back the memory of the rest.
    pub fn truncate(&mut self, grid: &Grid, steps: usize) {
        if self.len() > steps {
            self.steps.truncate(steps);
            self.steps.shrink_to_fit();
            self.end = self.cells(grid).last().unwrap_or(self.start);
        }
    }

    /// Its first cell.
    pub const fn start(&self) -> Cell {
        self.start
    }

    /// Its last cell.
    pub const fn end(&self) -> Cell {
        self.end
    }

    /// The direction of each step.
    pub fn steps(&self) -> &[Direction] {
        &self.steps
    }

    /// The number of steps, which is one less than the number of cells.
    pub const fn len(&self) -> usize {
        self.steps.len()
    }

    /// Whether it has no steps.
    pub const fn is_empty(&self) -> bool {
        self.steps.is_empty()
    }

    /// The sum of the costs of the cells that it enters.
    pub fn cost(&self, grid: &Grid) -> u32 {
        self.cells(grid).skip(1).map(|cell| grid.cost(cell)).sum()
    }

    /// Its cells, both ends included.
    pub fn cells(&self, grid: &Grid) -> impl Iterator<Item = Cell> {
        grid.walk(self.start, &self.steps)
    }
}

/// Why a search found no route. A search never moves either end.
///
/// ```
/// use breadfirst::grid::Cell;
/// use breadfirst::pathing::NoRoute;
///
/// assert_eq!(NoRoute::GoalInWall(Cell::new(2, 0)).to_string(), "the goal (2,0) is in a wall");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum NoRoute {
    #[error("the start {0} is off the map")]
    StartOffMap(Cell),
    #[error("the start {0} is in a wall")]
    StartInWall(Cell),
    #[error("the goal {0} is off the map")]
    GoalOffMap(Cell),
    #[error("the goal {0} is in a wall")]
    GoalInWall(Cell),
    #[error("the goal {0} is out of reach")]
    OutOfReach(Cell),
    #[error("jump points need floor with no costs, arrows or portals; use A*")]
    UnevenFloor,
}

impl NoRoute {
    /// The reason in words, with the size of `grid` if an end is off it.
    pub fn explained(self, grid: &Grid) -> String {
        match self {
            Self::StartOffMap(_) | Self::GoalOffMap(_) => {
                format!("{self}, which is {}×{}", grid.area().width(), grid.area().height())
            }
            _ => self.to_string(),
        }
    }

    /// Refuses ends that are no floor.
    pub(super) fn check_ends(grid: &Grid, start: Cell, goal: Cell) -> Result<(), Self> {
        match (grid.is_walkable(start), grid.is_walkable(goal)) {
            (true, true) => Ok(()),
            (false, _) if grid.area().contains(start) => Err(Self::StartInWall(start)),
            (false, _) => Err(Self::StartOffMap(start)),
            _ if grid.area().contains(goal) => Err(Self::GoalInWall(goal)),
            _ => Err(Self::GoalOffMap(goal)),
        }
    }
}
