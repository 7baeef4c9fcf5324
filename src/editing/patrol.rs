//! A patrol's stops, and the legs between them.

use crate::grid::{Cell, Grid};
use crate::level::{Design, Mind, Target, Tile};
use crate::pathing::{Algorithm, Path, Search};

const MOST_LEGS: usize = 64;

/// The way from each of `stops` to the next, with the index of the stop that it leaves. The last closes the loop.
pub fn legs(grid: &Grid, mind: &Mind, stops: &[Cell]) -> Vec<(usize, Path)> {
    let (mut search, algorithm) = (Search::default(), mind.search.algorithm().unwrap_or(Algorithm::Bfs));
    let leg = |from: usize| {
        let mut path = Path::default();
        search.find(grid, stops[from], stops[(from + 1) % stops.len()], algorithm.into(), &mut path).ok()?;
        Some((from, path))
    };
    (0..stops.len().min(MOST_LEGS)).filter_map(leg).collect()
}

/// One patrol list of one ghost.
#[derive(Clone, Copy, Debug)]
pub(super) struct Patrol {
    pub(super) ghost: u8,
    pub(super) list: usize,
}

impl Patrol {
    pub(super) fn stops(self, design: &mut Design) -> Option<&mut Vec<Cell>> {
        match &mut design.ghosts.get_mut(&self.ghost)?.mind.target {
            Target::Patrol(lists) => lists.get_mut(self.list),
            _ => None,
        }
    }

    /// The index of the stop at `cell`. With none there, one is made: in the leg that passes, or else at the end.
    pub(super) fn grip(self, design: &mut Design, cell: Cell) -> Option<usize> {
        let (grid, mind) = (design.ghost_grid(), design.ghosts.get(&self.ghost)?.mind.clone());
        let stops = self.stops(design)?;
        if let Some(index) = stops.iter().rposition(|&stop| stop == cell) {
            return Some(index);
        }
        let passing =
            legs(&grid, &mind, stops).into_iter().find(|(_, path)| path.cells(&grid).any(|on| on == cell));
        let index = passing.map_or(stops.len(), |(from, _)| from + 1);
        grid.is_walkable(cell).then(|| stops.insert(index, cell))?;
        Some(index)
    }

    /// Moves a stop, unless `cell` is no floor.
    pub(super) fn shift(self, design: &mut Design, index: usize, cell: Cell) {
        if design.maze.get(cell).is_some_and(Tile::admits_ghosts)
            && let Some(stop) = self.stops(design).and_then(|stops| stops.get_mut(index))
        {
            *stop = cell;
        }
    }

    /// Deletes the stop at `cell` or, with none there, the last.
    pub(super) fn delete(self, design: &mut Design, cell: Cell) {
        if let Some(stops) = self.stops(design).filter(|stops| !stops.is_empty()) {
            stops.remove(stops.iter().rposition(|&stop| stop == cell).unwrap_or(stops.len() - 1));
        }
    }
}
