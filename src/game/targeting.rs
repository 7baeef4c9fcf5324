//! Where each ghost aims. A new kind of target is one value of [`Target`] and one function here.

use bevy::prelude::*;
use rand::RngExt;
use rand::seq::IndexedRandom;

use super::chance::Chance;
use super::pathing::Due;
use super::tuning::{CUTOFF_RANGE, FLANK_LEAD};
use super::{
    Cast, Controls, CurrentLevel, Duty, Ghost, Heading, Mode, Position, Role, Router, WalkableCells,
};
use crate::grid::{Cell, Direction};
use crate::level::{SearchKind, Speed, Target};
use crate::pathing::{Regions, Visit};

/// What a ghost is heading for.
#[derive(Component, Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Aim {
    /// The cell that it last planned for.
    pub target: Option<Cell>,
    /// The cell that a patrolling or wandering ghost keeps to until it gets there.
    destination: Option<Cell>,
    /// Which patrol list it is on, and which cell of that comes next.
    patrol: Option<(usize, usize)>,
}

/// Every ghost's cell and target, gathered afresh when a mind that works in a team is to plan.
#[derive(Resource, Default)]
pub(super) struct Team(Vec<(Cell, Option<Cell>)>);

const fn looks_at_team(target: &Target) -> bool {
    match target {
        Target::Flank | Target::Cutoff => true,
        Target::Player | Target::Ahead(_) | Target::Shy(_) | Target::Patrol(_) | Target::Wander => false,
    }
}

/// All that a ghost knows when it picks a target.
struct Outlook<'a> {
    walkable: &'a WalkableCells,
    ghost: &'a Ghost,
    cell: Cell,
    /// The cell of the player that it is after.
    player: Cell,
    player_speed: Speed,
    /// The way that the player is going, unless it stands still.
    going: Option<Direction>,
    team: &'a [(Cell, Option<Cell>)],
    router: &'a mut Router,
    chance: &'a mut Chance,
}

