//! Places on the maze.

use std::fmt;

use serde::Serialize;

use super::Direction;

/// A column and a row, counted from 0 at the top left of the maze as it is typed.
///
/// A cell may lie off the map, as the point that a ghost aims at often does.
///
/// ```
/// use breadfirst::grid::{Cell, Direction};
///
/// assert_eq!(Cell::new(3, 1).ahead(Direction::Up, 2).to_string(), "(3,-1)");
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize)]
#[serde(into = "(i32, i32)")]
pub struct Cell {
    pub x: i32,
    pub y: i32,
}

impl Cell {
    /// The cell in column `x` and row `y`.
    pub const fn new(x: i32, y: i32) -> Self {
        Self { x, y }
    }

    /// The cell `steps` away in a straight line, whatever lies between.
    pub const fn ahead(self, direction: Direction, steps: i32) -> Self {
        let (x, y) = direction.offset();
        Self::new(self.x + x * steps, self.y + y * steps)
    }

    /// The square of the straight-line distance, which compares like the distance and stays exact.
    pub fn distance_squared(self, other: Self) -> i64 {
        i64::from(self.x - other.x).pow(2) + i64::from(self.y - other.y).pow(2)
    }
}

impl From<Cell> for (i32, i32) {
    fn from(cell: Cell) -> Self {
        (cell.x, cell.y)
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "({},{})", self.x, self.y)
    }
}

/// A rectangle of cells, both corners included.
///
/// ```
/// use breadfirst::grid::{Area, Cell};
///
/// let area = Area::between(Cell::new(4, 1), Cell::new(2, 2));
/// assert_eq!(area.cells().count(), 6);
/// assert!(area.contains(Cell::new(3, 2)));
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Area {
    pub min: Cell,
    pub max: Cell,
}

impl Area {
    /// The area that has these two cells at opposite corners.
    pub fn between(one: Cell, other: Cell) -> Self {
        Self { min: one, max: one }.including(other)
    }

    /// The least area that holds all of `cells`, if there are any.
    pub fn around(mut cells: impl Iterator<Item = Cell>) -> Option<Self> {
        let first = cells.next()?;
        Some(cells.fold(Self::between(first, first), Self::including))
    }

    /// This area, grown just enough to hold `cell`.
    pub fn including(self, cell: Cell) -> Self {
        Self {
            min: Cell::new(self.min.x.min(cell.x), self.min.y.min(cell.y)),
            max: Cell::new(self.max.x.max(cell.x), self.max.y.max(cell.y)),
        }
    }

    /// How many columns it spans.
    pub const fn width(self) -> i32 {
        self.max.x - self.min.x + 1
    }

    /// How many rows it spans.
    pub const fn height(self) -> i32 {
        self.max.y - self.min.y + 1
    }

    /// Whether `cell` is one of its cells.
    pub fn contains(self, cell: Cell) -> bool {
        self.nearest(cell) == cell
    }

    /// Its cell that is nearest to `cell`.
    pub fn nearest(self, cell: Cell) -> Cell {
        Cell::new(cell.x.min(self.max.x).max(self.min.x), cell.y.min(self.max.y).max(self.min.y))
    }

    /// The cells along its four sides, in reading order.
    pub fn border(self) -> impl Iterator<Item = Cell> {
        (self.min.y..=self.max.y).flat_map(move |y| {
            let stride = if y == self.min.y || y == self.max.y { 1 } else { (self.width() - 1).max(1) };
            (self.min.x..=self.max.x).step_by(stride as usize).map(move |x| Cell::new(x, y))
        })
    }

    /// Its cells in reading order.
    pub fn cells(self) -> impl Iterator<Item = Cell> + Clone {
        (self.min.y..=self.max.y).flat_map(move |y| (self.min.x..=self.max.x).map(move |x| Cell::new(x, y)))
    }
}
