use std::collections::HashSet;

use super::*;

const STREETS: [&str; 7] = [
    "###############",
    "#.P           #",
    "# ### ### ### #",
    "# ### ### ### #",
    "#        1   2#",
    "# ########### #",
    "###############",
];

fn first_target(ghosts: &str, moving: bool) -> Cell {
    let mut scene = Scene::new(&STREETS, &format!("ghosts: {{{ghosts}}}"));
    scene.intent.held = moving.then_some(Right);
    scene.run(1).ghost(0).aim.target.unwrap()
}

#[test]
fn ahead_aims_in_front_of_the_player() {
    assert_eq!(first_target("1: (target: Ahead(4))", true), cell(6, 1));
}

#[test]
fn flank_doubles_the_line_from_the_other_ghost() {
    // The pivot is (4,1), and the other ghost is at (13,4). `Arcade` keeps a target off the map.
    assert_eq!(first_target("1: (target: Flank, search: Arcade)", true), cell(-5, -2));
    let mut alone = Scene::new(&["#.P      1#"], "ghosts: {1: (target: Flank)}");
    assert_eq!(alone.hold(Right).run(1).ghost(0).aim.target, Some(cell(4, 0)));
}

#[test]
fn a_player_that_stands_still_is_its_own_lead() {
    for target in ["Ahead(4)", "Flank", "Cutoff"] {
        assert_eq!(first_target(&format!("1: (target: {target})"), false), cell(2, 1));
    }
}

#[test]
fn shy_keeps_to_its_corner_when_near() {
    assert_eq!(first_target("1: (target: Shy(10), corner: (1, 5))", false), cell(2, 1));
    assert_eq!(first_target("1: (target: Shy(11), corner: (1, 5))", false), cell(1, 5));
}

#[test]
fn cutoff_takes_the_nearest_junction_that_it_wins_and_no_one_else_has() {
    assert_eq!(first_target("1: (target: Cutoff)", true), cell(5, 4));
    let mut scene = Scene::new(&STREETS, "ghosts: {1: (target: Cutoff), 2: (target: Cutoff, speed: 200)}");
    scene.hold(Right).run(1);
    assert_eq!(scene.ghost(1).aim.target, Some(cell(9, 1)));
}

#[test]
fn patrol_visits_a_list_in_order_and_then_picks_again() {
    let settings = "ghosts: {1: (target: Patrol([[(1, 0), (3, 0)], [(8, 0), (6, 0)]]), speed: 300)}";
    let mut scene = Scene::new(&["#    1    #P.#"], settings);
    let ends: Vec<i32> = scene.run(600).plans_of(0).iter().map(|plan| plan.2.last().unwrap().x).collect();
    assert_eq!(ends.as_chunks::<2>().0.iter().collect::<HashSet<_>>(), HashSet::from([&[1, 3], &[8, 6]]));
}

#[test]
fn an_arcade_patrol_passes_over_a_stop_behind_a_door() {
    let mut scene = Scene::new(
        &["#1       P.#", "###-########", "### ########"],
        "wrap: false, ghosts: {1: (search: Arcade, target: Patrol([[(3, 2), (7, 0)]]))}",
    );
    assert_eq!(scene.run(30).ghost(0).aim.target, Some(cell(7, 0)));
}

#[test]
fn wander_keeps_its_destination_however_often_it_plans() {
    let mut scene =
        Scene::new(&["#         1         #P.#"], "ghosts: {1: (target: Wander, replan: EveryCell)}");
    let plans = scene.run(2000).plans_of(0);
    assert!(plans.windows(2).all(|pair| pair[1].1 == Reason::End || pair[0].2.last() == pair[1].2.last()));
    assert!(scene.cells_of(0).into_iter().collect::<HashSet<_>>().len() > 12);
}

#[test]
fn arcade_breaks_ties_up_left_down_right_and_turns_back_only_in_a_dead_end() {
    let rows = ["## ###P.", "#  1 ###", "## #####"];
    let mut scene =
        Scene::new(&rows, "ghosts: {1: (search: Arcade, corner: (2, 1))}, rules: (waves: [60]), wrap: false");
    let expected = [(2, 1), (2, 0), (2, 1), (1, 1), (2, 1), (2, 0)].map(|(x, y)| cell(x, y));
    assert_eq!(scene.run(55).cells_of(0), expected);
    assert_eq!(scene.plans, []);
}

#[test]
fn arcade_leaves_a_house_by_search_and_never_goes_back_in() {
    let rows = ["#######", "#     #", "# #-# #", "# # # #", "# #1# #", "# ### #", "#.   P#", "#######"];
    let mut scene =
        Scene::new(&rows, "ghosts: {1: (search: Arcade, corner: (3, 4), speed: 20)}, rules: (waves: [60])");
    let cells = scene.run_until_event(is_caught).cells_of(0);
    assert_eq!(cells[..3], [cell(3, 3), cell(3, 2), cell(3, 1)]);
    assert_eq!(cells.iter().filter(|&&door| door == cell(3, 2)).count(), 1);
}
