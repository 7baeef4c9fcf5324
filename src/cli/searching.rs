//! What the commands that search share: which searches, and between which cells.

use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};

use super::output::{Failure, note};
use crate::format::Draft;
use crate::grid::{Cell, Grid};
use crate::level::Design;
use crate::pathing::{Algorithm, Heuristic, Method, NoRoute, Order, Search, Ties, Trace, Weight};

/// How the searches go about it.
#[derive(Debug, clap::Args)]
pub(super) struct Tuning {
    /// The order in which neighbours are tried. Berkeley's course uses udrl
    #[arg(long, default_value = "urdl")]
    order: Order,
    /// Which of equally promising cells is taken first, by a search that sorts them
    #[arg(long, value_enum, default_value_t, ignore_case = true)]
    ties: Ties,
    /// How A* estimates what is left [default: manhattan]
    #[arg(long, value_enum, ignore_case = true)]
    heuristic: Option<Heuristic>,
    /// What A* multiplies its estimate by, from 0 to 100. Above 1, a route may cost more than the least [default: 1]
    #[arg(long, value_name = "W", allow_negative_numbers = true)]
    weight: Option<Weight>,
}

impl Tuning {
    /// A method for each of `algorithms`, less any repeats.
    pub(super) fn methods(&self, algorithms: &[Algorithm]) -> Vec<Method> {
        if (self.heuristic.is_some() || self.weight.is_some()) && !algorithms.contains(&Algorithm::AStar) {
            note("--heuristic and --weight change only A*; add --search astar");
        }
        let (heuristic, weight) = (self.heuristic.unwrap_or_default(), self.weight.unwrap_or_default());
        let firsts = (0..algorithms.len()).filter(|&place| !algorithms[..place].contains(&algorithms[place]));
        firsts
            .map(|place| Method {
                algorithm: algorithms[place],
                order: self.order,
                ties: self.ties,
                heuristic,
                weight,
            })
            .collect()
    }
}

/// The two ends of a route, where they are not the map's own.
#[derive(Debug, Default, clap::Args)]
pub(super) struct Ends {
    /// The start [default: ghost 0 or, with no ghost, the player, or else the first opening]
    #[arg(long, value_name = "X,Y", value_parser = cell, allow_hyphen_values = true)]
    from: Option<Cell>,
    /// The goal [default: the player or, with no ghost, the goal or a lone dot, or else the second opening]
    #[arg(long, value_name = "X,Y", value_parser = cell, allow_hyphen_values = true)]
    to: Option<Cell>,
}

/// Searches that have been run on one map.
pub(super) struct Searched {
    pub(super) design: Design,
    pub(super) grid: Grid,
    pub(super) ends: (Cell, Cell),
    pub(super) traces: Vec<Trace>,
}

impl Ends {
    pub(super) const fn are_given(&self) -> bool {
        self.from.is_some() || self.to.is_some()
    }

    pub(super) fn search(&self, draft: &Draft, methods: &[Method]) -> Result<Searched, Failure> {
        let design = if self.are_given() { draft.design().clone() } else { draft.design_between_ends() };
        let (usual_start, usual_goal) = draft.ends();
        let ask = |what: &str| Failure::Usage(format!("the map has no {what}"));
        let start = self.from.or(usual_start).ok_or_else(|| {
            ask("single start, and not just two openings in its border; give --from X,Y and --to X,Y")
        })?;
        let goal = (self.to.or(usual_goal).or(design.player().filter(|_| self.from.is_some())))
            .ok_or_else(|| ask("single goal; give --to X,Y"))?;
        let (grid, mut search) = (design.ghost_grid(), Search::default());
        if methods.iter().any(|method| !method.algorithm.suits(&grid)) {
            return Err(Failure::Input(NoRoute::UnevenFloor.to_string()));
        }
        let traces =
            methods.iter().map(|&method| Trace::new(&mut search, &grid, start, goal, method)).collect();
        Ok(Searched { design, grid, ends: (start, goal), traces })
    }
}

/// Reads the name of a search.
pub(super) fn algorithm() -> impl TypedValueParser<Value = Algorithm> {
    let spellings = |algorithm: Algorithm| {
        PossibleValue::new(algorithm.word()).aliases(match algorithm {
            Algorithm::AStar => Some("a*"),
            Algorithm::Dijkstra => Some("ucs"),
            _ => None,
        })
    };
    PossibleValuesParser::new(Algorithm::ALL.map(spellings)).map(move |chosen| {
        Algorithm::ALL
            .into_iter()
            .find(|&algorithm| spellings(algorithm).matches(&chosen, true))
            .unwrap_or_default()
    })
}

fn cell(text: &str) -> Result<Cell, &'static str> {
    (text.trim().trim_matches(['(', ')']).split_once(','))
        .and_then(|(x, y)| Some(Cell::new(x.trim().parse().ok()?, y.trim().parse().ok()?)))
        .ok_or("write a column and a row, counted from 0, as in 3,5")
}
