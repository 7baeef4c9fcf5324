//! Which cells can reach which.

use super::{Search, Visit};
use crate::grid::{Area, Board, Cell, Grid};

/// A grid's floor, divided into the pieces that are connected. It takes no notice of arrows.
///
/// ```
/// use breadfirst::grid::{Cell, Grid};
/// use breadfirst::pathing::Regions;
///
/// let regions = Regions::new(&Grid::from_rows(&["  #   "], false));
/// let (left, right) = (Cell::new(0, 0), Cell::new(5, 0));
/// assert!(!regions.connected(left, right));
/// assert_eq!(regions.nearest_reachable(left, right), Cell::new(1, 0));
/// assert_eq!(regions.largest().len(), 3);
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Regions {
    labels: Board<Option<u32>>,
    /// Every floor cell, region by region.
    cells: Vec<Cell>,
    by_label: Vec<Region>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
struct Region {
    cells: std::ops::Range<usize>,
    bounds: Area,
}

impl Regions {
    /// Finds the regions, in time that grows with the number of cells.
    pub fn new(grid: &Grid) -> Self {
        let mut labels = Board::filled(grid.area().width(), grid.area().height(), None);
        let (mut cells, mut regions, mut search) = (Vec::new(), Vec::new(), Search::default());
        for &seed in grid.cells() {
            if labels.get(seed).flatten().is_some() {
                continue;
            }
            let (first, mut bounds) = (cells.len(), Area::between(seed, seed));
            search.spread(grid, grid.two_way_links(), false, seed, |reached| {
                labels.set(reached.cell, Some(regions.len() as u32));
                cells.push(reached.cell);
                bounds = bounds.including(reached.cell);
                Visit::Expand
            });
            regions.push(Region { cells: first..cells.len(), bounds });
        }
        Self { labels, cells, by_label: regions }
    }

    /// Whether both cells are floor and a route joins them.
    pub fn connected(&self, one: Cell, other: Cell) -> bool {
        self.label(one).is_some() && self.label(one) == self.label(other)
    }

    /// Every cell that can be reached from `cell`, itself included. Empty for a wall.
    pub fn reachable_from(&self, cell: Cell) -> &[Cell] {
        self.region(cell).map_or(&[], |region| &self.cells[region.cells.clone()])
    }

    /// The cells of the largest region. Empty if there is no floor.
    pub fn largest(&self) -> &[Cell] {
        (self.by_label.iter().rev().max_by_key(|region| region.cells.len()))
            .map_or(&[], |region| &self.cells[region.cells.clone()])
    }

    /// Of the cells that can be reached from `start`, the one nearest to `wish` in a straight line.
    /// Of equals it is the first in reading order.
    pub fn nearest_reachable(&self, start: Cell, wish: Cell) -> Cell {
        if self.connected(start, wish) {
            return wish;
        }
        let Some(region) = self.region(start) else { return start };
        let rank = |cell| nearness(cell, wish);
        let centre = region.bounds.nearest(wish);
        let mut best = start;
        // Looks in ever larger squares, until nothing outside the last one could be as near.
        for reach in (1..).map(|doublings| 1_i32 << doublings) {
            let corner = |offset| region.bounds.nearest(Cell::new(centre.x + offset, centre.y + offset));
            for cell in Area::between(corner(-reach), corner(reach)).cells() {
                if rank(cell) < rank(best) && self.connected(start, cell) {
                    best = cell;
                }
            }
            if best.distance_squared(wish) <= centre.distance_squared(wish) + i64::from(reach).pow(2) {
                break;
            }
        }
        best
    }

    fn label(&self, cell: Cell) -> Option<u32> {
        self.labels.get(cell).flatten()
    }

    fn region(&self, cell: Cell) -> Option<&Region> {
        self.label(cell).map(|label| &self.by_label[label as usize])
    }
}

impl Search {
    /// As [`Regions::nearest_reachable`], but it obeys arrows, for which it has to search.
    pub fn nearest_reachable(&mut self, grid: &Grid, start: Cell, wish: Cell) -> Cell {
        let mut best = start;
        self.explore(grid, start, |reached| {
            best = std::cmp::min_by_key(best, reached.cell, |&cell| nearness(cell, wish));
            if best == wish { Visit::Stop } else { Visit::Expand }
        });
        best
    }
}

fn nearness(cell: Cell, wish: Cell) -> (i64, i32, i32) {
    (cell.distance_squared(wish), cell.y, cell.x)
}
