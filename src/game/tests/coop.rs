use super::*;

const SLOW_GHOST: &str = "wrap: false, ghosts: {1: (speed: 40)}";

fn pair(rows: &[&str], settings: &str) -> Scene {
    Scene::new(rows, settings).with(2, PlayMode::Coop)
}

fn is_down(event: &GameEvent) -> bool {
    matches!(event, GameEvent::Down { .. })
}

fn is_revived(event: &GameEvent) -> bool {
    matches!(event, GameEvent::Revived { .. })
}

#[test]
fn they_start_on_the_nearest_plain_floor_or_share_the_start() {
    let starts = |row| -> Vec<i32> {
        let moment = Scene::new(&[row], "wrap: false").with(4, PlayMode::Coop).game.snapshot();
        moment.players.iter().map(|player| player.position.cell().x).collect()
    };
    assert_eq!([starts("#.  P= .#"), starts("#P.#")], [[4, 3, 6, 2], [1, 2, 1, 1]]);
}

#[test]
fn each_follows_its_own_intent_and_passes_through_the_other() {
    let end = pair(&["#.o.P ..#"], "wrap: false").run_all(&[Some(Right), Some(Left)], 60, never);
    assert_eq!((scores(&end), end.tally().score, end.phase), (vec![20, 70], 90, Phase::Won));
}

#[test]
fn a_dot_that_both_reach_at_once_is_eaten_once() {
    let mut scene = pair(&["#.  P  .#"], "wrap: false");
    let mut moment = scene.run_all(&[None, None], 1, never);
    moment.players[1].position = moment.players[0].position;
    moment.restore(scene.game.world_mut());
    let end = scene.run_all(&[Some(Left); 2], 60, never);
    assert_eq!((end.players[0].position, scores(&end)), (end.players[1].position, vec![10, 0]));
    assert_eq!(scene.events.iter().filter(|(_, event)| matches!(event, GameEvent::Dot { .. })).count(), 1);
}

#[test]
fn a_caught_roll_lies_down_until_touched_and_is_then_safe_for_two_seconds() {
    let mut scene = pair(&["#.       P   1.#"], SLOW_GHOST);
    let fallen = scene.run_all(&[None, None], 200, is_down);
    assert_eq!(
        (roles(&fallen), fallen.phase, fallen.tally().lives),
        (vec![Role::Roll, Role::Down], Phase::Playing, 3)
    );
    assert!(scene.has(GameEvent::Down { player: PlayerId(1), cell: cell(10, 0) }));
    // The ghost is put out of the way, or the rescuer would run into it.
    let mut clear = fallen.clone();
    clear.ghosts[0] =
        pair(&["#.       P   1.#"], SLOW_GHOST).run_all(&[None, None], 1, never).ghosts[0].clone();
    clear.restore(scene.game.world_mut());
    let risen = scene.run_all(&[Some(Right), Some(Left)], 20, is_revived);
    assert!(scene.has(GameEvent::Revived { player: PlayerId(1), by: PlayerId(0), cell: cell(10, 0) }));
    assert_eq!(
        (risen.players[1].position, risen.players[1].role),
        (fallen.players[1].position, Role::Safe(Ticks(120)))
    );
    let later = scene.run_all(&[Some(Left), None], 119, is_down);
    assert_eq!(
        (later.players[1].role, later.ghosts[0].position.cell().x.abs_diff(10) <= 1),
        (Role::Safe(Ticks(1)), true)
    );
}

#[test]
fn a_ghost_leaves_the_fallen_for_those_who_stand_and_a_life_goes_when_all_are_down() {
    let mut scene = pair(&["#.       P   1#"], SLOW_GHOST);
    let end = scene.run_all(&[None, None], 400, |event| *event == GameEvent::LifeLost);
    assert_eq!((roles(&end), end.phase, end.tally().lives), (vec![Role::Down; 2], Phase::Starting, 2));
    assert_eq!(roles(&scene.run_all(&[None, None], 1, never)), [Role::Roll; 2]);
}

