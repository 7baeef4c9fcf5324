//! The recent past, for rewinding and for GIFs.

use std::collections::VecDeque;
use std::sync::Arc;

use bevy::prelude::*;

use super::{Game, Intent, OutsidePlanner, Snapshot, Tick};
use crate::level::{Level, Ticks};

/// Ticks from one snapshot to the next. The moments in between are played again from their inputs.
const STRETCH: usize = Ticks::PER_SECOND as usize;

/// All that came into one tick from outside the rules.
#[derive(Clone, Debug)]
struct Inputs {
    intents: Vec<Intent>,
    answers: Option<OutsidePlanner>,
}

impl Inputs {
    fn play(&self, world: &mut World) {
        Intent::give(world, &self.intents);
        if self.answers.is_some() {
            world.init_resource::<OutsidePlanner>();
        }
        world.run_schedule(Tick);
        if let Some(answers) = &self.answers {
            world.insert_resource(answers.clone());
            world.run_schedule(Tick);
        }
    }
}

/// A snapshot, and the inputs of each tick that followed it.
#[derive(Clone, Debug)]
struct Stretch {
    start: Arc<Snapshot>,
    ticks: Vec<Inputs>,
}

/// The last stretch of a game.
#[derive(Resource, Clone, Debug)]
pub struct Recording {
    stretches: VecDeque<Stretch>,
    keeps: Ticks,
}

impl Recording {
    /// How much of a game a GIF shows.
    pub const GIF_LENGTH: Ticks = Ticks::from_seconds(10.0);

    /// An empty recording that will keep at least the last `keeps` ticks.
    pub const fn new(keeps: Ticks) -> Self {
        Self { stretches: VecDeque::new(), keeps }
    }

    /// How far back it reaches.
    pub fn length(&self) -> Ticks {
        Ticks(self.stretches.iter().map(|stretch| stretch.ticks.len() as u32).sum())
    }

    /// Runs [`Tick`] on `world` with these `intents`, and notes what went into it.
    pub fn tick(&mut self, world: &mut World, intents: &[Intent]) {
        if OutsidePlanner::is_waiting(world) {
            if let Some(inputs) = self.stretches.back_mut().and_then(|stretch| stretch.ticks.last_mut()) {
                inputs.answers = world.get_resource().cloned();
            }
        } else {
            Intent::give(world, intents);
            self.note(world, Inputs { intents: intents.to_vec(), answers: None });
        }
        world.run_schedule(Tick);
    }

    fn note(&mut self, world: &World, inputs: Inputs) {
        if self.stretches.back().is_none_or(|stretch| stretch.ticks.len() == STRETCH) {
            if self.length().0 >= self.keeps.0 + STRETCH as u32 {
                self.stretches.pop_front();
            }
            let stretch =
                |start: Snapshot| Stretch { start: start.into(), ticks: Vec::with_capacity(STRETCH) };
            self.stretches.extend(Snapshot::take(world).map(stretch));
        }
        if let Some(stretch) = self.stretches.back_mut() {
            stretch.ticks.push(inputs);
        }
    }

    /// Takes `world` back by `ticks`, or as far as it can, and forgets what came after.
    pub fn rewind(&mut self, world: &mut World, ticks: Ticks) {
        let mut to_drop = ticks.0 as usize;
        while let Some(stretch) = self.stretches.back().filter(|_| self.stretches.len() > 1) {
            let Some(rest) = to_drop.checked_sub(stretch.ticks.len() + 1) else { break };
            to_drop = rest + 1;
            self.stretches.pop_back();
        }
        let Some(stretch) = self.stretches.back_mut() else { return };
        stretch.ticks.truncate(stretch.ticks.len().saturating_sub(to_drop));
        stretch.start.restore(world);
        for inputs in &stretch.ticks {
            inputs.play(world);
        }
    }

    /// Plays the last `ticks` again in a world of its own, and gives the game after each.
    pub fn replay(&self, level: Arc<Level>, ticks: Ticks) -> impl Iterator<Item = Snapshot> {
        let unseen = self.length().0.saturating_sub(ticks.0) as usize;
        let stretches = self.stretches.iter().skip(unseen / STRETCH);
        let mut game = stretches.clone().next().map(|first| {
            let mut game = Game::new(level, first.start.setup);
            first.start.restore(game.world_mut());
            game
        });
        let play = move |inputs: &Inputs| {
            let game = game.as_mut()?;
            inputs.play(game.world_mut());
            Some(game.snapshot())
        };
        stretches.flat_map(|stretch| &stretch.ticks).filter_map(play).skip(unseen % STRETCH)
    }
}
