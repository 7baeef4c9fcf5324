//! Whether the game's time is passing, and how.

use std::time::Duration;

use bevy::prelude::*;

use super::{Moment, Session};
use crate::app::input::{Actions, Attention, Controllers};
use crate::app::profile::Profile;
use crate::app::state::{Awake, PlaySound, Run, Running, Sound};
use crate::storage::Action;

/// After a stall the game catches up by this much at most, and otherwise just waits.
const LONGEST_FRAME: Duration = Duration::from_millis(100);
const COUNTDOWN_BEAT: Duration = Duration::from_millis(500);
const COUNTDOWN: Duration = COUNTDOWN_BEAT.saturating_mul(3);
const SLOW_MOTION: [(f32, &str); 3] = [(1.0, "Full speed"), (0.5, "Half speed"), (0.25, "Quarter speed")];

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Pace>().insert_resource(Time::<Virtual>::from_max_delta(LONGEST_FRAME));
    let set_pace = (choose_gear.pipe(count_down), set_speed).chain();
    app.add_systems(RunFixedMainLoop, set_pace.in_set(RunFixedMainLoopSystems::BeforeFixedMainLoop));
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum Gear {
    #[default]
    Stopped,
    Forward,
    OneTick,
    Backward,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
enum Opening {
    AwaitsSteering,
    /// The player has steered, and so needs no "ready" pause.
    Steered,
    #[default]
    Begun,
}

#[derive(Resource, Debug, Default)]
pub(crate) struct Pace {
    pub(super) gear: Gear,
    opening: Opening,
    /// What is left of the count after a pause.
    countdown: Duration,
    /// An index into [`SLOW_MOTION`].
    slowness: usize,
    /// Whether it waits for single ticks.
    is_stepping: bool,
    /// Whether it waits for an agent.
    pub(super) is_held_up: bool,
}

impl Pace {
    pub(super) fn starting(awaits_steering: bool) -> Self {
        Self { opening: if awaits_steering { Opening::AwaitsSteering } else { Opening::Begun }, ..default() }
    }

    /// Tells whether this tick is to skip the "ready" pause.
    pub(super) fn begin_tick(&mut self) -> bool {
        if self.gear == Gear::OneTick {
            self.gear = Gear::Stopped;
        }
        std::mem::take(&mut self.opening) == Opening::Steered
    }

    pub(crate) fn is_running(&self) -> bool {
        self.gear != Gear::Stopped
    }

    pub(crate) fn awaits_steering(&self) -> bool {
        self.opening == Opening::AwaitsSteering
    }

    /// The number that the countdown is at, or 0.
    pub(crate) fn count(&self) -> u32 {
        self.countdown.div_duration_f32(COUNTDOWN_BEAT).ceil() as u32
    }

    /// How much of the last tick to show, from 0 to 1.
    pub(crate) fn progress(&self, fixed: &Time<Fixed>) -> f32 {
        if self.gear == Gear::Forward && !self.is_held_up { fixed.overstep_fraction() } else { 1.0 }
    }

    /// What practice is doing to time, in a word or two.
    pub(crate) fn describe(&self) -> &'static str {
        match self.gear {
            Gear::Backward => "Rewinding",
            _ if self.is_stepping => "Tick by tick",
            _ => SLOW_MOTION[self.slowness].1,
        }
    }

    /// Lets `frame` pass, and tells whether a beat falls in it.
    fn count_down(&mut self, frame: Duration) -> bool {
        let before = if self.countdown == COUNTDOWN { u32::MAX } else { self.count() };
        self.countdown = self.countdown.saturating_sub(frame.clamp(Duration::from_nanos(1), LONGEST_FRAME));
        (1..before).contains(&self.count())
    }

    fn practise(&mut self, actions: &Actions) -> Gear {
        if actions.was_pressed(Action::SlowMotion) {
            let was_stepping = std::mem::take(&mut self.is_stepping);
            self.slowness = if was_stepping { 0 } else { (self.slowness + 1) % SLOW_MOTION.len() };
        }
        self.is_stepping |= actions.was_pressed(Action::SingleTick);
        match self.gear {
            _ if actions.is_held(Action::Rewind) => Gear::Backward,
            gear if gear == Gear::OneTick || actions.was_pressed(Action::SingleTick) => Gear::OneTick,
            _ if self.is_stepping => Gear::Stopped,
            _ => Gear::Forward,
        }
    }
}

/// Tells whether the countdown is all that holds the game up.
fn choose_gear(
    running: Option<Res<State<Running>>>,
    session: Option<Res<Session>>,
    moment: Option<Res<Moment>>,
    profile: Res<Profile>,
    actions: Res<Actions>,
    controllers: Res<Controllers>,
    attention: Res<Attention>,
    mut pace: ResMut<Pace>,
) -> bool {
    let Some((session, moment)) = session.zip(moment) else {
        pace.gear = Gear::Stopped;
        return false;
    };
    let has_steered = actions.pressed_direction().is_some()
        || (session.company.is_some() && !controllers.pressed.is_empty());
    if pace.awaits_steering() && running.is_some() && has_steered {
        pace.opening = Opening::Steered;
    }
    pace.gear = match session.run {
        _ if running.is_none() || attention.is_hidden => {
            pace.countdown =
                if moment.phase.is_in_play() && !session.is_a_show() { COUNTDOWN } else { Duration::ZERO };
            Gear::Stopped
        }
        Run::Backdrop if !attention.is_here() || profile.settings.reduced_motion => Gear::Stopped,
        _ if pace.awaits_steering() => Gear::Stopped,
        _ if !pace.countdown.is_zero() => {
            pace.gear = Gear::Stopped;
            return true;
        }
        _ if session.is_practice && !session.is_a_show() => pace.practise(&actions),
        _ => Gear::Forward,
    };
    false
}

fn count_down(
    In(is_counting): In<bool>,
    real: Res<Time<Real>>,
    mut pace: ResMut<Pace>,
    mut awake: ResMut<Awake>,
    mut commands: Commands,
) {
    if is_counting {
        awake.stay();
        if pace.count_down(real.delta()) {
            commands.trigger(PlaySound(Sound::Countdown));
        }
    }
}

fn set_speed(
    session: If<Res<Session>>,
    profile: Res<Profile>,
    pace: Res<Pace>,
    mut time: ResMut<Time<Virtual>>,
) {
    let speed = profile.settings.game_speed as f32 / 100.0 * SLOW_MOTION[pace.slowness].0;
    time.set_relative_speed(if session.is_a_show() { 1.0 } else { speed });
}
