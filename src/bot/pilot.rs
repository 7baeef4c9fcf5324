//! When the bot decides, and how much it knows.

use std::collections::VecDeque;

use bevy::ecs::system::{SystemParam, SystemState};
use bevy::prelude::*;
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg32;
use serde::Serialize;

use super::haunting::{Haunting, Hunt};
use super::lookahead::{Foresight, Lookahead, Sighting, Situation};
use crate::game::{
    Bonus, Cast, Controls, CurrentLevel, Dots, Fright, Game, Ghost, Heading, Intent, Mode, Phase, PlayerId,
    Position, Role, Route, WalkableCells,
};
use crate::grid::{Cell, Direction};
use crate::level::Ticks;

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
const NOVICE_MISSES_A_TURN: f64 = 0.1;
const NOVICE_FORESIGHT: Foresight = Foresight { horizon: 5, attention: 2 };
const EXPERT_FORESIGHT: Foresight = Foresight { horizon: 16, attention: 8 };
/// How many steps further ahead of the roll each steered ghost aims than the one before.
const GHOST_LEAD: u32 = 4;
/// The bot decides in each new cell, and at least this often.
const PATIENCE: Ticks = Ticks(10);

/// What the bot may look at.
#[derive(SystemParam)]
pub struct Sight<'w, 's> {
    level: Res<'w, CurrentLevel>,
    walkable: Res<'w, WalkableCells>,
    cast: Res<'w, Cast>,
    phase: Res<'w, Phase>,
    dots: Res<'w, Dots>,
    bonus: Res<'w, Bonus>,
    fright: Res<'w, Fright>,
    players: Query<'w, 's, (&'static Position, &'static Heading, &'static Controls, &'static Role)>,
    headings: Query<'w, 's, &'static Heading>,
    ghosts: Query<'w, 's, (&'static Ghost, &'static Position, &'static Mode, &'static Route)>,
}

/// A player that steers by itself.
#[derive(Resource)]
pub struct Bot {
    player: PlayerId,
    skill: Skill,
    /// Made at its first decision, when it has seen the maze.
    lookahead: Option<Lookahead>,
    haunting: Option<Haunting>,
    state: State,
}

/// What a bot has in mind during one game.
struct State {
    /// Its own chance, for the novice's slips and to break ties.
    chance: Pcg32,
    /// Each ghost's place and mode in the last few ticks, oldest first. As a ghost it keeps the roll's instead.
    memory: VecDeque<(Position, Mode)>,
    choice: Option<Direction>,
    decided_in: Option<Cell>,
    patience: Ticks,
    dots_left: u32,
    /// How long it is since a dot was eaten.
    hunger: Ticks,
}

impl State {
    fn new(seed: u64, player: PlayerId) -> Self {
        let chance = Pcg32::seed_from_u64(!seed ^ (player.0 as u64) << 48);
        Self {
            chance,
            memory: VecDeque::new(),
            choice: None,
            decided_in: None,
            patience: Ticks::ZERO,
            dots_left: 0,
            hunger: Ticks::ZERO,
        }
    }
}

/// A bot together with its view of one [`Game`].
pub struct HeadlessBot {
    bot: Bot,
    sight: SystemState<Sight<'static, 'static>>,
}

impl HeadlessBot {
    /// The key to hold in the coming tick of the game that it watches.
    pub fn steer(&mut self, game: &Game) -> Intent {
        self.sight.get(game.world()).map_or_default(|sight| self.bot.steer(&sight))
    }

    /// Readies it for another game of the same level. It keeps the distances that it has learnt.
    pub fn reseed(&mut self, seed: u64) {
        self.bot.state = State::new(seed, self.bot.player);
    }
}

impl Bot {
    /// A bot that steers `player` in the games of one level.
    pub fn new(player: PlayerId, skill: Skill, seed: u64) -> Self {
        Self { player, skill, lookahead: None, haunting: None, state: State::new(seed, player) }
    }

    /// The key to hold in the coming tick.
    pub fn steer(&mut self, sight: &Sight<'_, '_>) -> Intent {
        let own =
            sight.cast.players.as_vec().get(self.player.0).and_then(|&entity| sight.players.get(entity).ok());
        let Some((&position, heading, controls, &role)) = own else { return Intent::default() };
        if *sight.phase != Phase::Playing || role == Role::Down {
            self.state.memory.clear();
            self.state.choice = None;
            self.state.decided_in = None;
            return Intent::default();
        }
        if let Role::Ghost(ghost) = role {
            return Intent::keys(self.haunt(sight, ghost, controls.is_moving), None);
        }
        if self.skill == Skill::Novice {
            self.remember(sight);
        }
        if std::mem::replace(&mut self.state.dots_left, sight.dots.left()) == sight.dots.left() {
            self.state.hunger.count_up();
        } else {
            self.state.hunger = Ticks::ZERO;
        }

        let is_new_cell = self.state.decided_in.replace(position.cell()) != Some(position.cell());
        if is_new_cell || !self.state.patience.count_down() {
            self.state.patience = PATIENCE;
            let choice = self.decide(sight, position, controls.is_moving.then_some(heading.0));
            let is_turn = choice != Some(heading.0) && choice != Some(heading.0.opposite());
            let slips =
                self.skill == Skill::Novice && is_turn && self.state.chance.random_bool(NOVICE_MISSES_A_TURN);
            self.state.choice = choice.filter(|_| !slips);
        }
        Intent::keys(self.state.choice, self.state.choice.filter(|&way| controls.spent == Some(way)))
    }

