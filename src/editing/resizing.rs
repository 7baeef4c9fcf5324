//! Growing and shrinking a maze at one side.

use super::operations::carry_meanings;
use crate::grid::{Area, Cell, Direction};
use crate::level::{Design, Layout, MAX_SIDE, Maze, Tile};

/// A maze as seen from one of its sides. A cell's depth is 0 in the border there.
#[derive(Clone, Copy)]
struct Edge {
    side: Direction,
    area: Area,
}

impl Edge {
    const fn is_upright(self) -> bool {
        matches!(self.side, Direction::Left | Direction::Right)
    }

    /// The maze's depth, and the edge's length.
    const fn size(self) -> (i32, i32) {
        if self.is_upright() {
            (self.area.width(), self.area.height())
        } else {
            (self.area.height(), self.area.width())
        }
    }

    /// A cell's depth, and its place along the edge.
    const fn locate(self, cell: Cell) -> (i32, i32) {
        match self.side {
            Direction::Left => (cell.x, cell.y),
            Direction::Right => (self.area.max.x - cell.x, cell.y),
            Direction::Up => (cell.y, cell.x),
            Direction::Down => (self.area.max.y - cell.y, cell.x),
        }
    }

    const fn cell(self, depth: i32, along: i32) -> Cell {
        match self.side {
            Direction::Left => Cell::new(depth, along),
            Direction::Right => Cell::new(self.area.max.x - depth, along),
            Direction::Up => Cell::new(along, depth),
            Direction::Down => Cell::new(along, self.area.max.y - depth),
        }
    }
}

pub(super) fn grow(design: &mut Design, side: Direction, lines: i32) {
    let old = Edge { side, area: design.maze.area() };
    let (old_depth, length) = old.size();
    let new_depth = old_depth.saturating_add(lines).clamp(old_depth.min(2), MAX_SIDE);
    let lines = new_depth - old_depth;
    if lines == 0 {
        return;
    }
    let was = |depth, along| design.maze.get(old.cell(depth, along)).unwrap_or(Tile::Wall);
    let (width, height) = if old.is_upright() { (new_depth, length) } else { (length, new_depth) };
    let new = Edge { side, area: Area::between(Cell::new(0, 0), Cell::new(width - 1, height - 1)) };
    let mut maze = Maze::from_fn(width, height, |cell| match new.locate(cell) {
        (0, along) => was(0, along),
        (depth, along) if depth > lines => was(depth - lines, along),
        // Walls that met the border still do, and so do the two borders beside it.
        (_, along) => match was(0, along) {
            Tile::Wall
                if matches!(was(1, along), Tile::Wall | Tile::Portal(_))
                    || along == 0
                    || along == length - 1 =>
            {
                Tile::Wall
            }
            Tile::Slow => Tile::Slow,
            _ => Tile::Floor,
        },
    });
    if lines < 0 {
        mend_border(design, old, new, &mut maze);
    }
    carry_meanings(design, old.area, |cell| {
        let (depth, along) = old.locate(cell);
        new.cell(if depth > 0 { (depth + lines).max(1) } else { depth }, along)
    });
    design.maze = maze;
}

/// After lines are lost, each tunnel is dug on to the next floor, and no corridor is left open to the background.
fn mend_border(design: &Design, old: Edge, new: Edge, maze: &mut Maze) {
    let layout = Layout::new(design);
    let is_in_play = |cell| layout.player.is_none() || layout.unbarred().reaches_player(cell);
    let ((depth, length), lost) = (new.size(), old.size().0 - new.size().0);
    for along in 0..length {
        let (border, inner) = (new.cell(0, along), old.cell(1 + lost, along));
        if maze.get(border) == Some(Tile::Wall) {
            continue;
        }
        if is_in_play(old.cell(0, along)) {
            let cells = (1..depth - 1).map(|depth| new.cell(depth, along));
            let walls: Vec<Cell> = cells.take_while(|&cell| maze.get(cell) == Some(Tile::Wall)).collect();
            for cell in walls {
                maze.set(cell, Tile::Floor);
            }
        } else if is_in_play(inner) {
            maze.set(border, Tile::Wall);
        }
    }
}
