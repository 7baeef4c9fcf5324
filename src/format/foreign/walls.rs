//! What the walls alone tell of a maze: its openings, its margin and its scale.

use crate::grid::{Area, Cell};
use crate::level::{Maze, Tile};

fn walled(maze: &Maze) -> Option<Area> {
    Area::around(maze.cells_where(|tile| tile == Tile::Wall))
}

/// The maze with any blank margin filled in, so that no route leads round the outside.
pub(crate) fn without_margin(maze: &Maze) -> Maze {
    let inside = walled(maze).unwrap_or_else(|| maze.area());
    Maze::from_fn(maze.width(), maze.height(), |cell| {
        maze.get(cell).filter(|_| inside.contains(cell)).unwrap_or(Tile::Wall)
    })
}

/// How many columns each cell seems to be drawn across, if that is more than one.
pub(crate) fn stretch(maze: &Maze) -> Option<i32> {
    const LEAST_CHANGES: usize = 6;
    let is_wall = |x, y| maze.get(Cell::new(x, y)) == Some(Tile::Wall);
    let changes: Vec<i32> = (1..maze.width())
        .filter(|&x| (0..maze.height()).any(|y| is_wall(x, y) != is_wall(x - 1, y)))
        .collect();
    let step = changes.windows(2).map(|pair| pair[1] - pair[0]).min()?;
    let is_regular = changes.len() >= LEAST_CHANGES && changes.iter().all(|x| (x - changes[0]) % step == 0);
    Some(step).filter(|&step| step > 1 && is_regular)
}

/// The cells of the outer wall that are no wall, in reading order. Any blank margin lies outside it.
pub(crate) fn openings(maze: &Maze) -> Vec<Cell> {
    walled(maze)
        .into_iter()
        .flat_map(Area::border)
        .filter(|&cell| maze.get(cell) != Some(Tile::Wall))
        .collect()
}

/// Whether wrapping would make a tunnel.
pub(crate) fn has_facing_openings(maze: &Maze) -> bool {
    let far = maze.area().max;
    let is_open = |x, y| maze.get(Cell::new(x, y)).is_some_and(Tile::admits_ghosts);
    (far.x >= 2 && (0..=far.y).any(|y| is_open(0, y) && is_open(far.x, y)))
        || (far.y >= 2 && (0..=far.x).any(|x| is_open(x, 0) && is_open(x, far.y)))
}
