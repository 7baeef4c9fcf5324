//! Saving and restoring everything that a tick can change.

use bevy::prelude::*;

use super::actors::Cast;
use super::chance::Chance;
use super::modes::Waves;
use super::{
    Bonus, Clock, Dots, Fright, GhostState, OutsidePlanner, Party, Phase, PlayerId, PlayerState, Role, Setup,
    Tally, WalkableCells,
};
use crate::level::Level;

/// A game at one moment. Restored into a world with the same level, it plays on identically.
#[derive(Clone, Debug, PartialEq)]
pub struct Snapshot {
    pub players: Vec<PlayerState>,
    pub ghosts: Vec<GhostState>,
    pub walkable: WalkableCells,
    pub dots: Dots,
    pub bonus: Bonus,
    pub fright: Fright,
    pub phase: Phase,
    pub clock: Clock,
    pub setup: Setup,
    pub party: Party,
    waves: Waves,
    chance: Chance,
}

impl Snapshot {
    /// The game in `world`, if one is loaded.
    pub fn take(world: &World) -> Option<Self> {
        let cast = world.get_resource::<Cast>()?;
        Some(Self {
            players: (cast.players.iter().map(|&player| PlayerState::of(world.entity(player))))
                .collect::<Option<_>>()?,
            ghosts: (cast.ghosts.iter().map(|&ghost| GhostState::of(world.entity(ghost))))
                .collect::<Option<_>>()?,
            walkable: world.resource::<WalkableCells>().clone(),
            dots: world.resource::<Dots>().clone(),
            bonus: *world.resource(),
            fright: *world.resource(),
            phase: *world.resource(),
            clock: *world.resource(),
            setup: *world.resource(),
            party: *world.resource(),
            waves: *world.resource(),
            chance: world.resource::<Chance>().clone(),
        })
    }

    /// The players' score together, and their lives.
    pub fn tally(&self) -> Tally {
        Tally::together(self.players.iter().map(|player| player.tally))
    }

    /// The player who steers the ghost with this index, if one does.
    pub fn steerer_of(&self, ghost: usize) -> Option<PlayerId> {
        self.players.iter().find(|player| player.role == Role::Ghost(ghost)).map(|player| player.id)
    }

    /// The game as its next tick will begin it. That differs only when a life is about to start.
    pub fn into_upcoming(mut self, level: &Level) -> Self {
        if self.phase == Phase::Starting {
            for (player, place) in self.players.iter_mut().zip(self.party.places(level, &self.setup)) {
                *player = PlayerState::at_start(player.id, place, player.intent, player.tally);
            }
            self.ghosts = self.ghosts.into_iter().map(|one| GhostState::at_start(one.ghost)).collect();
            self.walkable.reset_gates();
        }
        self
    }

    /// Puts `world`, which must have the same level and players loaded, back to this moment.
    pub fn restore(&self, world: &mut World) {
        let Self {
            players,
            ghosts,
            walkable,
            dots,
            bonus,
            fright,
            phase,
            clock,
            setup,
            party,
            waves,
            chance,
        } = self.clone();
        let cast = world.resource::<Cast>().clone();
        for (entity, player) in cast.players.into_iter().zip(players) {
            world.entity_mut(entity).insert(player);
        }
        for (entity, ghost) in cast.ghosts.into_iter().zip(ghosts) {
            world.entity_mut(entity).insert(ghost);
        }
        OutsidePlanner::call_off(world);
        world.insert_resource(walkable);
        world.insert_resource(dots);
        world.insert_resource(bonus);
        world.insert_resource(fright);
        world.insert_resource(phase);
        world.insert_resource(clock);
        world.insert_resource(setup);
        world.insert_resource(party);
        world.insert_resource(waves);
        world.insert_resource(chance);
    }
}
