use std::collections::HashSet;

use proptest::prelude::*;

use super::*;
use crate::grid::Direction::{Down, Left, Right, Up};
use crate::grid::{Board, Cell, Grid};
use crate::testing::{boards, grids_with_ends, seeded, special_grids_with_ends};

fn find(grid: &Grid, start: Cell, goal: Cell, method: impl Into<Method>) -> Result<Path, NoRoute> {
    let mut path = Path::default();
    Search::default().find(grid, start, goal, method.into(), &mut path).map(|()| path)
}

/// The searches that share the one loop.
const FRONTIER_SEARCHES: [Algorithm; 5] =
    [Algorithm::Bfs, Algorithm::AStar, Algorithm::Greedy, Algorithm::Dfs, Algorithm::Dijkstra];

fn methods() -> impl Strategy<Value = Method> {
    let orders = prop::sample::select(&["urdl", "udrl", "ldru"][..]);
    let ties = prop::sample::select(&[Ties::Newest, Ties::Oldest][..]);
    (prop::sample::select(&Algorithm::ALL[..]), orders, ties).prop_map(|(algorithm, order, ties)| Method {
        order: order.parse().unwrap(),
        ties,
        ..algorithm.into()
    })
}

fn tuned_methods() -> impl Strategy<Value = Method> {
    let weights = prop::sample::select(&[0.0, 0.3, 1.0, 1.1, 2.5, 100.0][..]);
    (methods(), prop::sample::select(&Heuristic::ALL[..]), weights).prop_map(|(method, heuristic, weight)| {
        Method { algorithm: Algorithm::AStar, heuristic, weight: Weight::new(weight).unwrap(), ..method }
    })
}

/// Mostly open rooms, where jumps are long and tunnels make rings.
fn open_grids() -> impl Strategy<Value = (Grid, Cell, Cell)> {
    (boards(24, prop::bool::weighted(0.94)), any::<bool>(), any::<[prop::sample::Index; 2]>()).prop_map(
        |(board, wrap, picks)| {
            let cells: Vec<Cell> = board.area().cells().collect();
            (Grid::new(&board, wrap), *picks[0].get(&cells), *picks[1].get(&cells))
        },
    )
}

fn fewest_steps(grid: &Grid, start: Cell, goal: Cell) -> Option<usize> {
    let neighbours = |&cell: &Cell| grid.exits(cell).map(|(_, next)| next).collect::<Vec<_>>();
    pathfinding::prelude::bfs(&start, neighbours, |&cell| cell == goal)
        .filter(|_| grid.is_walkable(start))
        .map(|cells| cells.len() - 1)
}

fn any_grids() -> impl Strategy<Value = (Grid, Cell, Cell)> {
    prop_oneof![grids_with_ends(), special_grids_with_ends()]
}

/// Graph search as courses teach it: push every neighbour, and skip closed cells when taken.
fn textbook_expansions(grid: &Grid, start: Cell, goal: Cell, method: Method) -> Vec<Cell> {
    let (mut fringe, mut closed) = (vec![(start, 0)], Vec::new());
    let estimate = Estimate::new(grid, goal, method);
    while !fringe.is_empty() {
        let lowest = |cost: &dyn Fn(usize) -> f64| {
            (0..fringe.len()).min_by(|&one, &other| cost(one).total_cmp(&cost(other))).unwrap()
        };
        let next = match method.algorithm {
            Algorithm::Dfs => fringe.len() - 1,
            Algorithm::AStar => {
                lowest(&|index| method.weight.sum(fringe[index].1, estimate.at(fringe[index].0)))
            }
            Algorithm::Dijkstra => lowest(&|index| fringe[index].1.into()),
            Algorithm::Greedy => lowest(&|index| grid.direct_estimate(fringe[index].0, goal).into()),
            _ => 0,
        };
        let (cell, cost) = fringe.remove(next);
        if cell == goal {
            break;
        }
        if !closed.contains(&cell) {
            closed.push(cell);
            let neighbours = method.order.0.iter().filter_map(|&way| grid.step(cell, way));
            fringe.extend(neighbours.map(|next| (next, cost + grid.cost(next))));
        }
    }
    closed
}

