//! What is wrong with a level, before it is tied to a line of text.

use std::fmt;
use std::ops::Range;

use serde::Serialize;

use crate::grid::Cell;

/// Whether a problem keeps the level from starting.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Severity {
    Error,
    Warning,
}

/// A group of settings in a level file.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scope {
    Level,
    Rules,
    Ghost(u8),
}

/// What a problem is about.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Place {
    Text(Range<usize>),
    Maze,
    Cell(Cell),
    Setting(Scope, &'static str),
    GhostNumber(u8),
    PatrolStop { ghost: u8, route: usize, stop: usize, cell: Cell },
}

/// Problems of one kind are summed up when there are many.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Unreadable,
    UnknownField,
    Repeated,
    BadValue,
    UnknownMark,
    UnevenRow,
    NoPlayer,
    NoFood,
    ExtraPlayer,
    FoodOutOfReach,
    PatrolOffFloor,
    PortalUnpaired,
    PortalSides,
    NoSwitch,
    /// The player can get somewhere from which the level cannot be cleared.
    Trap,
    NoWayHome,
    GhostSealedIn,
    UnusedSettings,
    OpenEdge,
    BonusOutOfReach,
    HopelessStart,
    /// A map in another format had to be changed to be played.
    Completed,
}

impl Kind {
    pub const fn severity(self) -> Severity {
        match self {
            Self::GhostSealedIn
            | Self::UnusedSettings
            | Self::OpenEdge
            | Self::BonusOutOfReach
            | Self::HopelessStart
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
pub type Wording = (String, String);

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Problem {
    pub kind: Kind,
    pub place: Place,
    pub wording: Wording,
    /// How many problems this one stands for.
    pub count: usize,
    /// The cells of all of them.
    pub cells: Vec<Cell>,
}

/// Collects problems, in bounded space for each kind apart from the cells to mark.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Problems(pub Vec<Problem>);

impl Problems {
    /// The first problem that keeps the level from starting.
    pub fn first_error(&self) -> Option<&Problem> {
        self.0.iter().find(|problem| problem.kind.severity() == Severity::Error)
    }

    /// Whether there is a problem of one of these kinds.
    pub fn has(&self, kinds: &[Kind]) -> bool {
        self.0.iter().any(|problem| kinds.contains(&problem.kind))
    }

    /// The cells to mark on the maze.
    pub fn cells(&self) -> impl Iterator<Item = (Cell, Severity)> {
        self.0.iter().flat_map(|problem| problem.cells.iter().map(|&cell| (cell, problem.kind.severity())))
    }

    /// Notes a problem. `wording` is asked for only if it gets a message of its own.
    pub fn add(&mut self, kind: Kind, place: Place, wording: impl FnOnce() -> Wording) {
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

impl Problem {
    /// Its cause, and how many more there are of its kind.
    pub fn message(&self) -> String {
        match self.count - 1 {
            0 => self.wording.0.clone(),
            more => format!("{}, and {more} more like it", self.wording.0),
        }
    }
}

/// The message of the first error.
impl fmt::Display for Problems {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(&self.first_error().map_or_default(Problem::message))
    }
}

impl std::error::Error for Problems {}
