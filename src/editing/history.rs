//! Undo and redo without limit.

use std::mem;
use std::sync::Arc;

use crate::grid::Cell;
use crate::level::{Design, Maze, Tile};

/// The steps that led to a design. Each keeps only the cells that it changed.
///
/// ```
/// use breadfirst::level::Design;
/// use breadfirst::editing::History;
///
/// let mut design = Design::from_rows(&["P.."]);
/// let mut history = History::new(&design);
/// design.wrap = false;
/// history.commit(&design);
/// history.undo(&mut design);
/// assert!(design.wrap);
/// ```
#[derive(Clone, Debug)]
pub struct History {
    committed: Design,
    /// The text that the design is written into, as of the last step and as it is now.
    committed_text: Arc<str>,
    text: Arc<str>,
    past: Vec<Step>,
    future: Vec<Step>,
}

/// The other side of a change. Swapping it with a design crosses the change in either direction.
#[derive(Clone, Debug)]
struct Step {
    /// The settings, with the whole maze if the size changed and an empty one if not.
    design: Design,
    cells: Vec<(Cell, Tile)>,
    text: Arc<str>,
}

impl Step {
    fn swap(&mut self, design: &mut Design) {
        mem::swap(&mut self.design, design);
        if design.maze == Maze::default() {
            mem::swap(&mut self.design.maze, &mut design.maze);
        }
        for (cell, tile) in &mut self.cells {
            let current = design.maze.get(*cell).unwrap_or_default();
            design.maze.set(*cell, mem::replace(tile, current));
        }
    }
}

impl History {
    /// A history that starts at `design`.
    pub fn new(design: &Design) -> Self {
        Self::with_text(design, "")
    }

    /// The same for a design that is written into `text`, whose comments and layout can then be undone too.
    pub fn with_text(design: &Design, text: &str) -> Self {
        let text: Arc<str> = text.into();
        Self {
            committed: design.clone(),
            committed_text: text.clone(),
            text,
            past: Vec::new(),
            future: Vec::new(),
        }
    }

    /// The text that the design is written into.
    pub fn text(&self) -> Arc<str> {
        self.text.clone()
    }

    /// Changes that text, as a part of the next step.
    pub fn set_text(&mut self, text: &str) {
        self.text = text.into();
    }

    /// The design as of the last step.
    pub const fn committed(&self) -> &Design {
        &self.committed
    }

    /// Makes one step of all that has changed since the last, if anything has.
    pub fn commit(&mut self, design: &Design) {
        if *design == self.committed && self.text == self.committed_text {
            return;
        }
        let text = mem::replace(&mut self.committed_text, self.text.clone());
        let mut step =
            Step { design: mem::replace(&mut self.committed, design.clone()), cells: Vec::new(), text };
        if step.design.maze.area() == design.maze.area() {
            let before = mem::take(&mut step.design.maze);
            step.cells = before.iter().filter(|&(cell, tile)| design.maze.get(cell) != Some(tile)).collect();
        }
        self.past.push(step);
        self.future.clear();
    }

    /// Takes `design` one step back, if there is one.
    pub fn undo(&mut self, design: &mut Design) {
        self.commit(design);
        let step = self.past.pop().map(|step| self.cross(step, design));
        self.future.extend(step);
    }

    /// Takes `design` one step forward again, if there is one.
    pub fn redo(&mut self, design: &mut Design) {
        self.commit(design);
        let step = self.future.pop().map(|step| self.cross(step, design));
        self.past.extend(step);
    }

    /// Whether there is a step to undo.
    pub const fn can_undo(&self) -> bool {
        !self.past.is_empty()
    }

    /// Whether there is a step to redo.
    pub const fn can_redo(&self) -> bool {
        !self.future.is_empty()
    }

    /// Crosses `step`, and gives the one that leads back.
    fn cross(&mut self, mut step: Step, design: &mut Design) -> Step {
        step.swap(&mut self.committed);
        mem::swap(&mut step.text, &mut self.committed_text);
        design.clone_from(&self.committed);
        self.text = self.committed_text.clone();
        step
    }
}
