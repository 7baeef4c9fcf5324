//! Making a bare map playable.

use crate::grid::{Area, Cell};
use crate::level::{Design, Layout, Maze, Tile};

/// Adds a missing player and missing dots, drops dots that are out of reach, and says what it did.
pub(super) fn make_playable(design: &mut Design) -> Vec<String> {
    let mut notes = Vec::new();
    let mut layout = Layout::new(design);
    if layout.player.is_none() {
        let centre = Cell::new(design.maze.width() / 2, design.maze.height() / 2);
        let free = layout
            .player_regions
            .largest()
            .iter()
            .filter(|&&cell| matches!(design.maze.get(cell), Some(Tile::Floor | Tile::Dot)));
        layout.player = free.min_by_key(|cell| cell.distance_squared(centre)).copied();
        let Some(player) = layout.player else { return notes };
        design.maze.set(player, Tile::Player);
        notes.push(format!("placed the player at {player}"));
    }

    let stranded: Vec<Cell> =
        design.maze.cells_where(Tile::is_food).filter(|&cell| !layout.player_reaches(cell)).collect();
    for &cell in &stranded {
        design.maze.set(cell, Tile::Floor);
    }
    if !stranded.is_empty() {
        notes.push(format!("dropped {} that the player cannot reach", dots(stranded.len())));
    }

    if design.maze.cells_where(Tile::is_food).next().is_none() {
        notes.push(format!("added {}", dots(design.dot_reachable_floor())));
    }
    notes
}

/// A text grid as release 0.1.0 played it: wrapped, and cut to its last mark at the top, the bottom and the
/// right. Its scores are filed under that.
pub(crate) fn as_first_released(grid: &Maze) -> Design {
    let marked = Area::around(grid.cells_where(|tile| tile != Tile::Floor)).unwrap_or(grid.area());
    let tile = |cell: Cell| grid.get(Cell::new(cell.x, cell.y + marked.min.y)).unwrap_or_default();
    let mut design = Design::new(Maze::from_fn(marked.max.x + 1, marked.height(), tile));
    make_playable(&mut design);
    design
}

fn dots(count: usize) -> String {
    if count == 1 { "1 dot".to_owned() } else { format!("{count} dots") }
}
