//! From a maze's marks to the steps between its cells.

use super::{Maze, Tile};
use crate::grid::{Cell, Direction, Grid, Portal};

impl Maze {
    /// The steps of someone who walks on what `admits` them. Portals that the checks refuse are plain floor.
    pub(crate) fn grid(&self, admits: impl Fn(Tile) -> bool, wrap: bool) -> Grid {
        let mut grid = Grid::new(&self.map(admits), wrap);
        let mut portals: [Vec<Cell>; Tile::PORTAL_PAIRS as usize] = Default::default();
        for cell in self.cells_where(Tile::is_special) {
            match self.get(cell) {
                Some(Tile::Costly(cost)) => grid.set_cost(cell, cost),
                Some(Tile::Arrow(way)) => grid.add_arrow(cell, way),
                Some(Tile::Portal(pair)) => portals[usize::from(pair.min(Tile::PORTAL_PAIRS - 1))].push(cell),
                _ => {}
            }
        }
        for cells in portals {
            if let [one, other] = cells[..]
                && let Some(twins) = self.portal(one, wrap).zip(self.portal(other, wrap))
            {
                grid.add_portals(twins.into());
            }
        }
        grid
    }

    /// A portal at `cell`, if that has exactly one open side.
    pub(crate) fn portal(&self, cell: Cell, wrap: bool) -> Option<Portal> {
        let mut open = self.open_sides(cell, wrap);
        open.next().filter(|_| open.next().is_none()).map(|side| Portal { cell, onward: side.opposite() })
    }

    /// The sides of `cell` that have anything but a wall, through a tunnel too.
    pub(crate) fn open_sides(&self, cell: Cell, wrap: bool) -> impl Iterator<Item = Direction> {
        let round = move |at: i32, span: i32| {
            if wrap && span >= Grid::SHORTEST_WRAP { at.rem_euclid(span) } else { at }
        };
        Direction::ALL.into_iter().filter(move |&side| {
            let Cell { x, y } = cell.ahead(side, 1);
            self.get(Cell::new(round(x, self.width()), round(y, self.height())))
                .is_some_and(|tile| tile != Tile::Wall)
        })
    }
}
