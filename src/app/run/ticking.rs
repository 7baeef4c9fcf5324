//! Running the rules from `FixedUpdate`. They are a schedule of their own, so these need the whole world.

use std::sync::Arc;

use bevy::prelude::*;

use super::agents::{self, Consultation};
use super::pace::Gear;
use super::steering::{self, Bots};
use super::{Moment, Pace, Session};
use crate::app::platform::IN_BROWSER;
use crate::app::state::Run;
use crate::game::{
    self, GameEvent, Intent, OutsidePlanner, Phase, Recording, Setup, Snapshot, TickEvents, tick_schedule,
};
use crate::level::{Level, Ticks};

/// How far practice can rewind. Other games keep enough for a GIF.
const PRACTICE_MEMORY: Ticks = Ticks::from_seconds(120.0);
const REWIND_A_TICK: Ticks = Ticks(2);

pub(super) fn plugin(app: &mut App) {
    app.add_schedule(tick_schedule()).add_message::<GameEvent>();
    app.insert_resource(Time::<Fixed>::from_hz(Ticks::PER_SECOND.into()));
    let goes_on = |pace: Res<Pace>, phase: Option<Res<Phase>>| {
        matches!(pace.gear, Gear::Forward | Gear::OneTick)
            && !pace.is_held_up
            && phase.is_some_and(|phase| !phase.is_over())
    };
    let goes_back = |pace: Res<Pace>| pace.gear == Gear::Backward;
    let is_halfway = |open: Option<Res<OutsidePlanner>>| open.is_some_and(|open| !open.is_empty());
    let play = steering::intents.pipe(tick).run_if(goes_on.and_then(not(is_halfway))).in_set(Ticking);
    app.add_systems(FixedUpdate, (play, rewind.run_if(goes_back)).chain().run_if(resource_exists::<Session>));
    if !IN_BROWSER {
        // Agents are asked for a move before a tick, and for routes in the middle of it.
        let consult = || agents::consult.run_if(resource_exists::<Consultation>.and_then(not(goes_back)));
        let is_answered = |pace: Res<Pace>| pace.gear != Gear::Backward && !pace.is_held_up;
        let finish = (|| Vec::new()).pipe(tick).run_if(is_halfway.and_then(is_answered));
        app.add_systems(
            FixedUpdate,
            (consult().before(Ticking), (consult(), finish).chain().after(Ticking))
                .run_if(resource_exists::<Session>),
        );
    }
}

#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
struct Ticking;

pub(super) fn load(In((session, level)): In<(Session, Arc<Level>)>, world: &mut World) {
    let is_interlude = matches!(session.run, Run::Interlude(..));
    let setup = if is_interlude { Setup { lives: 1, ..Setup::default() } } else { session.setup };
    world.insert_resource(Bots::of(&session, setup.seed));
    world.insert_resource(Recording::new(if session.is_practice {
        PRACTICE_MEMORY
    } else {
        Recording::GIF_LENGTH
    }));
    world.insert_resource(Pace::starting(session.is_guided && session.has_person() && !is_interlude));
    if !IN_BROWSER {
        Consultation::arrange(session.guests.agents.as_ref(), world);
    }
    world.insert_resource(session);
    game::load(world, level, setup);
    publish(world);
}

fn tick(In(intents): In<Vec<Intent>>, world: &mut World) {
    let skips_ready = !OutsidePlanner::is_waiting(world) && world.resource_mut::<Pace>().begin_tick();
    world.resource_scope(|world, mut recording: Mut<'_, Recording>| {
        recording.tick(world, &intents);
        while skips_ready && matches!(world.resource(), Phase::Ready(_)) {
            recording.tick(world, &intents);
        }
    });
    if !OutsidePlanner::is_waiting(world) {
        let events = world.resource::<TickEvents>().to_vec();
        world.write_message_batch(events);
        publish(world);
    }
}

fn rewind(world: &mut World) {
    world.resource_scope(|world, mut recording: Mut<'_, Recording>| recording.rewind(world, REWIND_A_TICK));
    if let Some(mut agents) = world.get_resource_mut::<Consultation>() {
        agents.is_outdated = true;
    }
    publish(world);
}

fn publish(world: &mut World) {
    if let Some(now) = Snapshot::take(world) {
        world.insert_resource(Moment(now));
    }
}
