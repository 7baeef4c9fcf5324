//! What the game writes to an agent.

use serde::{Serialize, Serializer};

use crate::game::{GhostState, ModeName, PlayerState, Reason, Snapshot};
use crate::grid::{Cell, Direction, Grid};
use crate::level::{Design, Ticks, Tile};

/// The version of the protocol.
pub(super) const PROTOCOL: u32 = 1;

#[derive(Serialize)]
#[serde(tag = "type", rename_all = "lowercase")]
pub(super) enum Message<'a> {
    Level {
        protocol: u32,
        #[serde(flatten)]
        maze: &'a Rows,
        seed: u64,
    },
    Turn {
        tick: Ticks,
        #[serde(flatten)]
        player: SeenPlayer,
        legal: Vec<&'static str>,
        #[serde(flatten)]
        scene: &'a Scene<'a>,
        eaten: &'a [Cell],
        score: u64,
        lives: u32,
    },
    Plan {
        tick: Ticks,
        ghost: usize,
        cell: Cell,
        target: Cell,
        reason: Reason,
        players: &'a [SeenPlayer],
        #[serde(flatten)]
        scene: &'a Scene<'a>,
    },
    Search {
        #[serde(flatten)]
        maze: &'a Rows,
        from: Cell,
        to: Cell,
    },
    End {
        score: u64,
        cleared: bool,
    },
}

/// A maze as it is typed.
#[derive(Debug, Serialize)]
pub(super) struct Rows {
    #[serde(rename = "rows")]
    marks: Vec<String>,
    wrap: bool,
    /// With 0 for a wall.
    #[serde(skip_serializing_if = "Option::is_none")]
    costs: Option<Vec<Vec<u32>>>,
}

impl Rows {
    pub(super) fn of(design: &Design) -> Self {
        // Only flour and syrup have marks, and a digit would be taken for a ghost.
        let mark = |tile: &Tile| if tile.has_no_mark() { ' ' } else { tile.mark() };
        Self {
            marks: design.maze.rows().map(|row| row.iter().map(mark).collect()).collect(),
            wrap: design.wrap,
            costs: None,
        }
    }

    pub(super) fn with_costs(design: &Design, grid: &Grid) -> Self {
        let cost = |cell| if grid.is_walkable(cell) { grid.cost(cell) } else { 0 };
        let row = |y| (0..grid.area().width()).map(|x| cost(Cell::new(x, y))).collect();
        Self {
            costs: grid.has_costs().then(|| (0..grid.area().height()).map(row).collect()),
            ..Self::of(design)
        }
    }
}

#[derive(Serialize)]
pub(super) struct SeenPlayer {
    cell: Cell,
    heading: &'static str,
}

impl SeenPlayer {
    pub(super) const fn of(player: &PlayerState) -> Self {
        Self { cell: player.position.cell(), heading: Direction::name(player.heading.0) }
    }
}

/// The ghosts and the gates.
#[derive(Serialize)]
pub(super) struct Scene<'a> {
    ghosts: Vec<SeenGhost<'a>>,
    flipped: bool,
    held: &'a [Cell],
}

impl<'a> Scene<'a> {
    pub(super) fn of(moment: &'a Snapshot) -> Self {
        // A route may lead through a gate that has shut since.
        let grid = &moment.walkable.unbarred().ghost_grid;
        let seen = |ghost: &'a GhostState| SeenGhost {
            cell: ghost.position.cell(),
            heading: ghost.heading.0.name(),
            mode: ghost.mode.name(),
            route: RouteAhead(ghost, grid),
        };
        Self {
            ghosts: moment.ghosts.iter().map(seen).collect(),
            flipped: moment.walkable.is_flipped(),
            held: moment.walkable.held_gates(),
        }
    }
}

#[derive(Serialize)]
struct SeenGhost<'a> {
    cell: Cell,
    heading: &'static str,
    mode: ModeName,
    route: RouteAhead<'a>,
}

/// A ghost's own cell, and then those that it has yet to walk.
struct RouteAhead<'a>(&'a GhostState, &'a Grid);

impl Serialize for RouteAhead<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let Self(ghost, grid) = self;
        serializer.collect_seq(ghost.route.cells_left(grid).skip_while(|&cell| cell != ghost.position.cell()))
    }
}
