//! Undo and redo without limit.

use std::mem;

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
    past: Vec<Step>,
    future: Vec<Step>,
}

/// The other side of a change. Swapping it with a design crosses the change in either direction.
#[derive(Clone, Debug)]
struct Step {
    /// The settings, with the whole maze if the size changed and an empty one if not.
    design: Design,
    cells: Vec<(Cell, Tile)>,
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
        Self { committed: design.clone(), past: Vec::new(), future: Vec::new() }
    }

    /// The design as of the last step.
    pub const fn committed(&self) -> &Design {
        &self.committed
    }

    /// Makes one step of all that has changed since the last, if anything has.
    pub fn commit(&mut self, design: &Design) {
        if *design == self.committed {
            return;
        }
        let mut step = Step { design: mem::replace(&mut self.committed, design.clone()), cells: Vec::new() };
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
        cross(&mut self.past, &mut self.future, &mut self.committed, design);
    }

    /// Takes `design` one step forward again, if there is one.
    pub fn redo(&mut self, design: &mut Design) {
        self.commit(design);
        cross(&mut self.future, &mut self.past, &mut self.committed, design);
    }

    /// Whether there is a step to undo.
    pub const fn can_undo(&self) -> bool {
        !self.past.is_empty()
    }

    /// Whether there is a step to redo.
    pub const fn can_redo(&self) -> bool {
        !self.future.is_empty()
    }
}

fn cross(from: &mut Vec<Step>, to: &mut Vec<Step>, committed: &mut Design, design: &mut Design) {
    if let Some(mut step) = from.pop() {
        step.swap(committed);
        design.clone_from(committed);
        to.push(step);
    }
}
