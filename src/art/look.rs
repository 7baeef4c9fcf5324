//! Which frame an actor gets for its heading, its mode and the time.

use bevy::math::Vec2;

use super::{Face, Figure, GhostLook, Sprite, palette};
use crate::game::tuning::{CELL, DYING_PAUSE};
use crate::game::{Bonus, Clock, Fright, GhostState, Mode, Motion, Phase, Position, Route};
use crate::grid::{Cell, Direction};
use crate::level::{GhostSpec, Mind, Rgb, Ticks};

/// How many cells wide the player and the ghosts are drawn.
pub const ACTOR_SIZE: f32 = 1.6;
/// The least points for each pastry after the first.
const PASTRY_POINTS: [u32; 7] = [300, 500, 700, 1000, 2000, 3000, 5000];
/// Half of the slow blink that warns of an end: two flashes a second.
const BLINK: u32 = 15;

/// How long a ghost is seen to be surprised by a shut gate.
const SURPRISE: Ticks = Ticks(45);

/// Where to draw an actor when `progress`, from 0 to 1, of its last tick has been shown.
pub fn place(position: Position, motion: Motion, progress: f32) -> Vec2 {
    (position.units().as_vec2() - motion.0.as_vec2() * (1.0 - progress)) / CELL as f32
}

/// The player's frame, unless it has crumbled away.
pub fn player(heading: Direction, is_moving: bool, phase: Phase, played: Ticks) -> Option<Sprite> {
    Some(match phase {
        Phase::Dying(left) => {
            Sprite::Crumble((DYING_PAUSE.0.saturating_sub(left.0).saturating_sub(18) / 10).min(7) as u8)
        }
        Phase::Lost => return None,
        Phase::Playing if is_moving => {
            Sprite::Roll([0, 1, 2, 3, 2, 1][(played.0 * 2 / 5 % 6) as usize], heading)
        }
        _ => Sprite::Roll(1, heading),
    })
}

/// A ghost's frame, unless the phase hides it. It looks edible exactly when it is.
pub fn ghost(
    spec: &GhostSpec,
    mode: Mode,
    heading: Direction,
    fright: Fright,
    phase: Phase,
    now: Ticks,
) -> Option<Sprite> {
    match phase {
        Phase::Dying(left) if left.0 + 24 < DYING_PAUSE.0 => return None,
        Phase::Cleared(_) | Phase::Won | Phase::Lost => return None,
        _ if mode.is_harmless() => return Some(Sprite::Eaten(heading, spec.color)),
        _ => {}
    }
    let (face, color) = match (mode.is_frightened, fright.is_ending()) {
        (false, _) => (Face::Looking(heading), spec.color),
        (true, false) => (Face::Scared, palette::FRIGHTENED),
        (true, true) => (
            Face::Recovering,
            if is_blink_on(fright.left) { palette::RECOVERING } else { palette::FRIGHTENED },
        ),
    };
    Some(Sprite::Ghost(GhostLook { face, billow: (now.0 / 12 % 2) as u8, ..at_rest(&spec.mind, color) }))
}

/// Whether the ghost has just found a shut gate on its route.
pub fn is_surprised(ghost: &GhostState, clock: Clock) -> bool {
    let is_recent = |blocked: Ticks| clock.played.0.saturating_sub(blocked.0) < SURPRISE.0;
    ghost.mode.is_roaming() && !ghost.mode.is_frightened && ghost.route.blocked_at.is_some_and(is_recent)
}

/// A ghost of this mind, posing for a list or a card.
pub fn portrait(mind: &Mind, color: Rgb) -> Sprite {
    Sprite::Ghost(at_rest(mind, color))
}

const fn at_rest(mind: &Mind, color: Rgb) -> GhostLook {
    GhostLook {
        outline: mind.target.outline(),
        search: mind.search,
        replan: mind.replan,
        face: Face::Looking(Direction::Down),
        billow: 0,
        color,
    }
}

/// The pastry that is worth so many points.
pub fn pastry(points: u32) -> Sprite {
    Sprite::Pastry(PASTRY_POINTS.partition_point(|&least| least <= points) as u8)
}

/// A pat of butter, which swells and shrinks once a second.
pub fn pellet(cell: Cell, now: Ticks) -> Figure {
    // A few sizes only, since pictures draw each size afresh.
    let swell = [0.0, 0.05, 0.12, 0.18, 0.2, 0.18, 0.12, 0.05][(now.0 / 8 % 8) as usize];
    Figure::of(Sprite::Butter, Figure::point(cell), 1.3 + swell)
}

/// The bonus, if it is on offer. It blinks before it goes.
pub fn bonus(bonus: Bonus, points: u32) -> Option<Figure> {
    let is_going = bonus.left < Ticks::from_seconds(2.0) && is_blink_on(bonus.left);
    Some(Figure::of(pastry(points), Figure::point(bonus.cell?), 1.5).faded(if is_going { 0.45 } else { 1.0 }))
}

/// The flag on the cell that a ghost has committed to.
pub fn route_end(index: usize, color: Rgb, mode: Mode, route: &Route, phase: Phase) -> Option<Figure> {
    let is_shown =
        route.algorithm().is_some() && mode.is_roaming() && !mode.is_frightened && phase.is_in_play();
    // Flags on one cell fan out a little, so that each can be seen.
    let shift = Vec2::new(0.1 + (index % 4) as f32 * 0.08, -0.3 + (index % 4) as f32 * 0.08);
    is_shown.then(|| Figure::of(Sprite::Flag(color), Figure::point(route.path().end()) + shift, 1.0))
}

const fn is_blink_on(left: Ticks) -> bool {
    left.0 / BLINK % 2 == 1
}
