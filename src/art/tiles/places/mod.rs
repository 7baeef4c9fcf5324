//! What each place is made of. Floors stay nearly as dark as the ground, tops stay darker than the actors, and
//! every rim is bright, so that a corridor reads the same everywhere.

mod cellar;
mod cold_room;
mod mill;
mod oven;
mod pantry;
mod roof;
mod shop;
mod yard;

use super::brush::{Paint, Spot};
use crate::level::Venue;

/// One place's walls and floor. Measures are in cells.
pub(super) struct Materials {
    pub(super) floor: fn(Spot) -> Paint,
    pub(super) top: fn(Spot) -> Paint,
    /// The edge of the top.
    pub(super) rim: fn(Spot) -> Paint,
    /// The side that faces the viewer, told how far down it the spot is, from 0 to 1.
    pub(super) face: fn(Spot, f32) -> Paint,
    /// The light that a wall throws on the floor beside it.
    pub(super) glow: Paint,
    pub(super) rim_width: f32,
    /// At most 0.19, or neighbouring tiles would not meet.
    pub(super) corner_radius: f32,
    /// How far the edge wanders.
    pub(super) roughness: f32,
}

pub(super) const fn materials(place: Venue) -> &'static Materials {
    match place {
        Venue::Shop => &shop::MATERIALS,
        Venue::Oven => &oven::MATERIALS,
        Venue::ColdRoom => &cold_room::MATERIALS,
        Venue::Mill => &mill::MATERIALS,
        Venue::Pantry => &pantry::MATERIALS,
        Venue::Yard => &yard::MATERIALS,
        Venue::Cellar => &cellar::MATERIALS,
        Venue::Roof => &roof::MATERIALS,
    }
}