#[test]
fn ties_go_up_then_right_then_down_then_left() {
    let grid = Grid::from_rows(&["   ", "   ", "   "], false);
    let steps = |x, y| find(&grid, Cell::new(1, 1), Cell::new(x, y), Algorithm::Bfs).unwrap().steps;
    assert_eq!(steps(2, 0), [Up, Right]);
    assert_eq!(steps(2, 2), [Right, Down]);
    assert_eq!(steps(0, 2), [Down, Left]);
    assert_eq!(steps(0, 0), [Up, Left]);
}

#[test]
fn every_odd_pair_of_ends_has_a_defined_answer() {
    let grid = Grid::from_rows(&["  # "], false);
    let [start, neighbour, wall, sealed, outside] = [0, 1, 2, 3, 4].map(|x| Cell::new(x, 0));
    for algorithm in Algorithm::ALL {
        let length = |from, to| find(&grid, from, to, algorithm).map(|path| path.len());
        assert_eq!(length(start, start), Ok(0));
        assert_eq!(length(sealed, sealed), Ok(0));
        assert_eq!(length(start, neighbour), Ok(1));
        assert_eq!(length(start, wall), Err(NoRoute::GoalInWall(wall)));
        assert_eq!(length(start, outside), Err(NoRoute::GoalOffMap(outside)));
        assert_eq!(length(start, sealed), Err(NoRoute::OutOfReach(sealed)));
        assert_eq!(length(sealed, start), Err(NoRoute::OutOfReach(start)));
        assert_eq!(length(wall, start), Err(NoRoute::StartInWall(wall)));
        assert_eq!(length(outside, start), Err(NoRoute::StartOffMap(outside)));
    }
}

#[test]
fn a_star_takes_the_tunnel_when_it_is_shorter() {
    let grid = Grid::from_rows(&["         "], true);
    let path = find(&grid, Cell::new(1, 0), Cell::new(7, 0), Algorithm::AStar).unwrap();
    assert_eq!(path.steps(), [Left; 3]);
}

#[test]
fn both_ends_and_jump_points_take_far_fewer_cells_in_an_open_room() {
    let grid = Grid::new(&Board::filled(101, 101, true), false);
    let expanded = [Algorithm::Bfs, Algorithm::Bidirectional, Algorithm::Jump].map(|algorithm| {
        Trace::new(&mut Search::default(), &grid, Cell::new(40, 45), Cell::new(55, 50), algorithm.into())
            .expanded()
    });
    assert!(expanded[1] * 2 < expanded[0] && expanded[2] == 2, "{expanded:?}");
}

#[test]
fn a_reported_search_takes_each_floor_cell_once() {
    let grid = Grid::from_rows(&["  # "], false);
    let visited = [0, 1, 0, 2, 9].map(|x| Cell::new(x, 0));
    let trace = Trace::reported(&grid, &visited, find(&grid, visited[0], visited[1], Algorithm::Bfs));
    assert_eq!((trace.step_count(), trace.expanded(), trace.state(visited[1], 1)), (2, 1, None));
}

#[test]
fn wrap_starts_at_three_cells() {
    assert_eq!(Grid::from_rows(&["  ", "  ", "  "], true).wraps(), (false, true));
}

#[test]
fn all_fields_of_an_open_32_by_32_grid_take_under_3_mb() {
    let grid = Grid::new(&Board::filled(32, 32, true), true);
    let mut fields = Fields::new(&grid);
    for &goal in grid.cells() {
        assert_eq!(fields.distance(&grid, goal, goal), Some(0));
    }
    assert!((2_000_000..3_000_000).contains(&fields.bytes()));
}

#[test]
fn field_routes_stay_exact_past_the_farthest_distance() {
    let grid = Grid::new(&Board::filled(20_000, 1, true), false);
    let (start, goal) = (Cell::new(0, 0), Cell::new(19_999, 0));
    let (mut fields, mut path) = (Fields::new(&grid), Path::default());
    fields.find(&grid, start, goal, &mut path).unwrap();
    assert_eq!((path.len(), fields.distance(&grid, start, goal)), (19_999, Some(Fields::FARTHEST)));
}

