//! What the unit tests of several layers share.

use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};

use crate::grid::{Board, Cell, Grid};

/// The same cases on every run. `PROPTEST_CASES` and `PROPTEST_RNG_SEED` ask for more or others.
pub(crate) fn seeded(cases: u32) -> Config {
    let given = Config::default();
    Config {
        cases: if std::env::var_os("PROPTEST_CASES").is_some() { given.cases } else { cases },
        rng_seed: if given.rng_seed == RngSeed::Random { RngSeed::Fixed(1) } else { given.rng_seed },
        failure_persistence: None,
        ..given
    }
}

/// Boards of up to `side` cells each way, filled from `values`.
pub(crate) fn boards<T: Copy + std::fmt::Debug>(
    side: i32,
    values: impl Strategy<Value = T> + Clone,
) -> impl Strategy<Value = Board<T>> {
    (1..=side, 1..=side).prop_flat_map(move |(width, height)| {
        prop::collection::vec(values.clone(), (width * height) as usize).prop_map(move |values| {
            Board::from_fn(width, height, |cell| values[(cell.y * width + cell.x) as usize])
        })
    })
}

/// A random grid with two of its cells, which may be walls.
pub(crate) fn grids_with_ends() -> impl Strategy<Value = (Grid, Cell, Cell)> {
    (boards(14, prop::bool::weighted(0.75)), any::<bool>(), any::<[u8; 4]>()).prop_map(
        |(board, wrap, picks)| {
            let cell = |x: u8, y: u8| Cell::new(i32::from(x) % board.width(), i32::from(y) % board.height());
            (Grid::new(&board, wrap), cell(picks[0], picks[1]), cell(picks[2], picks[3]))
        },
    )
}
