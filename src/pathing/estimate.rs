//! What a search thinks is left of a route.

use super::{Algorithm, Heuristic, Method};
use crate::grid::{Cell, Grid};

/// The `h` of one search, for any cell. It is 0 for a search that does not estimate.
///
/// ```
/// use breadfirst::grid::{Cell, Grid};
/// use breadfirst::pathing::{Algorithm, Estimate};
///
/// let grid = Grid::from_rows(&["  #  "], false);
/// assert_eq!(Estimate::new(&grid, Cell::new(4, 0), Algorithm::Greedy.into()).at(Cell::new(1, 0)), 3.0);
/// ```
#[derive(Clone, Debug)]
pub struct Estimate<'a> {
    grid: &'a Grid,
    goal: Cell,
    method: Method,
    /// For a straight line: each portal, and what is left for someone who steps through it.
    portals: Vec<(Cell, f64)>,
}

impl<'a> Estimate<'a> {
    /// What `method` estimates on its way to `goal`.
    pub fn new(grid: &'a Grid, goal: Cell, method: Method) -> Self {
        let mut estimate = Self { grid, goal, method, portals: Vec::new() };
        if method.heuristic == Heuristic::Euclidean {
            // Each round allows for one more portal on the way.
            for _ in grid.twins() {
                estimate.portals =
                    grid.twins().map(|(here, twin)| (here, 1.0 + estimate.by_lines(twin))).collect();
            }
        }
        estimate
    }

    /// The estimate from `cell`, before any weight.
    #[inline]
    pub fn at(&self, cell: Cell) -> f64 {
        match (self.method.algorithm, self.method.heuristic) {
            (Algorithm::AStar, Heuristic::Manhattan) => self.grid.estimate(cell, self.goal).into(),
            (Algorithm::AStar, Heuristic::Euclidean) => self.by_lines(cell),
            (Algorithm::Greedy | Algorithm::Jump, _) => self.grid.direct_estimate(cell, self.goal).into(),
            _ => 0.0,
        }
    }

    fn by_lines(&self, cell: Cell) -> f64 {
        let line = |to: Cell| {
            let (across, down) = self.grid.gaps(cell, to);
            // Unlike `hypot`, this gives the same bits on every platform.
            (f64::from(across).powi(2) + f64::from(down).powi(2)).sqrt()
        };
        self.portals.iter().map(|&(portal, left)| line(portal) + left).fold(line(self.goal), f64::min)
    }
}
