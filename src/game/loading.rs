//! Turning a level into resources and actors.

use std::sync::Arc;

use bevy::ecs::entity::{EntityIndexSet, EntitySetIterator};
use bevy::prelude::*;

use super::actors::Cast;
use super::chance::Chance;
use super::modes::Waves;
use super::movement::Traffic;
use super::pathing::Due;
use super::targeting::Team;
use super::tuning::{LIVES, READY_PAUSE};
use super::{
    Bonus, Clock, Dots, Fright, GameEvent, Ghost, GhostState, Intent, OutsidePlanner, Phase, PlayerId,
    PlayerState, Router, Tally, TickEvents, WalkableCells,
};
use crate::level::Level;

/// How a game starts. The same level, setup and inputs always give the same game.
#[derive(Resource, Clone, Copy, Debug, PartialEq, Eq)]
pub struct Setup {
    pub seed: u64,
    /// At least one. All start on the same cell, and share the dots.
    pub players: usize,
    pub lives: u32,
    /// Whether being caught costs no life.
    pub endless_lives: bool,
    /// The score carried in from earlier levels.
    pub score: u64,
    /// Whether to pause for "ready", for dying and for clearing, which only a person needs.
    pub pauses: bool,
}

impl Default for Setup {
    fn default() -> Self {
        Self { seed: 0, players: 1, lives: LIVES, endless_lives: false, score: 0, pauses: false }
    }
}

impl Setup {
    /// A seed from the clock, short enough to read out and type in again.
    pub fn fresh_seed() -> u64 {
        (jiff::Timestamp::now().as_microsecond() % 1_000_000).unsigned_abs()
    }
}

/// The level in play.
#[derive(Resource, Clone, Debug, Deref)]
pub struct CurrentLevel(pub Arc<Level>);

/// Starts a game of `level` in `world`, in place of any game that was there.
pub fn load(world: &mut World, level: Arc<Level>, setup: Setup) {
    if let Some(cast) = world.remove_resource::<Cast>() {
        for entity in cast.ghosts.into_iter().chain(cast.players) {
            world.despawn(entity);
        }
    }
    let player =
        |id| PlayerState::at_start(PlayerId(id), level.player_start, Intent::default(), Tally::new(&setup));
    let players: EntityIndexSet = (0..setup.players.max(1)).map(|id| world.spawn(player(id)).id()).collect();
    let ghosts: EntityIndexSet = ghosts_at_start(&level).map(|ghost| world.spawn(ghost).id()).collect();
    world.insert_resource(Cast {
        players: players.into_iter().collect_set(),
        ghosts: ghosts.into_iter().collect_set(),
    });

    let walkable = WalkableCells::new(level.layout.clone());
    // What the router remembers depends on the maze alone, so another game on it can keep that.
    if !world.get_resource::<CurrentLevel>().is_some_and(|current| Arc::ptr_eq(current, &level)) {
        world.insert_resource(Router::new(&walkable));
    }
    world.insert_resource(walkable);
    world.insert_resource(Chance::seeded(setup.seed));
    world.insert_resource(Dots::new(&level));
    world.insert_resource(Clock::default());
    world.insert_resource(Phase::Starting);
    world.insert_resource(TickEvents::with_room_for(level.ghosts.len() + setup.players));
    world.insert_resource(Due::with_room_for(level.ghosts.len()));
    world.insert_resource(setup);
    world.init_resource::<Team>();
    world.init_resource::<Traffic>();
    reset_timers(world);
    OutsidePlanner::call_off(world);
    world.insert_resource(CurrentLevel(level));
}

/// Puts everyone, and every gate, back as they started. Eaten dots and the score stay as they are.
pub(super) fn start_life(world: &mut World) {
    let (level, cast) = (world.resource::<CurrentLevel>().0.clone(), world.resource::<Cast>().clone());
    for entity in cast.players {
        if let Some(PlayerState { id, intent, tally, .. }) = PlayerState::of(world.entity(entity)) {
            world.entity_mut(entity).insert(PlayerState::at_start(id, level.player_start, intent, tally));
            world
                .resource_mut::<TickEvents>()
                .push(GameEvent::PlayerCell { player: id, cell: level.player_start });
        }
    }
    for (entity, ghost) in cast.ghosts.into_iter().zip(ghosts_at_start(&level)) {
        world.entity_mut(entity).insert(ghost);
    }
    world.resource_mut::<WalkableCells>().reset_gates();
    reset_timers(world);
    let pauses = world.resource::<Setup>().pauses;
    world.insert_resource(if pauses { Phase::Ready(READY_PAUSE) } else { Phase::Playing });
}

fn ghosts_at_start(level: &Level) -> impl Iterator<Item = GhostState> {
    level.ghosts.iter().cloned().enumerate().map(|(index, spec)| GhostState::at_start(Ghost { index, spec }))
}

fn reset_timers(world: &mut World) {
    world.insert_resource(Waves::default());
    world.insert_resource(Fright::default());
    world.insert_resource(Bonus::default());
}
