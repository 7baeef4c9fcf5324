//! A match: steering a ghost, changing places after a catch, and winning.

use bevy::prelude::*;

use super::modes::Waves;
use super::tuning::{CATCH_POINTS, LONGEST_MATCH, LONGEST_ROUTE, STEERED_GAIN_EVERY, STEERED_LIMIT};
use super::{
    Aim, Cast, Clock, Controls, CurrentLevel, Dots, GameEvent, Ghost, Heading, Intent, MAX_PLAYERS, Mode,
    Party, PlayerId, Position, Reason, Role, Route, Router, Setup, Tally, TickEvents, WalkableCells,
};
use crate::grid::{Cell, Direction, Grid};
use crate::level::limits::SPEEDS;
use crate::level::{Replan, Speed};
use crate::pathing::Algorithm;

/// Gives each steered ghost that is on a cell's centre its next step, or its route to where it was sent. That leaves
/// the ghost's own mind nothing to plan until it is eaten.
pub(super) fn steer_ghosts(
    walkable: Res<WalkableCells>,
    cast: Res<Cast>,
    mut players: Query<(&Role, &Intent, &mut Controls)>,
    mut ghosts: Query<(&Position, &Heading, &mut Mode, &mut Aim, &mut Route)>,
    mut router: ResMut<Router>,
    mut events: ResMut<TickEvents>,
) {
    let grid = &walkable.ghost_grid;
    for (&role, intent, mut controls) in players.iter_many_unique_mut(&cast.players).matched() {
        let Role::Ghost(index) = role else { continue };
        let Ok((position, heading, mut mode, mut aim, mut route)) = ghosts.get_mut(cast.ghosts[index]) else {
            continue;
        };
        if !mode.is_roaming() {
            controls.is_moving = false;
        }
        if !mode.is_roaming() || !position.is_centred() {
            continue;
        }
        let cell = position.cell();
        mode.must_turn = false;
        // It waits where it was sent.
        controls.is_moving &= controls.destination.take_if(|goal| *goal == cell).is_none();
        if controls.destination.is_some() && controls.destination == aim.target && route.can_go_on(grid) {
            route.due = None;
            continue;
        }
        controls.destination = controls
            .destination
            .map(|wish| router.nearest_reachable(&walkable, cell, wish))
            .filter(|&goal| goal != cell);
        aim.target = controls.destination;
        if let Some(goal) = controls.destination {
            let path = route.restart(Some(Algorithm::Bfs), Replan::AtEnd);
            router.plan(&walkable, goal, Algorithm::Bfs, false, path);
            path.truncate(grid, LONGEST_ROUTE);
            events.push(GameEvent::Route { ghost: index, reason: Reason::Sent });
            controls.is_moving = true;
        } else {
            let going = controls.is_moving.then_some(heading.0);
            let way = turn(grid, cell, going, controls.tap.into_iter().chain(intent.held));
            controls.tap.take_if(|&mut tap| Some(tap) == way);
            controls.is_moving |= way.is_some();
            route.steer(grid, way);
        }
    }
}

/// The first of the `wanted` ways that is open, or else straight on. Only a dead end lets it turn back.
fn turn(
    grid: &Grid,
    cell: Cell,
    going: Option<Direction>,
    wanted: impl Iterator<Item = Direction>,
) -> Option<Direction> {
    let is_dead_end = grid.exits(cell).count() == 1;
    wanted
        .chain(going)
        .find(|&way| grid.step(cell, way).is_some() && (is_dead_end || Some(way.opposite()) != going))
}

/// Makes the steered ghosts a little quicker, the longer the round lasts.
pub(super) fn quicken_ghosts(
    level: Res<CurrentLevel>,
    cast: Res<Cast>,
    waves: Res<Waves>,
    roles: Query<&Role>,
    mut ghosts: Query<&mut Ghost>,
) {
    for &role in &roles {
        if let Role::Ghost(index) = role
            && let Ok(mut ghost) = ghosts.get_mut(cast.ghosts[index])
        {
            let (usual, gain) = (level.ghosts[index].speed, waves.life.0 / STEERED_GAIN_EVERY.0);
            ghost.spec.speed = Speed(usual.0 + gain as i32)
                .min(usual.scaled(STEERED_LIMIT))
                .min(Speed(*SPEEDS.end() as i32));
        }
    }
}

/// Hands the roll on after a catch, and finds the winner.
pub(super) fn keep_score(
    setup: Res<Setup>,
    clock: Res<Clock>,
    mut party: ResMut<Party>,
    mut players: Query<(&PlayerId, &Role, &mut Tally)>,
    mut events: ResMut<TickEvents>,
) {
    let (roll, count, mut scores) = (party.next_roll.0, setup.players, [0; MAX_PLAYERS]);
    let catch = events
        .iter()
        .find_map(|event| if let GameEvent::Caught { ghost, .. } = event { Some(*ghost) } else { None });
    let mut catcher = None;
    for (&player, &role, mut tally) in &mut players {
        if catch.is_some_and(|ghost| role == Role::Ghost(ghost)) {
            tally.score += u64::from(CATCH_POINTS);
            catcher = Some(player.0);
        }
        scores[player.0] = tally.score;
    }
    // `min_by_key` takes the first of equals, which is the next seat round from the roll.
    let round_from = |first: usize| (first..roll + count).map(move |seat| seat % count);
    let leader = round_from(roll).min_by_key(|&seat| std::cmp::Reverse(scores[seat])).unwrap_or(roll);
    if setup.goal().is_some_and(|goal| scores[leader] >= goal.into())
        || clock.unpaused().0 + 1 >= LONGEST_MATCH.0
    {
        party.winner = Some(PlayerId(leader));
        events.push(GameEvent::Won { player: PlayerId(leader) });
    } else if catch.is_some() {
        party.next_roll = PlayerId(
            catcher.or_else(|| round_from(roll + 1).min_by_key(|&seat| scores[seat])).unwrap_or(roll),
        );
        events.push(GameEvent::Swap { player: party.next_roll, points: catcher.map_or(0, |_| CATCH_POINTS) });
    }
}

/// Brings all dots back when the last is eaten. That one waits until the roll has left, or standing still would feed it.
pub(super) fn refill(
    level: Res<CurrentLevel>,
    players: Query<(&Role, &Position)>,
    mut party: ResMut<Party>,
    mut dots: ResMut<Dots>,
    mut events: ResMut<TickEvents>,
) {
    let Some(here) = players.iter().find(|(role, _)| role.is_standing()).map(|(_, position)| position.cell())
    else {
        return;
    };
    if let Some(cell) = party.last_eaten.take_if(|cell| *cell != here) {
        dots.set_hidden(&level, cell, false);
    }
    if dots.left() == 0 {
        *dots = Dots::new(&level);
        dots.set_hidden(&level, here, true);
        party.last_eaten = Some(here);
        events.push(GameEvent::Refilled);
    }
}
