//! The searches that ghosts run, with the buffers and remembered fields that they share.

use bevy::prelude::*;

use super::tuning::LONGEST_ROUTE;
use super::{RememberedFields, WalkableCells};
use crate::grid::{Cell, Direction};
use crate::pathing::{Algorithm, Fields, Path, Search, Visit};

/// It only saves time: no route depends on what it has been asked before, so snapshots leave it out.
#[derive(Resource, Debug)]
pub struct Router {
    pub(super) search: Search,
    pub(super) fields: RememberedFields,
}

impl Router {
    /// A router for one level.
    pub fn new(walkable: &WalkableCells) -> Self {
        Self { search: Search::default(), fields: RememberedFields::new(walkable, Fields::new) }
    }

    /// Fills `path` from its start to `goal`, and leaves it empty if there is no way. A BFS that is
    /// asked for `often` walks down a remembered field, which gives the same route sooner.
    pub fn plan(
        &mut self,
        walkable: &WalkableCells,
        goal: Cell,
        algorithm: Algorithm,
        often: bool,
        path: &mut Path,
    ) {
        let (grid, start) = (&walkable.ghost_grid, path.start());
        let _: Result<(), _> = if algorithm == Algorithm::Bfs && often {
            self.fields.of(walkable).find(grid, start, goal, path)
        } else {
            self.search.find(grid, start, goal, algorithm.into(), path)
        };
    }

    /// Fills `path` with an eaten ghost's way to `home`, through any gate.
    pub(super) fn go_home(&mut self, walkable: &WalkableCells, home: Cell, path: &mut Path) {
        let grid = &walkable.unbarred().ghost_grid;
        let _: Result<(), _> = self.search.find(grid, path.start(), home, Algorithm::Bfs.into(), path);
        path.truncate(grid, LONGEST_ROUTE);
    }

    /// Of the cells that a ghost at `start` can get to, the one nearest to `wish` in a straight line.
    pub(super) fn nearest_reachable(&mut self, walkable: &WalkableCells, start: Cell, wish: Cell) -> Cell {
        if walkable.ghost_grid.has_arrows() {
            self.search.nearest_reachable(&walkable.ghost_grid, start, wish)
        } else {
            walkable.ghost_regions.nearest_reachable(start, wish)
        }
    }

    /// Fills `path` with a way round to `goal` that turns back only in a dead end, for a ghost that
    /// came in by `heading`. It leads away from the goal until it can turn towards it.
    pub(super) fn lap(
        &mut self,
        walkable: &WalkableCells,
        goal: Cell,
        mut heading: Option<Direction>,
        path: &mut Path,
    ) {
        let grid = &walkable.ghost_grid;
        path.begin(path.start());
        while (path.is_empty() || path.end() != goal) && path.len() < LONGEST_ROUTE {
            let back = heading.map(Direction::opposite);
            let Some(here) = self.fields.distance(walkable, path.end(), goal) else { return };
            let best = grid.exits(path.end()).min_by_key(|&(way, next)| {
                let there = self.fields.distance(walkable, next, goal).unwrap_or(u32::MAX);
                let strays_through_door = there >= here && !walkable.player_grid.is_walkable(next);
                (there == u32::MAX, Some(way) == back, strays_through_door, there)
            });
            let Some((way, _)) = best else { return };
            heading = Some(grid.facing_after(path.end(), way));
            path.push(grid, way);
        }
    }

    /// Fills `path` with the way out of a house. Steering by straight lines may never find the door.
    pub(super) fn leave_house(&mut self, walkable: &WalkableCells, path: &mut Path) {
        let outside = self.search.explore(&walkable.ghost_grid, path.start(), |reached| {
            if walkable.is_in_house(reached.cell) { Visit::Expand } else { Visit::Stop }
        });
        if let Some(outside) = outside {
            self.plan(walkable, outside.cell, Algorithm::Bfs, false, path);
        }
    }
}
