//! Whether the cells that an agent gives can be walked.

use super::Fault;
use crate::grid::{Cell, Direction, Grid};
use crate::level::{Maze, Tile};
use crate::pathing::Path;

/// `cells` as a path from `start` on `grid`, which is `maze` as it stands.
pub(super) fn walk(maze: &Maze, grid: &Grid, start: Cell, cells: &[Cell]) -> Result<Path, Fault> {
    let Some(&first) = cells.first() else {
        return Err(Fault::new("the route is empty").advising("even a route of no steps holds its start"));
    };
    if first != start {
        let advice = match start {
            _ if cells.last() == Some(&start) => "it is backwards, so reverse it after following the parents",
            Cell { x, y } if first == Cell::new(y, x) => "a cell is [x, y], with the column first",
            _ => "put the start itself first",
        };
        return Err(Fault::new(format!("the route begins at {first} and not at {start}")).advising(advice));
    }
    let mut path = Path::with_capacity(start, cells.len());
    for (number, &[from, to]) in (1..).zip(cells.array_windows()) {
        let way = grid.way_between(from, to).ok_or_else(|| {
            let (what, advice) = obstacle(maze, grid, from, to);
            Fault::new(format!("step {number} of the route, from {from} to {to}, {what}")).advising(advice)
        })?;
        path.push(grid, way);
    }
    Ok(path)
}

/// Why no step leads from one cell to the other, and what to do about that.
fn obstacle(maze: &Maze, grid: &Grid, from: Cell, to: Cell) -> (&'static str, &'static str) {
    let is_beside = Direction::ALL.into_iter().any(|way| grid.wrapped(from.ahead(way, 1)) == to);
    match maze.get(to) {
        None => ("goes off the map", "check the edges; in Python, an index of -1 is no error"),
        Some(Tile::Wall) => ("goes into a wall", "the mark of cell [x, y] is rows[y][x]"),
        _ if from == to => ("stays where it is", "list each cell once"),
        Some(Tile::Gate { .. }) if !grid.is_walkable(to) => {
            ("goes into a shut gate", "`[` starts shut and `]` open, and `flipped` swaps them")
        }
        _ if is_beside => (
            "goes against an arrow",
            "an arrow is left only the way that it points, and never entered against it",
        ),
        _ if (from.x.abs_diff(to.x), from.y.abs_diff(to.y)) == (1, 1) => {
            ("is diagonal", "steps go up, right, down or left")
        }
        _ => (
            "jumps to a cell that is no neighbour",
            "list every cell on the way, one step apart, and no others",
        ),
    }
}
