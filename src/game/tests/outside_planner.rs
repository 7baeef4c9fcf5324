use super::*;
use crate::pathing::{Algorithm, Path, Search};

const STREETS: [&str; 5] = ["###########", "#1   .   2#", "# ### ### #", "#o...P....#", "###########"];

fn keys(tick: u32) -> Intent {
    Intent::holding(Direction::ALL[(tick / 40 + 3) as usize % 4])
}

/// Plays 300 ticks, with each question answered by `algorithm` after three fruitless runs.
fn planned_outside(algorithm: Algorithm) -> (Game, Recording, Vec<GameEvent>) {
    let mut game = Scene::new(&STREETS, "").game;
    let (mut recording, mut events) = (Recording::new(Ticks(300)), Vec::new());
    game.world_mut().init_resource::<OutsidePlanner>();
    let grid = game.level().layout.ghost_grid.clone();
    for tick in 0..300 {
        recording.tick(game.world_mut(), &[keys(tick)]);
        if OutsidePlanner::is_waiting(game.world()) {
            let waiting = game.snapshot();
            (0..3).for_each(|_| recording.tick(game.world_mut(), &[Intent::default()]));
            assert_eq!(game.snapshot(), waiting);
            for question in game.world_mut().resource_mut::<OutsidePlanner>().iter_mut() {
                let mut path = Path::default();
                Search::default()
                    .find(&grid, question.cell, question.target, algorithm.into(), &mut path)
                    .unwrap();
                question.answer = Some(path.steps().to_vec());
            }
            recording.tick(game.world_mut(), &[]);
        }
        events.extend(game.events());
    }
    (game, recording, events)
}

#[test]
fn a_slow_outside_bfs_plays_the_very_game_that_ours_does() {
    let (mut own, mut events) = (Scene::new(&STREETS, "").game, Vec::new());
    for tick in 0..300 {
        own.tick(keys(tick));
        events.extend(own.events());
    }
    assert_eq!(planned_outside(Algorithm::Bfs).2, events);
    assert_ne!(planned_outside(Algorithm::Dfs).2, events);
}

#[test]
fn a_replay_takes_its_answers_from_the_recording() {
    let (game, recording, _) = planned_outside(Algorithm::Dfs);
    let last = recording.replay(game.level().clone(), Ticks(300)).last();
    assert_eq!(last, Some(game.snapshot()));
}
