use proptest::prelude::*;

use super::ModeName::{Chase, Eaten, Frightened, Recovering, Scatter};
use super::*;
use crate::art::{Face, Sprite, look};
use crate::level::Mind;
use crate::testing::{minds, seeded};

const LONG_HALL: [&str; 1] = ["#.Po                                   G#"];

#[test]
fn a_pellet_turns_ghosts_round_at_two_thirds_speed_and_hurries_the_player() {
    let mut scene = Scene::new(&LONG_HALL, "");
    scene.run(40).hold(Right).run_until_event(is_pellet).run(20);
    assert_eq!((scene.ghost(0).motion.0.x, scene.player().motion.0.x), (50, 90));
}

#[test]
fn fright_never_takes_the_player_past_100_nor_slows_a_faster_one() {
    let speed = |usual| {
        Scene::new(&LONG_HALL, &format!("rules: (player_speed: {usual})"))
            .hold(Right)
            .run(20)
            .player()
            .motion
            .0
            .x
    };
    assert_eq!([speed(95), speed(120)], [100, 120]);
}

#[test]
fn with_no_fright_a_pellet_only_turns_ghosts_round() {
    let mut scene = Scene::new(&LONG_HALL, "rules: (fright_seconds: 0)");
    scene.run(40).hold(Right).run(30);
    assert_eq!(scene.modes_of(0), [(0, Chase)]);
    assert_eq!(scene.cells_of(0)[4..7], [cell(34, 0), cell(33, 0), cell(34, 0)]);
    assert_eq!(scene.plans_of(0)[1].1, Reason::Mode);
}

#[test]
fn fright_lasts_its_seconds_and_stops_the_wave_clock() {
    let mut scene = Scene::new(&["#.Po#G   #"], "rules: (fright_seconds: 2, waves: [1])");
    assert_eq!(
        scene.hold(Right).run(300).modes_of(0),
        [(0, Scatter), (3, Frightened), (123, Scatter), (180, Chase)]
    );
}

#[test]
fn a_frightened_ghost_stays_out_of_doors() {
    let mut scene = Scene::new(&["#G - #", "######", "#.Po##"], "wrap: false, rules: (fright_seconds: 60)");
    assert!(scene.hold(Right).run(600).cells_of(0).iter().all(|cell| cell.x <= 2));
}

#[test]
fn ghosts_are_worth_200_to_1600_for_each_pellet_even_while_they_wait() {
    let mut scene =
        Scene::new(&["#.Po1 1 1 1 1 o 1#"], "ghosts: {1: (wait: Seconds(99))}, rules: (fright_seconds: 9)");
    let points = |&(_, event): &(u32, GameEvent)| {
        if let GameEvent::GhostEaten { points, .. } = event { Some(points) } else { None }
    };
    scene.hold(Right).run_until(|scene| scene.events.iter().filter_map(points).count() == 6);
    assert_eq!(scene.events.iter().filter_map(points).collect::<Vec<_>>(), [200, 400, 800, 1600, 1600, 200]);
}

#[test]
fn every_mode_answers_a_pellet_and_the_end_of_fright_as_the_table_says() {
    let recovering = Duty::Recovering(Ticks(500));
    for (duty, on_pellet, afterwards) in [
        (Duty::Waiting, Frightened, ModeName::Waiting),
        (Duty::Chase, Frightened, Chase),
        (Duty::Scatter, Frightened, Chase),
        (Duty::Eaten, Recovering, Recovering),
        (recovering, Recovering, Recovering),
    ] {
        let mut scene =
            Scene::new(&["#.Po#1  #"], "ghosts: {1: (wait: Seconds(99))}, rules: (fright_seconds: 0.5)");
        let mut moment = scene.run(1).game.snapshot();
        moment.ghosts[0].mode.duty = duty;
        moment.restore(scene.game.world_mut());
        assert_eq!(scene.hold(Right).run_until_event(is_pellet).ghost(0).mode.name(), on_pellet, "{duty:?}");
        assert_eq!(scene.run(31).ghost(0).mode.name(), afterwards, "{duty:?}");
    }
}

