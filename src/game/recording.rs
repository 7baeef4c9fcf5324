//! The recent past, for rewinding and for GIFs.

use std::collections::VecDeque;
use std::sync::Arc;

use bevy::prelude::*;

use super::{Game, Intent, Snapshot, Tick};
use crate::level::{Level, Ticks};

/// Ticks from one snapshot to the next. The moments in between are played again from their intents.
const STRETCH: usize = Ticks::PER_SECOND as usize;

/// A snapshot, and the intent of each tick that followed it.
#[derive(Clone, Debug)]
struct Stretch {
    start: Arc<Snapshot>,
    intents: Vec<Intent>,
}

/// The last stretch of a game. Cloning it is cheap.
#[derive(Resource, Clone, Debug)]
pub struct Recording {
    stretches: VecDeque<Stretch>,
    keeps: Ticks,
}

impl Recording {
    /// An empty recording that will keep at least the last `keeps` ticks.
    pub const fn new(keeps: Ticks) -> Self {
        Self { stretches: VecDeque::new(), keeps }
    }

    /// Plays one tick of `game`, and notes it.
    pub fn tick(&mut self, game: &mut Game, intent: Intent) {
        Intent::give(game.world_mut(), intent);
        self.note(game.world_mut());
        game.tick(intent);
    }

    /// How far back it reaches.
    pub fn length(&self) -> Ticks {
        Ticks(self.stretches.iter().map(|stretch| stretch.intents.len() as u32).sum())
    }

    /// Notes the tick that `world` is about to run.
    pub fn note(&mut self, world: &mut World) {
        if self.stretches.back().is_none_or(|stretch| stretch.intents.len() == STRETCH) {
            if self.length().0 >= self.keeps.0 + STRETCH as u32 {
                self.stretches.pop_front();
            }
            let stretch =
                |start: Snapshot| Stretch { start: start.into(), intents: Vec::with_capacity(STRETCH) };
            self.stretches.extend(Snapshot::take(world).map(stretch));
        }
        if let Some((stretch, intent)) = self.stretches.back_mut().zip(Intent::of_player(world)) {
            stretch.intents.push(*intent);
        }
    }

    /// Takes `world` back by `ticks`, or as far as it can, and forgets what came after.
    pub fn rewind(&mut self, world: &mut World, ticks: Ticks) {
        let mut to_drop = ticks.0 as usize;
        while let Some(stretch) = self.stretches.back().filter(|_| self.stretches.len() > 1) {
            let Some(rest) = to_drop.checked_sub(stretch.intents.len() + 1) else { break };
            to_drop = rest + 1;
            self.stretches.pop_back();
        }
        let Some(stretch) = self.stretches.back_mut() else { return };
        stretch.intents.truncate(stretch.intents.len().saturating_sub(to_drop));
        stretch.start.restore(world);
        for &intent in &stretch.intents {
            play(world, intent);
        }
        if let Some(mut intent) = Intent::of_player(world) {
            intent.tapped = None;
        }
    }

    /// Plays the last `ticks` again in a world of its own, and shows `watch` the game after each.
    pub fn replay(&self, level: Arc<Level>, ticks: Ticks, mut watch: impl FnMut(&Game)) {
        let unseen = self.length().0.saturating_sub(ticks.0) as usize;
        let mut stretches = self.stretches.iter().skip(unseen / STRETCH).peekable();
        let Some(first) = stretches.peek() else { return };
        let mut game = Game::new(level, first.start.setup);
        first.start.restore(game.world_mut());
        for (count, &intent) in stretches.flat_map(|stretch| &stretch.intents).enumerate() {
            game.tick(intent);
            if count >= unseen % STRETCH {
                watch(&game);
            }
        }
    }
}

/// Runs one tick with `intent`.
pub(super) fn play(world: &mut World, intent: Intent) {
    Intent::give(world, intent);
    world.run_schedule(Tick);
}
