//! What the checks and the rules make of the level as it is now.

use crate::art::Figure;
use crate::format::Report;
use crate::game::{Game, GameEvent, Intent, Setup};
use crate::grid::{Direction, Grid};
use crate::level::{Design, GhostSpec, Layout, Level, Release, Speed, Target, Ticks, Tile};
use crate::pathing::{Path, Search};
use crate::storage::Document;

/// How far the preview follows a ghost that only steers.
const STEERED_CELLS: usize = 60;
const MOST_LEGS: usize = 64;

#[derive(Default)]
pub(super) struct Analysis {
    /// The design that it is about, unless it must be made again.
    pub(super) design: Option<Design>,
    /// The ghost that it previews.
    pub(super) ghost: Option<u8>,
    pub(super) report: Report,
    pub(super) cast: Vec<GhostSpec>,
    pub(super) dots: usize,
    /// The selected ghost's first route.
    pub(super) preview: Vec<Figure>,
}

impl Analysis {
    pub(super) fn new(document: &Document, ghost: Option<u8>) -> Self {
        let design = document.design.clone();
        let (level, report) = document.draft().map_or_else(|report| (None, report), |draft| draft.checked());
        let cast =
            level.as_ref().map_or_else(|| design.cast(&Layout::new(&design)), |level| level.ghosts.clone());
        let preview = level.and_then(|level| preview(level, ghost?)).unwrap_or_default();
        let dots = design.maze.cells_where(Tile::is_food).count();
        Self { design: Some(design), ghost, report, cast, dots, preview }
    }
}

/// Asks the real rules: the ghost is let loose at once, on a player that stands still.
fn preview(mut level: Level, number: u8) -> Option<Vec<Figure>> {
    let index = level.layout.ghosts.iter().position(|&(_, placed)| placed == Some(number))?;
    let (color, start) = (level.ghosts[index].color, level.ghosts[index].start);
    let rounds = patrol_rounds(&level.layout.ghost_grid, &level.ghosts[index]);
    level.rules.waves.clear();
    level.ghosts.iter_mut().for_each(|ghost| ghost.release = Release::After(Ticks(u32::MAX)));
    (level.ghosts[index].release, level.ghosts[index].speed) = (Release::After(Ticks::ZERO), Speed(300));

    let mut game = Game::new(level.into(), Setup { lives: 1, ..Setup::default() });
    let mut steps: Vec<Direction> = Vec::new();
    while steps.len() < STEERED_CELLS && !game.phase().is_over() && game.clock().ticks < Ticks(600) {
        let heading = game.route(index)?.steps_left().first().copied();
        game.tick(Intent::default());
        let route = game.route(index)?;
        if route.algorithm().is_some() {
            steps = route.path().steps().to_vec();
            break;
        }
        steps.extend(
            heading
                .filter(|_| game.events().iter().any(|event| matches!(event, GameEvent::GhostCell { .. }))),
        );
    }
    Some(
        Figure::trail(color, game.level().layout.ghost_grid.walk(start, &steps), &steps, 0.0, 0.16)
            .chain(rounds)
            .collect(),
    )
}

/// The ways between the stops of each patrol list.
fn patrol_rounds(grid: &Grid, ghost: &GhostSpec) -> Vec<Figure> {
    let (Target::Patrol(lists), Some(algorithm)) = (&ghost.mind.target, ghost.mind.search.algorithm()) else {
        return Vec::new();
    };
    let (mut search, mut path, mut figures) = (Search::default(), Path::default(), Vec::new());
    for leg in lists.iter().flat_map(|list| list.windows(2)).take(MOST_LEGS) {
        if search.find(grid, leg[0], leg[1], algorithm.into(), &mut path).is_ok() {
            figures.extend(Figure::trail(ghost.color, path.cells(grid), path.steps(), 0.15, 0.1));
        }
    }
    figures
}
