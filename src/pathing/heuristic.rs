//! The two choices that set A*'s estimate.

use std::str::FromStr;

use serde::{Deserialize, Serialize};

/// How A* estimates what is left of a route. None overestimates, through tunnels and portals either.
///
/// ```
/// use breadfirst::grid::{Cell, Grid};
/// use breadfirst::pathing::{Algorithm, Estimate, Heuristic, Method};
///
/// let grid = Grid::from_rows(&["     "; 4], false);
/// let left = Heuristic::ALL.map(|heuristic| {
///     Estimate::new(&grid, Cell::new(4, 3), Method { heuristic, ..Algorithm::AStar.into() }).at(Cell::new(0, 0))
/// });
/// assert_eq!(left, [7.0, 5.0, 0.0]);
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, clap::ValueEnum)]
pub enum Heuristic {
    /// Columns plus rows.
    #[default]
    Manhattan,
    /// The straight line.
    Euclidean,
    /// Nothing, which makes A* Dijkstra.
    Zero,
}

impl Heuristic {
    /// Every heuristic.
    pub const ALL: [Self; 3] = [Self::Manhattan, Self::Euclidean, Self::Zero];

    /// The name that textbooks use.
    pub const fn name(self) -> &'static str {
        ["Manhattan", "Euclidean", "Zero"][self as usize]
    }
}

/// What A* multiplies its estimate by, from 0 to 100. Above 1, its route may cost more than the least.
///
/// It is kept in millionths, so that sums that tie on paper tie here too.
///
/// ```
/// use breadfirst::pathing::Weight;
///
/// assert_eq!("1.1".parse::<Weight>()?.sum(3, 10.0), 14.0);
/// assert!("101".parse::<Weight>().is_err());
/// # Ok::<(), &'static str>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Weight(u32);

impl Weight {
    /// The weight of plain A*.
    pub const ONE: Self = Self(1_000_000);
    /// The largest weight.
    pub const MOST: f64 = 100.0;

    /// `value` as a weight, if it is in range.
    pub fn new(value: f64) -> Option<Self> {
        (0.0..=Self::MOST).contains(&value).then(|| Self((value * f64::from(Self::ONE.0)).round() as u32))
    }

    /// As a number.
    pub fn get(self) -> f64 {
        self.sum(0, 1.0)
    }

    /// `cost` plus this many times `estimate`.
    #[inline]
    pub fn sum(self, cost: u32, estimate: f64) -> f64 {
        let unit = f64::from(Self::ONE.0);
        (f64::from(cost) * unit + f64::from(self.0) * estimate) / unit
    }
}

impl Default for Weight {
    fn default() -> Self {
        Self::ONE
    }
}

impl FromStr for Weight {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        text.trim().parse().ok().and_then(Self::new).ok_or("write a number from 0 to 100, as in 1.5")
    }
}
