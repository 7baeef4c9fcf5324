//! Ends for trying a search on.

use rand::SeedableRng;
use rand::seq::IndexedRandom;
use rand_pcg::Pcg32;

use super::{Regions, Search, Visit};
use crate::grid::{Cell, Grid};

/// Random starts and goals in the largest connected part of `grid`, which are the same for the same `seed`. The two
/// differ unless there is only one cell, and only arrows can keep a start from its goal.
///
/// ```
/// use breadfirst::grid::Grid;
/// use breadfirst::pathing::random_pairs;
///
/// let pairs = random_pairs(&Grid::from_rows(&[" #   "], false), 10, 7);
/// assert!(pairs.iter().all(|(start, goal)| start != goal && start.x > 1 && goal.x > 1));
/// ```
pub fn random_pairs(grid: &Grid, count: u32, seed: u64) -> Vec<(Cell, Cell)> {
    let (regions, mut rng) = (Regions::new(grid), Pcg32::seed_from_u64(seed));
    let cells = regions.largest();
    let mut pair =
        || cells.sample_array(&mut rng).map(<(Cell, Cell)>::from).or(cells.first().map(|&only| (only, only)));
    (0..count).filter_map(|_| pair()).collect()
}

/// A start, and a goal that it cannot reach, if `grid` has such a pair.
///
/// ```
/// use breadfirst::grid::{Cell, Grid};
/// use breadfirst::pathing::unreachable_pair;
///
/// assert_eq!(unreachable_pair(&Grid::from_rows(&[" #  "], false)), Some((Cell::new(2, 0), Cell::new(0, 0))));
/// assert_eq!(unreachable_pair(&Grid::from_rows(&["    "], false)), None);
/// ```
pub fn unreachable_pair(grid: &Grid) -> Option<(Cell, Cell)> {
    let (hub, mut search) = (*Regions::new(grid).largest().first()?, Search::default());
    let missed = |search: &Search| {
        grid.cells().iter().copied().find(|&cell| !search.record.has_found(grid.node(cell)))
    };
    search.explore(grid, hub, |_| Visit::Expand);
    missed(&search).map(|goal| (hub, goal)).or_else(|| {
        search.explore_back(grid, hub, |_| Visit::Expand);
        missed(&search).map(|start| (start, hub))
    })
}
