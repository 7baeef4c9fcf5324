//! One tick of the game, in order.

use bevy::ecs::schedule::{ScheduleLabel, SingleThreadedExecutor};
use bevy::prelude::*;

use super::{collision, eating, input, loading, modes, movement, outcome, pathing, targeting};

/// The schedule that plays one sixtieth of a second.
#[derive(ScheduleLabel, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Tick;

/// Builds [`Tick`]. It runs on one thread, so that the same inputs always give the same game.
pub fn tick_schedule() -> Schedule {
    let play = (
        modes::run_timers,
        modes::update_ghosts,
        movement::move_player,
        movement::set_ghost_paces,
        // A ghost plans on the tick that it reaches a cell and loses no distance by it, so its
        // stride comes in two parts with the thinking in between.
        movement::walk_to_next_centre,
        targeting::choose_targets,
        pathing::plan_routes,
        movement::walk_on_along_route,
        eating::eat_dots,
        eating::serve_bonus,
        collision::meet_ghosts,
        outcome::settle,
    );
    let mut schedule = Schedule::new(Tick);
    schedule.set_executor(SingleThreadedExecutor::new());
    schedule.add_systems(
        (
            outcome::begin_tick,
            loading::start_life.run_if(outcome::life_is_starting),
            input::read_intent,
            play.chain().run_if(outcome::is_playing),
        )
            .chain(),
    );
    schedule
}
