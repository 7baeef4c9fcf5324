use super::*;

fn together(rows: &[&str], ways: [Direction; 2], ticks: u32) -> (Snapshot, Vec<GameEvent>) {
    let mut game = Scene::new(rows, "wrap: false").game;
    game.restart(Setup { players: 2, ..Setup::default() });
    let mut events = Vec::new();
    for _ in 0..ticks {
        game.tick_together(&ways.map(Intent::holding));
        events.extend(game.events());
    }
    (game.snapshot(), events)
}

#[test]
fn each_follows_its_own_intent_and_keeps_its_own_score() {
    let (end, events) = together(&["#.o.P..#"], [Left, Right], 60);
    let standing: Vec<_> = end.players.iter().map(|one| (one.position.cell(), one.tally.score)).collect();
    assert_eq!((standing, end.phase), (vec![(cell(1, 0), 70), (cell(6, 0), 20)], Phase::Won));
    assert!(events.contains(&GameEvent::Dot { player: PlayerId(1), cell: cell(5, 0) }));
}

#[test]
fn one_dot_is_eaten_once() {
    let (end, _) = together(&["#.P.#"], [Right, Right], 30);
    assert_eq!((end.players[0].tally.score, end.players[1].tally.score, end.dots.left()), (10, 0, 1));
}

#[test]
fn a_ghost_goes_for_the_nearer_and_only_that_one_loses_a_life() {
    let (end, events) = together(&["#.      P  G#"], [Left, Up], 30);
    assert!(events.contains(&GameEvent::Caught { player: PlayerId(1), ghost: 0, cell: cell(8, 0) }));
    assert_eq!([0, 1].map(|id| end.players[id].tally.lives), [3, 2]);
}

#[test]
fn the_order_in_which_queries_meet_the_actors_changes_nothing() {
    #[derive(bevy::prelude::Component)]
    struct Moved;

    let level = crate::content::campaign::levels()[11].draft().unwrap().level().unwrap();
    let [usual, shuffled] = [false, true].map(|shuffles| {
        let mut game =
            Game::new(level.clone().into(), Setup { players: 2, endless_lives: true, ..Setup::default() });
        let cast = game.world().resource::<Cast>().clone();
        // A new component moves an entity to another table, which queries come to last.
        for entity in [cast.ghosts[0], cast.ghosts[2], cast.players[0]].into_iter().filter(|_| shuffles) {
            game.world_mut().entity_mut(entity).insert(Moved);
        }
        let mut events = Vec::new();
        for tick in 0..3000_usize {
            game.tick_together(
                &[tick / 31, tick / 47].map(|turn| Intent::holding(Direction::ALL[turn * turn % 7 % 4])),
            );
            events.extend_from_slice(game.events());
        }
        events
    });
    assert!(usual.len() > 1000 && usual == shuffled);
}
