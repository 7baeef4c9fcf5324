//! Running the [`Tick`] schedule from `FixedUpdate`, and holding it back when the game is paused.

use std::time::Duration;

use bevy::input::gamepad::GamepadConnectionEvent;
use bevy::prelude::*;
use bevy::window::{WindowFocused, WindowOccluded};

use super::Session;
use crate::app::Frame;
use crate::app::audio::Sound;
use crate::app::input::Actions;
use crate::app::profile::Profile;
use crate::app::screens::Screen;
use crate::app::ui::Awake;
use crate::bot::{Bot, Sight};
use crate::game::{GameEvent, Intent, Phase, Recording, TickEvents, tick_schedule};
use crate::level::Ticks;
use crate::storage::Action;

/// After a stall the game catches up by this much at most, and otherwise just waits.
const LONGEST_FRAME: Duration = Duration::from_millis(100);
const COUNTDOWN_BEAT: Duration = Duration::from_millis(500);
const SLOW_MOTION: [f32; 3] = [1.0, 0.5, 0.25];
const REWIND_A_TICK: Ticks = Ticks(2);

pub(super) fn plugin(app: &mut App) {
    app.add_schedule(tick_schedule()).add_message::<GameEvent>().init_resource::<Pace>();
    app.insert_resource(Time::<Fixed>::from_hz(Ticks::PER_SECOND.into()));
    app.insert_resource(Time::<Virtual>::from_max_delta(LONGEST_FRAME));
    app.add_systems(RunFixedMainLoop, set_pace.in_set(RunFixedMainLoopSystems::BeforeFixedMainLoop));
    let steer =
        (steer_by_hand.run_if(not(resource_exists::<Bot>)), steer_by_bot.run_if(resource_exists::<Bot>));
    let goes_on = |pace: Res<Pace>, phase: Res<Phase>| {
        matches!(pace.gear, Gear::Forward | Gear::OneTick) && !phase.is_over()
    };
    app.add_systems(
        FixedUpdate,
        ((steer, tick).chain().run_if(goes_on), rewind.run_if(|pace: Res<Pace>| pace.gear == Gear::Backward)),
    );
    app.add_systems(Update, pause.in_set(Frame::React));
    app.add_systems(OnExit(Screen::Playing), |mut pace: ResMut<Pace>| pace.countdown = COUNTDOWN_BEAT * 3);
    // Starting a level leaves the screen too, but has a "ready" of its own.
    app.add_systems(OnEnter(Screen::Playing), |mut pace: ResMut<Pace>, phase: Res<Phase>| {
        if !matches!(*phase, Phase::Playing | Phase::GhostEaten(_)) {
            pace.countdown = Duration::ZERO;
        }
    });
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
enum Gear {
    #[default]
    Stopped,
    Forward,
    OneTick,
    Backward,
}

/// Whether the game's time is passing, and how.
#[derive(Resource, Debug, Default)]
pub(in crate::app) struct Pace {
    gear: Gear,
    countdown: Duration,
    /// An index into [`SLOW_MOTION`].
    slowness: usize,
    /// Whether it waits for single ticks.
    is_stepping: bool,
    /// Unknown until the system says, which some never do.
    focus: Option<bool>,
    is_hidden: bool,
}

impl Pace {
    pub(super) const fn reset(&mut self) {
        (self.countdown, self.slowness, self.is_stepping) = (Duration::ZERO, 0, false);
    }

    pub(in crate::app) fn is_running(&self) -> bool {
        self.gear != Gear::Stopped
    }

    pub(in crate::app) fn has_focus(&self) -> bool {
        self.focus != Some(false) && !self.is_hidden
    }

    /// The number that the countdown is at, or 0.
    pub(in crate::app) fn count(&self) -> u32 {
        self.countdown.div_duration_f32(COUNTDOWN_BEAT).ceil() as u32
    }

    /// How much of the last tick to show, from 0 to 1.
    pub(in crate::app) fn progress(&self, fixed: &Time<Fixed>) -> f32 {
        if self.gear == Gear::Forward { fixed.overstep_fraction() } else { 1.0 }
    }

    /// What practice is doing to time, in a word or two.
    pub(in crate::app) fn describe(&self) -> &'static str {
        match self.gear {
            Gear::Backward => "Rewinding",
            _ if self.is_stepping => "Tick by tick",
            _ => ["Full speed", "Half speed", "Quarter speed"][self.slowness],
        }
    }

    fn practise(&mut self, actions: &Actions) -> Gear {
        if actions.was_pressed(Action::SlowMotion) {
            self.slowness = if std::mem::take(&mut self.is_stepping) {
                0
            } else {
                (self.slowness + 1) % SLOW_MOTION.len()
            };
        }
        self.is_stepping |= actions.was_pressed(Action::SingleTick);
        if actions.is_held(Action::Rewind) {
            Gear::Backward
        } else if actions.was_pressed(Action::SingleTick) || self.gear == Gear::OneTick {
            Gear::OneTick
        } else if self.is_stepping {
            Gear::Stopped
        } else {
            Gear::Forward
        }
    }
}

