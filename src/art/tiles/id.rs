//! Which tile each cell gets.

use super::pattern::scramble;
use super::shape::{self, AROUND, SHAPE_COUNT, SOLID};
use crate::grid::{Area, Cell, Direction};
use crate::level::{Maze, Tile};

// These come once for each phase, after the walls.
const FLOOR: u32 = SHAPE_COUNT;
const CRUMB: u32 = FLOOR + 1;
const SLOW: u32 = CRUMB + 1;
const DOORS: u32 = SLOW + 1;
const FRINGES: u32 = DOORS + 2;
const PHASE_LENGTH: u32 = FRINGES + AROUND.len() as u32;
// These come once.
const PROP: u32 = 2 * PHASE_LENGTH;
const LITTER: u32 = PROP + 1;
const FLOUR: u32 = LITTER + LITTER_COUNT;
const SYRUP: u32 = FLOUR + SHAPE_COUNT;

/// In how many ways a place's litter can lie.
pub(super) const LITTER_COUNT: u32 = 4;
/// The least cost that is drawn as syrup.
const STICKY: u8 = 4;

/// A tile's place in a [`TileSet`](super::TileSet).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TileId(pub u32);

impl TileId {
    pub(super) const COUNT: usize = (SYRUP + SHAPE_COUNT) as usize;

    /// The cells that have tiles when `area` is shown: one more all round, where the floor fades out.
    pub fn fringed(area: Area) -> Area {
        Area::between(Cell::new(area.min.x - 1, area.min.y - 1), Cell::new(area.max.x + 1, area.max.y + 1))
    }

    /// The tile for `cell`, unless it lies beyond the maze's fringe. A dot shows only if it `has_food`.
    pub fn at(maze: &Maze, cell: Cell, has_food: bool) -> Option<Self> {
        let phase = (cell.x + cell.y).rem_euclid(2) as u32;
        let phased = |tile: u32| phase * PHASE_LENGTH + tile;
        let Some(tile) = maze.get(cell) else {
            let edge = maze.area().nearest(cell);
            let side = AROUND.iter().position(|&offset| offset == (cell.x - edge.x, cell.y - edge.y))?;
            return Some(Self(phased(FRINGES + side as u32)));
        };
        // Ornaments keep to one phase, so that no two are side by side.
        let luck = scramble(cell.x, cell.y);
        let may_have_ornament = phase == 0 && luck.is_multiple_of(3);
        let is_wall = |tile| tile == Tile::Wall;
        Some(Self(match tile {
            Tile::Wall => match neighbours(maze, cell, is_wall) {
                SOLID if may_have_ornament => PROP,
                walls => phased(shape::place_of(walls)),
            },
            Tile::Door => {
                let is_open = |way| maze.get(cell.ahead(way, 1)).is_some_and(Tile::admits_player);
                phased(DOORS + u32::from(is_open(Direction::Left) && is_open(Direction::Right)))
            }
            Tile::Costly(STICKY..) => {
                SYRUP + shape::place_of(neighbours(maze, cell, |tile| matches!(tile, Tile::Costly(STICKY..))))
            }
            Tile::Costly(2..) => {
                FLOUR
                    + shape::place_of(neighbours(maze, cell, |tile| matches!(tile, Tile::Costly(2..STICKY))))
            }
            Tile::Slow => phased(SLOW),
            Tile::Dot if has_food => phased(CRUMB),
            // Only in the open, where it cannot be taken for a dot.
            Tile::Floor if may_have_ornament && neighbours(maze, cell, |tile| tile != Tile::Floor) == 0 => {
                LITTER + luck / 3 % LITTER_COUNT
            }
            _ => phased(FLOOR),
        }))
    }
}

/// One bit for each neighbour of `cell` that `counts`.
fn neighbours(maze: &Maze, cell: Cell, counts: impl Fn(Tile) -> bool) -> u8 {
    AROUND.iter().rev().fold(0, |bits, &(x, y)| {
        bits << 1 | u8::from(maze.get(Cell::new(cell.x + x, cell.y + y)).is_some_and(&counts))
    })
}
