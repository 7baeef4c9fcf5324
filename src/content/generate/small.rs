//! Small plain grids, for working a search out by hand.

use rand::RngExt;
use rand::seq::SliceRandom;
use rand_pcg::Pcg32;

use super::Extra;
use crate::grid::{Cell, Direction};
use crate::level::{Maze, Tile};
use crate::pathing::{Search, Visit};

/// One cell in so many is a wall. Of the rest, one in so many is costly, and one in so many an arrow.
const WALL_ODDS: usize = 4;
const COST_ODDS: u32 = 4;
const ARROW_ODDS: usize = 9;
/// The eight cells round a cell, clockwise from the one above.
const RING: [(i32, i32); 8] = [(0, -1), (1, -1), (1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1)];

/// Scattered walls with no border, a ghost at the left edge and the player at the right. All floor is connected.
pub(super) fn maze(width: i32, height: i32, rng: &mut Pcg32) -> Maze {
    let mut maze = Maze::filled(width, height, Tile::Dot);
    let row = rng.random_range(0..height.div_euclid(3) + 1);
    let [from, to] = if rng.random() { [row, height - 1] } else { [height - 1 - row, 0] };
    maze.set(Cell::new(0, from), Tile::Ghost(None));
    maze.set(Cell::new(width - 1, to), Tile::Player);
    let mut walls = (width * height) as usize / WALL_ODDS;
    for cell in shuffled_dots(&maze, rng) {
        if walls > 0 && can_be_walked_round(&maze, cell) {
            maze.set(cell, Tile::Wall);
            walls -= 1;
        }
    }
    maze
}

/// Scatters costs and arrows. An arrow goes only where the cell that it points at has a way back to it.
pub(super) fn add_extras(maze: &mut Maze, extras: &[Extra], rng: &mut Pcg32) {
    let dots = shuffled_dots(maze, rng);
    if extras.contains(&Extra::Arrows) {
        let (grid, mut arrows) = (maze.grid(Tile::admits_player, false), dots.len() / ARROW_ODDS);
        let mut search = Search::default();
        for &cell in &dots {
            let way = Direction::ALL[rng.random_range(0..4)];
            let has_sides = [way, way.opposite()].iter().all(|&side| grid.step(cell, side).is_some());
            if arrows > 0 && has_sides && has_detours(maze, &grid, cell, &mut search) {
                maze.set(cell, Tile::Arrow(way));
                arrows -= 1;
            }
        }
    }
    // The last dot stays, since a level needs one.
    for &cell in dots.iter().rev().skip(1).filter(|_| extras.contains(&Extra::Costs)) {
        if maze.get(cell) == Some(Tile::Dot) && rng.random_ratio(1, COST_ODDS) {
            maze.set(cell, if rng.random() { Tile::FLOUR } else { Tile::SYRUP });
        }
    }
}

/// Whether the neighbours of `cell` are near each other by plain floor, without it.
fn has_detours(maze: &Maze, grid: &crate::grid::Grid, cell: Cell, search: &mut Search) -> bool {
    let mut neighbours: Vec<Cell> = grid.exits(cell).map(|(_, next)| next).collect();
    let found = search.explore(grid, neighbours[0], |reached| {
        if reached.cell == cell || reached.steps > 12 || maze.get(reached.cell).is_some_and(Tile::is_special)
        {
            return Visit::Skip;
        }
        neighbours.retain(|&neighbour| neighbour != reached.cell);
        if neighbours.is_empty() { Visit::Stop } else { Visit::Expand }
    });
    found.is_some()
}

fn shuffled_dots(maze: &Maze, rng: &mut Pcg32) -> Vec<Cell> {
    let mut dots: Vec<Cell> = maze.cells_where(|tile| tile == Tile::Dot).collect();
    dots.shuffle(rng);
    dots
}

/// Whether the floor beside `cell` hangs together by the ring round it, so that a wall there cuts nothing off.
fn can_be_walked_round(maze: &Maze, cell: Cell) -> bool {
    let is_open =
        RING.map(|(x, y)| maze.get(Cell::new(cell.x + x, cell.y + y)).is_some_and(|tile| tile != Tile::Wall));
    let ends_a_stretch = |&side: &usize| is_open[side] && !(is_open[side + 1] && is_open[(side + 2) % 8]);
    (0..8).step_by(2).filter(ends_a_stretch).count() <= 1
}
