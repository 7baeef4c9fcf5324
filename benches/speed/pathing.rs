//! Our searches against `pathfinding` and `grid_search_cardinal`, on the same pairs of cells.

use std::hint::black_box;

use breadfirst::content::{campaign, generate};
use breadfirst::game::{Router, WalkableCells};
use breadfirst::grid::{Board, Cell, Direction};
use breadfirst::level::{Design, Layout, Tile};
use breadfirst::pathing::{Algorithm, Path, Regions, Search};
use breadfirst::storage::{Library, Source, Store};
use grid_search_cardinal::distance_map::{DistanceMap, PopulateContext};
use grid_search_cardinal::point_to_point::{Context, expand};
use grid_search_cardinal::{CanEnter, ICoord, UCoord};
use rand::SeedableRng;
use rand::seq::IndexedRandom;

use crate::{race, table};

const PAIRS: usize = 1000;

/// The peers' map: one flat array, as fast a look-up as they can be given.
struct Floor(Board<bool>);

impl CanEnter for Floor {
    fn can_enter(&self, ICoord { x, y }: ICoord) -> bool {
        self.0.get(Cell::new(x, y)) == Some(true)
    }
}

impl Floor {
    fn neighbours(&self, (x, y): (i16, i16)) -> impl Iterator<Item = (i16, i16)> + use<'_> {
        let beside = Direction::ALL.map(|way| Cell::new(x.into(), y.into()).ahead(way, 1));
        beside.into_iter().filter(|&cell| self.0.get(cell) == Some(true)).map(small)
    }

    fn size(&self) -> UCoord {
        UCoord::new(self.0.width() as u32, self.0.height() as u32)
    }
}

fn small(cell: Cell) -> (i16, i16) {
    (cell.x as i16, cell.y as i16)
}

fn coord(cell: Cell) -> ICoord {
    ICoord::new(cell.x, cell.y)
}

/// Built-in and generated mazes, and any maps in the folder that `BREADFIRST_MAPS` names.
fn maps() -> Vec<(String, Design)> {
    let mut maps: Vec<_> = [1, 10]
        .map(|index| campaign::levels()[index])
        .map(|level| (level.stem().to_owned(), level.draft().unwrap().design().clone()))
        .into();
    maps.push(("generated 32×32".to_owned(), generate(20_270_102, 32, 32).unwrap()));
    let store = Store::on_disk();
    for path in std::env::var_os("BREADFIRST_MAPS")
        .iter()
        .flat_map(|folder| Library(&store).files_in(folder.as_ref()))
    {
        let draft = Source::file(&store, path).draft().unwrap();
        maps.push((draft.name(), draft.design().clone()));
    }
    // The peers know no tunnels.
    maps.into_iter().map(|(name, design)| (name, Design { wrap: false, ..design })).collect()
}

pub fn report() {
    table(&[
        "Map",
        "Our BFS, µs",
        "Our A*, µs",
        "Fastest peer, µs",
        "BFS against `pathfinding`'s",
        "Our best against fastest peer",
        "Warm field, µs",
        "against fastest peer",
        "against ready distance map",
    ]);
    for (name, design) in maps() {
        let [bfs, a_star, warm, peer_bfs, distance_map, peers @ ..] =
            measure(&design).map(|seconds| seconds * 1e6 / PAIRS as f64);
        let peer = peers.into_iter().fold(peer_bfs, f64::min);
        let ratios = [peer_bfs / bfs, peer / bfs.min(a_star), peer / warm, distance_map / warm]
            .map(|ratio| format!("{ratio:.1}×"));
        println!(
            "| {name} | {bfs:.2} | {a_star:.2} | {peer:.2} | {} | {} | {warm:.3} | {} | {} |",
            ratios[0], ratios[1], ratios[2], ratios[3]
        );
    }
}

