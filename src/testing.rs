//! What the unit tests of several layers share.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::Mutex;

use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};

use crate::game::Intent;
use crate::grid::{Board, Cell, Direction, Grid};
use crate::level::{
    Design, GhostSettings, Layout, Mind, Number, Passages, Replan, SearchKind, Target, Tile, Wait,
};
use crate::storage::{Blobs, Lock};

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

/// Random mazes of `marks` and every kind of special floor. Portals are paired and walled in, but nothing else
/// need be right.
pub(crate) fn special_designs(marks: &'static str) -> impl Strategy<Value = Design> {
    let tiles: Vec<Tile> = marks.chars().chain(":==^>v<[]!".chars()).map(Tile::from_mark).collect();
    let portals = prop::collection::vec((any::<(u8, u8)>(), 0..4_usize), 0..=6);
    (boards(12, prop::sample::select(tiles)), any::<bool>(), portals).prop_map(|(mut maze, wrap, portals)| {
        for (number, ((x, y), side)) in (0..).zip(portals) {
            let cell = Cell::new(i32::from(x) % maze.width(), i32::from(y) % maze.height());
            maze.set(cell, Tile::Portal(number / 2));
            for way in Direction::ALL.into_iter().filter(|&way| way as usize != side) {
                maze.set(cell.ahead(way, 1), Tile::Wall);
            }
        }
        for pair in (0..Tile::PORTAL_PAIRS).map(Tile::Portal) {
            let ends: Vec<Cell> = maze.cells_where(|tile| tile == pair).collect();
            if ends.len() != 2 || ends.iter().any(|&end| maze.portal(end, wrap).is_none()) {
                for end in ends {
                    maze.set(end, Tile::Floor);
                }
            }
        }
        Design { wrap, ..Design::new(maze) }
    })
}

/// The grid of such a maze, with two of its floor cells.
pub(crate) fn special_grids_with_ends() -> impl Strategy<Value = (Grid, Cell, Cell)> {
    (special_designs("######                              "), any::<[usize; 2]>()).prop_filter_map(
        "no floor",
        |(design, picks)| {
            let grid = design.ghost_grid();
            let [start, goal] =
                picks.map(|pick| pick.checked_rem(grid.cells().len()).map(|place| grid.cells()[place]));
            Some((grid, start?, goal?))
        },
    )
}

/// Any mind that needs no particular maze.
pub(crate) fn minds() -> impl Strategy<Value = Mind> {
    let target = prop::sample::select(Target::examples());
    (target, prop::sample::select(&SearchKind::ALL[..]), prop::sample::select(&Replan::ALL[..]))
        .prop_map(|(target, search, replan)| Mind { target, search, replan })
}

/// Playable designs on ragged random mazes, with random minds, speeds and rules. About half have special floor.
pub(crate) fn playable_designs() -> impl Strategy<Value = Design> {
    let tiles: Vec<Tile> = "######.........    o~-*G1234".chars().map(Tile::from_mark).collect();
    let plain = (boards(12, prop::sample::select(tiles)), any::<bool>());
    let plain = plain.prop_map(|(maze, wrap)| Design { wrap, ..Design::new(maze) });
    let mazes = prop_oneof![1 => plain, 3 => special_designs("######..............        oo~-*G1234[]!!")];
    let ghost = (minds(), 30..=300, prop::option::of(0..20));
    let rules = (10..=300, 0..4, prop::collection::vec(0..3, 0..5), 0..30);
    let parts = (mazes, prop::collection::vec(ghost, 4), rules);
    parts.prop_filter_map("nothing to eat", |(mut design, ghosts, (speed, fright, waves, rush))| {
        let number = |value: i32| Number(value.into());
        let floor = Layout::new(&design).player_regions.largest().to_vec();
        design.maze.set(
            *floor.iter().find(|&&cell| !design.maze.get(cell).is_some_and(Tile::is_special))?,
            Tile::Player,
        );
        let reached = Passages::of(&Layout::new(&design)).reached_from_start();
        for cell in reached.cells_where(|is_reached| !is_reached) {
            if design.maze.get(cell)?.is_food() {
                design.maze.set(cell, Tile::Floor);
            }
        }
        for (mark, (mut mind, speed, dots)) in (1..).zip(ghosts) {
            if let Target::Patrol(lists) = &mut mind.target {
                *lists = floor.chunks(3).take(4).map(<[Cell]>::to_vec).collect();
            }
            let settings = GhostSettings {
                mind,
                speed: Some(number(speed)),
                wait: dots.map(Wait::Dots),
                ..GhostSettings::default()
            };
            design.ghosts.insert(mark, settings);
        }
        let rules = &mut design.rules;
        (rules.player_speed, rules.fright_seconds, rules.rush_dots) =
            (number(speed), number(fright), number(rush));
        rules.waves = waves.into_iter().map(number).collect();
        design.level().is_ok().then_some(design)
    })
}

/// Keys that change every few ticks.
pub(crate) fn intents(changes: usize) -> impl Strategy<Value = Vec<Intent>> {
    let key = || prop::option::weighted(0.8, prop::sample::select(&Direction::ALL[..]));
    prop::collection::vec((key(), key(), 1..20_usize), changes).prop_map(|changes| {
        let ticks = |(held, tapped, length)| {
            (0..length).map(move |tick| Intent::keys(held, Option::filter(tapped, |_| tick == 0)))
        };
        changes.into_iter().flat_map(ticks).collect()
    })
}

/// Blobs with no file system under them, as a browser's store is.
#[derive(Debug, Default)]
pub(crate) struct Memory(Mutex<BTreeMap<PathBuf, Vec<u8>>>);

impl Blobs for Memory {
    fn read(&self, name: &Path, _: u64) -> std::io::Result<Vec<u8>> {
        self.0.lock().unwrap().get(name).cloned().ok_or(std::io::ErrorKind::NotFound.into())
    }

    fn write(&self, name: &Path, bytes: &[u8]) -> std::io::Result<()> {
        self.0.lock().unwrap().insert(name.to_owned(), bytes.to_vec());
        Ok(())
    }

    fn remove(&self, name: &Path) -> std::io::Result<()> {
        self.0.lock().unwrap().remove(name);
        Ok(())
    }

    fn exists(&self, name: &Path) -> bool {
        self.0.lock().unwrap().keys().any(|other| other.starts_with(name))
    }

    fn list(&self, folder: &Path) -> Vec<PathBuf> {
        self.0.lock().unwrap().keys().filter(|name| name.parent() == Some(folder)).cloned().collect()
    }

    fn folders(&self, folder: &Path) -> Vec<PathBuf> {
        crate::storage::folders_among(self.0.lock().unwrap().keys().cloned(), folder)
    }

    fn lock(&self, _: &Path, _: bool) -> std::io::Result<Option<Lock>> {
        Ok(Some(Box::new(())))
    }
}
