//! Who sits where, when several play.

use bevy::prelude::*;

use crate::bot::Skill;
use crate::game::PlayMode;

/// What one of several players steers with.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Controller {
    /// One of the four crosses on the keyboard.
    Keys(usize),
    Gamepad(Entity),
    Touch,
    Bot(Skill),
}

impl Controller {
    pub(crate) const fn name(self) -> &'static str {
        match self {
            Self::Keys(cross) => ["Arrows", "WASD", "IJKL", "Keypad"][cross],
            Self::Gamepad(_) => "Gamepad",
            Self::Touch => "Touch",
            Self::Bot(Skill::Novice) => "Novice bot",
            Self::Bot(Skill::Expert) => "Expert bot",
        }
    }

    pub(crate) const fn is_bot(self) -> bool {
        matches!(self, Self::Bot(_))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Seat {
    pub(crate) controller: Controller,
    /// Whether a press on any controller that has no seat takes this one: its gamepad is lost, or it was handed
    /// out by the command line and has not been used.
    pub(crate) is_open: bool,
}

impl Seat {
    pub(crate) const fn taken_by(controller: Controller) -> Self {
        Self { controller, is_open: false }
    }

    pub(crate) const fn has_lost_its_gamepad(self) -> bool {
        self.is_open && matches!(self.controller, Controller::Gamepad(_))
    }
}

/// Two to four players, and how they play.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Company {
    pub(crate) seats: Vec<Seat>,
    pub(crate) mode: PlayMode,
}

impl Company {
    /// So many players, if that is several, each on its own keys unless the `bot` plays them all.
    pub(crate) fn of(players: usize, mode: PlayMode, bot: Option<Skill>) -> Option<Self> {
        let seat = |cross| Seat {
            controller: bot.map_or(Controller::Keys(cross), Controller::Bot),
            is_open: bot.is_none(),
        };
        (players > 1).then(|| Self { seats: (0..players).map(seat).collect(), mode })
    }
}
