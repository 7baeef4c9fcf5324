//! What follows from a maze: who can walk where, and who starts where.

use std::sync::Arc;

use super::{Design, Maze, Tile};
use crate::grid::{Cell, Grid};
use crate::pathing::Regions;

/// The grids, regions and starting places of a design, playable or not, with its gates as they stand.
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
    maze: Maze,
    wrap: bool,
    is_plain: bool,
    /// With every gate open, if it has any.
    unbarred: Option<Arc<Self>>,
    /// Only a layout with gates, as a level starts, has them.
    pub(crate) flips: Option<Arc<Flips>>,
}

/// What a switch makes of a layout.
#[derive(Debug, PartialEq, Eq)]
pub(crate) struct Flips {
    pub(crate) flipped: Arc<Layout>,
    /// The player's grid, over its flipped one.
    pub(super) stacked: Grid,
}

impl Layout {
    /// Surveys `design`, in time that grows with its number of cells.
    pub fn new(design: &Design) -> Self {
        let mut layout = Self {
            player: design.player(),
            ghosts: design.ghost_starts(),
            ..Self::of(design.maze.clone(), design.wrap)
        };
        if !layout.is_plain && design.maze.any(Tile::is_gate) {
            layout.unbarred = Some(layout.with_gates(|_, _| true).into());
            let flipped = layout.with_gates(|_, is_open| !is_open);
            let is_switch = |cell| design.maze.get(cell) == Some(Tile::Switch);
            let stacked = layout.player_grid.stacked(&flipped.player_grid, is_switch);
            layout.flips = Some(Flips { flipped: flipped.into(), stacked }.into());
        }
        layout
    }

    fn of(maze: Maze, wrap: bool) -> Self {
        let (player_grid, ghost_grid) =
            (maze.grid(Tile::admits_player, wrap), maze.grid(Tile::admits_ghosts, wrap));
        Self {
            player_regions: Regions::new(&player_grid),
            ghost_regions: Regions::new(&ghost_grid),
            player_grid,
            ghost_grid,
            player: None,
            ghosts: Vec::new(),
            is_plain: !maze.any(Tile::is_special),
            maze,
            wrap,
            unbarred: None,
            flips: None,
        }
    }

    /// The same, but with `cell` as walkable as `tile` is.
    pub fn with_tile(&self, cell: Cell, tile: Tile) -> Self {
        let mut design = Design { wrap: self.wrap, ..Design::new(self.maze.clone()) };
        design.maze.set(cell, tile);
        Self { player: self.player, ghosts: self.ghosts.clone(), ..Self::new(&design) }
    }

    /// The same, with each gate as `will_be_open` says from its cell and whether it is open now.
    pub(crate) fn with_gates(&self, will_be_open: impl Fn(Cell, bool) -> bool) -> Self {
        let mut maze = self.maze.clone();
        for cell in self.maze.cells_where(Tile::is_gate) {
            maze.set(cell, Tile::Gate { is_open: will_be_open(cell, self.ghost_grid.is_walkable(cell)) });
        }
        Self {
            player: self.player,
            ghosts: self.ghosts.clone(),
            unbarred: self.unbarred.clone(),
            ..Self::of(maze, self.wrap)
        }
    }

    /// The maze that it is made from.
    pub const fn maze(&self) -> &Maze {
        &self.maze
    }

    /// Whether no tile of it [is special](Tile::is_special).
    pub const fn is_plain(&self) -> bool {
        self.is_plain
    }

    /// The same with every gate open, as it is for an eaten ghost.
    pub fn unbarred(&self) -> &Self {
        self.unbarred.as_deref().unwrap_or(self)
    }

    /// Whether no wall or door keeps the player from `cell`. Gates and arrows still may: see [`Passages`](super::Passages).
    pub fn player_reaches(&self, cell: Cell) -> bool {
        self.player.is_some_and(|player| self.unbarred().player_regions.connected(player, cell))
    }

    /// Whether no wall keeps a ghost at `cell` from the player.
    pub fn reaches_player(&self, cell: Cell) -> bool {
        self.player.is_some_and(|player| self.unbarred().ghost_regions.connected(player, cell))
    }

    /// Whether `cell` is a door, or floor that the player could reach only through one.
    pub fn is_in_house(&self, cell: Cell) -> bool {
        !self.player_reaches(cell) && self.reaches_player(cell)
    }
}

impl Design {
    /// Where ghosts can walk, with the gates as they start.
    pub fn ghost_grid(&self) -> Grid {
        self.maze.grid(Tile::admits_ghosts, self.wrap)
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
}