#[test]
fn an_eaten_ghost_runs_home_harmless_whatever_fright_does_and_comes_back_dangerous() {
    let mut scene = Scene::new(
        &["#.Po    o                                       G#"],
        "rules: (fright_seconds: 1, player_speed: 100)",
    );
    scene.run(370).hold(Right).run_until_event(is_ghost_eaten).run(40);
    assert_eq!(speed_of(scene.ghost(0).motion), 160);
    scene.hold(Left).run_until(|scene| scene.ghost(0).mode.is_roaming());
    let modes = scene.modes_of(0);
    assert_eq!(
        modes.iter().map(|mode| mode.1).collect::<Vec<_>>(),
        [Chase, Frightened, Eaten, Recovering, Chase]
    );
    assert_eq!(modes[4].0 - modes[3].0, 60);
}

#[test]
fn a_ghost_never_revives_within_three_steps_of_the_player() {
    let mut scene =
        Scene::new(&["#.   Po1  #"], "ghosts: {1: (wait: Seconds(99))}, rules: (fright_seconds: 1)");
    assert_eq!(scene.hold(Right).run(600).ghost(0).mode.name(), Recovering);
    scene.hold(Left).run_until(|scene| scene.ghost(0).mode.is_roaming());
    assert_eq!(scene.player().position.cell(), cell(4, 0));
}

#[test]
fn an_edible_and_a_deadly_ghost_in_one_cell_give_one_outcome_in_either_order() {
    let outcomes = [0, 1].map(|edible| {
        let mut scene = Scene::new(&["#.#", "#P#", "#G#", "#G#"], "wrap: false");
        let mut moment = scene.run(1).game.snapshot();
        moment.ghosts.iter_mut().for_each(|ghost| ghost.position = Position::centre_of(cell(1, 1)));
        (moment.ghosts[edible].mode.is_frightened, moment.fright.left) = (true, Ticks(99));
        moment.restore(scene.game.world_mut());
        scene.run(1).game.tally()
    });
    assert_eq!(outcomes, [Tally { score: 200, lives: 2, times_caught: 1 }; 2]);
}

#[test]
fn a_ghost_looks_edible_exactly_when_it_is_and_warns_for_the_last_two_seconds() {
    let mut scene = Scene::new(&["#.Po#G   #"], "rules: (fright_seconds: 3)");
    scene.hold(Right);
    let mut faces = Vec::new();
    for _ in 0..200 {
        let (now, ghost) = (scene.run(1).game.snapshot(), scene.ghost(0));
        let Some(Sprite::Ghost(look)) =
            look::ghost(&ghost.ghost.spec, ghost.mode, Up, now.fright, now.phase, now.clock.ticks)
        else {
            panic!()
        };
        assert_eq!(look.face != Face::Looking(Up), ghost.mode.is_frightened);
        faces.push(look.face);
    }
    assert_eq!(
        [Face::Scared, Face::Recovering].map(|wanted| faces.iter().filter(|&&face| face == wanted).count()),
        [60, 120]
    );
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn eaten_anywhere_any_mind_gets_home_and_out_again(Mind { target, search, replan } in minds(), delay in 1..400_u32) {
        let rows = ["#########", "  #   #  ", "# # # # #", "#       #", "# ##-## #", "# # 1 # #", "# ##### #", "#       #", "#########", "#P.######"];
        let target = ron::to_string(&target).unwrap().replace("[[]]", "[[(1, 7), (7, 3)]]");
        let mut scene = Scene::new(&rows, &format!("ghosts: {{1: (target: {target}, search: {search:?}, replan: {replan:?})}}"));
        let mut moment = scene.run(delay).game.snapshot();
        (moment.ghosts[0].mode.duty, moment.ghosts[0].route.due) = (Duty::Eaten, Some(Reason::Mode));
        moment.restore(scene.game.world_mut());
        scene.run_until(|scene| scene.ghost(0).mode.name() == Recovering);
        prop_assert_eq!(scene.ghost(0).position.cell(), cell(4, 5));
        scene.run_until(|scene| scene.ghost(0).position.cell() != cell(4, 5));
        prop_assert!(scene.now() - delay < 150);
    }
}
