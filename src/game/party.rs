//! Who is what in a game of several players, and where each starts.

use bevy::prelude::*;
use serde::Serialize;

use super::tuning::{MATCH_BONUS, STEERED_PACES, USUAL_GOAL};
use super::{PlayerId, Setup};
use crate::grid::Cell;
use crate::level::{Level, Mind, Release, Ticks, Tile};
use crate::pathing::{Search, Visit};

/// The most players that a game may have.
pub const MAX_PLAYERS: usize = 4;

/// How several players play. With one it makes no difference.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[serde(tag = "mode", rename_all = "lowercase")]
pub enum PlayMode {
    /// All are rolls, and share the dots and the lives.
    #[default]
    Coop,
    /// One is the roll and the others steer ghosts, until someone has this many points.
    Versus { goal: u32 },
}

impl PlayMode {
    /// A match to the usual goal.
    pub const VERSUS: Self = Self::Versus { goal: USUAL_GOAL };
}

/// What a player is at the moment.
#[derive(Component, Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Role {
    #[default]
    Roll,
    /// A roll that nothing can catch for this much longer.
    Safe(Ticks),
    /// A roll that lies as crumbs until a partner touches it.
    Down,
    /// It steers the ghost with this index, and its own roll is not in the maze.
    Ghost(usize),
}

impl Role {
    /// Whether it is a roll on its feet.
    pub const fn is_standing(self) -> bool {
        matches!(self, Self::Roll | Self::Safe(_))
    }
}

/// What the players have in common.
#[derive(Resource, Clone, Copy, Debug, PartialEq, Eq)]
pub struct Party {
    /// In a match, who is the roll from the next start on.
    pub next_roll: PlayerId,
    /// In a match, who has won it.
    pub winner: Option<PlayerId>,
    /// In a match, the cell whose dot comes back only once the roll has left it.
    pub(super) last_eaten: Option<Cell>,
    /// In co-op, their score together after the last tick.
    pub(super) total: u64,
}

impl Party {
    /// The seed picks the first roll, so that no seat always begins.
    pub(super) fn new(setup: &Setup) -> Self {
        Self {
            next_roll: PlayerId((setup.seed % setup.players as u64) as usize),
            winner: None,
            last_eaten: None,
            total: setup.carried_score(),
        }
    }

    /// Each player's role and cell as a life starts.
    pub(super) fn places(self, level: &Level, setup: &Setup) -> Vec<(Role, Cell)> {
        let count = setup.players;
        if setup.goal().is_none() {
            return roll_starts(level, count).into_iter().map(|cell| (Role::Roll, cell)).collect();
        }
        // Ghosts go round the seats with the roll, so that each seat has each of them as often.
        let ghosts: Vec<usize> = steerable(level).take(count - 1).collect();
        let role = |seat: usize| (seat + count - self.next_roll.0) % count;
        (0..count)
            .map(|seat| {
                (
                    role(seat).checked_sub(1).map_or(Role::Roll, |place| Role::Ghost(ghosts[place])),
                    level.player_start,
                )
            })
            .collect()
    }
}

/// `P` and the plain floor nearest to it, or `P` again where there is too little.
fn roll_starts(level: &Level, count: usize) -> Vec<Cell> {
    let mut starts = vec![level.player_start];
    if count > 1 {
        Search::default().explore(&level.layout.player_grid, level.player_start, |reached| {
            match level.design.maze.get(reached.cell) {
                _ if starts.len() == count => return Visit::Stop,
                // Beyond a switch the gates would be the other way, and beyond a ghost is not near.
                Some(Tile::Switch | Tile::Ghost(_)) => return Visit::Skip,
                Some(tile) if reached.steps > 0 && !tile.is_special() => starts.push(reached.cell),
                _ => {}
            }
            Visit::Expand
        });
    }
    starts.resize(count, level.player_start);
    starts
}

/// The ghosts that no wall keeps from the roll.
fn steerable(level: &Level) -> impl Iterator<Item = usize> {
    (0..level.ghosts.len()).filter(|&index| level.layout.reaches_player(level.ghosts[index].start))
}

/// `level` with a ghost for each player but one, all alike and ready at once, and with a small bonus, unless it is that already.
pub(super) fn for_versus(level: &Level, players: usize) -> Option<Level> {
    let (mut ghosts, mut steered): (_, Vec<usize>) =
        (level.ghosts.clone(), steerable(level).take(players - 1).collect());
    if steered.len() < players - 1 {
        let start = steered.first().map_or_else(|| farthest_floor(level), |&index| ghosts[index].start);
        let mut layout = (*level.layout).clone();
        steered.extend((ghosts.len()..).take(players - 1 - steered.len()));
        layout.ghosts.resize(steered[players - 2] + 1, (start, None));
        ghosts.extend(level.design.cast(&layout).split_off(level.ghosts.len()));
    }
    for index in steered {
        let ghost = &mut ghosts[index];
        ghost.mind = Mind::default().into();
        ghost.speed = level.rules.player_speed.scaled((STEERED_PACES[players - 2], 100));
        ghost.release = Release::After(Ticks::ZERO);
    }
    (ghosts != level.ghosts || level.rules.bonus_points != MATCH_BONUS).then(|| {
        let mut changed = level.clone();
        changed.ghosts = ghosts;
        changed.rules.bonus_points = MATCH_BONUS;
        changed
    })
}

/// The plain floor that is most steps from the roll's start. The checks see to it that all dots can be reached from there.
fn farthest_floor(level: &Level) -> Cell {
    let (grid, mut farthest) = (&level.layout.player_grid, level.player_start);
    Search::default().explore(grid, level.player_start, |reached| {
        if level.design.maze.get(reached.cell).is_some_and(|tile| !tile.is_special()) {
            farthest = reached.cell;
        }
        Visit::Expand
    });
    farthest
}
