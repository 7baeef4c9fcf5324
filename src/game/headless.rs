//! A game with no window, for tests, `simulate` and `playtest`.

use std::sync::Arc;

use bevy::prelude::*;

use super::actors::Cast;
use super::schedule::fitted_schedule;
use super::{
    Clock, CurrentLevel, GameEvent, Intent, Phase, Route, Setup, Snapshot, Tally, TickEvents, load,
    tick_schedule,
};
use crate::level::Level;

/// A bare [`World`] that runs the very schedule that the window does.
pub struct Game {
    world: World,
    /// The same as the world's own, which would have to be taken out and put back at every tick.
    tick: Schedule,
}

#[expect(clippy::missing_panics_doc, reason = "a `Game` always has a level loaded")]
impl Game {
    /// A game of `level` that has not had its first tick.
    pub fn new(level: Arc<Level>, setup: Setup) -> Self {
        let mut world = World::new();
        world.add_schedule(tick_schedule());
        load(&mut world, level, setup);
        Self { tick: fitted_schedule(&mut world), world }
    }

    /// Starts the same level again.
    pub fn restart(&mut self, setup: Setup) {
        let (level, players) = (self.level().clone(), self.world.resource::<Setup>().players);
        load(&mut self.world, level, setup);
        if setup.players != players {
            self.tick = fitted_schedule(&mut self.world);
        }
    }

    /// Plays one tick of a game with one player.
    pub fn tick(&mut self, intent: Intent) {
        self.tick_together(&[intent]);
    }

    /// Plays one tick, with an intent for each player in turn.
    pub fn tick_together(&mut self, intents: &[Intent]) {
        Intent::give(&mut self.world, intents);
        self.tick.run(&mut self.world);
    }

    /// What happened in the last tick.
    pub fn events(&self) -> &[GameEvent] {
        self.world.resource::<TickEvents>()
    }

    /// The level in play.
    pub fn level(&self) -> &Arc<Level> {
        self.world.resource::<CurrentLevel>()
    }

    /// Where the level stands.
    pub fn phase(&self) -> Phase {
        *self.world.resource()
    }

    /// The time so far.
    pub fn clock(&self) -> Clock {
        *self.world.resource()
    }

    /// The players' score together, and their lives.
    pub fn tally(&self) -> Tally {
        Tally::together(
            self.world
                .resource::<Cast>()
                .players
                .iter()
                .filter_map(|&player| self.world.get(player).copied()),
        )
    }

    /// The route of the ghost with this index.
    pub fn route(&self, ghost: usize) -> Option<&Route> {
        self.world.get(*self.world.resource::<Cast>().ghosts.as_vec().get(ghost)?)
    }

    /// A copy of the whole state.
    pub fn snapshot(&self) -> Snapshot {
        Snapshot::take(&self.world).expect("a level is loaded")
    }

    /// The world, to read components and resources from.
    pub const fn world(&self) -> &World {
        &self.world
    }

    /// The world, to run other systems on.
    pub const fn world_mut(&mut self) -> &mut World {
        &mut self.world
    }
}
