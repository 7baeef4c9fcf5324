use std::sync::Arc;

use super::*;
use crate::content::campaign;
use crate::level::{Design, Level};

fn level(index: usize) -> Arc<Level> {
    campaign::levels()[index].draft().unwrap().level().unwrap().into()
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
fn the_expert_clears_every_level_with_no_life_lost() {
    for index in 0..campaign::levels().len() {
        let level = level(index);
        let is_flawless =
            |seed| Playtest { games: 2, seed, ..Playtest::default() }.run(&level, || true).flawless > 0;
        assert!((0..100).step_by(2).any(is_flawless), "{}", level.name);
    }
}

#[test]
fn the_campaign_gets_harder_for_a_novice() {
    let cleared = [0, 4, 8].map(|first| {
        (first..first + 4).map(|index| playtest(&level(index), Skill::Novice, 12).cleared).sum::<u32>()
    });
    assert!(cleared[0] > cleared[1] && cleared[1] > cleared[2], "{cleared:?}");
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
