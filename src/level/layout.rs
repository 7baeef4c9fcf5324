//! What follows from a maze: who can walk where, and who starts where.

use super::{Design, Tile};
use crate::grid::{Board, Cell, Grid};
use crate::pathing::Regions;

/// The grids, regions and starting places of a design, playable or not.
///
/// ```
/// use breadfirst::grid::Cell;
/// use breadfirst::level::{Design, Layout};
///
/// let layout = Layout::new(&Design::from_rows(&["#P.-G#"]));
/// assert!(layout.is_in_house(Cell::new(4, 0)));
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Layout {
    /// Where the player can walk: doors are walls.
    pub player_grid: Grid,
    /// Where ghosts can walk: doors are floor.
    pub ghost_grid: Grid,
    pub player_regions: Regions,
    pub ghost_regions: Regions,
    /// The first `P`.
    pub player: Option<Cell>,
    /// Each ghost's start and number, by index: numbered ones by number, then the `G`s, equals in
    /// reading order.
    pub ghosts: Vec<(Cell, Option<u8>)>,
    wrap: bool,
}

impl Layout {
    /// Surveys `design`, in time that grows with its number of cells.
    pub fn new(design: &Design) -> Self {
        let player_grid = Grid::new(&design.maze.map(Tile::admits_player), design.wrap);
        let ghost_grid = design.ghost_grid();
        Self {
            player_regions: Regions::new(&player_grid),
            ghost_regions: Regions::new(&ghost_grid),
            player_grid,
            ghost_grid,
            player: design.player(),
            ghosts: design.ghost_starts(),
            wrap: design.wrap,
        }
    }

    /// The same, but with `cell` as walkable as `tile` is.
    pub fn with_tile(&self, cell: Cell, tile: Tile) -> Self {
        let changed = |grid: &Grid, is_open: bool| {
            let is_walkable = |other| if other == cell { is_open } else { grid.is_walkable(other) };
            Grid::new(&Board::from_fn(grid.area().width(), grid.area().height(), is_walkable), self.wrap)
        };
        let player_grid = changed(&self.player_grid, tile.admits_player());
        let ghost_grid = changed(&self.ghost_grid, tile.admits_ghosts());
        Self {
            player_regions: Regions::new(&player_grid),
            ghost_regions: Regions::new(&ghost_grid),
            player_grid,
            ghost_grid,
            ghosts: self.ghosts.clone(),
            ..*self
        }
    }

    /// Whether the player can walk to `cell`.
    pub fn player_reaches(&self, cell: Cell) -> bool {
        self.player.is_some_and(|player| self.player_regions.connected(player, cell))
    }

    /// Whether a ghost at `cell` can walk to the player.
    pub fn reaches_player(&self, cell: Cell) -> bool {
        self.player.is_some_and(|player| self.ghost_regions.connected(player, cell))
    }

    /// Whether `cell` is a door, or floor that the player could reach only through one.
    pub fn is_in_house(&self, cell: Cell) -> bool {
        !self.player_reaches(cell) && self.reaches_player(cell)
    }
}

impl Design {
    /// Where ghosts can walk.
    pub fn ghost_grid(&self) -> Grid {
        Grid::new(&self.maze.map(Tile::admits_ghosts), self.wrap)
    }

    /// The first `P`.
    pub fn player(&self) -> Option<Cell> {
        self.maze.cells_where(|tile| tile == Tile::Player).next()
    }

    /// As [`Layout::ghosts`].
    pub fn ghost_starts(&self) -> Vec<(Cell, Option<u8>)> {
        let number_at = |cell| match self.maze.get(cell) {
            Some(Tile::Ghost(number)) => number,
            _ => None,
        };
        let cells = self.maze.cells_where(|tile| matches!(tile, Tile::Ghost(_)));
        let mut ghosts: Vec<_> = cells.map(|cell| (cell, number_at(cell))).collect();
        ghosts.sort_by_key(|(_, number)| number.unwrap_or(u8::MAX));
        ghosts
    }

    /// Puts a dot on all bare floor that the player can reach, and tells how many that was.
    pub fn dot_reachable_floor(&mut self) -> usize {
        let layout = Layout::new(self);
        let bare = self.maze.cells_where(|tile| tile == Tile::Floor);
        let reached: Vec<Cell> = bare.filter(|&cell| layout.player_reaches(cell)).collect();
        for &cell in &reached {
            self.maze.set(cell, Tile::Dot);
        }
        reached.len()
    }
}
