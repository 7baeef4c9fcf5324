//! What a player wants, whether a keyboard, a gamepad, a script or the bot says so.

use bevy::prelude::*;

use super::Phase;
use super::actors::Cast;
use super::tuning::TAP_MEMORY;
use crate::grid::{Cell, Direction};
use crate::level::Ticks;

/// The only way into the game: set it before a tick.
#[derive(Component, Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Intent {
    /// The direction that is being held. It waits for its opening as long as it is.
    pub held: Option<Direction>,
    /// A direction that was pressed since the last tick. The next tick takes it.
    pub tapped: Option<Direction>,
    /// For a player who steers a ghost, a cell that was pointed at since the last tick.
    pub pointed: Option<Cell>,
}

impl Intent {
    /// `direction` held, with no fresh press.
    pub const fn holding(direction: Direction) -> Self {
        Self::keys(Some(direction), None)
    }

    /// What keys alone say.
    pub const fn keys(held: Option<Direction>, tapped: Option<Direction>) -> Self {
        Self { held, tapped, pointed: None }
    }

    /// Gives each player in turn one of `intents`.
    pub(super) fn give(world: &mut World, intents: &[Self]) {
        for (index, &intent) in intents.iter().enumerate() {
            let player = world.resource::<Cast>().players.as_vec().get(index).copied();
            if let Some(mut current) = player.and_then(|player| world.get_mut::<Self>(player)) {
                *current = intent;
            }
        }
    }
}

/// What the rules remember of a player's steering.
#[derive(Component, Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Controls {
    pub(super) tap: Option<Direction>,
    pub(super) tap_left: Ticks,
    /// Ticks to stand for what was just eaten.
    pub(super) stall: Ticks,
    /// The key that led into a portal and would now lead straight back. It counts again once it is pressed afresh.
    pub(crate) spent: Option<Direction>,
    /// Where a steered ghost has been sent. A key takes it back.
    pub(super) destination: Option<Cell>,
    /// False before the first turn of a life, and against a wall.
    pub is_moving: bool,
}

pub(super) fn read_intent(phase: Res<Phase>, mut players: Query<(&mut Intent, &mut Controls)>) {
    for (mut intent, mut controls) in &mut players {
        controls.spent.take_if(|&mut spent| intent.held != Some(spent) || intent.tapped.is_some());
        if intent.pointed.is_some() || intent.tapped.is_some() {
            controls.destination = intent.pointed.take();
        }
        if let Some(direction) = intent.tapped.take() {
            controls.tap = Some(direction);
            controls.tap_left = TAP_MEMORY;
        } else if *phase == Phase::Playing && !controls.tap_left.count_down() {
            // A tap does not age while play is held up, since no opening can come.
            controls.tap = None;
        }
    }
}