    /// Has the bot watch a game that has no window.
    pub fn watching(self, game: &mut Game) -> HeadlessBot {
        HeadlessBot { bot: self, sight: SystemState::new(game.world_mut()) }
    }

    /// The key to hold for the ghost with this index.
    fn haunt(&mut self, sight: &Sight<'_, '_>, ghost: usize, is_moving: bool) -> Option<Direction> {
        let (&roll, roll_heading, ..) = sight.players.iter().find(|(.., role)| role.is_standing())?;
        let entity = sight.cast.ghosts[ghost];
        let ((_, position, &mode, route), heading) =
            (sight.ghosts.get(entity).ok()?, sight.headings.get(entity).ok()?);
        let (state, is_novice) = (&mut self.state, self.skill == Skill::Novice);
        state.memory.push_back((roll, mode));
        let delay = if is_novice { NOVICE_DELAY.0 as usize } else { 0 };
        let (roll, _) = if state.memory.len() > delay { state.memory.pop_front()? } else { state.memory[0] };
        let cell = if route.steps_left().is_empty() { position.cell() } else { route.path().end() };
        if state.decided_in.replace(cell) != Some(cell) || !state.patience.count_down() {
            state.patience = PATIENCE;
            let going = route
                .steps_left()
                .last()
                .map_or(heading.0, |&way| sight.walkable.ghost_grid.facing_after(route.path().start(), way));
            // Ghosts that all aimed at the roll itself would come in single file.
            let lead = (roll_heading.0, GHOST_LEAD * (ghost as u32 % 3));
            let hunt = Hunt {
                cell,
                going: is_moving.then_some(going),
                roll: roll.cell(),
                lead,
                is_frightened: mode.is_frightened,
            };
            let choice = self
                .haunting
                .get_or_insert_with(|| Haunting::new(&sight.walkable))
                .best_exit(&sight.walkable, &hunt);
            state.choice = choice.filter(|_| !(is_novice && state.chance.random_bool(NOVICE_MISSES_A_TURN)));
        }
        state.choice
    }

    fn remember(&mut self, sight: &Sight<'_, '_>) {
        let ghosts = sight.level.ghosts.len();
        if self.state.memory.len() > ghosts * NOVICE_DELAY.0 as usize {
            self.state.memory.drain(..ghosts);
        }
        self.state.memory.extend(
            sight
                .ghosts
                .iter_many(&sight.cast.ghosts)
                .matched()
                .map(|(_, &position, &mode, _)| (position, mode)),
        );
    }

    fn decide(
        &mut self,
        sight: &Sight<'_, '_>,
        position: Position,
        going: Option<Direction>,
    ) -> Option<Direction> {
        let is_expert = self.skill == Skill::Expert;
        let ghosts =
            sight.ghosts.iter_many(&sight.cast.ghosts).matched().map(|(ghost, &position, &mode, route)| {
                let (position, mode) =
                    self.state.memory.get(ghost.index).copied().unwrap_or((position, mode));
                Sighting { spec: &ghost.spec, position, mode, route: is_expert.then_some(route) }
            });
        let others = || {
            sight
                .players
                .iter_many(&sight.cast.players)
                .matched()
                .enumerate()
                .filter(|&(seat, _)| seat != self.player.0)
        };
        let cells_of = |is_wanted: fn(Role) -> bool| -> Vec<Cell> {
            others()
                .filter(|(_, (.., role))| is_wanted(**role))
                .map(|(_, (position, ..))| position.cell())
                .collect()
        };
        let (partners, fallen) = if sight.cast.players.len() > 1 {
            (cells_of(Role::is_standing), cells_of(|role| role == Role::Down))
        } else {
            default()
        };
        let situation = Situation {
            partners: &partners,
            fallen: &fallen,
            rules: &sight.level.rules,
            walkable: &sight.walkable,
            dots: &sight.dots,
            bonus: sight.bonus.cell,
            fright: sight.fright.left,
            position,
            going,
            foresight: if is_expert { EXPERT_FORESIGHT } else { NOVICE_FORESIGHT },
            hunger: self.state.hunger,
        };
        let lookahead = self.lookahead.get_or_insert_with(|| Lookahead::new(&sight.walkable));
        lookahead.best_exit(&situation, ghosts, &mut self.state.chance)
    }
}