fn set_pace(
    (screen, session, profile, actions): (Res<State<Screen>>, Res<Session>, Res<Profile>, Res<Actions>),
    (real, mut time): (Res<Time<Real>>, ResMut<Time<Virtual>>),
    (mut pace, mut awake): (ResMut<Pace>, ResMut<Awake>),
    mut sounds: MessageWriter<Sound>,
) {
    pace.gear = match **screen {
        _ if pace.is_hidden => Gear::Stopped,
        Screen::Title if pace.has_focus() && !profile.settings.reduced_motion => Gear::Forward,
        Screen::Playing if !pace.countdown.is_zero() => {
            let (before, is_first) = (pace.count(), pace.countdown == COUNTDOWN_BEAT * 3);
            pace.countdown =
                pace.countdown.saturating_sub(real.delta().clamp(Duration::from_nanos(1), LONGEST_FRAME));
            if is_first || (1..before).contains(&pace.count()) {
                sounds.write(Sound::Countdown);
            }
            awake.stay();
            Gear::Stopped
        }
        Screen::Playing if session.is_practice => pace.practise(&actions),
        Screen::Playing | Screen::Interlude => Gear::Forward,
        _ => Gear::Stopped,
    };
    let speed = profile.settings.game_speed as f32 / 100.0 * SLOW_MOTION[pace.slowness];
    time.set_relative_speed(if **screen == Screen::Playing { speed } else { 1.0 });
}

fn steer_by_hand(mut actions: ResMut<Actions>, mut intent: Single<&mut Intent>) {
    **intent = actions.take_intent();
}

fn steer_by_bot(mut bot: ResMut<Bot>, sight: Sight, mut intent: Single<&mut Intent>) {
    **intent = bot.steer(&sight);
}

fn tick(world: &mut World) {
    world.resource_scope(|world, mut recording: Mut<'_, Recording>| {
        let intent = *world.query::<&Intent>().single(world).unwrap();
        recording.tick(world, &[intent])
    });
    world.resource_scope(|world, events: Mut<'_, TickEvents>| {
        world.write_message_batch(events.iter().copied());
    });
    let mut pace = world.resource_mut::<Pace>();
    if pace.gear == Gear::OneTick {
        pace.gear = Gear::Stopped;
    }
}

fn rewind(world: &mut World) {
    world.resource_scope(|world, mut recording: Mut<'_, Recording>| recording.rewind(world, REWIND_A_TICK));
}

fn pause(
    (mut focuses, mut occlusions, mut gamepads): (
        MessageReader<WindowFocused>,
        MessageReader<WindowOccluded>,
        MessageReader<GamepadConnectionEvent>,
    ),
    (actions, session, screen): (Res<Actions>, Res<Session>, Res<State<Screen>>),
    (mut pace, mut next): (ResMut<Pace>, ResMut<NextState<Screen>>),
) {
    let mut is_away = gamepads.read().filter(|gamepad| gamepad.disconnected()).count() > 0;
    for change in focuses.read() {
        // A window that opens without the focus has not lost it.
        is_away |= !change.focused && pace.focus == Some(true);
        pace.focus = Some(change.focused).filter(|&focused| focused || pace.focus.is_some());
    }
    for change in occlusions.read() {
        pace.is_hidden = change.occluded;
        is_away |= change.occluded;
    }
    let is_asked = actions.was_pressed(Action::Pause);
    match **screen {
        Screen::Playing if is_asked || (is_away && session.bot.is_none()) => next.set(Screen::Paused),
        Screen::Paused if is_asked => next.set(Screen::Playing),
        _ => {}
    }
}
