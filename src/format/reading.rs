//! What the reader of any format makes of a file.

use super::outline::Spans;
use crate::grid::Cell;
use crate::level::{Design, Maze, Problems};

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Reading {
    pub(super) design: Design,
    pub(super) spans: Spans,
    /// What was wrong in the text itself, such as an unknown field, which the design cannot show.
    pub(super) faults: Problems,
    /// The cell that a puzzle marks as its goal.
    pub(super) goal: Option<Cell>,
    /// What the reader assumed, and the user should know.
    pub(super) notes: Vec<String>,
}

impl Reading {
    pub(super) fn of(design: Design) -> Self {
        Self { design, spans: Spans::default(), faults: Problems::default(), goal: None, notes: Vec::new() }
    }

    /// Other people's mazes do not wrap.
    pub(super) fn of_maze(maze: Maze) -> Self {
        Self::of(Design { wrap: false, ..Design::new(maze) })
    }
}
