//! One direction at a time from an analogue stick.

use bevy::math::Vec2;

use crate::grid::Direction;

/// How far the stick must lean to start a direction, and how little will keep one.
const ENGAGE: f32 = 0.5;
const RELEASE: f32 = 0.3;
/// How much more it must lean another way to switch, so that a diagonal does not flutter.
const SWITCH: f32 = 0.25;

pub(super) fn direction(tilt: Vec2, current: Option<Direction>) -> Option<Direction> {
    // A stick's y points up, and the maze's down.
    let lean = |way: Direction| tilt.x * way.offset().0 as f32 - tilt.y * way.offset().1 as f32;
    let strongest = Direction::ALL.into_iter().max_by(|&one, &other| lean(one).total_cmp(&lean(other)))?;
    current
        .filter(|&way| lean(way) > RELEASE && lean(way) + SWITCH > lean(strongest))
        .or(Some(strongest).filter(|&way| lean(way) > ENGAGE))
}
