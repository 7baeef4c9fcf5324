//! How large a level may be, and the range of each kind of number in it.

use std::ops::RangeInclusive;

/// The most cells that a maze may have along one side.
pub const MAX_SIDE: i32 = 1024;
/// The most ghosts that a level may have.
pub const MAX_GHOSTS: usize = 1024;
/// The width and height of shipped, new and generated levels.
pub const USUAL_SIDE: i32 = 32;

/// The least and the most that a number may be.
pub type Limits = RangeInclusive<f64>;

pub const SPEEDS: Limits = 1.0..=300.0;
pub const SECONDS: Limits = 0.0..=3600.0;
pub const PAR_SECONDS: Limits = 1.0..=1_000_000.0;
pub const POINTS: Limits = 0.0..=1_000_000.0;
pub const DOTS: Limits = 0.0..=(MAX_SIDE * MAX_SIDE) as f64;
pub const STEPS: Limits = 0.0..=MAX_SIDE as f64;
pub const COORDINATES: Limits = -100_000.0..=100_000.0;
