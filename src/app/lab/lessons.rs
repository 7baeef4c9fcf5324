//! The lessons, and how each turn of the learner's is checked: always by the real search.

use std::sync::LazyLock;

use serde::Deserialize;

use super::experiment::Experiment;
use crate::art::Labels;
use crate::grid::Cell;
use crate::level::Design;
use crate::pathing::{Algorithm, CellState, Path, Search, short_number};

pub(super) static LESSONS: LazyLock<Vec<Lesson>> = LazyLock::new(|| {
    ron::from_str(include_str!("../../../assets/lessons.ron")).expect("a test reads the lessons")
});

#[derive(Deserialize)]
pub(super) struct Lesson {
    pub(super) title: String,
    pub(super) text: String,
    pub(super) task: String,
    /// Shown once the task is done.
    pub(super) moral: String,
    maze: Vec<String>,
    pub(super) searches: Vec<Algorithm>,
    pub(super) labels: Labels,
    pub(super) turn: Turn,
}

/// What the learner is to do.
#[derive(Clone, Copy, PartialEq, Eq, Deserialize)]
pub(super) enum Turn {
    /// Pick the cell that is taken next, so many times.
    Predict { after: u32, count: u32 },
    /// Pick each parent from the goal to the start.
    WalkBack,
    /// Change at most so many cells, so that the first search's route is not the cheapest.
    Fool { with: char, most: usize },
    /// Move A*'s weight `from` its first value, so that it expands few cells, and still finds the cheapest route.
    Weigh { from: u8, most_expanded: usize },
    /// Pick a cell near the goal, for which a fresh search sets out another way.
    Dodge { steps: usize },
}

impl Lesson {
    pub(super) fn design(&self) -> Design {
        Design { wrap: false, ..Design::from_rows(&self.maze.iter().map(String::as_str).collect::<Vec<_>>()) }
    }
}

impl Turn {
    /// Whether the first search of `lab` now does what is asked, and either way what it does.
    pub(super) fn assess(self, lab: &Experiment) -> Result<String, String> {
        let (trace, name) = (&lab.traces[0], lab.searches[0].name());
        let (Ok(path), Some(least)) = (trace.outcome(), lab.cheapest) else {
            return Err("Now there is no route at all.".to_owned());
        };
        let (cost, expanded) = (path.cost(&lab.grid), trace.expanded());
        let route = if lab.grid.has_costs() {
            format!("{name}'s route costs {cost}")
        } else {
            format!("{name}'s route has {cost} steps")
        };
        match self {
            Self::Weigh { .. } if cost > least => {
                Err(format!("Too much trust: {route}, and the cheapest {least}."))
            }
            Self::Weigh { most_expanded, .. } if expanded > most_expanded => {
                Err(format!("The route is the cheapest, but {expanded} cells are expanded."))
            }
            Self::Weigh { .. } => {
                Ok(format!("Only {expanded} cells are expanded, and the route still costs {cost}."))
            }
            _ if cost > least => Ok(format!("{route}, where {least} would do.")),
            _ if cost as usize > path.len() => {
                Err("Going round that cell costs more than wading, so Dijkstra wades too.".to_owned())
            }
            _ if lab.grid.has_costs() => Err(format!("{name}'s route does not cross that cell.")),
            _ => Err(format!("{route}, and none is shorter. Try another cell.")),
        }
    }
}

pub(super) fn route(lab: &Experiment) -> Vec<Cell> {
    lab.traces[0].outcome().as_ref().map_or_default(|path| path.cells(&lab.grid).collect())
}

/// Takes the next step if `cell` is the one that it takes. Either way it says why.
pub(super) fn predict(cell: Cell, lab: &mut Experiment) -> Result<String, String> {
    let step = lab.last_shown.unwrap_or(0);
    lab.step_by(f64::INFINITY);
    let (trace, is_stack) = (&lab.traces[0], lab.searches[0] == Algorithm::Dfs);
    let (found, next) = match (trace.state(cell, step), trace.taken(step + 1)) {
        (Some(CellState::Waiting(found)), Some(next)) => (found, next),
        (Some(_), _) => {
            return Err(format!("{cell} has been taken already. Only a cell with a gold ring is waiting."));
        }
        (None, _) => {
            return Err(format!("{cell} has not been found yet. Only a cell with a gold ring is waiting."));
        }
    };
    let [own, lowest] = [found, next].map(|one| {
        trace.priority(&one).map(|(letter, value)| format!("{letter} = {}", short_number(value, 2)))
    });
    let (when, order) = (found.found_at, trace.method().order);
    if cell == next.cell {
        let reason = own.map_or_else(
            || if is_stack { "it was added last" } else { "it had waited longest" }.to_owned(),
            |own| {
                let is_tied = trace
                    .frontier(step)
                    .get(1)
                    .is_some_and(|second| trace.priority(second) == trace.priority(&found));
                format!(
                    "it has the lowest {own}{}",
                    if is_tied { ", and of those that tie it was found last" } else { "" }
                )
            },
        );
        lab.last_shown = Some(step + 1);
        lab.step_by(1.0);
        return Ok(format!("Yes, {cell}: {reason}."));
    }
    Err(match own {
        Some(own) if Some(&own) != lowest.as_ref() => {
            format!("{cell} has {own}, and another waiting cell has less.")
        }
        Some(own) => {
            format!("{cell} has {own}, but so has a cell that was found later. Neighbours are added {order}.")
        }
        None if when == next.found_at => {
            let side = if is_stack { "before" } else { "after" };
            format!(
                "{cell} was added in the same step as another waiting cell, but {side} it. The order is {order}."
            )
        }
        None if is_stack => {
            format!("{cell} was added at step {when}, and another cell has been put on top since.")
        }
        None => format!("{cell} was added at step {when}, and another cell has waited longer."),
    })
}

/// The route of a fresh search to `cell`, if that is within reach and the route sets out another way.
pub(super) fn dodge(cell: Cell, steps: usize, lab: &Experiment) -> Result<Path, String> {
    let from = |start: Cell| {
        let mut path = Path::default();
        Search::default()
            .find(&lab.grid, start, cell, Algorithm::Bfs.into(), &mut path)
            .map(|()| path)
            .map_err(|reason| reason.to_string())
    };
    let (run, fresh) = (from(lab.ends.1)?, from(lab.ends.0)?);
    let old_first_step = route(lab)[1];
    if run.len() > steps {
        Err(format!("{cell} is {} steps away, and you have time for {steps}.", run.len()))
    } else if fresh.cells(&lab.grid).nth(1) == Some(old_first_step) {
        Err(format!("To {cell}, a fresh search would set out the same way. The old route is still good."))
    } else if from(old_first_step)?.len() < fresh.len() {
        Err(format!("Nearly: to {cell}, both ways are {} steps, so the old one is no worse.", fresh.len()))
    } else {
        Ok(fresh)
    }
}