#[expect(clippy::too_many_lines, reason = "the contestants are best read side by side")]
fn measure(design: &Design) -> [f64; 8] {
    let (grid, floor) = (design.ghost_grid(), Floor(design.maze.map(Tile::admits_ghosts)));
    let (regions, mut chance) = (Regions::new(&grid), rand_pcg::Pcg32::seed_from_u64(7));
    // A hundred goals, so that the peer's distance maps fit in memory.
    let goals: Vec<Cell> = (0..100).map(|_| *regions.largest().choose(&mut chance).unwrap()).collect();
    let pairs: Vec<(Cell, usize)> = (0..)
        .map(|pair| (*regions.largest().choose(&mut chance).unwrap(), pair % 100))
        .filter(|&(start, goal)| start != goals[goal])
        .take(PAIRS)
        .collect();

    let ours = |algorithm: Algorithm| {
        let (grid, goals, mut search, mut path) = (&grid, &goals, Search::default(), Path::default());
        move |start, goal: usize| {
            search
                .find(grid, start, goals[goal], algorithm.into(), &mut path)
                .map(|()| black_box(&path).len())
                .unwrap()
        }
    };
    let walkable = WalkableCells::new(Layout::new(design).into());
    let (mut router, mut path) = (Router::new(&walkable), Path::default());
    let warm = |start, goal: usize| {
        path.begin(start);
        router.plan(&walkable, goals[goal], Algorithm::Bfs, true, &mut path);
        black_box(&path).len()
    };
    let peer_bfs = |start, goal: usize| {
        pathfinding::prelude::bfs(&small(start), |&at| floor.neighbours(at), |&at| at == small(goals[goal]))
            .unwrap()
            .len()
            - 1
    };
    let peer_a_star = |start, goal: usize| {
        let goal = small(goals[goal]);
        let estimate = |&(x, y): &(i16, i16)| x.abs_diff(goal.0) + y.abs_diff(goal.1);
        usize::from(
            pathfinding::prelude::astar(
                &small(start),
                |&at| floor.neighbours(at).map(|next| (next, 1)),
                estimate,
                |&at| at == goal,
            )
            .unwrap()
            .1,
        )
    };
    let cardinal = |jumps: bool| {
        let (floor, goals, mut context, mut path) =
            (&floor, &goals, Context::new(floor.size()), grid_search_cardinal::Path::default());
        move |start: Cell, goal: usize| {
            if jumps {
                // Without a one-step search into the start first, a reused context can loop for ever.
                let (x, y) = floor.neighbours(small(start)).next().unwrap();
                context
                    .point_to_point_search_first(
                        expand::Sequential,
                        floor,
                        ICoord::new(x.into(), y.into()),
                        coord(start),
                    )
                    .unwrap();
                context
                    .point_to_point_search_path(
                        expand::JumpPoint,
                        floor,
                        coord(start),
                        coord(goals[goal]),
                        &mut path,
                    )
                    .unwrap();
            } else {
                context
                    .point_to_point_search_path(
                        expand::Sequential,
                        floor,
                        coord(start),
                        coord(goals[goal]),
                        &mut path,
                    )
                    .unwrap();
            }
            black_box(&path).len()
        }
    };
    let distance_maps: Vec<DistanceMap> = (goals.iter())
        .map(|&goal| {
            let (mut map, mut context) = (DistanceMap::new(floor.size()), PopulateContext::default());
            context.add(coord(goal));
            context.populate_approach(&floor, u32::MAX, &mut map);
            map
        })
        .collect();
    let mut steps = Vec::new();
    let distance_map = |start: Cell, goal: usize| {
        steps.clear();
        let mut at = coord(start);
        while at != coord(goals[goal]) {
            let way = distance_maps[goal].direction_to_best_neighbour(at).unwrap();
            steps.push(way);
            at += way.coord();
        }
        black_box(&steps).len()
    };

    let mut reference = ours(Algorithm::Bfs);
    let course =
        Course { lengths: pairs.iter().map(|&(start, goal)| reference(start, goal)).collect(), pairs };
    race([
        &mut course.run(ours(Algorithm::Bfs)),
        &mut course.run(ours(Algorithm::AStar)),
        &mut course.run(warm),
        &mut course.run(peer_bfs),
        &mut course.run(distance_map),
        &mut course.run(peer_a_star),
        &mut course.run(cardinal(false)),
        &mut course.run(cardinal(true)),
    ])
}

struct Course {
    pairs: Vec<(Cell, usize)>,
    lengths: Vec<usize>,
}

impl Course {
    /// Every pair once, with each route's length checked.
    fn run(&self, mut length: impl FnMut(Cell, usize) -> usize) -> impl FnMut() {
        move || {
            self.pairs
                .iter()
                .zip(&self.lengths)
                .for_each(|(&(start, goal), &expected)| assert_eq!(length(start, goal), expected));
        }
    }
}
