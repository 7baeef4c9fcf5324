//! Playing together: falling, being revived, and the lives that all share.

use bevy::prelude::*;

use super::tuning::{EXTRA_LIFE_AT, REACH, SAFE_TIME};
use super::{
    Cast, Controls, Dots, GameEvent, Party, PlayerId, Position, Role, Router, Tally, TickEvents,
    WalkableCells,
};
use crate::grid::Cell;
use crate::level::{Ticks, Tile};
use crate::pathing::Visit;

/// Everyone who is caught in a tick falls before anyone is revived in it, so the players' order decides nothing.
pub(super) fn fall_and_rise(
    walkable: Res<WalkableCells>,
    cast: Res<Cast>,
    mut players: Query<(&PlayerId, &Position, &mut Role, &mut Controls)>,
    mut events: ResMut<TickEvents>,
) {
    for (&player, position, mut role, mut controls) in players.iter_many_unique_mut(&cast.players).matched() {
        match *role {
            Role::Safe(Ticks(left)) => {
                *role = if left > 1 { Role::Safe(Ticks(left - 1)) } else { Role::Roll }
            }
            _ if events.iter().any(
                |event| matches!(event, GameEvent::Caught { player: caught, .. } if *caught == player),
            ) =>
            {
                *role = Role::Down;
                *controls = Controls::default();
                events.push(GameEvent::Down { player, cell: position.cell() });
            }
            _ => {}
        }
    }
    let mut standing = [None; super::MAX_PLAYERS];
    for (&player, &position, role, _) in &players {
        standing[player.0] = role.is_standing().then_some((player, position));
    }
    for (&player, &place, mut role, _) in players.iter_many_unique_mut(&cast.players).matched() {
        let touches = |&(_, other): &(PlayerId, Position)| {
            other.cell() == place.cell()
                || place.gap_to(other, &walkable.player_grid).abs().element_sum() < REACH
        };
        if let Some((by, _)) = standing.into_iter().flatten().find(touches).filter(|_| *role == Role::Down) {
            *role = Role::Safe(SAFE_TIME);
            events.push(GameEvent::Revived { player, by, cell: place.cell() });
        }
    }
}

/// Gives the extra life for their score together, and takes a life when nobody can be revived any more.
pub(super) fn share_lives(
    walkable: Res<WalkableCells>,
    dots: Res<Dots>,
    mut party: ResMut<Party>,
    mut router: ResMut<Router>,
    mut players: Query<(&Position, &Role, &mut Tally)>,
    mut events: ResMut<TickEvents>,
) {
    let total = players.iter().map(|(.., tally)| tally.score).sum();
    if std::mem::replace(&mut party.total, total) < EXTRA_LIFE_AT && total >= EXTRA_LIFE_AT {
        players.iter_mut().for_each(|(.., mut tally)| tally.lives += 1);
        let player = events.iter().rev().find_map(GameEvent::scorer).unwrap_or_default();
        events.extend(
            players.iter().next().map(|(.., tally)| GameEvent::ExtraLife { player, lives: tally.lives }),
        );
    }
    let is_down_at =
        |cell: Cell| players.iter().any(|(position, &role, _)| role == Role::Down && position.cell() == cell);
    let mut can_help = |from: Cell| {
        let found = router.search.explore(&walkable.player_grid, from, |reached| {
            let is_of_use =
                is_down_at(reached.cell) || walkable.maze().get(reached.cell) == Some(Tile::Switch);
            if is_of_use { Visit::Stop } else { Visit::Expand }
        });
        found.is_some()
    };
    // The answer can change only when someone falls or comes to another cell, or a gate swings.
    let is_news = |event: &GameEvent| {
        matches!(event, GameEvent::Down { .. } | GameEvent::PlayerCell { .. } | GameEvent::GhostCell { .. })
    };
    if players.iter().any(|(_, &role, _)| role == Role::Down)
        && dots.left() > 0
        && events.iter().any(is_news)
        && !players.iter().any(|(position, role, _)| {
            role.is_standing() && (walkable.is_plain() || can_help(position.cell()))
        })
    {
        events.push(GameEvent::LifeLost);
    }
}
