use std::sync::Arc;

use super::*;
use crate::content::campaign;
use crate::game::{Game, Intent, Phase, PlayerId, Recording, Setup};
use crate::grid::Direction;
use crate::level::{Design, Level, Ticks};

fn level(index: usize) -> Arc<Level> {
    campaign::all_levels()[index].draft().unwrap().level().unwrap().into()
}

fn playtest(level: &Arc<Level>, skill: Skill, games: u32) -> Summary {
    Playtest { games, skill, ..Playtest::default() }.run(level, || true)
}

#[test]
fn both_skills_clear_the_first_level() {
    assert!(playtest(&level(0), Skill::Expert, 20).cleared >= 19);
    assert!(playtest(&level(0), Skill::Novice, 20).cleared >= 14);
}

#[test]
fn the_expert_clears_every_level_at_least_half_of_the_time() {
    for index in 0..campaign::all_levels().len() {
        let cleared = playtest(&level(index), Skill::Expert, 40).cleared;
        assert!(cleared >= 20, "level {}: {cleared} of 40", index + 1);
    }
}

/// A proof and no gamble: whenever the expert is caught, it goes back a little and takes another way.
#[test]
fn every_level_can_be_cleared_with_no_life_lost() {
    for index in 0..campaign::all_levels().len() {
        let mut game = Game::new(level(index), Setup::default());
        let mut bot = Bot::new(PlayerId(0), Skill::Expert, 0).watching(&mut game);
        let (mut recording, mut retries) = (Recording::new(Ticks(600)), 0);
        while !game.phase().is_over() {
            let intent = bot.steer(&game);
            recording.tick(game.world_mut(), &[intent]);
            if game.tally().times_caught > 0 {
                retries += 1;
                assert!(retries < 200, "level {}", index + 1);
                recording.rewind(game.world_mut(), Ticks(120 + retries % 5 * 60));
                let detour = Intent::holding(Direction::ALL[retries as usize % 4]);
                (0..12).for_each(|_| recording.tick(game.world_mut(), &[detour]));
            }
        }
        assert_eq!((game.phase(), game.tally().times_caught), (Phase::Won, 0));
    }
}

#[test]
fn each_campaign_gets_harder_for_a_novice() {
    for thirds in [[0, 4, 8], [12, 16, 20]] {
        let cleared = thirds.map(|first| {
            (first..first + 4).map(|index| playtest(&level(index), Skill::Novice, 16).cleared).sum::<u32>()
        });
        assert!(cleared[0] > cleared[1] && cleared[1] > cleared[2], "{cleared:?}");
    }
}

#[test]
fn the_result_does_not_depend_on_the_number_of_threads() {
    let on = |threads| {
        rayon::ThreadPoolBuilder::new()
            .num_threads(threads)
            .build()
            .unwrap()
            .install(|| playtest(&level(8), Skill::Novice, 9))
    };
    let summary = on(1);
    assert!(summary.caught.iter().any(|(_, count)| count > 0));
    assert_eq!(on(5), summary);
}

#[test]
fn it_clears_dead_ends_and_open_rooms() {
    let level = Design::from_rows(&[
        "#########",
        "#.#.#...#",
        "#.#.#...#",
        "#P......#",
        "###.#####",
        "#...#####",
        "#########",
    ])
    .level()
    .unwrap();
    assert_eq!(playtest(&level.into(), Skill::Expert, 4).flawless, 4);
}

#[test]
fn a_playtest_can_be_called_off() {
    assert_eq!(Playtest::default().run(&level(0), || false).games, 0);
}

#[test]
fn a_playtest_in_slices_gives_the_same_result() {
    let (test, level) = (Playtest { games: 3, skill: Skill::Novice, ..Playtest::default() }, level(7));
    let sliced = bevy::tasks::block_on(test.run_in_slices(&level, || true, || async {}));
    assert_eq!(sliced, test.run(&level, || true));
}
