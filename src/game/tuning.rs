//! Every number that the rules use and a level cannot change.

use crate::level::{Speed, Ticks};

/// Position units to a cell. At 60 ticks a second it makes a speed in percent equal units a tick.
pub const CELL: i32 = 640;
/// Actors nearer to each other than this touch.
pub const REACH: i32 = CELL / 2;
/// How long a tap waits for its opening.
pub const TAP_MEMORY: Ticks = Ticks(15);

pub const LIVES: u32 = 3;
pub const EXTRA_LIFE_AT: u64 = 10_000;
pub const DOT_POINTS: u32 = 10;
pub const PELLET_POINTS: u32 = 50;
pub const DOT_STALL: Ticks = Ticks(1);
pub const PELLET_STALL: Ticks = Ticks(3);
/// For the first, second, third and any later ghost eaten on one pellet.
pub const GHOST_POINTS: [u32; 4] = [200, 400, 800, 1600];

/// The bonus appears when this many percent of the dots have been eaten.
pub const BONUS_AT_PERCENT: [u32; 2] = [29, 70];
pub const BONUS_SHORTEST: Ticks = Ticks::from_seconds(9.0);
pub const BONUS_LONGEST: Ticks = Ticks::from_seconds(10.0);

/// The end of fright that is signalled.
pub const FRIGHT_WARNING: Ticks = Ticks::from_seconds(2.0);
pub const FRIGHT_PLAYER_GAIN: i32 = 10;
pub const FRIGHT_PLAYER_LIMIT: Speed = Speed(100);
pub const FRIGHTENED_PACE: (i32, i32) = (2, 3);
pub const SLOW_FLOOR_PACE: (i32, i32) = (11, 20);
pub const EATEN_SPEED: Speed = Speed(160);
/// What ghost 0 gains at `rush_dots`, and again at half as many.
pub const RUSH_GAIN: i32 = 5;
/// A ghost this close behind another drops back, so that both can be seen.
pub const TAILGATE_GAP: i32 = CELL * 3 / 4;
pub const TAILGATE_PACE: (i32, i32) = (3, 4);

/// The least time that an eaten ghost stays at home.
pub const RECOVERY: Ticks = Ticks::from_seconds(1.0);
/// How many steps away the player must be before it comes back.
pub const RECOVERY_CLEARANCE: u32 = 3;
/// This long with no dot eaten frees the next ghost that waits for dots.
pub const IMPATIENCE: Ticks = Ticks::from_seconds(4.0);

/// How far ahead of the player a `Flank` ghost's pivot lies.
pub const FLANK_LEAD: i32 = 2;
/// How far from the player a `Cutoff` ghost looks for a junction.
pub const CUTOFF_RANGE: u32 = 16;
/// With more ghosts than this, even those that seldom plan share remembered fields.
pub const CROWD: usize = 8;

/// A route is cut here, hours of walking on, so that 1024 of them always fit in memory.
pub const LONGEST_ROUTE: usize = 250_000;

pub const READY_PAUSE: Ticks = Ticks::from_seconds(2.0);
pub const GHOST_EATEN_PAUSE: Ticks = Ticks::from_seconds(0.4);
pub const DYING_PAUSE: Ticks = Ticks::from_seconds(1.8);
pub const CLEARED_PAUSE: Ticks = Ticks::from_seconds(2.0);

/// How long nothing can catch a roll that has just been revived.
pub const SAFE_TIME: Ticks = Ticks::from_seconds(2.0);
/// What a player gains for catching the roll in a match.
pub const CATCH_POINTS: u32 = 1000;
/// A level's own bonus could decide a match by itself.
pub const MATCH_BONUS: u32 = 100;
pub const USUAL_GOAL: u32 = 7000;
pub const LONGEST_MATCH: Ticks = Ticks::from_seconds(480.0);
/// Before each round of a match, so that everyone can find themselves.
pub const COUNTDOWN_PAUSE: Ticks = Ticks::from_seconds(3.0);
/// A steered ghost's speed at the start of a round, in percent of the roll's, when there are one, two and three.
pub const STEERED_PACES: [i32; 3] = [85, 75, 70];
/// It gains a point of speed this often, up to twice that, so that no roll lasts for ever.
pub const STEERED_GAIN_EVERY: Ticks = Ticks::from_seconds(1.0);
pub const STEERED_LIMIT: (i32, i32) = (2, 1);
