//! The choices that decide which route a search finds.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use super::{Heuristic, Weight};
use crate::grid::{Direction, Grid};

/// Which waiting cell a search takes next.
///
/// ```
/// use breadfirst::pathing::Algorithm;
///
/// assert_eq!([Algorithm::Bfs, Algorithm::Dfs].map(Algorithm::frontier_name), ["queue", "stack"]);
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Algorithm {
    /// The one that has waited longest. Finds the fewest steps.
    #[default]
    Bfs,
    /// The one with the least cost so far plus steps estimated. Finds the least cost.
    AStar,
    /// The one that looks nearest to the goal.
    Greedy,
    /// The one found last.
    Dfs,
    /// The one with the least cost so far. Finds the least cost.
    Dijkstra,
    /// BFS from both ends at once. Finds the fewest steps.
    Bidirectional,
    /// A* that jumps along straight lines to where a route may have to turn. Finds the fewest steps, and takes
    /// only plain floor.
    Jump,
}

impl Algorithm {
    /// Every algorithm.
    pub const ALL: [Self; 7] =
        [Self::Bfs, Self::AStar, Self::Greedy, Self::Dfs, Self::Dijkstra, Self::Bidirectional, Self::Jump];

    /// The name that textbooks use.
    pub const fn name(self) -> &'static str {
        ["BFS", "A*", "Greedy", "DFS", "Dijkstra", "Bidirectional", "Jump points"][self as usize]
    }

    /// The word for it in commands and in JSON.
    pub const fn word(self) -> &'static str {
        ["bfs", "astar", "greedy", "dfs", "dijkstra", "bidirectional", "jump"][self as usize]
    }

    /// What its frontier is kept in. [`Method::frontier_name`] also allows for A*'s estimate.
    pub const fn frontier_name(self) -> &'static str {
        ["queue", "buckets", "buckets", "stack", "buckets", "queue", "heap"][self as usize]
    }

    /// Whether it sorts its frontier, so that [`Ties`] matter.
    pub const fn sorts(self) -> bool {
        !matches!(self, Self::Bfs | Self::Dfs | Self::Bidirectional)
    }

    /// Whether it can search `grid`.
    pub const fn suits(self, grid: &Grid) -> bool {
        !matches!(self, Self::Jump) || !(grid.has_costs() || grid.has_arrows() || grid.has_portals())
    }

    /// Whether it counts what cells cost. The others count steps.
    pub const fn weighs_costs(self) -> bool {
        matches!(self, Self::AStar | Self::Dijkstra)
    }
}

/// Which of several equally promising cells a search takes first, if it sorts them.
///
/// ```
/// use breadfirst::grid::{Cell, Grid};
/// use breadfirst::pathing::{Algorithm, Method, Search, Ties, Trace};
///
/// let grid = Grid::from_rows(&["   ", "   ", "   "], false);
/// let expanded = [Ties::Newest, Ties::Oldest].map(|ties| {
///     let method = Method { ties, ..Algorithm::AStar.into() };
///     Trace::new(&mut Search::default(), &grid, Cell::new(0, 0), Cell::new(2, 2), method).expanded()
/// });
/// assert_eq!(expanded, [4, 8]);
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, clap::ValueEnum)]
pub enum Ties {
    /// The one found last, which tends to head straight for the goal.
    #[default]
    Newest,
    /// The one found first, like a priority queue that breaks ties by insertion order.
    Oldest,
}

/// The order in which a search tries a cell's neighbours. The default is up, right, down, left.
///
/// ```
/// use breadfirst::pathing::Order;
///
/// assert_eq!("udrl".parse::<Order>().unwrap().to_string(), "up, down, right, left");
/// assert!("uudl".parse::<Order>().is_err());
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Order(pub(super) [Direction; 4]);

impl Default for Order {
    fn default() -> Self {
        Self(Direction::ALL)
    }
}

impl FromStr for Order {
    type Err = &'static str;

    fn from_str(letters: &str) -> Result<Self, Self::Err> {
        let letters = letters.to_ascii_lowercase();
        let place = |direction: &Direction| letters.find(&direction.name()[..1]);
        let mut directions = Direction::ALL;
        directions.sort_by_key(place);
        if letters.len() == 4 && place(&directions[0]).is_some() {
            Ok(Self(directions))
        } else {
            Err("use each of the letters u, r, d and l once, as in `udrl`")
        }
    }
}

impl Order {
    /// As it is typed: `urdl`.
    pub fn letters(self) -> String {
        self.0.map(|way| &way.name()[..1]).concat()
    }
}

impl fmt::Display for Order {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(&self.0.map(Direction::name).join(", "))
    }
}

/// Everything that decides a search's result, apart from the maze and the two ends.
///
/// ```
/// use breadfirst::pathing::{Algorithm, Method, Ties};
///
/// let textbook = Method { ties: Ties::Oldest, ..Algorithm::AStar.into() };
/// assert_eq!(textbook.algorithm.name(), "A*");
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Method {
    pub algorithm: Algorithm,
    pub order: Order,
    pub ties: Ties,
    /// Only A* takes notice of this and of `weight`.
    pub heuristic: Heuristic,
    pub weight: Weight,
}

impl Method {
    /// Whether it is A* with another estimate than the usual one.
    pub fn is_tuned(self) -> bool {
        self.algorithm == Algorithm::AStar && (self.heuristic, self.weight) != Default::default()
    }

    /// The algorithm's name, with the estimate if that is not the usual one: `A* (Manhattan × 2)`.
    pub fn name(self) -> String {
        let (algorithm, heuristic) = (self.algorithm.name(), self.heuristic.name());
        match self.weight {
            _ if !self.is_tuned() => algorithm.to_owned(),
            Weight::ONE => format!("{algorithm} ({heuristic})"),
            weight => format!("{algorithm} ({heuristic} × {})", weight.get()),
        }
    }

    /// What its frontier is kept in.
    pub fn frontier_name(self) -> &'static str {
        if self.is_tuned() { "heap" } else { self.algorithm.frontier_name() }
    }

    /// How it breaks ties, in words: what a reader needs in order to check it by hand.
    pub fn tie_rules(self) -> String {
        let ties = match self.ties {
            _ if !self.algorithm.sorts() => "",
            Ties::Newest => " Of equals, the newest is taken first.",
            Ties::Oldest => " Of equals, the oldest is taken first.",
        };
        format!("Neighbours are added {}.{ties}", self.order)
    }
}

impl From<Algorithm> for Method {
    fn from(algorithm: Algorithm) -> Self {
        Self { algorithm, ..Self::default() }
    }
}