/// Gives each ghost that is about to plan its target.
pub(super) fn choose_targets(
    level: Res<CurrentLevel>,
    walkable: Res<WalkableCells>,
    cast: Res<Cast>,
    due: Res<Due>,
    players: Query<(&Position, &Heading, &Controls, &Role)>,
    mut ghosts: Query<(&Ghost, &Position, &Mode, &mut Aim)>,
    mut router: ResMut<Router>,
    mut chance: ResMut<Chance>,
    mut team: ResMut<Team>,
) {
    team.0.clear();
    if ghosts
        .iter_many(due.iter().map(|&(_, entity, _)| entity))
        .matched()
        .any(|(ghost, ..)| looks_at_team(&ghost.spec.mind.target))
    {
        team.0.extend(
            ghosts
                .iter_many(&cast.ghosts)
                .matched()
                .map(|(_, position, _, aim)| (position.cell(), aim.target)),
        );
    }
    for &(_, entity, _) in due.iter() {
        let Ok((ghost, position, mode, mut aim)) = ghosts.get_mut(entity) else { continue };
        let cell = position.cell();
        // It is after the nearest standing roll, and of equals the first. With one, no field is built to tell.
        let steps_to = |player: Cell| router.fields.distance(&walkable, cell, player).unwrap_or(u32::MAX);
        let mut steps_to = (cast.players.len() > 1).then_some(steps_to);
        let nearest = (players.iter_many(&cast.players).matched().filter(|(.., role)| role.is_standing()))
            .min_by_key(|(player, ..)| steps_to.as_mut().map(|steps_to| steps_to(player.cell())));
        let Some((player, heading, controls, _)) = nearest else { return };
        let mut outlook = Outlook {
            walkable: &walkable,
            ghost,
            cell,
            player: player.cell(),
            player_speed: level.rules.player_speed,
            going: controls.is_moving.then_some(heading.0),
            team: &team.0,
            router: &mut router,
            chance: &mut chance,
        };
        let wish = match mode.duty {
            _ if mode.is_frightened => None,
            Duty::Chase => Some(outlook.chase(&mut aim)),
            Duty::Scatter => Some(ghost.spec.corner),
            Duty::Waiting | Duty::Eaten | Duty::Recovering(_) => None,
        };
        aim.target = wish.map(|wish| {
            if ghost.spec.mind.search == SearchKind::Arcade { wish } else { outlook.reachable(wish) }
        });
        if let Some((_, target)) = team.0.get_mut(ghost.index) {
            *target = aim.target;
        }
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
        let distance = self.router.fields.distance(self.walkable, self.cell, self.player);
        if distance.is_none_or(|distance| distance >= steps as u32) {
            self.player
        } else {
            self.ghost.spec.corner
        }
    }

    fn cutoff(&mut self) -> Cell {
        let Some(going) = self.going else { return self.player };
        let (walkable, Router { search, fields }) = (self.walkable, &mut *self.router);
        let behind = walkable.player_grid.step(self.player, going.opposite());
        let (ghost_speed, player_speed) = (self.ghost.spec.speed.0 as u32, self.player_speed.0 as u32);
        let found = search.explore(&walkable.player_grid, self.player, |junction| {
            if Some(junction.cell) == behind || junction.steps > CUTOFF_RANGE {
                return Visit::Skip;
            }
            let in_time = |steps: u32| steps * player_speed <= junction.steps * ghost_speed;
            let is_free = || {
                (self.team.iter().enumerate())
                    .all(|(index, other)| index == self.ghost.index || other.1 != Some(junction.cell))
            };
            // The estimate rules out distant ghosts before a field is built for them.
            let will_do = walkable.player_grid.is_junction(junction.cell)
                && in_time(walkable.ghost_grid.estimate(self.cell, junction.cell))
                && fields.distance(walkable, self.cell, junction.cell).is_some_and(in_time)
                && is_free();
            if will_do { Visit::Stop } else { Visit::Expand }
        });
        found.map_or(self.player, |junction| junction.cell)
    }

    fn patrol(&mut self, routes: &[Vec<Cell>], aim: &mut Aim) -> Cell {
        let (regions, from) = self.range();
        // A list may start on the cell where the last one ended, so it may take two to find the next.
        for _ in 0..2 {
            if self.has_arrived(aim) {
                let unfinished = aim.patrol.filter(|&(route, stop)| stop < routes[route].len());
                let (route, stop) =
                    unfinished.unwrap_or_else(|| (self.chance.random_range(0..routes.len()), 0));
                aim.destination = Some(regions.nearest_reachable(from, routes[route][stop]));
                aim.patrol = Some((route, stop + 1));
            }
        }
        aim.destination.unwrap_or(self.cell)
    }

    fn wander(&mut self, aim: &mut Aim) -> Cell {
        if self.has_arrived(aim) {
            let (regions, from) = self.range();
            aim.destination = regions.reachable_from(from).choose(&mut **self.chance).copied();
        }
        aim.destination.unwrap_or(self.cell)
    }

    /// Where its destinations may lie: the region of this cell. An `Arcade` ghost takes no doors once it is
    /// out, so it must not set its heart on a cell behind one.
    fn range(&self) -> (&'a Regions, Cell) {
        let walkable = self.walkable;
        match self.ghost.spec.mind.search {
            SearchKind::Arcade if walkable.reaches_player(self.cell) => {
                (&walkable.player_regions, self.player)
            }
            _ => (&walkable.ghost_regions, self.cell),
        }
    }

    fn reachable(&mut self, wish: Cell) -> Cell {
        self.router.nearest_reachable(self.walkable, self.cell, wish)
    }

    /// Whether it needs another destination. One that a gate or an arrow has cut off counts as reached where
    /// the ghost can get no nearer.
    fn has_arrived(&mut self, aim: &Aim) -> bool {
        aim.destination.is_none_or(|destination| {
            let end = if self.walkable.is_plain() { destination } else { self.reachable(destination) };
            end == self.cell
        })
    }
}
