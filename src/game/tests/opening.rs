use super::*;
use crate::content::campaign;
use crate::level::{Design, Kind, Problems};

fn is_warned_of(design: &Design) -> bool {
    let checked = check_opening(design.check("scene", Problems::default()));
    assert!(checked.level.is_some());
    checked.problems.0.iter().any(|problem| problem.kind == Kind::HopelessStart)
}

#[test]
fn a_start_that_no_steering_survives_is_a_warning() {
    for rows in [&["#..G P#"][..], &["#.G  P  G.#"], &["#####", "##G##", "#GPG#", "##G##", "##.##", "#####"]]
    {
        assert!(is_warned_of(&Design::from_rows(rows)), "{rows:?}");
    }
}

#[test]
fn a_start_with_any_way_out_is_not() {
    let by_running = &["#.GP            #"][..];
    let by_a_pellet = &["#..G oP#"];
    let by_clearing = &["#G P.#"];
    let by_two_turns = &["######### ", "#.G P G## ", "#### #### ", "####      "];
    for rows in [by_running, by_a_pellet, by_clearing, by_two_turns] {
        assert!(!is_warned_of(&Design::from_rows(rows)), "{rows:?}");
    }
    assert!(campaign::levels().iter().all(|level| !is_warned_of(&level.draft().unwrap().design().clone())));
}
