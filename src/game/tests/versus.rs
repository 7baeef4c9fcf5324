use super::*;

const YARD: [&str; 5] = ["###########", "#1        #", "# ### ### #", "#.  P    .#", "###########"];

fn matched(rows: &[&str], players: usize, settings: &str) -> Scene {
    Scene::new(rows, &format!("wrap: false, {settings}")).with(players, PlayMode::VERSUS)
}

fn is_swap(event: &GameEvent) -> bool {
    matches!(event, GameEvent::Swap { .. })
}

#[test]
fn missing_ghosts_are_added_and_sealed_ones_are_passed_over() {
    let moment = matched(&["#G#P.    #"], 4, "").game.snapshot();
    assert_eq!(roles(&moment), [Role::Roll, Role::Ghost(1), Role::Ghost(2), Role::Ghost(3)]);
    assert!(moment.ghosts[1..].iter().all(|ghost| ghost.position.cell() == cell(8, 0)));
}

#[test]
fn a_steered_ghost_waits_for_its_key_turns_at_centres_and_turns_back_only_in_a_dead_end() {
    let mut scene = matched(&YARD, 2, "");
    assert_eq!(scene.run_all(&[None, None], 30, never).ghosts[0].position, Position::centre_of(cell(1, 1)));
    scene.run_all(&[None, Some(Right)], 12, never);
    scene.run_all(&[None, Some(Left)], 10, never);
    let turned = scene.run_all(&[None, Some(Down)], 50, never);
    assert_eq!(scene.cells_of(0), [(2, 1), (3, 1), (4, 1), (5, 1), (5, 2), (5, 3)].map(|(x, y)| cell(x, y)));
    assert!(turned.ghosts[0].position.is_centred());
    let mut scene = matched(&["#.P    1  #"], 2, "");
    scene.run_all(&[None, Some(Right)], 30, never);
    scene.run_all(&[None, Some(Left)], 12, never);
    assert_eq!(scene.cells_of(0), [cell(8, 0), cell(9, 0), cell(8, 0)]);
}

#[test]
fn a_ghost_that_is_sent_walks_the_bfs_route_until_a_key_takes_it_back() {
    let mut scene = matched(&YARD, 2, "");
    scene
        .game
        .tick_together(&[Intent::default(), Intent { pointed: Some(cell(10, 2)), ..Intent::default() }]);
    assert!(scene.game.events().contains(&GameEvent::Route { ghost: 0, reason: Reason::Sent }));
    let sent = scene.game.snapshot();
    assert_eq!(scene.run_all(&[None, None], 200, never).ghosts[0].position, Position::centre_of(cell(9, 2)));
    sent.restore(scene.game.world_mut());
    scene.game.tick_together(&[Intent::default(), Intent::keys(Some(Down), Some(Down))]);
    assert_eq!(
        scene.run_all(&[None, Some(Down)], 200, never).ghosts[0].position,
        Position::centre_of(cell(5, 3))
    );
}

#[test]
fn the_catcher_gains_1000_and_becomes_the_roll_and_no_life_is_lost() {
    let mut scene = matched(&["#.P   1#"], 2, "");
    let caught = scene.run_all(&[None, Some(Left)], 100, is_swap);
    assert!(scene.has(GameEvent::Swap { player: PlayerId(1), points: 1000 }));
    assert_eq!((scores(&caught), caught.tally().lives), (vec![0, 1000], 3));
    let next = scene.run_all(&[None, None], 1, never);
    assert_eq!(
        (roles(&next), next.ghosts[0].position.cell()),
        (vec![Role::Ghost(0), Role::Roll], cell(6, 0))
    );
}

#[test]
fn after_a_mind_s_catch_the_lowest_of_the_others_is_the_roll_and_the_next_seat_on_a_tie() {
    for (scores, roll) in [([0, 0, 0, 0], 1), ([0, 50, 20, 0], 2)] {
        let mut scene = matched(&["#12 .P  G#"], 3, "");
        scene.game.restart(Setup { players: 3, mode: PlayMode::VERSUS, scores, ..Setup::default() });
        assert_eq!(scene.run_all(&[None; 3], 100, is_swap).tally().score, scores.iter().sum::<u64>());
        assert!(scene.has(GameEvent::Swap { player: PlayerId(roll), points: 0 }));
    }
}

#[test]
fn dots_refill_and_the_first_to_the_goal_wins() {
    let mut scene = matched(&["#.P.#", "# ###", "#1###"], 2, "");
    scene.game.restart(Setup { players: 2, mode: PlayMode::Versus { goal: 120 }, ..Setup::default() });
    scene.run_all(&[Some(Left), None], 20, never);
    let end = scene.run_all(&[Some(Right), None], 60, never);
    assert!(
        scene.has(GameEvent::Refilled)
            && scene.has(GameEvent::Won { player: PlayerId(0) })
            && !scene.has(GameEvent::Cleared)
    );
    assert_eq!((end.phase, end.party.winner), (Phase::Won, Some(PlayerId(0))));
}

#[test]
fn the_leader_wins_after_eight_minutes() {
    let mut scene = matched(&YARD, 2, "");
    scene.game.restart(Setup {
        players: 2,
        mode: PlayMode::VERSUS,
        scores: [10, 20, 0, 0],
        ..Setup::default()
    });
    let end = scene.run_all(&[None, None], 30_000, |event| matches!(event, GameEvent::Won { .. }));
    assert_eq!((end.clock.ticks, end.party.winner), (Ticks(28_800), Some(PlayerId(1))));
}

#[test]
fn a_refill_does_not_feed_a_roll_that_stands_still() {
    let mut scene = matched(&["#.P      1#"], 2, "");
    assert_eq!(scores(&scene.run_all(&[Some(Left), None], 100, never)), [10, 0]);
    scene.run_all(&[Some(Right), None], 10, never);
    assert_eq!(scores(&scene.run_all(&[Some(Left), None], 100, never)), [20, 0]);
}

#[test]
fn an_added_ghost_starts_far_away_even_if_no_way_leads_back_to_the_start() {
    assert_eq!(matched(&["#P>....#"], 2, "").game.snapshot().ghosts[0].position.cell(), cell(6, 0));
}
