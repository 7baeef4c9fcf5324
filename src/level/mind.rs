//! How a ghost thinks: where it aims, how it searches and how often.

use serde::{Deserialize, Serialize};

use super::units::{Number, whole};
use crate::grid::Cell;
use crate::pathing::Algorithm;

/// A ghost's way of thinking. The default is the core design: the BFS route to the player, walked
/// to its end before the next is planned.
///
/// ```
/// use breadfirst::level::{Mind, Target};
///
/// let mind = Mind { target: Target::Ahead(4), ..Mind::default() };
/// assert_eq!(mind.title(), "Ambusher");
/// ```
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Mind {
    pub target: Target,
    pub search: SearchKind,
    pub replan: Replan,
}

/// Where a ghost aims while it chases.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub enum Target {
    /// The player's cell.
    #[default]
    Player,
    /// So many cells in front of the player.
    Ahead(#[serde(deserialize_with = "whole")] i32),
    /// The far side of the player, as seen from another ghost.
    Flank,
    /// The player when at least so many steps away, else its own corner.
    Shy(#[serde(deserialize_with = "whole")] i32),
    /// A junction in the player's way that it can reach first.
    Cutoff,
    /// The cells of one of these lists in order, then those of another, picked at random.
    Patrol(Vec<Vec<Cell>>),
    /// A random cell that it can reach.
    Wander,
}

impl Target {
    /// One of each kind, for the editor to offer.
    pub fn examples() -> Vec<Self> {
        vec![
            Self::Player,
            Self::Ahead(4),
            Self::Flank,
            Self::Shy(8),
            Self::Cutoff,
            Self::Patrol(vec![Vec::new()]),
            Self::Wander,
        ]
    }
}

/// How a ghost finds its way to its target.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum SearchKind {
    #[default]
    Bfs,
    AStar,
    Greedy,
    Dfs,
    Dijkstra,
    Bidirectional,
    /// No search: at each cell, the exit nearest the target in a straight line.
    Arcade,
}

impl SearchKind {
    /// Every kind.
    pub const ALL: [Self; 7] =
        [Self::Bfs, Self::AStar, Self::Greedy, Self::Dfs, Self::Dijkstra, Self::Bidirectional, Self::Arcade];

    /// The search that it runs, if it runs one.
    pub const fn algorithm(self) -> Option<Algorithm> {
        match self {
            Self::Bfs => Some(Algorithm::Bfs),
            Self::AStar => Some(Algorithm::AStar),
            Self::Greedy => Some(Algorithm::Greedy),
            Self::Dfs => Some(Algorithm::Dfs),
            Self::Dijkstra => Some(Algorithm::Dijkstra),
            Self::Bidirectional => Some(Algorithm::Bidirectional),
            Self::Arcade => None,
        }
    }
}

/// Where a ghost plans again. Every ghost also does so at the end of its route.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Replan {
    #[default]
    AtEnd,
    AtJunction,
    EveryCell,
}

impl Replan {
    /// Every choice, from the easiest to escape to the hardest.
    pub const ALL: [Self; 3] = [Self::AtEnd, Self::AtJunction, Self::EveryCell];
}

/// What a ghost waits for at the start of each life.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Wait {
    Seconds(Number),
    Dots(#[serde(deserialize_with = "whole")] i32),
}
