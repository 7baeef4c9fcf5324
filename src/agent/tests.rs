use super::*;
use crate::grid::{Cell, Direction};
use crate::level::Design;

#[test]
fn a_command_is_split_into_words_and_nothing_in_it_is_expanded() {
    let program: Program = r#"python3 "my ghost.py" $HOME '*' ;"#.parse().unwrap();
    assert_eq!(program.words, ["python3", "my ghost.py", "$HOME", "*", ";"]);
}

#[test]
fn an_answer_is_read_as_people_s_programs_write_it() {
    for line in ["{\"move\":\"up\"}\n", "\u{feff} {\"why\": [1], \"move\": \"Up\"}\r\n"] {
        assert_eq!(answers::of_turn(line.as_bytes()), Ok(Some(Direction::Up)));
    }
    assert_eq!(answers::of_turn(br#"{"move": "none"}"#), Ok(None));
    assert_eq!(answers::of_route(br#"{"route": null}"#).unwrap().route, None);
}

#[test]
fn a_bad_answer_says_what_is_wrong_and_whether_the_agent_is_out_of_step() {
    for (line, wrong, is_final) in [
        ("\n", "is empty", true),
        ("got here", "stray print", true),
        ("[[1, 1]]", "no JSON object", true),
        ("{'route': None}", "no JSON", true),
        (r#"{"path": []}"#, "no \"route\"", false),
        (r#"{"route": [[1.5, 1]]}"#, "decimal `1.5`", false),
        (r#"{"route": ["up"]}"#, "string \"up\"", false),
        (r#"{"route": [[1, 2, 3]]}"#, "wrong length", false),
        (r#"{"route": [[1, 99999999999]]}"#, "wrong kind", false),
    ] {
        let fault = answers::of_route(line.as_bytes()).unwrap_err();
        assert!(
            fault.wrong.contains(wrong) && fault.is_final == is_final && fault.advice.is_some(),
            "{fault}"
        );
    }
}

#[test]
fn each_way_of_being_illegal_has_words_of_its_own() {
    let design = Design { wrap: false, ..Design::from_rows(&["  < ", " #[ "]) };
    for (route, words) in [
        (&[][..], "is empty"),
        (&[(0, 0), (1, 0)], "backwards"),
        (&[(0, 1)], "column first"),
        (&[(0, 0)], "start itself"),
        (&[(1, 0), (1, -1)], "off the map"),
        (&[(1, 0), (i32::MAX, i32::MIN)], "off the map"),
        (&[(1, 0), (1, 1)], "step 1 of the route, from (1,0) to (1,1), goes into a wall"),
        (&[(1, 0), (0, 0), (0, 0)], "step 2 of the route, from (0,0) to (0,0), stays"),
        (&[(1, 0), (2, 1)], "shut gate"),
        (&[(1, 0), (2, 0)], "against an arrow"),
        (&[(1, 0), (0, 1)], "diagonal"),
        (&[(1, 0), (3, 0)], "no neighbour"),
    ] {
        let cells: Vec<Cell> = route.iter().map(|&(x, y)| Cell::new(x, y)).collect();
        let fault = routes::walk(&design.maze, &design.ghost_grid(), Cell::new(1, 0), &cells).unwrap_err();
        assert!(fault.summary().contains(words), "{}", fault.summary());
    }
}

#[test]
fn a_quoted_answer_is_short_and_cannot_steer_the_terminal() {
    let answer = Fault::new("").quoting(format!("\u{1b}[2J{}", "é".repeat(9000)).as_bytes()).answer.unwrap();
    assert!(!answer.contains('\u{1b}') && answer.ends_with('…') && answer.chars().count() < 200);
}
