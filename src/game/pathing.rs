//! Giving a ghost a new route when, and only when, it is due for one.

use std::sync::Arc;

use bevy::prelude::*;
use serde::Serialize;

use super::loading::Chance;
use super::tuning::{CROWD, LONGEST_ROUTE};
use super::{Aim, CurrentLevel, Duty, GameEvent, Ghost, Heading, Mode, Position, TickEvents, steering};
use crate::grid::{Cell, Direction, Grid};
use crate::level::{Level, Mind, Replan, SearchKind, Target, USUAL_SIDE};
use crate::pathing::{Algorithm, Fields, Path, Search, Visit};

/// Why a ghost plans.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Reason {
    /// It sets out.
    Start,
    /// It has reached its route's last cell.
    End,
    Junction,
    Cell,
    Mode,
}

/// The path that a ghost is following, and how far along it the ghost is.
#[derive(Component, Clone, Debug, PartialEq, Eq)]
pub struct Route {
    /// Shared with snapshots, since one route across a large maze can be a megabyte.
    path: Arc<Path>,
    walked: usize,
    /// The last cell whose centre the ghost reached.
    last_centre: Cell,
    /// The search that gave the path. A ghost that only steers has none.
    algorithm: Option<Algorithm>,
    replan: Replan,
    /// Set by a change of mode, and acted on at the next cell centre.
    pub(super) due: Option<Reason>,
    /// Whether the ghost has yet to decide anything at `last_centre`.
    has_just_arrived: bool,
}

impl Route {
    pub(super) fn standing_at(cell: Cell) -> Self {
        // Room for any route on a maze of the usual size, so that planning there never allocates.
        let path = Path::with_capacity(cell, (USUAL_SIDE * USUAL_SIDE) as usize);
        Self {
            path: path.into(),
            walked: 0,
            last_centre: cell,
            algorithm: None,
            replan: Replan::AtEnd,
            due: None,
            has_just_arrived: false,
        }
    }

    /// The whole path, as it was planned.
    pub fn path(&self) -> &Path {
        &self.path
    }

    /// The search that gave it, unless the ghost is only steering.
    pub const fn algorithm(&self) -> Option<Algorithm> {
        self.algorithm
    }

    /// The steps from the last centre that the ghost reached.
    pub fn steps_left(&self) -> &[Direction] {
        &self.path.steps()[self.walked..]
    }

    /// The last centre that the ghost reached, then the cells still to come.
    pub fn cells_left(&self, grid: &Grid) -> impl Iterator<Item = Cell> {
        grid.walk(self.last_centre, self.steps_left())
    }

    /// The cells still to come that it is bound to visit: up to the one where it next plans.
    pub fn committed_cells(&self, grid: &Grid) -> impl Iterator<Item = Cell> {
        let mut is_bound = true;
        self.cells_left(grid).skip(1).take_while(move |&cell| {
            std::mem::replace(
                &mut is_bound,
                self.due.is_none() && self.reason_to_break_off(grid, cell).is_none(),
            )
        })
    }

    pub(super) const fn arrive(&mut self, cell: Cell) {
        (self.walked, self.last_centre, self.has_just_arrived) = (self.walked + 1, cell, true);
    }

    /// Why the ghost must plan now, if it must. Ghosts decide only at cell centres.
    pub(super) fn reason_to_plan(&self, position: Position, grid: &Grid) -> Option<Reason> {
        if !position.is_centred() {
            None
        } else if self.due.is_some() || !self.has_just_arrived {
            self.due
        } else if self.steps_left().is_empty() {
            Some(if self.algorithm.is_some() { Reason::End } else { Reason::Mode })
        } else {
            self.reason_to_break_off(grid, self.last_centre)
        }
    }

    fn reason_to_break_off(&self, grid: &Grid, cell: Cell) -> Option<Reason> {
        match self.replan {
            Replan::AtEnd => None,
            Replan::AtJunction => grid.is_junction(cell).then_some(Reason::Junction),
            Replan::EveryCell => Some(Reason::Cell),
        }
    }

    /// Drops the old path, and lends out an empty one to be filled.
    fn restart(&mut self, algorithm: Option<Algorithm>, replan: Replan) -> &mut Path {
        (self.walked, self.algorithm, self.replan, self.due, self.has_just_arrived) =
            (0, algorithm, replan, None, false);
        let path = Arc::make_mut(&mut self.path);
        path.begin(self.last_centre);
        path
    }
}