#[test]
fn a_dead_heat_has_one_outcome_whichever_seat_is_which() {
    let outcomes = [[0, 1], [1, 0]].map(|[fallen, rescuer]| {
        let mut scene = pair(&["#.    P   1#"], "wrap: false");
        let mut moment = scene.run_all(&[None, None], 1, never);
        // The rescuer touches the fallen one and the ghost in one tick.
        for seat in [fallen, rescuer] {
            moment.players[seat].position = moment.ghosts[0].position;
        }
        moment.players[fallen].role = Role::Down;
        moment.restore(scene.game.world_mut());
        let end = scene.run_all(&[None, None], 1, never);
        (roles(&end), end.tally().lives)
    });
    assert_eq!(outcomes, [(vec![Role::Down; 2], 2), (vec![Role::Down; 2], 2)]);
}

#[test]
fn a_life_goes_when_no_standing_roll_can_reach_the_fallen_or_a_switch() {
    let lives = |rows: &[&str]| {
        let mut scene = pair(rows, "wrap: false");
        let mut moment = scene.run_all(&[None, None], 1, never);
        moment.players[0].position = Position::centre_of(cell(1, 0));
        moment.players[1].position = moment.ghosts[0].position;
        moment.restore(scene.game.world_mut());
        scene.run_all(&[None, None], 1, never).tally().lives
    };
    assert_eq!([lives(&["#.. [ !P G#"]), lives(&["#..![ !P G#"])], [2, 3]);
}

#[test]
fn their_score_together_earns_one_extra_life() {
    let mut scene = pair(&["#....P ....#"], "wrap: false");
    scene.game.restart(Setup { players: 2, scores: [5000, 4980, 0, 0], ..Setup::default() });
    assert_eq!(
        scene
            .run_all(&[Some(Left), Some(Right)], 40, never)
            .players
            .iter()
            .map(|player| player.tally.lives)
            .collect::<Vec<_>>(),
        [4, 4]
    );
}

#[test]
fn rewinding_across_a_revival_and_playing_on_gives_the_same_game() {
    let level: std::sync::Arc<_> =
        crate::content::campaign::levels()[11].draft().unwrap().level().unwrap().into();
    let mut game = Game::new(level, Setup { players: 2, endless_lives: true, ..Setup::default() });
    let mut bots = [0, 1]
        .map(|seat| crate::bot::Bot::new(PlayerId(seat), crate::bot::Skill::Novice, 1).watching(&mut game));
    let (mut recording, mut keys, mut revived_at) = (Recording::new(Ticks(600)), Vec::new(), None);
    while revived_at.is_none_or(|tick| keys.len() < tick + 60) {
        let intents = *keys.push_mut(bots.each_mut().map(|bot| bot.steer(&game)));
        recording.tick(game.world_mut(), &intents);
        revived_at = revived_at.or(game.events().iter().any(is_revived).then_some(keys.len()));
        assert!(!game.phase().is_over());
    }
    let end = game.snapshot();
    recording.rewind(game.world_mut(), Ticks(61));
    assert!(roles(&game.snapshot()).contains(&Role::Down));
    keys[keys.len() - 61..].iter().for_each(|intents| game.tick_together(intents));
    assert_eq!(game.snapshot(), end);
}

#[test]
fn the_order_in_which_queries_meet_the_actors_changes_nothing() {
    #[derive(bevy::prelude::Component)]
    struct Moved;
    let level = crate::content::campaign::levels()[11].draft().unwrap().level().unwrap();
    for mode in [PlayMode::Coop, PlayMode::VERSUS] {
        let [usual, shuffled] = [false, true].map(|shuffles| {
            let mut game = Game::new(
                level.clone().into(),
                Setup { players: 3, mode, endless_lives: true, ..Setup::default() },
            );
            let cast = game.world().resource::<Cast>().clone();
            // A new component moves an entity to another table, which queries come to last.
            for entity in [cast.ghosts[0], cast.ghosts[2], cast.players[0]].into_iter().filter(|_| shuffles) {
                game.world_mut().entity_mut(entity).insert(Moved);
            }
            let mut events = Vec::new();
            for tick in 0..3000_usize {
                game.tick_together(
                    &[tick / 31, tick / 47, tick / 19]
                        .map(|turn| Intent::holding(Direction::ALL[turn * turn % 7 % 4])),
                );
                events.extend_from_slice(game.events());
            }
            events
        });
        assert!(usual.len() > 500 && usual == shuffled);
    }
}
