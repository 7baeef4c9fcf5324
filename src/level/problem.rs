//! What is wrong with a level, before it is tied to a line of text.

use std::ops::Range;

use super::Severity;
use crate::grid::Cell;

/// A group of settings in a level file.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Scope {
    Level,
    Rules,
    Ghost(u8),
}

/// What a problem is about.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Place {
    Text(Range<usize>),
    Maze,
    Cell(Cell),
    Setting(Scope, &'static str),
    GhostNumber(u8),
    PatrolStop { ghost: u8, route: usize, stop: usize, cell: Cell },
}

/// Problems of one kind are summed up when there are many.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Kind {
    Unreadable,
    UnknownField,
    Repeated,
    BadValue,
    UnknownMark,
    UnevenRow,
    Missing,
    ExtraPlayer,
    FoodOutOfReach,
    PatrolOffFloor,
    GhostSealedIn,
    UnusedSettings,
    OpenEdge,
    BonusOutOfReach,
    /// A map in another format had to be changed to be played.
    Completed,
}

impl Kind {
    pub(super) const fn severity(self) -> Severity {
        match self {
            Self::GhostSealedIn
            | Self::UnusedSettings
            | Self::OpenEdge
            | Self::BonusOutOfReach
            | Self::Completed => Severity::Warning,
            _ => Severity::Error,
        }
    }

    /// How many are worth a message each.
    const fn listed(self) -> usize {
        match self {
            // One sealed room holds many dots and has one fix.
            Self::FoodOutOfReach => 1,
            Self::UnknownField | Self::BadValue => 40,
            _ => 9,
        }
    }
}

/// A cause, and a fix for it.
pub(super) type Wording = (String, String);

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Problem {
    pub(super) kind: Kind,
    pub(super) place: Place,
    pub(super) wording: Wording,
    /// How many problems this one stands for.
    pub(super) count: usize,
    /// The cells of all of them.
    pub(super) cells: Vec<Cell>,
}

/// Collects problems, in bounded space for each kind apart from the cells to mark.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Problems(pub(super) Vec<Problem>);

impl Problems {
    /// Notes a problem. `wording` is asked for only if it gets a message of its own.
    pub(super) fn add(&mut self, kind: Kind, place: Place, wording: impl FnOnce() -> Wording) {
        let cell = match place {
            Place::Cell(cell) | Place::PatrolStop { cell, .. } => Some(cell),
            _ => None,
        };
        let so_far: usize = self.0.iter().filter(|other| other.kind == kind).map(|other| other.count).sum();
        if so_far < kind.listed() {
            self.0.push(Problem {
                kind,
                place,
                wording: wording(),
                count: 1,
                cells: cell.into_iter().collect(),
            });
            return;
        }
        let Some(first) = self.0.iter().position(|other| other.kind == kind) else { return };
        let later: Vec<Problem> = self.0.extract_if(first + 1.., |other| other.kind == kind).collect();
        self.0[first].count = so_far + 1;
        self.0[first].cells.extend(later.into_iter().flat_map(|other| other.cells).chain(cell));
    }
}
