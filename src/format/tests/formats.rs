use proptest::prelude::*;

use super::messages::mangled;
use super::*;
use crate::testing::seeded;

const LAY: &str = "%%%%%%\n%P .o%\n%%G %%\n%%%%%%\n";
const MAP: &str = "type octile\nheight 3\nwidth 5\nmap\n.@..G\n.T.S.\n@OW..\n";
const TXT: &str = "#####\n#P.\n#####\n";

fn imported(file: &str, text: &str) -> (Vec<String>, Vec<String>) {
    let mut draft = Draft::parse(file, text).unwrap();
    let notes = draft.make_playable();
    (parse(&draft.rewritten(draft.design()).unwrap()).level().unwrap().design.rows().collect(), notes)
}

#[test]
fn a_layout_has_no_wrap_and_may_have_stray_spaces() {
    let clean = Draft::parse("a.lay", LAY).unwrap().design().clone();
    assert_eq!((clean.rows().nth(1).unwrap().as_str(), clean.wrap), ("#P .o#", false));
    assert_eq!(
        Draft::parse("A.LAY", &format!("\n{}\n\n", LAY.replace('\n', "  \r\n"))).unwrap().design().clone(),
        clean
    );
}

#[test]
fn a_benchmark_map_gets_a_player_and_dots_in_its_largest_region() {
    let (rows, notes) = imported("a.map", MAP);
    assert_eq!(rows, [" #...", " #P..", "###.."]);
    assert_eq!(notes, ["placed the player at (2,1)", "added 7 dots"]);
}

#[test]
fn dots_out_of_reach_are_dropped_and_short_rows_padded() {
    assert_eq!(imported("a.txt", "#P.#.#\n##\n"), (vec!["#P.#.#".to_owned(), "##    ".to_owned()], vec![]));
    assert_eq!(imported("a.txt", "#P.#.#").1, ["dropped 1 dot that the player cannot reach"]);
}

#[test]
fn another_game_s_marks_can_be_mapped() {
    let options = ReadOptions { marks: r"X=o,\|=#,,=.,== ".parse().unwrap(), wrap: false };
    let draft = Draft::read("a.txt", b"|P,X=|", &options).unwrap();
    assert_eq!(draft.design().clone().rows().next().unwrap(), "#P.o #");
}

#[test]
fn a_header_that_lies_is_refused() {
    for (from, to, words) in [
        ("height 3", "height 4", "says 4 rows, but 3 follow"),
        ("height 3", "height 2", "says 2 rows, but 3 follow"),
        ("width 5", "width 4", "row 0 has 5 cells, but the maze is 4 wide"),
        ("width 5", "width 99999999999", "the limit is 1024"),
        ("height 3", "height -3", "not a whole number"),
        ("map\n", "", "no `map` line"),
    ] {
        assert!(report_on("a.map", &MAP.replace(from, to)).to_string().contains(words), "{words}");
    }
}

proptest! {
    #![proptest_config(seeded(1500))]

    #[test]
    fn fuzz_a_mangled_map_imports_to_the_same_maze_or_gets_a_message(
        (file, text) in prop_oneof![(Just("a.lay"), mangled(LAY)), (Just("a.map"), mangled(MAP)), (Just("a.txt"), mangled(TXT))],
    ) {
        let level = Draft::parse(file, &text).and_then(|mut draft| {
            draft.make_playable();
            draft.level()
        });
        match level {
            Ok(level) => prop_assert_eq!(parse(&level.design.to_ron()).design().clone(), level.design),
            Err(report) => prop_assert!(report.has_errors() && report.to_string().contains(file)),
        }
    }
}
