//! Switches, and the gates that they flip.

use bevy::prelude::*;

use super::{Clock, Duty, GameEvent, Mode, PlayerId, Position, Reason, Route, TickEvents, WalkableCells};
use crate::level::Tile;

/// It runs between the players' moves and the ghosts', so a gate shuts on the tick that its switch is reached.
pub(super) fn work_gates(
    mut walkable: ResMut<WalkableCells>,
    clock: Res<Clock>,
    players: Query<&Position, With<PlayerId>>,
    mut ghosts: Query<(&Position, &Mode, &mut Route)>,
    mut events: ResMut<TickEvents>,
) {
    let pressed = events.iter().find_map(|event| match *event {
        GameEvent::PlayerCell { player, cell } if walkable.maze().get(cell) == Some(Tile::Switch) => {
            Some((player, cell))
        }
        _ => None,
    });
    if pressed.is_none() && walkable.held_gates().is_empty() {
        return;
    }
    let before = walkable.clone();
    let holders = ghosts.iter().filter(|(_, mode, _)| mode.duty != Duty::Eaten);
    let ends_of_steps = holders.flat_map(|(position, _, route)| {
        route.cells_left(&before.ghost_grid).take(if position.is_centred() { 1 } else { 2 })
    });
    let occupied = players.iter().map(|player| player.cell()).chain(ends_of_steps);
    walkable.swing_gates(before.is_flipped() ^ pressed.is_some(), occupied, clock.ticks);
    let Some((player, cell)) = pressed else { return };
    events.push(GameEvent::Switch { player, cell });
    for (_, _, mut route) in
        ghosts.iter_mut().filter(|(_, mode, route)| mode.is_roaming() && route.path().is_empty())
    {
        route.due.get_or_insert(Reason::Blocked);
    }
}

pub(super) fn has_special_floor(walkable: Res<WalkableCells>) -> bool {
    !walkable.is_plain()
}
