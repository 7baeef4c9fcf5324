//! The range of each kind of number in a level file.

use std::ops::RangeInclusive;

use super::MAX_SIDE;

/// The least and the most that a number may be.
pub type Limits = RangeInclusive<f64>;

pub const SPEEDS: Limits = 1.0..=300.0;
pub const SECONDS: Limits = 0.0..=3600.0;
pub const PAR_SECONDS: Limits = 1.0..=1_000_000.0;
pub const POINTS: Limits = 0.0..=1_000_000.0;
pub const DOTS: Limits = 0.0..=(MAX_SIDE * MAX_SIDE) as f64;
pub const STEPS: Limits = 0.0..=MAX_SIDE as f64;
pub const COORDINATES: Limits = -100_000.0..=100_000.0;
