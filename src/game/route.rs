//! A ghost's route, and when it is due for a new one.

use std::sync::Arc;

use bevy::prelude::*;
use serde::Serialize;

use super::Position;
use crate::grid::{Cell, Direction, Grid};
use crate::level::{Replan, Ticks, USUAL_SIDE};
use crate::pathing::{Algorithm, Path};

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
    /// Its next step is into a shut gate, or it had no exit and the gates have flipped.
    Blocked,
    /// The player who steers it has pointed at a cell.
    Sent,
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
    /// Whether someone outside the game gave the path, in place of that search.
    pub(crate) is_from_outside: bool,
    /// When a route last ran into a shut gate.
    pub(crate) blocked_at: Option<Ticks>,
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
            is_from_outside: false,
            blocked_at: None,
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
        self.walked += 1;
        self.last_centre = cell;
        self.has_just_arrived = true;
    }

    /// Why the ghost must plan now, if it must. Ghosts decide only at cell centres.
    pub(super) fn reason_to_plan(&self, position: Position, grid: &Grid) -> Option<Reason> {
        if !position.is_centred() {
            return None;
        }
        let on_arrival = || match self.steps_left().first() {
            None if self.algorithm.is_some() => Some(Reason::End),
            None => Some(Reason::Mode),
            Some(_) => self.reason_to_break_off(grid, self.last_centre),
        };
        (self.due.or_else(|| self.has_just_arrived.then(on_arrival).flatten()))
            .or_else(|| self.is_blocked(grid).then_some(Reason::Blocked))
    }

    /// Whether it has a next step, and that is open.
    pub(super) fn can_go_on(&self, grid: &Grid) -> bool {
        !self.steps_left().is_empty() && !self.is_blocked(grid)
    }

    /// Whether its next step cannot be taken any more.
    pub(super) fn is_blocked(&self, grid: &Grid) -> bool {
        self.steps_left().first().is_some_and(|&way| grid.step(self.last_centre, way).is_none())
    }

    /// Whether a search has given it a path of which it has walked nothing yet.
    pub(super) fn is_freshly_searched(&self) -> bool {
        self.algorithm.is_some() && self.walked == 0 && !self.path.is_empty()
    }

    /// Makes it a route of one step, or of none if there is nowhere to go.
    pub(super) fn steer(&mut self, grid: &Grid, way: Option<Direction>) {
        let path = self.restart(None, Replan::AtEnd);
        if let Some(way) = way {
            path.push(grid, way);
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
    pub(super) fn restart(&mut self, algorithm: Option<Algorithm>, replan: Replan) -> &mut Path {
        self.walked = 0;
        self.algorithm = algorithm;
        self.replan = replan;
        self.due = None;
        self.has_just_arrived = false;
        let path = Arc::make_mut(&mut self.path);
        path.begin(self.last_centre);
        path
    }
}
