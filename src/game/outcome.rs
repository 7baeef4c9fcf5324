//! Score, lives, and the phases of a level from "ready" to its end.

use bevy::prelude::*;

use super::tuning::{CLEARED_PAUSE, DYING_PAUSE, EXTRA_LIFE_AT, GHOST_EATEN_PAUSE};
use super::{Cast, Dots, GameEvent, Motion, PlayerId, Setup, TickEvents};
use crate::level::Ticks;

/// Where a level stands. Pauses hold the ticks that they have left. These are not Bevy states,
/// because those change once a frame and a frame may run several ticks.
#[derive(Resource, Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    /// The next tick puts everyone at their start.
    Starting,
    Ready(Ticks),
    Playing,
    /// The short freeze after a ghost is eaten.
    GhostEaten(Ticks),
    Dying(Ticks),
    Cleared(Ticks),
    Won,
    Lost,
}

impl Phase {
    /// Whether nothing more will happen.
    pub const fn is_over(self) -> bool {
        matches!(self, Self::Won | Self::Lost)
    }

    /// Whether the ghosts are about, as opposed to a life starting or ending.
    pub const fn is_in_play(self) -> bool {
        matches!(self, Self::Playing | Self::GhostEaten(_))
    }

    /// The players share their lives.
    fn after_dying<'a>(mut tallies: impl Iterator<Item = &'a Tally>) -> Self {
        if tallies.any(|tally| tally.lives == 0) { Self::Lost } else { Self::Starting }
    }
}

/// Time since the level was loaded.
#[derive(Resource, Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Clock {
    /// Ticks run, which is also the number of the next one.
    pub ticks: Ticks,
    /// Ticks of play, with the pauses left out. Par times are in these.
    pub played: Ticks,
    /// Ticks spent frozen after a ghost was eaten.
    frozen: Ticks,
}

impl Clock {
    /// What `ticks` would be without the pauses that only a person needs. Scripts and agents go by it, so they
    /// play the same game with a window as without.
    pub const fn unpaused(self) -> Ticks {
        Ticks(self.played.0 + self.frozen.0)
    }
}

/// A player's score and lives.
#[derive(Component, Clone, Copy, Debug, PartialEq, Eq)]
pub struct Tally {
    pub score: u64,
    /// The one in play included.
    pub lives: u32,
    /// The lives lost in this level.
    pub times_caught: u32,
}

impl Tally {
    pub(super) const fn new(setup: &Setup, player: PlayerId) -> Self {
        Self { score: setup.scores[player.0], lives: setup.lives, times_caught: 0 }
    }

    /// That of all `tallies` together. They share their lives.
    pub(super) fn together(tallies: impl Iterator<Item = Self>) -> Self {
        let sum = tallies.reduce(|sum, other| Self { score: sum.score + other.score, ..sum });
        sum.expect("a game has a player")
    }

    /// Several players earn their extra life together, in `coop.rs`.
    pub(super) fn award(&mut self, player: PlayerId, points: u32, cast: &Cast, events: &mut TickEvents) {
        let before = self.score;
        self.score += u64::from(points);
        if cast.players.len() == 1 && before < EXTRA_LIFE_AT && self.score >= EXTRA_LIFE_AT {
            self.lives += 1;
            events.push(GameEvent::ExtraLife { player, lives: self.lives });
        }
    }
}

pub(super) fn is_playing(phase: Res<Phase>) -> bool {
    *phase == Phase::Playing
}

pub(super) fn life_is_starting(phase: Res<Phase>) -> bool {
    *phase == Phase::Starting
}

/// Clears what the last tick left, and counts down any pause.
pub(super) fn begin_tick(
    mut phase: ResMut<Phase>,
    mut clock: ResMut<Clock>,
    tallies: Query<&Tally>,
    mut motions: Query<&mut Motion>,
    mut events: ResMut<TickEvents>,
) {
    events.clear();
    clock.ticks.count_up();
    for mut motion in &mut motions {
        *motion = Motion::default();
    }
    if matches!(*phase, Phase::GhostEaten(left) if left > Ticks::ZERO) {
        clock.frozen.count_up();
    }
    let (left, next) = match &mut *phase {
        Phase::Ready(left) | Phase::GhostEaten(left) => (left, Phase::Playing),
        Phase::Dying(left) => (left, Phase::after_dying(tallies.iter())),
        Phase::Cleared(left) => (left, Phase::Won),
        Phase::Starting | Phase::Playing | Phase::Won | Phase::Lost => return,
    };
    if !left.count_down() {
        *phase = next;
    }
}

/// Turns what happened in this tick into the next phase.
pub(super) fn settle(
    setup: Res<Setup>,
    dots: Res<Dots>,
    mut phase: ResMut<Phase>,
    mut clock: ResMut<Clock>,
    mut tallies: Query<&mut Tally>,
    mut events: ResMut<TickEvents>,
) {
    clock.played.count_up();
    let has = |is_wanted: fn(&GameEvent) -> bool| events.iter().any(is_wanted);
    let ends_life = if setup.is_coop() {
        has(|event| *event == GameEvent::LifeLost)
    } else {
        has(|event| matches!(event, GameEvent::Caught { .. }))
    };
    if dots.left() == 0 || has(|event| matches!(event, GameEvent::Won { .. })) {
        events.extend((dots.left() == 0).then_some(GameEvent::Cleared));
        *phase = if setup.pauses { Phase::Cleared(CLEARED_PAUSE) } else { Phase::Won };
    } else if ends_life {
        for mut tally in &mut tallies {
            tally.times_caught += 1;
            tally.lives =
                tally.lives.saturating_sub(u32::from(!setup.endless_lives && setup.goal().is_none()));
        }
        let next = Phase::after_dying(tallies.iter());
        if next == Phase::Lost {
            events.push(GameEvent::GameOver);
        }
        *phase = if setup.pauses { Phase::Dying(DYING_PAUSE) } else { next };
    } else if events.iter().any(|event| matches!(event, GameEvent::GhostEaten { .. })) {
        *phase = Phase::GhostEaten(GHOST_EATEN_PAUSE);
    }
}
