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
use super::tuning::{COUNTDOWN_PAUSE, LIVES, READY_PAUSE};
use super::{
    Bonus, Clock, Dots, Fright, GameEvent, Ghost, GhostState, Intent, MAX_PLAYERS, OutsidePlanner, Party,
    Phase, PlayMode, PlayerId, PlayerState, Router, Tally, TickEvents, WalkableCells, party,
};
use crate::level::Level;

/// How a game starts. The same level, setup and inputs always give the same game.
#[derive(Resource, Clone, Copy, Debug, PartialEq, Eq)]
pub struct Setup {
    pub seed: u64,
    /// From 1 to [`MAX_PLAYERS`].
    pub players: usize,
    pub mode: PlayMode,
    pub lives: u32,
    /// Whether being caught costs no life.
    pub endless_lives: bool,
    /// Each player's score, carried in from earlier levels.
    pub scores: [u64; MAX_PLAYERS],
    /// Whether to pause for "ready", for dying and for clearing, which only a person needs.
    pub pauses: bool,
}

impl Default for Setup {
    fn default() -> Self {
        Self {
            seed: 0,
            players: 1,
            mode: PlayMode::Coop,
            lives: LIVES,
            endless_lives: false,
            scores: [0; MAX_PLAYERS],
            pauses: false,
        }
    }
}

impl Setup {
    /// The points that win, if it is a match.
    pub const fn goal(&self) -> Option<u32> {
        match self.mode {
            PlayMode::Versus { goal } if self.players > 1 => Some(goal),
            _ => None,
        }
    }

    /// Whether several play together.
    pub const fn is_coop(&self) -> bool {
        self.players > 1 && self.goal().is_none()
    }

    /// The sum of `scores`.
    pub fn carried_score(&self) -> u64 {
        self.scores.iter().sum()
    }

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
    let setup = Setup { players: setup.players.clamp(1, MAX_PLAYERS), ..setup };
    let level = setup.goal().and_then(|_| party::for_versus(&level, setup.players)).map_or(level, Arc::new);
    let party = Party::new(&setup);
    let player = |(id, place)| {
        PlayerState::at_start(PlayerId(id), place, Intent::default(), Tally::new(&setup, PlayerId(id)))
    };
    let players: EntityIndexSet = party
        .places(&level, &setup)
        .into_iter()
        .enumerate()
        .map(|seat| world.spawn(player(seat)).id())
        .collect();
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
    world.insert_resource(party);
    world.init_resource::<Team>();
    world.init_resource::<Traffic>();
    reset_timers(world);
    OutsidePlanner::call_off(world);
    world.insert_resource(CurrentLevel(level));
}

/// Puts everyone, and every gate, back as they started. Eaten dots and the score stay as they are.
pub(super) fn start_life(world: &mut World) {
    let (level, cast) = (world.resource::<CurrentLevel>().0.clone(), world.resource::<Cast>().clone());
    let setup = *world.resource::<Setup>();
    for (entity, (role, cell)) in
        cast.players.into_iter().zip(world.resource::<Party>().places(&level, &setup))
    {
        if let Some(PlayerState { id, intent, tally, .. }) = PlayerState::of(world.entity(entity)) {
            world.entity_mut(entity).insert(PlayerState::at_start(id, (role, cell), intent, tally));
            world
                .resource_mut::<TickEvents>()
                .extend(role.is_standing().then_some(GameEvent::PlayerCell { player: id, cell }));
        }
    }
    for (entity, ghost) in cast.ghosts.into_iter().zip(ghosts_at_start(&level)) {
        world.entity_mut(entity).insert(ghost);
    }
    world.resource_mut::<WalkableCells>().reset_gates();
    reset_timers(world);
    let pause = if setup.goal().is_some() { COUNTDOWN_PAUSE } else { READY_PAUSE };
    world.insert_resource(if setup.pauses { Phase::Ready(pause) } else { Phase::Playing });
}

fn ghosts_at_start(level: &Level) -> impl Iterator<Item = GhostState> {
    level.ghosts.iter().cloned().enumerate().map(|(index, spec)| GhostState::at_start(Ghost { index, spec }))
}

fn reset_timers(world: &mut World) {
    world.insert_resource(Waves::default());
    world.insert_resource(Fright::default());
    world.insert_resource(Bonus::default());
}