/// The search buffers and remembered fields that all ghosts share. It only saves time: no route
/// depends on what it has been asked before, so snapshots leave it out.
#[derive(Resource, Debug)]
pub struct Router {
    pub(super) search: Search,
    pub(super) fields: Fields,
}

impl Router {
    /// A router for the ghosts' `grid`.
    pub fn new(grid: &Grid) -> Self {
        Self { search: Search::default(), fields: Fields::new(grid) }
    }

    /// Fills `path` from its start to `goal`, and leaves it empty if there is no way. A BFS that is
    /// asked for `often` walks down a remembered field, which gives the same route sooner.
    pub fn plan(&mut self, grid: &Grid, goal: Cell, algorithm: Algorithm, often: bool, path: &mut Path) {
        let start = path.start();
        let _: Result<(), _> = if algorithm == Algorithm::Bfs && often {
            self.fields.find(grid, start, goal, path)
        } else {
            self.search.find(grid, start, goal, algorithm.into(), path)
        };
    }
}

/// Gives each ghost that is due for one a new route.
pub(super) fn plan_routes(
    level: Res<CurrentLevel>,
    mut router: ResMut<Router>,
    mut chance: ResMut<Chance>,
    mut ghosts: Query<(&Ghost, &Position, &Heading, &Aim, &mut Mode, &mut Route)>,
    mut events: ResMut<TickEvents>,
) {
    let (layout, grid) = (&level.layout, &level.layout.ghost_grid);
    for (ghost, &position, &Heading(heading), aim, mut mode, mut route) in &mut ghosts {
        let Some(reason) = route.reason_to_plan(position, grid) else { continue };
        let (cell, target) = (position.cell(), aim.target.unwrap_or(ghost.spec.start));
        let turn = std::mem::take(&mut mode.must_turn)
            .then(|| steering::turn_round(layout, cell, heading))
            .flatten();

        match (mode.duty, ghost.spec.mind.search) {
            (Duty::Waiting | Duty::Recovering(_), _) => {}
            (Duty::Eaten, _) => {
                search(&level, &mut router, &Mind::default(), ghost.spec.start, false, &mut route);
            }
            _ if turn.is_some() => steer(grid, turn, &mut route),
            _ if mode.is_frightened => {
                steer(grid, steering::flee(layout, cell, heading, &mut **chance), &mut route);
            }
            (_, SearchKind::Arcade) if layout.is_in_house(cell) => {
                leave_house(&level, &mut router, &mut route);
            }
            (_, SearchKind::Arcade) => {
                steer(grid, steering::towards(layout, cell, heading, target), &mut route);
            }
            _ => search(&level, &mut router, &ghost.spec.mind, target, true, &mut route),
        }
        if route.algorithm.is_some() && route.walked == 0 && !route.path.is_empty() {
            events.push(GameEvent::Route { ghost: ghost.index, reason });
        }
    }
}

fn search(
    level: &Level,
    router: &mut Router,
    mind: &Mind,
    goal: Cell,
    keeps_moving: bool,
    route: &mut Route,
) {
    let (grid, algorithm) = (&level.layout.ghost_grid, mind.search.algorithm().unwrap_or_default());
    // A crowd shares a field only where its members share a goal.
    let is_shared = level.ghosts.len() > CROWD && keeps_moving && mind.target != Target::Wander;
    let often = mind.replan != Replan::AtEnd || is_shared;
    let path = route.restart(Some(algorithm), mind.replan);
    router.plan(grid, goal, algorithm, often, path);
    path.truncate(grid, LONGEST_ROUTE);
    if keeps_moving
        && path.is_empty()
        && let Some((way, _)) = grid.exits(path.start()).next()
    {
        path.push(grid, way);
    }
}

/// A route of one step, or of none if there is nowhere to go.
fn steer(grid: &Grid, way: Option<Direction>, route: &mut Route) {
    let path = route.restart(None, Replan::AtEnd);
    if let Some(way) = way {
        path.push(grid, way);
    }
}

/// Steering by straight lines may never find the door, so this one stretch is searched.
fn leave_house(level: &Level, router: &mut Router, route: &mut Route) {
    let (layout, path) = (&level.layout, route.restart(None, Replan::AtEnd));
    let outside = router.search.explore(&layout.ghost_grid, path.start(), |reached| {
        if layout.is_in_house(reached.cell) { Visit::Expand } else { Visit::Stop }
    });
    if let Some(outside) = outside {
        router.plan(&layout.ghost_grid, outside.cell, Algorithm::Bfs, false, path);
    }
}
