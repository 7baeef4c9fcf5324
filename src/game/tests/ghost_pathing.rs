use super::ModeName::{Chase, Scatter};
use super::*;

const LADDER: [&str; 5] = ["#########", "#1      #", "# # # # #", "#.     P#", "#########"];

fn hall() -> Scene {
    Scene::new(&["########################", "#G..P                  #", "########################"], "")
}

#[test]
fn a_ghost_walks_to_where_the_player_was_and_replans_only_there() {
    let mut scene = hall();
    scene.hold(Right).run_until(|scene| scene.plans.len() == 2);
    assert_eq!(
        scene.plans_of(0)[0],
        (0, Reason::Start, vec![cell(1, 1), cell(2, 1), cell(3, 1), cell(4, 1)])
    );
    // Three cells at 75 units a tick take 25.6 ticks, so it arrives, and plans, in tick 25.
    assert_eq!(scene.plans_of(0)[1], (25, Reason::End, vec![cell(4, 1), cell(5, 1), cell(6, 1), cell(7, 1)]));
}

#[test]
fn planning_costs_a_ghost_no_distance() {
    let mut scene = hall();
    scene.hold(Right).run(100);
    assert!(scene.plans.len() > 3);
    assert_eq!(scene.ghost(0).position.units().x, 640 + 100 * 75);
}

#[test]
fn a_ghost_reports_its_cell_before_any_route_from_there() {
    let mut scene = hall();
    scene.hold(Right).run(26);
    assert_eq!(
        scene.game.events(),
        [
            GameEvent::GhostCell { ghost: 0, cell: cell(4, 1) },
            GameEvent::Route { ghost: 0, reason: Reason::End }
        ]
    );
}

#[test]
fn each_way_of_replanning_plans_where_it_should() {
    let starts = |replan: &str| {
        let mut scene = Scene::new(&LADDER, &format!("ghosts: {{1: (replan: {replan})}}"));
        scene
            .run_until_event(is_caught)
            .plans_of(0)
            .iter()
            .map(|plan| (plan.1, plan.2[0].x))
            .collect::<Vec<_>>()
    };
    assert_eq!(starts("AtEnd"), [(Reason::Start, 1)]);
    assert_eq!(starts("AtJunction"), [(Reason::Start, 1), (Reason::Junction, 3), (Reason::Junction, 5)]);
    assert_eq!(starts("EveryCell")[1..], [2, 3, 4, 5, 6, 7, 7].map(|x| (Reason::Cell, x)));
}

#[test]
fn on_its_target_a_ghost_steps_to_the_first_open_neighbour() {
    let mut scene = Scene::new(&LADDER, "ghosts: {1: (target: Patrol([[(1, 1)]]))}");
    assert_eq!(scene.run(1).plans_of(0)[0].2, [cell(1, 1), cell(2, 1)]);
}

#[test]
fn a_target_in_a_wall_off_the_map_or_out_of_reach_moves_to_the_nearest_cell() {
    let end = |corner: &str| {
        let settings = format!("ghosts: {{1: (corner: {corner})}}, rules: (waves: [9]), wrap: false");
        *Scene::new(&["1    # P.", "#### ####"], &settings).run(1).plans_of(0)[0].2.last().unwrap()
    };
    assert_eq!([end("(2, 1)"), end("(3, -40)"), end("(7, 1)")], [cell(2, 0), cell(3, 0), cell(4, 1)]);
}

#[test]
fn a_ghost_in_a_sealed_cell_stands_and_says_nothing() {
    for search in ["Bfs", "AStar", "Greedy", "Dfs", "Arcade"] {
        let mut scene = Scene::new(&["#1#P.#"], &format!("ghosts: {{1: (search: {search})}}"));
        assert_eq!(
            (scene.run(100).plans.len(), scene.ghost(0).position),
            (0, Position::centre_of(cell(1, 0)))
        );
    }
}

#[test]
fn of_two_ghosts_in_one_spot_the_higher_index_drops_back() {
    let mut scene =
        Scene::new(&["#G#################", "#                P#", "#G###############.#"], "wrap: false");
    scene.run(20);
    assert_eq!([0, 1].map(|ghost| speed_of(scene.ghost(ghost).motion)), [75, 56]);
    scene.run(40);
    let gap = scene.ghost(0).position.units().x - scene.ghost(1).position.units().x;
    assert!((480..500).contains(&gap), "{gap}");
}

#[test]
fn a_route_that_sweeps_a_huge_room_is_cut_short() {
    let mut rows = vec![" ".repeat(520); 520];
    rows[0].replace_range(518.., ".P");
    rows[519].replace_range(519.., "1");
    let mut scene = Scene::new(
        &rows.iter().map(String::as_str).collect::<Vec<_>>(),
        "wrap: false, ghosts: {1: (search: Dfs)}",
    );
    let cells = &scene.run(1).plans_of(0)[0].2;
    assert_eq!(
        (cells.len() - 1, cells.last().copied()),
        (tuning::LONGEST_ROUTE, Some(scene.ghost(0).route.path().end()))
    );
}

#[test]
fn slow_floor_cuts_a_ghost_to_a_little_over_half() {
    let mut scene = Scene::new(&["#G~~~~~P.#"], "rules: (ghost_speed: 100)");
    assert_eq!(speed_of(scene.run(10).ghost(0).motion), 55);
}

#[test]
fn ghosts_leave_a_house_three_seconds_apart() {
    let mut scene = Scene::new(&["#GGGGG-              P.#"], "rules: (ghost_speed: 1)");
    scene.run(600);
    assert_eq!([0, 1, 2, 3, 4].map(|ghost| scene.plans_of(ghost)[0].0), [0, 180, 360, 540, 540]);
}

#[test]
fn dots_or_four_hungry_seconds_free_a_waiting_ghost() {
    let settings =
        "ghosts: {1: (wait: Dots(2)), 2: (wait: Dots(50)), 3: (wait: Dots(50))}, rules: (ghost_speed: 1)";
    let mut scene = Scene::new(&["#123-.   P..#"], settings);
    let second_dot = scene
        .hold(Right)
        .run_until_event(|event| *event == GameEvent::Dot { player: PlayerId(0), cell: cell(11, 0) })
        .now();
    scene.run(600);
    assert_eq!([0, 1, 2].map(|ghost| scene.plans_of(ghost)[0].0 - second_dot), [0, 240, 480]);
}

#[test]
fn waves_alternate_and_then_chase_for_good() {
    let mut scene = Scene::new(&["#G    #P.#"], "rules: (waves: [1, 2, 0.5])");
    assert_eq!(scene.run(900).modes_of(0), [(0, Scatter), (60, Chase), (180, Scatter), (210, Chase)]);
    assert_eq!(scene.plans_of(0).iter().filter(|plan| plan.1 == Reason::Mode).count(), 3);
}

#[test]
fn in_the_rush_ghost_0_speeds_up_twice_and_stops_scattering() {
    let mut scene = Scene::new(
        &["#G      #.P....#", "################", "#G      ########"],
        "rules: (rush_dots: 4, waves: [60]), wrap: false",
    );
    let speeds = |scene: &mut Scene| [0, 1].map(|ghost| speed_of(scene.ghost(ghost).motion));
    assert_eq!(speeds(scene.run(2)), [75, 75]);
    assert_eq!(speeds(scene.hold(Right).run(8)), [80, 75]);
    assert_eq!(speeds(scene.run(20)), [85, 75]);
    assert_eq!([0, 1].map(|ghost| scene.ghost(ghost).mode.duty), [Duty::Chase, Duty::Scatter]);
}
