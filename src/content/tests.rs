use std::collections::HashSet;

use super::*;
use crate::format::{Draft, Report};
use crate::level::Mind;

#[test]
fn the_campaign_is_twelve_clean_levels_that_start_with_the_core_design() {
    let drafts: Vec<Draft> = campaign::levels().into_iter().map(|level| level.draft().unwrap()).collect();
    assert_eq!(drafts.iter().map(|draft| draft.design().clone().color).collect::<HashSet<_>>().len(), 12);
    for draft in &drafts {
        let design = &draft.design().clone();
        assert_eq!(
            (
                draft.locate(draft.check().problems),
                design.maze.width(),
                design.maze.height(),
                design.hint.is_some()
            ),
            (Report::default(), 32, 32, true)
        );
    }
    let first = drafts[0].level().unwrap();
    assert!(first.rules.waves.is_empty() && first.ghosts.iter().all(|ghost| *ghost.mind == Mind::default()));
    for name in ["1", "01", "01-first-slice.ron", "first-slice", "First Slice"] {
        assert_eq!(campaign::find(name), Some(campaign::levels()[0]));
    }
}

#[test]
fn endless_rounds_follow_the_curve_and_repeat_for_a_seed() {
    let figures = |round| {
        let level = endless::round(9, round).level().unwrap();
        let rules = &level.rules;
        (
            rules.player_speed.0,
            level.ghosts[0].speed.0,
            rules.fright.0 / 60,
            rules.rush_dots,
            rules.bonus_points,
            rules.waves.len(),
            level.ghosts.len(),
        )
    };
    assert_eq!(figures(1), (80, 75, 6, 20, 100, 7, 3));
    assert_eq!(figures(4), (90, 85, 3, 40, 500, 5, 4));
    assert_eq!(figures(14), (100, 95, 3, 80, 5000, 5, 6));
    assert_eq!(figures(21), (90, 95, 0, 120, 5000, 5, 6));
    assert_eq!(endless::round(9, 2), endless::round(9, 2));
    assert_ne!(endless::round(9, 2).maze, endless::round(10, 1).maze);
    assert_eq!(endless::daily_seed("2027-01-02T23:30:00-05:00".parse().unwrap()), 20_270_103);
}

#[test]
fn the_night_shift_is_twelve_clean_levels_with_three_for_each_kind_of_floor() {
    let levels = campaign::Campaign::NightShift.levels();
    assert_eq!(levels.len(), 12);
    for (index, level) in levels.into_iter().enumerate() {
        let draft = level.draft().unwrap();
        let (design, marks) = (draft.design(), [":=", "^>v<", "@&$", "[]"][index / 3]);
        assert_eq!(draft.locate(draft.check().problems), Report::default());
        assert!(
            design.maze.any(|tile| marks.contains(tile.mark())) && design.hint.is_some(),
            "{}",
            level.file_name
        );
        assert_eq!((design.maze.width(), design.maze.height()), (32, 32));
        assert_eq!(campaign::find(&(13 + index).to_string()), Some(level));
    }
}

#[test]
fn comments_aside_each_level_s_code_fits_a_chat_message() {
    let built_in = campaign::all_levels().into_iter().map(|level| level.draft().unwrap().design().clone());
    for design in built_in.chain((1..=12).map(|round| endless::night_round(7, round))) {
        let code = crate::format::Shared::Level(design.to_ron()).code().unwrap();
        assert!(code.len() < 1000, "{:?}: {}", design.name, code.len());
    }
}
