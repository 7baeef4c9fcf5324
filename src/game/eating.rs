//! Dots, pellets and the bonus.

use std::sync::Arc;

use bevy::prelude::*;
use rand::RngExt;
use rand::seq::IndexedRandom;

use super::chance::Chance;
use super::modes::Waves;
use super::tuning::{
    BONUS_AT_PERCENT, BONUS_LONGEST, BONUS_SHORTEST, DOT_POINTS, DOT_STALL, PELLET_POINTS, PELLET_STALL,
};
use super::{
    Cast, Controls, CurrentLevel, Fright, GameEvent, Ghost, Mode, ModeName, PlayerId, Position, Reason, Role,
    Route, Tally, TickEvents,
};
use crate::grid::{Board, Cell};
use crate::level::{Level, Rules, Ticks, Tile};

/// Something that must be eaten to clear the level.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Food {
    Dot,
    Pellet,
}

impl Food {
    const fn on(tile: Tile) -> Option<Self> {
        match tile {
            Tile::Dot => Some(Self::Dot),
            Tile::Pellet => Some(Self::Pellet),
            _ => None,
        }
    }
}

/// What is left to eat.
#[derive(Resource, Clone, Debug, PartialEq, Eq)]
pub struct Dots {
    /// Shared with snapshots, since the window takes one in every frame.
    food: Arc<Board<Option<Food>>>,
    left: u32,
}

impl Dots {
    pub(super) fn new(level: &Level) -> Self {
        Self { food: level.design.maze.map(Food::on).into(), left: level.dot_count }
    }

    /// Hides what lies at `cell` or shows it again, and still counts it as left.
    pub(super) fn set_hidden(&mut self, level: &Level, cell: Cell, is_hidden: bool) {
        Arc::make_mut(&mut self.food)
            .set(cell, level.design.maze.get(cell).and_then(Food::on).filter(|_| !is_hidden));
    }

    /// What lies at `cell`.
    #[inline]
    pub fn at(&self, cell: Cell) -> Option<Food> {
        self.food.get(cell).flatten()
    }

    /// How many dots and pellets are left.
    pub const fn left(&self) -> u32 {
        self.left
    }

    /// How much of a hurry `ghost` is in, from 0 to 2. Only ghost 0 ever is.
    pub(super) fn rush_stage(&self, rules: &Rules, ghost: &Ghost) -> i32 {
        if ghost.index > 0 {
            0
        } else {
            i32::from(self.left <= rules.rush_dots) + i32::from(self.left * 2 <= rules.rush_dots)
        }
    }
}

/// The pastry that is on offer, if one is.
#[derive(Resource, Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Bonus {
    pub cell: Option<Cell>,
    pub left: Ticks,
    is_due: bool,
}

pub(super) fn is_anyone_on_food(dots: Res<Dots>, players: Query<&Position, With<PlayerId>>) -> bool {
    players.iter().any(|position| dots.at(position.cell()).is_some())
}

pub(super) fn eat_dots(
    level: Res<CurrentLevel>,
    cast: Res<Cast>,
    mut dots: ResMut<Dots>,
    mut waves: ResMut<Waves>,
    mut fright: ResMut<Fright>,
    mut bonus: ResMut<Bonus>,
    mut players: Query<(&PlayerId, &Role, &Position, &mut Controls, &mut Tally)>,
    mut ghosts: Query<(&Ghost, &mut Mode, &mut Route)>,
    mut events: ResMut<TickEvents>,
) {
    for (&player, role, position, mut controls, mut tally) in
        players.iter_many_unique_mut(&cast.players).matched()
    {
        let cell = position.cell();
        let Some(food) = dots.at(cell).filter(|_| role.is_standing()) else { continue };
        Arc::make_mut(&mut dots.food).set(cell, None);
        dots.left -= 1;
        waves.note_dot();
        let eaten = level.dot_count - dots.left;
        bonus.is_due |= dots.left > 0
            && BONUS_AT_PERCENT.iter().any(|percent| eaten == (level.dot_count * percent).div_ceil(100));

        let (event, points, stall) = match food {
            Food::Dot => (GameEvent::Dot { player, cell }, DOT_POINTS, DOT_STALL),
            Food::Pellet => (GameEvent::Pellet { player, cell }, PELLET_POINTS, PELLET_STALL),
        };
        events.push(event);
        tally.award(player, points, &cast, &mut events);
        controls.stall = stall;
        if food == Food::Pellet {
            *fright = Fright { left: level.rules.fright, ghosts_eaten: 0 };
            frighten(ghosts.iter_many_unique_mut(&cast.ghosts).matched(), fright.is_on(), &mut events);
        }
    }
}

fn frighten<'a>(
    ghosts: impl Iterator<Item = (&'a Ghost, Mut<'a, Mode>, Mut<'a, Route>)>,
    makes_edible: bool,
    events: &mut TickEvents,
) {
    for (ghost, mut mode, mut route) in ghosts.filter(|(_, mode, _)| !mode.is_harmless()) {
        if mode.is_roaming() {
            mode.must_turn = true;
            route.due = Some(Reason::Mode);
        }
        if makes_edible && !std::mem::replace(&mut mode.is_frightened, true) {
            events.push(GameEvent::Mode { ghost: ghost.index, mode: ModeName::Frightened });
        }
    }
}

pub(super) fn has_bonus(bonus: Res<Bonus>) -> bool {
    *bonus != Bonus::default()
}

pub(super) fn serve_bonus(
    level: Res<CurrentLevel>,
    cast: Res<Cast>,
    mut bonus: ResMut<Bonus>,
    mut chance: ResMut<Chance>,
    mut players: Query<(&PlayerId, &Role, &Position, &mut Tally)>,
    mut events: ResMut<TickEvents>,
) {
    if bonus.is_due {
        let left = Ticks(chance.random_range(BONUS_SHORTEST.0..=BONUS_LONGEST.0));
        *bonus = Bonus { cell: level.bonus_cells.choose(&mut **chance).copied(), left, is_due: false };
        events.extend(bonus.cell.map(|cell| GameEvent::BonusAppeared { cell }));
    }
    if !bonus.left.count_down() {
        bonus.cell = None;
        return;
    }
    for (&player, role, position, mut tally) in players.iter_many_unique_mut(&cast.players).matched() {
        if let Some(cell) = bonus.cell.take_if(|cell| *cell == position.cell() && role.is_standing()) {
            events.push(GameEvent::Bonus { player, cell, points: level.rules.bonus_points });
            tally.award(player, level.rules.bonus_points, &cast, &mut events);
        }
    }
}