proptest! {
    #![proptest_config(seeded(1000))]

    #[test]
    fn searches_agree_with_the_pathfinding_crate((grid, start, goal) in grids_with_ends(), method in methods()) {
        let neighbours = |&cell: &Cell| grid.exits(cell).map(|(_, next)| next).collect::<Vec<_>>();
        let expected = pathfinding::prelude::bfs(&start, neighbours, |&cell| cell == goal)
            .filter(|_| grid.is_walkable(start));
        let found = find(&grid, start, goal, method).ok();
        prop_assert_eq!(found.is_some(), expected.is_some());
        if let (Some(path), Some(expected)) = (found, expected) {
            let cells: Vec<Cell> = path.cells(&grid).collect();
            prop_assert_eq!((cells.len(), cells[0], cells[path.len()]), (path.len() + 1, start, goal));
            prop_assert!(cells.windows(2).all(|pair| grid.is_walkable(pair[1]) && grid.estimate(pair[0], pair[1]) == 1));
            match method.algorithm {
                Algorithm::Greedy | Algorithm::Dfs => prop_assert!(cells.len() >= expected.len()),
                _ => prop_assert_eq!(cells.len(), expected.len()),
            }
        }
    }

    #[test]
    fn a_star_and_dijkstra_find_the_least_cost_on_every_kind_of_floor((grid, start, goal) in special_grids_with_ends(), method in methods()) {
        let neighbours = |&cell: &Cell| grid.exits(cell).map(|(_, next)| (next, grid.cost(next))).collect::<Vec<_>>();
        let least = pathfinding::prelude::dijkstra(&start, neighbours, |&cell| cell == goal).map(|(_, cost)| cost);
        for algorithm in [Algorithm::AStar, Algorithm::Dijkstra] {
            let path = find(&grid, start, goal, Method { algorithm, ..method }).ok();
            prop_assert_eq!(path.map(|path| (path.cost(&grid), path.cells(&grid).last())), least.map(|cost| (cost, Some(goal))));
        }
        prop_assert_eq!(Fields::outward(&grid).distance(&grid, goal, start), least);
        prop_assert_eq!(Search::default().nearest_reachable(&grid, start, goal) == goal, least.is_some());
        prop_assert!(find(&grid, start, goal, Algorithm::Bfs).is_err_and(|_| least.is_none()) || grid.estimate(start, goal) <= least.unwrap());
    }

    #[test]
    fn both_ends_and_jump_points_find_the_fewest_steps((grid, start, goal) in prop_oneof![any_grids(), open_grids()], method in methods()) {
        let fewest = fewest_steps(&grid, start, goal);
        for algorithm in [Algorithm::Bidirectional, Algorithm::Jump] {
            let path = find(&grid, start, goal, Method { algorithm, ..method });
            if algorithm.suits(&grid) {
                let walked = path.ok().map(|path| (path.len(), path.cells(&grid).count() - 1, path.cells(&grid).last(), path.end()));
                prop_assert_eq!(walked, fewest.map(|steps| (steps, steps, Some(goal), goal)));
            } else {
                prop_assert_eq!(path, Err(NoRoute::UnevenFloor));
            }
        }
    }

    #[test]
    fn a_tuned_a_star_costs_at_most_its_weight_times_the_least((grid, start, goal) in special_grids_with_ends(), method in tuned_methods()) {
        let neighbours = |&cell: &Cell| grid.exits(cell).map(|(_, next)| (next, grid.cost(next))).collect::<Vec<_>>();
        let least = pathfinding::prelude::dijkstra(&start, neighbours, |&cell| cell == goal).map(|(_, cost)| f64::from(cost));
        let cost = find(&grid, start, goal, method).ok().map(|path| f64::from(path.cost(&grid)));
        prop_assert!(least <= cost && cost <= least.map(|least| least * method.weight.get().max(1.0)));
        let estimate = Estimate::new(&grid, goal, method);
        for &cell in grid.cells() {
            prop_assert!(grid.exits(cell).all(|(_, next)| estimate.at(cell) <= estimate.at(next) + 1.000_001));
        }
    }

    #[test]
    fn dijkstra_with_the_oldest_first_is_bfs_on_plain_floor((grid, start, goal) in grids_with_ends(), method in methods()) {
        let taken = |algorithm| {
            let trace = Trace::new(&mut Search::default(), &grid, start, goal, Method { algorithm, ties: Ties::Oldest, ..method });
            (1..=trace.step_count()).map(|step| trace.taken(step).map(|taken| (taken.cell, taken.via))).collect::<Vec<_>>()
        };
        prop_assert_eq!(taken(Algorithm::Dijkstra), taken(Algorithm::Bfs));
    }

    #[test]
    fn the_field_walk_equals_the_queue_search((grid, start, _) in any_grids(), budget in 0..2000_usize) {
        let (mut fields, mut path) = (Fields::with_budget(&grid, budget), Path::default());
        for goal in grid.area().cells().step_by(3).cycle().take(80) {
            let expected = find(&grid, start, goal, Algorithm::Bfs);
            prop_assert_eq!(fields.distance(&grid, start, goal), expected.as_ref().ok().map(|path| path.len() as u32));
            prop_assert_eq!(fields.find(&grid, start, goal, &mut path).map(|()| path.clone()), expected);
        }
    }

    #[test]
    fn cells_are_expanded_as_the_textbook_expands_them((grid, start, goal) in any_grids(), method in prop_oneof![methods(), tuned_methods()]) {
        prop_assume!(grid.is_walkable(start) && grid.is_walkable(goal) && FRONTIER_SEARCHES.contains(&method.algorithm));
        let method = Method { ties: Ties::Oldest, ..method };
        let trace = Trace::new(&mut Search::default(), &grid, start, goal, method);
        let expanded: Vec<Cell> = (1..=trace.expanded() as u32).map(|step| trace.taken(step).unwrap().cell).collect();
        prop_assert_eq!(expanded, textbook_expansions(&grid, start, goal, method));
    }

    #[test]
    fn each_step_takes_the_front_of_the_frontier_shown((grid, start, goal) in any_grids(), method in prop_oneof![3 => methods(), 1 => tuned_methods()]) {
        let trace = Trace::new(&mut Search::default(), &grid, start, goal, method);
        // Backwards, since a step must look the same from whichever side it is reached.
        for step in (1..=trace.step_count()).rev() {
            let before = trace.frontier(step - 1);
            prop_assert_eq!(trace.taken(step), Some(before[0]));
            let expected: HashSet<Cell> = before[1..].iter().chain(trace.found(step)).map(|found| found.cell).collect();
            prop_assert_eq!(trace.frontier(step).iter().map(|found| found.cell).collect::<HashSet<_>>(), expected);
        }
        let largest = (0..=trace.step_count()).map(|step| trace.frontier(step).len()).max();
        prop_assert_eq!(Some(trace.largest_frontier()), largest);
    }

    #[test]
    fn a_sealed_goal_ends_after_exploring_all_that_is_reachable((grid, start, goal) in grids_with_ends(), method in methods()) {
        let (trace, regions) = (Trace::new(&mut Search::default(), &grid, start, goal, method), Regions::new(&grid));
        prop_assert_eq!(trace.outcome().is_ok(), regions.connected(start, goal));
        if *trace.outcome() == Err(NoRoute::OutOfReach(goal)) && FRONTIER_SEARCHES.contains(&method.algorithm) {
            prop_assert_eq!(trace.expanded(), regions.reachable_from(start).len());
        }
    }

    #[test]
    fn a_reused_search_remembers_nothing(earlier in grids_with_ends(), (grid, start, goal) in grids_with_ends(), first in methods(), method in methods()) {
        let mut search = Search::default();
        Trace::new(&mut search, &earlier.0, earlier.1, earlier.2, first);
        Trace::new(&mut search, &grid, goal, start, first);
        prop_assert_eq!(Trace::new(&mut search, &grid, start, goal, method), Trace::new(&mut Search::default(), &grid, start, goal, method));
    }

    #[test]
    fn the_nearest_reachable_cell_is_the_nearest((grid, start, _) in grids_with_ends(), x in -30..40, y in -30..40) {
        let (regions, wish) = (Regions::new(&grid), Cell::new(x, y));
        let nearest = regions.reachable_from(start).iter().min_by_key(|cell| (cell.distance_squared(wish), cell.y, cell.x));
        prop_assert_eq!(regions.nearest_reachable(start, wish), nearest.copied().unwrap_or(start));
    }
}
