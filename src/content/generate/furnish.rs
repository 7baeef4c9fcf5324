//! Turns a plan into tiles: corridors, tunnels, the house, the starts and the food.

use rand::RngExt;
use rand_pcg::Pcg32;

use super::lattice::Lattice;
use super::plan::Plan;
use super::set_both;
use crate::grid::{Area, Cell};
use crate::level::{Maze, Tile};

/// The finished maze for a plan in which every block has an owner.
pub(super) fn maze(lattice: &Lattice, plan: &Plan, rng: &mut Pcg32) -> Maze {
    let house_ring = lattice.cells_around(lattice.house);
    let mut maze = Maze::from_fn(lattice.columns.length(), lattice.rows.length(), |cell| {
        let touched = lattice.blocks_at(cell);
        if touched.cells().all(|block| plan.owner(block) == plan.owner(touched.min)) {
            Tile::Wall
        } else if house_ring.contains(cell) {
            Tile::Floor
        } else {
            Tile::Dot
        }
    });
    for tunnel in &plan.tunnels {
        for x in 0..lattice.columns.lane(tunnel.depth) {
            set_both(&mut maze, Cell::new(x, lattice.rows.lane(tunnel.lane)), Tile::Slow);
        }
    }
    hollow_house(&mut maze, house_ring);
    place_starts(&mut maze, house_ring);
    place_pellets(&mut maze, rng);
    maze
}

/// The centre column or, of two, the left one.
const fn centre(maze: &Maze) -> i32 {
    (maze.width() - 1) / 2
}

/// Opens up the wall inside `house_ring`, with a door on top and four ghosts in a row.
fn hollow_house(maze: &mut Maze, house_ring: Area) {
    let Area { min, max } = house_ring;
    for cell in Area::between(Cell::new(min.x + 2, min.y + 2), Cell::new(max.x - 2, max.y - 2)).cells() {
        maze.set(cell, Tile::Floor);
    }
    set_both(maze, Cell::new(centre(maze), min.y + 1), Tile::Door);
    for x in [1, 2].map(|offset| maze.width() / 2 - offset) {
        set_both(maze, Cell::new(x, min.y.midpoint(max.y)), Tile::Ghost(None));
    }
}

/// Puts the bonus just under the house, and the player on the next corridor down.
fn place_starts(maze: &mut Maze, house_ring: Area) {
    let x = centre(maze);
    maze.set(Cell::new(x, house_ring.max.y), Tile::Bonus);
    let mut below = (house_ring.max.y..maze.height()).map(|y| Cell::new(x, y));
    let start = below.find(|&cell| maze.get(cell) == Some(Tile::Dot)).expect("a piece lies under the house");
    // With two centre columns, a dot beside the player would have no reflection.
    set_both(maze, start, Tile::Floor);
    maze.set(start, Tile::Player);
}

/// Puts a pellet near each corner, a little way along the side wall.
fn place_pellets(maze: &mut Maze, rng: &mut Pcg32) {
    let mut inset = || rng.random_range(2..=maze.height() / 5);
    for wish in [inset(), maze.height() - 1 - inset()].map(|y| Cell::new(1, y)) {
        let dots = maze.cells_where(|tile| tile == Tile::Dot);
        let nearest = dots.min_by_key(|dot| dot.distance_squared(wish)).expect("the corridors hold dots");
        set_both(maze, nearest, Tile::Pellet);
    }
}
