//! Where each ghost aims. A new kind of target is one value of [`Target`] and one function here.

use bevy::prelude::*;
use rand::RngExt;
use rand::seq::IndexedRandom;

use super::loading::Chance;
use super::tuning::{CUTOFF_RANGE, FLANK_LEAD};
use super::{Controls, CurrentLevel, Duty, Ghost, Heading, Mode, Position, Route, Router};
use crate::grid::{Cell, Direction};
use crate::level::{Level, SearchKind, Target};
use crate::pathing::{Regions, Visit};

/// What a ghost is heading for.
#[derive(Component, Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Aim {
    /// The cell that it last planned for.
    pub target: Option<Cell>,
    /// The cell that a patrolling or wandering ghost keeps to until it gets there.
    errand: Option<Cell>,
    /// Which patrol list it is on, and which cell of that comes next.
    patrol: Option<(usize, usize)>,
}

/// Every ghost's cell and target, gathered afresh for the minds that work as a team.
#[derive(Resource, Default)]
pub(super) struct Team(Vec<(Cell, Option<Cell>)>);

/// All that a ghost knows when it picks a target.
struct Outlook<'a> {
    level: &'a Level,
    ghost: &'a Ghost,
    cell: Cell,
    player: Cell,
    /// The way that the player is going, unless it stands still.
    going: Option<Direction>,
    team: &'a [(Cell, Option<Cell>)],
    router: &'a mut Router,
    chance: &'a mut Chance,
}

/// Gives each ghost that is about to plan its target.
pub(super) fn choose_targets(
    level: Res<CurrentLevel>,
    (mut router, mut chance, mut team): (ResMut<Router>, ResMut<Chance>, ResMut<Team>),
    players: Query<(&Position, &Heading, &Controls)>,
    mut ghosts: Query<(&Ghost, &Position, &Mode, &Route, &mut Aim)>,
) {
    let plans = |position: &Position, route: &Route| {
        route.reason_to_plan(*position, &level.layout.ghost_grid).is_some()
    };
    if !ghosts.iter().any(|(_, position, _, route, _)| plans(position, route)) {
        return;
    }
    team.0.clear();
    team.0.extend(ghosts.iter().map(|(_, position, _, _, aim)| (position.cell(), aim.target)));
    let Ok((player, heading, controls)) = players.single() else { return };
    let (player, going) = (player.cell(), controls.is_moving.then_some(heading.0));

    for (ghost, position, mode, _, mut aim) in
        ghosts.iter_mut().filter(|(_, position, _, route, _)| plans(position, route))
    {
        let (cell, router, chance) = (position.cell(), &mut *router, &mut *chance);
        let mut outlook =
            Outlook { level: &level, ghost, cell, player, going, team: &team.0, router, chance };
        let wish = match mode.duty {
            _ if mode.is_frightened => None,
            Duty::Chase => Some(outlook.chase(&mut aim)),
            Duty::Scatter => Some(ghost.spec.corner),
            Duty::Waiting | Duty::Eaten | Duty::Recovering(_) => None,
        };
        aim.target = wish.map(|wish| {
            if ghost.spec.mind.search == SearchKind::Arcade { wish } else { outlook.reachable(wish) }
        });
        team.0[ghost.index].1 = aim.target;
    }
}

impl<'a> Outlook<'a> {
    fn chase(&mut self, aim: &mut Aim) -> Cell {
        match &self.ghost.spec.mind.target {
            Target::Player => self.player,
            Target::Ahead(steps) => self.ahead(*steps),
            Target::Flank => self.flank(),
            Target::Shy(steps) => self.shy(*steps),
            Target::Cutoff => self.cutoff(),
            Target::Patrol(routes) => self.patrol(routes, aim),
            Target::Wander => self.wander(aim),
        }
    }

    fn ahead(&self, steps: i32) -> Cell {
        self.going.map_or(self.player, |way| self.player.ahead(way, steps))
    }

    fn flank(&self) -> Cell {
        let pivot = self.ahead(FLANK_LEAD);
        match self.team.get(usize::from(self.ghost.index == 0)) {
            Some((friend, _)) if self.going.is_some() => {
                Cell::new(2 * pivot.x - friend.x, 2 * pivot.y - friend.y)
            }
            _ => pivot,
        }
    }

    fn shy(&mut self, steps: i32) -> Cell {
        let distance = self.router.fields.distance(&self.level.layout.ghost_grid, self.cell, self.player);
        if distance.is_none_or(|distance| distance >= steps as u32) {
            self.player
        } else {
            self.ghost.spec.corner
        }
    }

    fn cutoff(&mut self) -> Cell {
        let Some(going) = self.going else { return self.player };
        let (layout, Router { search, fields }) = (&self.level.layout, &mut *self.router);
        let behind = layout.player_grid.step(self.player, going.opposite());
        let (ghost_speed, player_speed) =
            (self.ghost.spec.speed.0 as u32, self.level.rules.player_speed.0 as u32);
        let found = search.explore(&layout.player_grid, self.player, |junction| {
            if Some(junction.cell) == behind || junction.steps > CUTOFF_RANGE {
                return Visit::Skip;
            }
            let in_time = |steps: u32| steps * player_speed <= junction.steps * ghost_speed;
            let is_free = || {
                (self.team.iter().enumerate())
                    .all(|(index, other)| index == self.ghost.index || other.1 != Some(junction.cell))
            };
            // The estimate rules out distant ghosts before a field is built for them.
            let will_do = layout.player_grid.is_junction(junction.cell)
                && in_time(layout.ghost_grid.estimate(self.cell, junction.cell))
                && fields.distance(&layout.ghost_grid, self.cell, junction.cell).is_some_and(in_time)
                && is_free();
            if will_do { Visit::Stop } else { Visit::Expand }
        });
        found.map_or(self.player, |junction| junction.cell)
    }

    fn patrol(&mut self, routes: &[Vec<Cell>], aim: &mut Aim) -> Cell {
        let (regions, from) = self.range();
        // A list may start on the cell where the last one ended, so it may take two to find the next.
        for _ in 0..2 {
            if aim.errand.is_none_or(|errand| errand == self.cell) {
                let unfinished = aim.patrol.filter(|&(route, stop)| stop < routes[route].len());
                let (route, stop) =
                    unfinished.unwrap_or_else(|| (self.chance.random_range(0..routes.len()), 0));
                (aim.errand, aim.patrol) =
                    (Some(regions.nearest_reachable(from, routes[route][stop])), Some((route, stop + 1)));
            }
        }
        aim.errand.unwrap_or(self.cell)
    }

    fn wander(&mut self, aim: &mut Aim) -> Cell {
        if aim.errand.is_none_or(|errand| errand == self.cell) {
            let (regions, from) = self.range();
            aim.errand = regions.reachable_from(from).choose(&mut **self.chance).copied();
        }
        aim.errand.unwrap_or(self.cell)
    }

    /// Where its errands may lie: the region of this cell. An `Arcade` ghost takes no doors once it is
    /// out, so it must not set its heart on a cell behind one.
    fn range(&self) -> (&'a Regions, Cell) {
        let layout = &self.level.layout;
        match self.ghost.spec.mind.search {
            SearchKind::Arcade if layout.reaches_player(self.cell) => (&layout.player_regions, self.player),
            _ => (&layout.ghost_regions, self.cell),
        }
    }

    fn reachable(&self, wish: Cell) -> Cell {
        self.level.layout.ghost_regions.nearest_reachable(self.cell, wish)
    }
}
