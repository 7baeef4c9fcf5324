//! Players meeting ghosts.

use bevy::prelude::*;

use super::actors::Cast;
use super::tuning::{GHOST_POINTS, REACH};
use super::{
    Dots, Duty, Fright, GameEvent, Ghost, Mode, Motion, PlayerId, Position, Reason, Role, Route, Setup,
    Tally, TickEvents, WalkableCells,
};

pub(super) fn is_anyone_touching(
    walkable: Res<WalkableCells>,
    players: Query<(&Position, &Motion), With<PlayerId>>,
    ghosts: Query<(&Position, &Motion, &Mode)>,
) -> bool {
    players.iter().any(|(&place, &motion)| {
        ghosts.iter().any(|ghost| meet(&walkable, (place, motion), (*ghost.0, *ghost.1, *ghost.2)))
    })
}

/// Whether a player and a ghost that is not harmless have touched in this tick.
#[inline]
fn meet(
    walkable: &WalkableCells,
    (place, own): (Position, Motion),
    (position, motion, mode): (Position, Motion, Mode),
) -> bool {
    !mode.is_harmless()
        && place
            .view_of(position, motion.0, &walkable.ghost_grid)
            .is_some_and(|(gap, motion)| touched(gap, motion - own.0))
}

/// Edible ghosts are all eaten before a deadly one counts, so their order decides nothing.
pub(super) fn meet_ghosts(
    walkable: Res<WalkableCells>,
    cast: Res<Cast>,
    dots: Res<Dots>,
    setup: Res<Setup>,
    mut fright: ResMut<Fright>,
    mut players: Query<(&PlayerId, &Role, &Position, &Motion, &mut Tally)>,
    mut ghosts: Query<(&Ghost, &Position, &Motion, &mut Mode, &mut Route)>,
    mut events: ResMut<TickEvents>,
) {
    for (&player, &role, place, player_motion, mut tally) in
        players.iter_many_unique_mut(&cast.players).matched()
    {
        let mut catcher = None;
        for (ghost, &position, motion, mut mode, mut route) in
            ghosts.iter_many_unique_mut(&cast.ghosts).matched()
        {
            if !role.is_standing() || !meet(&walkable, (*place, *player_motion), (position, *motion, *mode)) {
                continue;
            }
            if !mode.is_frightened {
                catcher = catcher.or(Some(ghost.index));
                continue;
            }
            let points = GHOST_POINTS[fright.ghosts_eaten.min(GHOST_POINTS.len() - 1)];
            // In a match, one pellet would otherwise be worth three catches.
            fright.ghosts_eaten += usize::from(setup.goal().is_none());
            *mode = Mode { duty: Duty::Eaten, ..Mode::default() };
            route.due = Some(Reason::Mode);
            events.push(GameEvent::GhostEaten { player, ghost: ghost.index, cell: position.cell(), points });
            events.push(GameEvent::Mode { ghost: ghost.index, mode: mode.name() });
            tally.award(player, points, &cast, &mut events);
        }
        // The last dot wins a dead heat.
        if let Some(ghost) = catcher.filter(|_| dots.left() > 0 && role == Role::Roll) {
            events.push(GameEvent::Caught { player, ghost, cell: place.cell() });
        }
    }
}

/// Whether two actors were within reach at any moment of a tick in which the gap between them
/// changed by `change` and ended as `gap`. Looking only at the end would let fast ones swap places.
fn touched(gap: IVec2, change: IVec2) -> bool {
    if (gap.abs() - change.abs()).max_element() >= REACH {
        return false;
    }
    let (gap, change, reach_squared) = (gap.as_i64vec2(), change.as_i64vec2(), i64::from(REACH).pow(2));
    let since_nearest = gap.dot(change);
    if since_nearest <= 0 {
        gap.length_squared() < reach_squared
    } else if since_nearest >= change.length_squared() {
        (gap - change).length_squared() < reach_squared
    } else {
        gap.perp_dot(change).pow(2) < reach_squared * change.length_squared()
    }
}
