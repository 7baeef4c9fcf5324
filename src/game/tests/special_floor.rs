use super::*;

fn player_cells(scene: &Scene) -> Vec<Cell> {
    let cells = scene.events.iter().filter_map(|(_, event)| match event {
        GameEvent::PlayerCell { cell, .. } => Some(*cell),
        _ => None,
    });
    cells.collect()
}

fn is_switch(event: &GameEvent) -> bool {
    matches!(event, GameEvent::Switch { .. })
}

fn is_open(scene: &Scene, gate: Cell) -> bool {
    scene.game.snapshot().walkable.ghost_grid.is_walkable(gate)
}

#[test]
fn flour_halves_everyone_s_speed_and_syrup_quarters_it() {
    let mut scene = Scene::new(
        &["#P:= .#", "#######", "#1:=  #"],
        "ghosts: {1: (target: Patrol([[(5, 2)]]))}, wrap: false",
    );
    scene.hold(Right);
    let (mut player, mut ghost) = (Vec::new(), Vec::new());
    for _ in 0..58 {
        player.push(speed_of(scene.run(1).player().motion));
        ghost.push(speed_of(scene.ghost(0).motion));
    }
    player.dedup();
    ghost.dedup();
    assert_eq!((player, ghost), (vec![80, 40, 20, 80], vec![75, 37, 18, 75]));
}

#[test]
fn bfs_wades_where_dijkstra_and_a_star_walk_round() {
    for (search, steps) in [("Bfs", 4), ("Dijkstra", 8), ("AStar", 8)] {
        let rows = ["#1===P.#", "# ### ##", "#     ##"];
        let mut scene = Scene::new(&rows, &format!("wrap: false, ghosts: {{1: (search: {search})}}"));
        assert_eq!(scene.run(1).plans_of(0)[0].2.len() - 1, steps, "{search}");
    }
}

#[test]
fn nobody_turns_back_on_an_arrow_or_enters_against_it() {
    let mut scene = Scene::new(&["#P>  #", "# ## #", "#.   #"], "wrap: false");
    scene.hold(Right).run_until(|scene| {
        scene.player().position.cell() == cell(2, 0) && scene.player().position.past_centre(Right) > 0
    });
    scene.hold(Left).run(1);
    assert_eq!(scene.player().heading.0, Right);
    scene.run(60);
    assert_eq!(player_cells(&scene), [cell(1, 0), cell(2, 0), cell(3, 0)]);
}

#[test]
fn a_portal_is_one_step_and_a_key_still_held_does_not_lead_back() {
    let rows = ["#P @#######", "###########", "#.  @######"];
    let mut scene = Scene::new(&rows, "wrap: false");
    scene.hold(Right).run_until(|scene| scene.player().position.cell().y == 2);
    assert_eq!((scene.now(), scene.player().heading.0), (20, Left));
    scene.run_until(|scene| scene.game.phase() == Phase::Won);

    let mut scene = Scene::new(&rows, "wrap: false");
    scene.hold(Right).run(30).tap(Right).run(14);
    assert_eq!(player_cells(&scene).last(), Some(&cell(3, 0)));
}

#[test]
fn a_head_on_meeting_in_a_portal_is_a_catch_at_any_speed() {
    for speed in (20..=300).step_by(7) {
        let rows = ["#.P @#", "######", "###@##", "### ##", "###G##"];
        let mut scene =
            Scene::new(&rows, &format!("wrap: false, rules: (player_speed: {speed}, ghost_speed: {speed})"));
        scene.hold(Right).run_until_event(is_caught);
        assert!(player_cells(&scene).len() <= 4, "{speed}");
    }
}

#[test]
fn two_portals_back_to_back_do_not_touch_through_their_wall() {
    let rows = ["#. P@#&G#", "#########", "#   &#@ #"];
    let mut scene = Scene::new(&rows, "wrap: false, rules: (player_speed: 300, ghost_speed: 300)");
    for tick in 0..400 {
        let is_upstairs = scene.player().position.cell().y == 0;
        scene.tap(if is_upstairs { Right } else { Left }).run(1 + tick % 2);
        assert!(!scene.game.events().iter().any(is_caught));
    }
}

#[test]
fn a_ghost_walks_up_to_a_slammed_gate_and_only_then_plans() {
    let rows = ["#.!P ]    G#", "### ###### #", "###        #"];
    let mut scene = Scene::new(&rows, "wrap: false");
    scene.hold(Left).run_until_event(is_switch).release().tap(Right).run(2).tap(Up);
    assert!(!is_open(&scene, cell(5, 0)));
    scene.run_until(|scene| scene.plans_of(0).len() == 2);
    let (_, reason, cells) = &scene.plans_of(0)[1];
    assert_eq!((*reason, cells[0], cells[1]), (Reason::Blocked, cell(6, 0), cell(7, 0)));
    assert_eq!(scene.ghost(0).route.blocked_at, Some(Ticks(scene.now() - 1)));
}

#[test]
fn a_ghost_holds_a_gate_until_its_step_out_is_over() {
    let mut scene = Scene::new(&["#!P.       ]G#"], "wrap: false");
    scene.hold(Left).run_until(|scene| scene.cells_of(0).len() == 2);
    assert!(is_open(&scene, cell(11, 0)) && !is_open(scene.run(1), cell(11, 0)));
}

#[test]
fn a_ghost_with_no_exit_plans_at_the_next_flip_and_a_death_puts_the_gates_back() {
    let mut scene = Scene::new(&["#!P.[G#"], "wrap: false");
    assert_eq!(scene.run(30).plans_of(0), []);
    scene.hold(Left).run_until_event(is_switch);
    assert_eq!(
        scene.plans_of(0),
        [(scene.now() - 1, Reason::Blocked, (1..=5).rev().map(|x| cell(x, 0)).collect())]
    );
    scene.release().run_until_event(is_caught);
    assert!(is_open(&scene, cell(4, 0)) && !is_open(scene.run(1), cell(4, 0)));
}

#[test]
fn an_eaten_ghost_goes_home_through_a_shut_gate() {
    let mut scene = Scene::new(&["#.!oP     ]G#"], "wrap: false, rules: (player_speed: 40)");
    scene.run(30).hold(Left).run_until_event(is_switch).hold(Right).run(1).hold(Right);
    scene
        .run_until_event(is_ghost_eaten)
        .run_until(|scene| scene.ghost(0).mode.name() == ModeName::Recovering);
    assert!(!is_open(&scene, cell(10, 0)));
}

#[test]
fn two_players_on_switches_in_one_tick_flip_the_gates_once() {
    let level = crate::level::Design::from_rows(&["#.[!P!#"]).level().unwrap();
    let mut game = Game::new(level.into(), Setup { players: 2, ..Setup::default() });
    (0..5).for_each(|_| game.tick_together(&[Intent::holding(Left), Intent::holding(Right)]));
    assert!(game.snapshot().walkable.is_flipped());
}
