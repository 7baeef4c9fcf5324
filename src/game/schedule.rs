//! One tick of the game, in order.

use bevy::ecs::schedule::{ScheduleCleanupPolicy, ScheduleLabel, SingleThreadedExecutor};
use bevy::prelude::*;

use super::pathing::Due;
use super::{
    OutsidePlanner, Phase, Setup, collision, coop, eating, gates, input, loading, modes, movement, outcome,
    pathing, targeting, versus,
};

/// The schedule that plays one sixtieth of a second.
#[derive(ScheduleLabel, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Tick;

/// The systems that do nothing in a game of one player.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
struct ForSeveral;

/// [`Tick`] for the game in `world` alone. Even asking whether to run a system costs a fiftieth of a tick.
pub(super) fn fitted_schedule(world: &mut World) -> Schedule {
    let mut schedule = tick_schedule();
    if world.resource::<Setup>().players == 1 {
        _ = schedule.remove_systems_in_set(ForSeveral, world, ScheduleCleanupPolicy::RemoveSetAndSystems);
    }
    schedule
}

/// Builds [`Tick`]. It runs on one thread, so that the same inputs always give the same game.
pub fn tick_schedule() -> Schedule {
    // A ghost plans on the tick that it reaches a cell and loses no distance by it, so its stride
    // comes in two parts with the thinking in between.
    let up_to_planning = (
        modes::update_ghosts,
        movement::move_players,
        gates::work_gates.run_if(gates::has_special_floor),
        movement::set_ghost_paces,
        movement::walk_to_next_centre,
        versus::steer_ghosts.run_if(is_a_match).in_set(ForSeveral),
        pathing::find_who_is_due,
        (targeting::choose_targets, pathing::ask_outside).chain().run_if(is_anyone_due),
    );
    let from_planning = (
        pathing::plan_routes.run_if(is_anyone_due),
        movement::walk_on_along_route,
        eating::eat_dots.run_if(eating::is_anyone_on_food),
        eating::serve_bonus.run_if(eating::has_bonus),
        collision::meet_ghosts.run_if(collision::is_anyone_touching),
        (coop::fall_and_rise, coop::share_lives).chain().run_if(is_coop).in_set(ForSeveral),
        (versus::quicken_ghosts, versus::refill, versus::keep_score)
            .chain()
            .run_if(is_a_match)
            .in_set(ForSeveral),
        outcome::settle,
    );
    let first_half = (
        outcome::begin_tick,
        loading::start_life.run_if(outcome::life_is_starting),
        input::read_intent,
        up_to_planning.chain().run_if(outcome::is_playing),
    );
    let mut schedule = Schedule::new(Tick);
    schedule.set_executor(SingleThreadedExecutor::new());
    // No rule uses `Commands`.
    schedule.set_apply_final_deferred(false);
    schedule.add_systems(
        (first_half.chain().run_if(is_between_ticks), from_planning.chain().run_if(can_finish_tick)).chain(),
    );
    schedule
}

fn is_coop(setup: Res<Setup>) -> bool {
    setup.is_coop()
}

fn is_a_match(setup: Res<Setup>) -> bool {
    setup.goal().is_some()
}

fn is_anyone_due(due: Res<Due>) -> bool {
    !due.is_empty()
}

fn is_between_ticks(questions: Option<Res<OutsidePlanner>>) -> bool {
    questions.is_none_or(|questions| questions.is_empty())
}

fn can_finish_tick(phase: Res<Phase>, questions: Option<Res<OutsidePlanner>>) -> bool {
    *phase == Phase::Playing && questions.is_none_or(|questions| questions.is_answered())
}
