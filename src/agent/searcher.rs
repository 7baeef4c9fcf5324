//! An agent that answers `search` questions.

use super::messages::{Message, Rows};
use super::process::Process;
use super::{Fault, Program, answers, routes};
use crate::grid::{Cell, Grid};
use crate::level::Design;
use crate::pathing::Path;

/// A running agent.
#[derive(Debug)]
pub struct Searcher {
    process: Process,
}

/// An agent's answer to one question.
#[derive(Clone, Debug)]
pub struct Reply {
    /// Its route from start to goal, none if it says that there is none, or what is wrong with its answer.
    pub route: Result<Option<Path>, Fault>,
    /// The cells of its route as it gave them, legal or not.
    pub cells: Vec<Cell>,
    pub visited: Vec<Cell>,
}

impl Searcher {
    /// Starts the agent.
    ///
    /// # Errors
    ///
    /// If it cannot be started.
    pub fn start(program: &Program) -> Result<Self, Fault> {
        Ok(Self { process: Process::start(program)? })
    }

    /// Ends the agent and starts it again, so that changes to its code count.
    ///
    /// # Errors
    ///
    /// If it cannot be started.
    pub fn restart(&mut self) -> Result<(), Fault> {
        self.process.kill();
        Self::start(&self.process.program).map(|fresh| *self = fresh)
    }

    /// Asks for a route between `ends` on `grid`, which is made from `design`.
    pub fn ask(&mut self, design: &Design, grid: &Grid, ends: (Cell, Cell)) -> Reply {
        self.ask_about(&Rows::with_costs(design, grid), design, grid, ends)
    }

    pub(super) fn ask_about(
        &mut self,
        maze: &Rows,
        design: &Design,
        grid: &Grid,
        (from, to): (Cell, Cell),
    ) -> Reply {
        let (mut given, mut visited) = (Vec::new(), Vec::new());
        let route = self.process.ask(&Message::Search { maze, from, to }, |line| {
            let answer = answers::of_route(line)?;
            visited = answer.visited;
            let Some(cells) = answer.route else { return Ok(None) };
            given = cells;
            if given.is_empty() && from != to {
                return Err(Fault::new("the route is empty")
                    .advising("where there is no route, answer null, which is None in Python"));
            }
            match routes::walk(&design.maze, grid, from, &given)? {
                path if path.end() == to => Ok(Some(path)),
                path => Err(Fault::new(format!("the route ends at {} and not at the goal {to}", path.end()))
                    .advising("put the goal itself last")),
            }
        });
        Reply { route: route.map_err(|fault| self.blame(fault, (from, to))), cells: given, visited }
    }

    /// A fault in the last answer, which was legal.
    pub(super) fn find_fault(&self, fault: Fault, ends: (Cell, Cell)) -> Fault {
        self.blame(fault.quoting(self.process.last_line()), ends)
    }

    fn blame(&self, fault: Fault, (from, to): (Cell, Cell)) -> Fault {
        if fault.is_final {
            self.process.kill();
        }
        let verdict = if fault.is_final { "failed" } else { "gave a wrong answer" };
        let heading = format!("the agent `{}` {verdict}", self.process.program);
        Fault { heading, asked: Some(format!("for a route from {from} to {to}")), ..fault }
    }
}
