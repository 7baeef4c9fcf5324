//! When the bot decides, and how much it knows.

use std::collections::VecDeque;

use bevy::ecs::system::{SystemParam, SystemState};
use bevy::prelude::*;
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg32;
use serde::Serialize;

use super::lookahead::{Lookahead, Sighting, Situation};
use crate::game::{
    Bonus, Controls, CurrentLevel, Dots, Fright, Game, Ghost, Heading, Intent, Mode, Phase, Position, Route,
};
use crate::grid::{Cell, Direction};
use crate::level::{Level, Ticks};

/// How well the bot plays.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, clap::ValueEnum)]
#[serde(rename_all = "lowercase")]
pub enum Skill {
    /// A newcomer: reacts 200 ms late, does not know the ghosts' routes, and sometimes misses a turn
    Novice,
    /// Knows the ghosts' current routes and looks far ahead
    #[default]
    Expert,
}

const NOVICE_DELAY: Ticks = Ticks(12);
const NOVICE_MISSES_A_TURN: f64 = 0.05;
/// How many steps ahead each skill makes sure that it has somewhere to go.
const NOVICE_HORIZON: u32 = 7;
const EXPERT_HORIZON: u32 = 16;
/// The bot decides in each new cell, and at least this often.
const PATIENCE: Ticks = Ticks(10);

/// What the bot may look at.
#[derive(SystemParam)]
pub struct Sight<'w, 's> {
    level: Res<'w, CurrentLevel>,
    phase: Res<'w, Phase>,
    dots: Res<'w, Dots>,
    bonus: Res<'w, Bonus>,
    fright: Res<'w, Fright>,
    players: Query<'w, 's, (&'static Position, &'static Heading, &'static Controls)>,
    ghosts: Query<'w, 's, (&'static Ghost, &'static Position, &'static Mode, &'static Route)>,
}

/// A player that steers by itself.
#[derive(Resource)]
pub struct Bot {
    skill: Skill,
    lookahead: Lookahead,
    /// Its own chance, for the novice's slips and to break ties.
    whim: Pcg32,
    /// Each ghost's place and mode in the last few ticks, oldest first.
    memory: VecDeque<(Position, Mode)>,
    choice: Option<Direction>,
    decided_in: Option<Cell>,
    patience: Ticks,
    /// The last count of dots, and the ticks for which it has not changed.
    hunger: (u32, Ticks),
}

impl Bot {
    /// A bot for one game of `level`.
    pub fn new(level: &Level, skill: Skill, seed: u64) -> Self {
        Self::with_lookahead(Lookahead::new(level), skill, seed)
    }

    /// A bot for another game of the same level, which keeps the distances that this one learnt.
    pub fn reseeded(self, seed: u64) -> Self {
        Self::with_lookahead(self.lookahead, self.skill, seed)
    }

    fn with_lookahead(lookahead: Lookahead, skill: Skill, seed: u64) -> Self {
        let whim = Pcg32::seed_from_u64(!seed);
        Self {
            skill,
            lookahead,
            whim,
            memory: VecDeque::new(),
            choice: None,
            decided_in: None,
            patience: Ticks::ZERO,
            hunger: (0, Ticks::ZERO),
        }
    }

    /// The key to hold in the coming tick.
    pub fn steer(&mut self, sight: &Sight<'_, '_>) -> Intent {
        let Ok((&position, heading, controls)) = sight.players.single() else { return Intent::default() };
        if *sight.phase != Phase::Playing {
            self.memory.clear();
            (self.choice, self.decided_in) = (None, None);
            return Intent::default();
        }
        if self.skill == Skill::Novice {
            self.remember(sight);
        }
        self.hunger = (
            sight.dots.left(),
            if self.hunger.0 == sight.dots.left() { Ticks(self.hunger.1.0 + 1) } else { Ticks::ZERO },
        );

        let is_new_cell = self.decided_in.replace(position.cell()) != Some(position.cell());
        if is_new_cell || !self.patience.count_down() {
            self.patience = PATIENCE;
            let choice = self.decide(sight, position, controls.is_moving.then_some(heading.0));
            let is_turn = choice != Some(heading.0) && choice != Some(heading.0.opposite());
            let slips = self.skill == Skill::Novice && is_turn && self.whim.random_bool(NOVICE_MISSES_A_TURN);
            self.choice = choice.filter(|_| !slips);
        }
        Intent { held: self.choice, tapped: None }
    }

    /// Plays `game` until it ends or has run `limit` ticks, and shows `watch` each tick.
    pub fn play(&mut self, game: &mut Game, limit: Ticks, mut watch: impl FnMut(&Game) -> bool) {
        let mut sight = SystemState::<Sight<'_, '_>>::new(game.world_mut());
        while !game.phase().is_over() && game.clock().ticks < limit {
            let intent = sight.get(game.world()).map(|sight| self.steer(&sight)).unwrap_or_default();
            game.tick(intent);
            if !watch(game) {
                return;
            }
        }
    }

    fn remember(&mut self, sight: &Sight<'_, '_>) {
        let ghosts = sight.level.ghosts.len();
        if self.memory.len() > ghosts * NOVICE_DELAY.0 as usize {
            self.memory.drain(..ghosts);
        }
        self.memory.extend(sight.ghosts.iter().map(|(_, &position, &mode, _)| (position, mode)));
    }

    fn decide(
        &mut self,
        sight: &Sight<'_, '_>,
        position: Position,
        going: Option<Direction>,
    ) -> Option<Direction> {
        let is_expert = self.skill == Skill::Expert;
        let ghosts = sight.ghosts.iter().map(|(ghost, &position, &mode, route)| {
            let (position, mode) = self.memory.get(ghost.index).copied().unwrap_or((position, mode));
            Sighting { spec: &ghost.spec, position, mode, route: is_expert.then_some(route) }
        });
        let situation = Situation {
            level: &sight.level,
            dots: &sight.dots,
            bonus: sight.bonus.cell,
            fright: sight.fright.left,
            position,
            going,
            horizon: if is_expert { EXPERT_HORIZON } else { NOVICE_HORIZON },
            hunger: self.hunger.1,
        };
        self.lookahead.best_exit(&situation, ghosts, &mut self.whim)
    }
}
