use proptest::prelude::*;

use super::*;
use crate::testing::seeded;

/// The junction's cell starts 7.5 cells away, which is tick 60 at the usual speed.
const SIDE_STREET: [&str; 4] = ["#########.###", "######### ###", "#P          #", "#############"];

#[test]
fn the_player_starts_still_and_facing_left() {
    let player = Scene::new(&["#. P #"], "").run(30).player();
    assert_eq!((player.position, player.heading), (Position::centre_of(cell(3, 0)), Heading(Left)));
}

#[test]
fn a_recent_tap_turns_and_an_older_one_does_not() {
    let row_after_tap_at = |tick| {
        Scene::new(&SIDE_STREET, "").tap(Right).run(tick).tap(Up).run(72 - tick).player().position.cell().y
    };
    assert_eq!([row_after_tap_at(48), row_after_tap_at(40)], [0, 2]);
}

#[test]
fn a_held_key_waits_for_its_opening_and_never_stops_the_player() {
    let mut scene = Scene::new(&SIDE_STREET, "");
    scene.hold(Right).run(1).hold(Up).run(49);
    assert_eq!(scene.player().position.units().x, 640 + 50 * 80);
    assert_eq!(scene.run(60).game.phase(), Phase::Won);
}

#[test]
fn a_tap_is_not_undone_by_a_key_that_is_still_held() {
    let mut scene = Scene::new(&SIDE_STREET, "");
    assert_eq!(scene.hold(Right).run(46).tap(Up).run(60).game.phase(), Phase::Won);
}

#[test]
fn a_corner_is_cut_diagonally() {
    let mut scene = Scene::new(&SIDE_STREET, "");
    scene.hold(Right).run(1).hold(Up).run(60);
    assert_eq!(scene.player().motion.0, (80, -80).into());
}

#[test]
fn the_player_turns_back_at_once_even_on_a_tunnel_s_seam() {
    let mut scene = Scene::new(&["P . . "], "");
    scene.hold(Left).run(4);
    assert_eq!(scene.player().position.cell(), cell(5, 0));
    scene.hold(Right).run(4);
    assert_eq!(scene.player().position, Position::centre_of(cell(0, 0)));
}

#[test]
fn a_door_is_a_wall_to_the_player() {
    let player = Scene::new(&["#. P- #"], "").hold(Right).run(30).release().player();
    assert_eq!(player.position, Position::centre_of(cell(3, 0)));
}

#[test]
fn a_dot_stalls_one_tick_and_a_pellet_three() {
    let stall = |row| {
        20 - (Scene::new(&[row], "rules: (fright_seconds: 0)")
            .hold(Right)
            .run(20)
            .player()
            .position
            .units()
            .x
            - 640)
            / 80
    };
    assert_eq!([stall("#P     .#"), stall("#P.    .#"), stall("#Po    .#")], [0, 1, 3]);
}

#[test]
fn a_script_holds_each_key_until_the_next() {
    let script: Script = "5:LEFT, 9:none 0:up".parse().unwrap();
    assert_eq!(
        [0, 4, 5, 9].map(|tick| script.intent_at(Ticks(tick)).held),
        [Some(Up), Some(Up), Some(Left), None]
    );
    for bad in ["left", "x:left", "-1:left", "0:lef", "0:up 0:down", "99999999999:up"] {
        assert!(bad.parse::<Script>().is_err(), "{bad}");
    }
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn head_on_always_collides(gap in 0..9_usize, player in 1..=300, ghost in 20..=300, shape in 0..3) {
        let floor = " ".repeat(gap);
        let (rows, first, then) = match shape {
            0 => (vec![format!("#.P{floor}G #")], Right, Right),
            1 => (vec![format!(" P.#{floor} G")], Left, Left),
            _ => (vec![format!("#.P{floor} #"), format!("###{}G#", "#".repeat(gap)), format!("###{} #", "#".repeat(gap))], Right, Down),
        };
        let rows: Vec<&str> = rows.iter().map(String::as_str).collect();
        let mut scene = Scene::new(&rows, &format!("wrap: {}, rules: (player_speed: {player}, ghost_speed: {ghost})", shape == 1));
        scene.tap(first).hold(then).run_until(|scene| {
            let has_passed = shape == 0 && scene.player().position.units().x > scene.ghost(0).position.units().x;
            has_passed || scene.game.events().iter().any(is_caught)
        });
        prop_assert_eq!(scene.game.tally().times_caught, 1);
        // A ghost that had been passed would have had to plan again in order to catch up.
        prop_assert!(scene.plans_of(0).iter().all(|plan| plan.0 == 0 || plan.0 + 1 == scene.now()));
    }
}
