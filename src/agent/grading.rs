//! Marking an agent's search.

use super::messages::Rows;
use super::{Fault, Searcher};
use crate::format::Draft;
use crate::grid::{Cell, Grid};
use crate::level::Design;
use crate::pathing::{Algorithm, Path, Search, random_pairs, unreachable_pair};

/// The questions on one map.
#[derive(Clone, Debug)]
pub struct Exam {
    pub design: Design,
    pub grid: Grid,
    /// Each start and goal.
    pub questions: Vec<(Cell, Cell)>,
}

/// A wrong answer.
#[derive(Clone, Debug)]
pub struct Mistake {
    pub ends: (Cell, Cell),
    pub fault: Fault,
}

/// How an agent did.
#[derive(Clone, Debug, Default)]
pub struct Sitting {
    pub right: usize,
    /// After one that [is final](Fault::is_final), nothing more was asked.
    pub mistakes: Vec<Mistake>,
    /// For the first of them, the cells that it gave and those of a right route. Either may be empty.
    pub first_routes: [Vec<Cell>; 2],
}

impl Exam {
    /// The map's own ends, so many seeded `pairs`, a start on the goal, and a goal out of reach if there is one.
    pub fn on(draft: &Draft, pairs: u32, seed: u64) -> Self {
        let design = draft.design_between_ends();
        let (grid, (start, goal)) = (design.ghost_grid(), draft.ends());
        let mut questions = Vec::from_iter(start.zip(goal));
        questions.extend(random_pairs(&grid, pairs, seed));
        questions.extend(start.or(grid.cells().first().copied()).map(|cell| (cell, cell)));
        questions.extend(unreachable_pair(&grid));
        Self { design, grid, questions }
    }

    /// Asks `agent` each question. An answer is right if it is legal, and as good as `algorithm` promises.
    pub fn sit(&self, agent: &mut Searcher, algorithm: Algorithm) -> Sitting {
        let (Self { design, grid, .. }, mut sitting) = (self, Sitting::default());
        let (rows, mut search, mut best) =
            (Rows::with_costs(design, grid), Search::default(), Path::default());
        let reference = if algorithm.weighs_costs() { Algorithm::AStar } else { Algorithm::Bfs };
        for &ends in &self.questions {
            let reply = agent.ask_about(&rows, design, grid, ends);
            let best =
                search.find(grid, ends.0, ends.1, reference.into(), &mut best).is_ok().then_some(&best);
            let marked = reply.route.and_then(|route| {
                self.mark(route.as_ref(), best, algorithm).map_err(|fault| agent.find_fault(fault, ends))
            });
            let Err(fault) = marked else {
                sitting.right += 1;
                continue;
            };
            if sitting.mistakes.is_empty() {
                sitting.first_routes = [reply.cells, best.map_or_default(|best| best.cells(grid).collect())];
            }
            if sitting.mistakes.push_mut(Mistake { ends, fault }).fault.is_final {
                break;
            }
        }
        sitting
    }

    fn mark(&self, route: Option<&Path>, best: Option<&Path>, algorithm: Algorithm) -> Result<(), Fault> {
        let (grid, name) = (&self.grid, algorithm.name());
        let Some(best) = best else { return Ok(()) };
        let uses_shortcut = best
            .cells(grid)
            .zip(best.steps())
            .any(|(cell, &way)| grid.step(cell, way) != Some(cell.ahead(way, 1)));
        let (wrong, advice) = match route {
            None if best.is_empty() => (
                "it found no route, but the start is the goal".to_owned(),
                "that route is the one cell alone",
            ),
            None => (
                format!("it found no route, but there is one of {} steps", best.len()),
                "go on until the frontier is empty, and try all four neighbours",
            ),
            Some(_) if matches!(algorithm, Algorithm::Greedy | Algorithm::Dfs) => return Ok(()),
            Some(route) if algorithm.weighs_costs() && route.cost(grid) > best.cost(grid) => (
                format!(
                    "its route costs {}, and {name} finds one that costs {}",
                    route.cost(grid),
                    best.cost(grid)
                ),
                "add the cost of each cell entered, let a cheaper way replace a dearer one, stop only on taking the goal, and never overestimate",
            ),
            Some(route) if !algorithm.weighs_costs() && route.len() > best.len() => (
                format!("its route has {} steps, and {name} finds one of {}", route.len(), best.len()),
                "take the cell that has waited longest, and keep the first parent that each cell gets",
            ),
            Some(_) => return Ok(()),
        };
        let shortcut = "the best route takes a tunnel or a portal, which both the neighbours and any estimate must allow for";
        Err(Fault::new(wrong).advising(if uses_shortcut { shortcut } else { advice }))
    }
}
