//! Arrows, portals, gates and switches, as they stand before play.

use super::{Figure, Sprite};
use crate::grid::{Cell, Direction};
use crate::level::{Maze, Tile};

// How many cells wide each is drawn.
pub const CHEVRON_SIZE: f32 = 0.8;
pub const PORTAL_SIZE: f32 = 1.5;
pub const GATE_SIZE: f32 = 1.7;
pub const SWITCH_SIZE: f32 = 1.2;
/// The swing of a gate that is wide open.
pub const WIDE_OPEN: u8 = 4;

/// The still figure of what is on `cell`, if that is an arrow, a portal, a gate or a switch.
pub fn fixture(maze: &Maze, cell: Cell) -> Option<Figure> {
    let (sprite, size) = match maze.get(cell)? {
        Tile::Arrow(way) => (Sprite::Chevron(way), CHEVRON_SIZE),
        Tile::Portal(pair) => (Sprite::Portal(pair), PORTAL_SIZE),
        Tile::Gate { is_open } => {
            let swing = if is_open { WIDE_OPEN } else { 0 };
            (Sprite::Gate { swing, is_upright: is_upright(maze, cell), starts_open: is_open }, GATE_SIZE)
        }
        Tile::Switch => (Sprite::Switch { is_flipped: false }, SWITCH_SIZE),
        _ => return None,
    };
    Some(Figure::of(sprite, Figure::point(cell), size))
}

/// Whether the gate on `cell` has its posts above and below. They go by walls, or else by other gates.
pub fn is_upright(maze: &Maze, cell: Cell) -> bool {
    let support = |way| match maze.get(cell.ahead(way, 1)) {
        Some(Tile::Wall) => 2,
        Some(Tile::Gate { .. }) => 1,
        _ => 0,
    };
    support(Direction::Up) + support(Direction::Down) > support(Direction::Left) + support(Direction::Right)
}
