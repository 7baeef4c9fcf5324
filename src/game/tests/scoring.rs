use super::*;

fn row_of_dots(dots: usize) -> String {
    format!("#*P{}#", ".".repeat(dots))
}

#[test]
fn dots_and_pellets_score_and_the_last_clears_the_level() {
    let mut scene = Scene::new(&["#P.o.#"], "");
    scene.hold(Right).run(60);
    assert_eq!((scene.game.tally().score, scene.game.phase()), (70, Phase::Won));
    assert_eq!(scene.events.last().unwrap().1, GameEvent::Cleared);
}

#[test]
fn the_bonus_comes_at_29_and_70_percent_for_nine_to_ten_seconds() {
    let mut scene = Scene::new(&[&row_of_dots(100)], "rules: (player_speed: 25)");
    let appears = |event: &GameEvent| matches!(event, GameEvent::BonusAppeared { .. });
    let since = scene.hold(Right).run_until_event(appears).now();
    assert_eq!(scene.game.snapshot().dots.left(), 71);
    let shown = scene.run_until(|scene| scene.game.snapshot().bonus.cell.is_none()).now() - since;
    assert!((540..=600).contains(&shown), "{shown}");
    assert_eq!(scene.run_until_event(appears).game.snapshot().dots.left(), 30);
}

#[test]
fn ten_thousand_points_bring_one_more_life() {
    let mut scene = Scene::new(&[&row_of_dots(10)], "rules: (bonus_points: 10000)");
    for _ in 0..2 {
        scene.hold(Right).run_until_event(|event| matches!(event, GameEvent::BonusAppeared { .. }));
        scene.hold(Left).run_until_event(|event| {
            *event == GameEvent::Bonus { player: PlayerId(0), cell: cell(1, 0), points: 10_000 }
        });
    }
    assert_eq!(scene.game.tally(), Tally { score: 20_070, lives: 4, times_caught: 0 });
}

#[test]
fn a_death_keeps_eaten_dots_ends_fright_and_restarts_the_waves() {
    let mut scene = Scene::new(&["#.P.o    G#"], "rules: (waves: [0.2], fright_seconds: 60)");
    let mut moment = scene.hold(Right).run_until_event(is_pellet).game.snapshot();
    moment.ghosts[0].mode.is_frightened = false;
    moment.restore(scene.game.world_mut());
    let next_life = scene.run_until_event(is_caught).release().run(1).game.snapshot();
    assert_eq!(
        (next_life.dots.left(), next_life.fright.is_on(), next_life.ghosts[0].mode.duty),
        (1, false, Duty::Scatter)
    );
    assert_eq!(scene.game.events()[0], GameEvent::PlayerCell { player: PlayerId(0), cell: cell(2, 0) });
}

#[test]
fn three_deaths_end_the_game() {
    let mut scene = Scene::new(&["#.P G#"], "");
    scene.run(300);
    assert_eq!((scene.game.phase(), scene.game.tally().lives), (Phase::Lost, 0));
    assert_eq!(scene.events.last().unwrap().1, GameEvent::GameOver);
}

#[test]
fn with_pauses_the_phases_come_in_order() {
    let mut scene = Scene::new(&["#.P G#"], "");
    scene.game.restart(Setup { pauses: true, lives: 1, ..Setup::default() });
    let mut phases: Vec<Phase> = (0..400).map(|_| scene.run(1).game.phase()).collect();
    phases.dedup_by_key(|phase| std::mem::discriminant(phase));
    assert_eq!(
        phases,
        [Phase::Ready(tuning::READY_PAUSE), Phase::Playing, Phase::Dying(tuning::DYING_PAUSE), Phase::Lost]
    );
}
