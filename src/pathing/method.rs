//! The choices that decide which route a search finds.

use std::fmt;
use std::str::FromStr;

use crate::grid::Direction;

/// Which waiting cell a search takes next.
///
/// ```
/// use breadfirst::pathing::Algorithm;
///
/// assert_eq!([Algorithm::Bfs, Algorithm::Dfs].map(Algorithm::frontier_name), ["queue", "stack"]);
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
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
}

impl Algorithm {
    /// Every algorithm.
    pub const ALL: [Self; 5] = [Self::Bfs, Self::AStar, Self::Greedy, Self::Dfs, Self::Dijkstra];

    /// The name that textbooks use.
    pub const fn name(self) -> &'static str {
        ["BFS", "A*", "Greedy", "DFS", "Dijkstra"][self as usize]
    }

    /// What its frontier is kept in.
    pub const fn frontier_name(self) -> &'static str {
        ["queue", "buckets", "buckets", "stack", "buckets"][self as usize]
    }

    /// Whether it counts what cells cost. The others count steps.
    pub const fn weighs_costs(self) -> bool {
        matches!(self, Self::AStar | Self::Dijkstra)
    }
}

/// Which of several equally promising cells A*, greedy and Dijkstra take first.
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
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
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
}

impl Method {
    /// How it breaks ties, in words: what a reader needs in order to check it by hand.
    pub fn tie_rules(self) -> String {
        let ties = match (self.algorithm, self.ties) {
            (Algorithm::Bfs | Algorithm::Dfs, _) => "",
            (_, Ties::Newest) => " Of equals, the newest is taken first.",
            (_, Ties::Oldest) => " Of equals, the oldest is taken first.",
        };
        format!("Neighbours are added {}.{ties}", self.order)
    }
}

impl From<Algorithm> for Method {
    fn from(algorithm: Algorithm) -> Self {
        Self { algorithm, ..Self::default() }
    }
}
