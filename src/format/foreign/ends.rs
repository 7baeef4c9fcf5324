//! The openings in a maze's border.

use crate::grid::{Area, Cell};
use crate::level::{Maze, Tile};

/// The cells of the outer wall that are no wall, in reading order. Any blank margin lies outside it.
pub(crate) fn openings(maze: &Maze) -> Vec<Cell> {
    let walled = Area::around(maze.cells_where(|tile| tile == Tile::Wall));
    walled.into_iter().flat_map(Area::border).filter(|&cell| maze.get(cell) != Some(Tile::Wall)).collect()
}

/// Whether wrapping would make a tunnel.
pub(crate) fn has_facing_openings(maze: &Maze) -> bool {
    let far = maze.area().max;
    let is_open = |x, y| maze.get(Cell::new(x, y)).is_some_and(Tile::admits_ghosts);
    (far.x >= 2 && (0..=far.y).any(|y| is_open(0, y) && is_open(far.x, y)))
        || (far.y >= 2 && (0..=far.x).any(|x| is_open(x, 0) && is_open(x, far.y)))
}
