//! Everywhere that the player can go, switches and all.

use super::{Design, Layout, Tile};
use crate::grid::{Board, Cell, Grid};
use crate::pathing::{Search, Visit};

/// A grid of the player's states: a cell, and whether the gates are flipped. The flipped cells lie in a second
/// copy of the maze under the first, and a step onto a switch leads from one copy to the other. So any search
/// of it works the gates as it goes.
///
/// ```
/// use breadfirst::grid::Cell;
/// use breadfirst::level::{Design, Layout, Passages};
///
/// let reaches_dot = |row| {
///     let layout = Layout::new(&Design::from_rows(&[row]));
///     Passages::of(&layout).reached_from_start().get(Cell::new(5, 0)) == Some(true)
/// };
/// assert!(reaches_dot("#!P [.#") && !reaches_dot("# P [.!#"));
/// ```
#[derive(Clone, Copy, Debug)]
pub struct Passages<'a> {
    layout: &'a Layout,
}

impl<'a> Passages<'a> {
    /// Those of a `layout` whose gates are as they start.
    pub const fn of(layout: &'a Layout) -> Self {
        Self { layout }
    }

    /// The states, and the steps between them. With no gates it is the player's own grid.
    pub fn grid(self) -> &'a Grid {
        self.layout.flips.as_ref().map_or(&self.layout.player_grid, |flips| &flips.stacked)
    }

    /// The state of being at `cell`.
    pub fn state(self, cell: Cell, is_flipped: bool) -> Cell {
        let is_below = is_flipped && self.layout.flips.is_some();
        Cell::new(cell.x, cell.y + i32::from(is_below) * self.layout.maze().height())
    }

    /// The state that stepping onto `cell` leads to.
    pub fn entering(self, cell: Cell, is_flipped: bool) -> Cell {
        self.state(cell, is_flipped ^ (self.layout.maze().get(cell) == Some(Tile::Switch)))
    }

    /// The cell of `state`.
    pub fn cell(self, state: Cell) -> Cell {
        Cell::new(state.x, state.y - i32::from(self.is_flipped(state)) * self.layout.maze().height())
    }

    /// Whether the gates are flipped in `state`.
    pub fn is_flipped(self, state: Cell) -> bool {
        state.y >= self.layout.maze().height()
    }

    /// For each cell, whether the player can get there from its start.
    pub fn reached_from_start(self) -> Board<bool> {
        self.layout.player.map_or_else(|| self.layout.maze().map(|_| false), |start| self.reached_from(start))
    }

    /// For each cell, whether the player can get there from `state`.
    pub(super) fn reached_from(self, state: Cell) -> Board<bool> {
        let mut reached = self.layout.maze().map(|_| false);
        Search::default().explore(self.grid(), state, |next| {
            reached.set(self.cell(next.cell), true);
            Visit::Expand
        });
        reached
    }
}

impl Design {
    /// Puts a dot on all bare floor that the player can reach, and tells how many that was.
    pub fn dot_reachable_floor(&mut self) -> usize {
        let in_reach = Passages::of(&Layout::new(self)).reached_from_start();
        let bare = self.maze.cells_where(|tile| tile == Tile::Floor);
        let reached: Vec<Cell> = bare.filter(|&cell| in_reach.get(cell) == Some(true)).collect();
        for &cell in &reached {
            self.maze.set(cell, Tile::Dot);
        }
        reached.len()
    }
}
