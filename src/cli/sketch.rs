//! A route drawn on its maze, in text.

use crate::grid::{Board, Cell, Grid};
use crate::level::{Design, Tile};

/// The walls and any special floor, with an arrow for each step of `route` from its start `S` to its end `E`. A cell
/// from which no step leads to the next is an `X`.
pub(super) fn route(design: &Design, grid: &Grid, route: &[Cell]) -> Board<char> {
    let mut marks = design.maze.map(|tile| match tile {
        Tile::Arrow(way) => ['↑', '→', '↓', '←'][way as usize],
        _ if tile.admits_player() && !tile.is_special() => ' ',
        _ => tile.mark(),
    });
    let steps = route.array_windows().map(|&[from, to]| (from, grid.way_between(from, to)));
    for (cell, way) in steps.clone() {
        marks.set(cell, way.map_or('X', |way| Tile::Arrow(way).mark()));
    }
    for (end, mark) in [(route.first(), 'S'), (route.last(), 'E')] {
        marks.set(end.copied().unwrap_or(Cell::new(-1, -1)), mark);
    }
    steps.filter(|(_, way)| way.is_none()).for_each(|(cell, _)| marks.set(cell, 'X'));
    marks
}
