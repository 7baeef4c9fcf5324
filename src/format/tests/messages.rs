use proptest::prelude::*;

use super::*;
use crate::testing::seeded;

#[track_caller]
fn assert_first(text: &str, (line, column): (usize, usize), words: &str) {
    let report = report_on("sample.ron", text);
    let first = report.0.first().expect("a problem");
    assert!(
        first.summary().contains(words) && (first.line, first.column) == (line, column),
        "wanted {line}:{column} {words}, got\n{report}"
    );
}

#[test]
fn one_mistake_is_pointed_at_and_named() {
    for (from, to, place, words) in [
        ("o#\", // after", "o#\" // after", (6, 24), "missing comma"),
        ("speed: 60,", "speed: 60", (17, 53), "missing comma"),
        ("\"Proving Drawer\"", "“Proving Drawer”", (3, 11), "curly quotes"),
        ("Drawer\"", "Drawer”", (3, 26), "curly quotes"),
        ("\"Rye\"", "'Rye'", (17, 19), "single quotes"),
        ("###.#\",", "###.#,", (7, 9), "no closing quote"),
        ("    ],", "    ),", (14, 5), "`)` does not close `[`"),
        ("    ],\n", "", (15, 11), "list is still open"),
        ("5]),\n)", "5]),\n", (2, 6), "never closed"),
        ("name: \"Proving", "name \"Proving", (3, 10), "missing colon"),
        ("// Comments", "# Comments", (1, 1), "comments start with `//`"),
        ("70", "70%", (21, 28), "with no sign"),
        ("#o..", "#0..", (6, 11), "the letter `o`"),
        ("2 3", "2\t3", (9, 16), "a tab"),
        ("2 3", "2\u{a0}3", (9, 16), "U+00A0"),
        ("#.###...###.#", "#.###...###.", (7, 22), "row 2 has 12 cells, but the maze is 13 wide"),
        ("\"#############\"", "\"##############\"", (5, 23), "row 0 has 14 cells"),
        ("P.....", "P..P..", (12, 19), "a second player at (9,7)"),
        ("P.....", "......", (4, 5), "no player"),
        ("2 3", "2.3", (9, 16), "cannot reach the dot at (6,4)"),
        ("3: (", "2: (", (19, 9), "ghost 2 has settings twice"),
        ("3: (", "12: (", (19, 9), "not a ghost number"),
        ("speed: 60", "speed: 60, speed: 61", (17, 55), "given twice"),
        ("\"Proving Drawer\"", "Proving Drawer", (3, 19), "takes text in straight double quotes"),
        ("AStar", "A*", (18, 40), "takes Bfs, AStar"),
        ("70", "70,5", (21, 29), "decimals take a point"),
        ("Dots(10))", "Dots(10)", (18, 12), "still open when the next ghost starts"),
        ("ghosts: {", "ghosts: [", (16, 13), "not in curly brackets"),
        ("#o....#", "#o...#", (6, 22), "row 1 has 12 cells"),
        ("Level(", "Level(version: 3, <new syntax>", (2, 16), "newer than this game"),
        ("70", "301", (21, 26), "from 1 to 300"),
        ("70", "NaN", (21, 26), "not a finite number"),
        ("70", "\"fast\"", (21, 26), "a percentage"),
        ("#ff4d4d", "red", (17, 33), "a colour such as"),
        ("(5, 1)", "(6, 1)", (19, 38), "patrol cell (6,1) is in a wall"),
        ("(5, 1)", "(60, 1)", (19, 38), "is off the map, which is 13×9"),
        ("Level(", "Level(ghost_speed: 3,", (2, 7), "belongs inside `rules"),
        ("Level(", "Level(glitter: 1, version: 3,", (2, 28), "newer than this game"),
    ] {
        assert_first(&changed(from, to), place, words);
    }
}

#[test]
fn warnings_do_not_stop_a_level() {
    for (from, to, place, words) in [
        ("##-##", "#####", (9, 15), "can never reach the player"),
        ("#1.", "#..", (17, 9), "not in the maze"),
        ("#.#~~", "#.#~#", (9, 10), "no opening opposite"),
        ("2 3", "2*3", (9, 16), "cannot reach the bonus"),
    ] {
        assert_first(&changed(from, to), place, words);
        assert!(parse(&changed(from, to)).level().is_ok());
    }
}

#[test]
fn each_misspelt_word_is_named_with_the_nearest() {
    let text = r##"(version: 1, name: "", author: "", hint: "", wrap: true, color: "#000000", maze: ["P.123456"],
        rules: (player_speed: 1, ghost_speed: 1, fright_seconds: 1, waves: [], rush_dots: 1, bonus_points: 1, par_seconds: 1),
        ghosts: {1: (target: Player, search: Bfs, replan: AtEnd, speed: 1, wait: Seconds(1), corner: (1, 1)),
        2: (target: Ahead(1), search: AStar, replan: AtJunction, wait: Dots(1)), 3: (target: Flank, search: Greedy, replan: EveryCell),
        4: (target: Shy(1), search: Dfs), 5: (target: Cutoff, search: Arcade), 6: (target: Patrol([[(0, 0)]])), 7: (target: Wander)})"##;
    let words: Vec<&str> = text
        .split(|letter: char| !letter.is_alphabetic() && letter != '_')
        .filter(|word| word.len() > 2 && *word != "true")
        .collect();
    assert!(words.len() > 45);
    for word in words {
        let at = word.as_ptr().addr() - text.as_ptr().addr();
        for typo in [
            format!("{word}x"),
            format!("{}{}", &word[..1], &word[2..]),
            format!("{}{}{}{}", &word[..1], &word[2..3], &word[1..2], &word[3..]),
        ] {
            let report = report_on("typo.ron", &format!("{}{typo}{}", &text[..at], &text[at + word.len()..]));
            let first = report.first();
            assert!(
                first.message.contains(&format!("`{typo}`"))
                    && first.help == format!("did you mean `{word}`?"),
                "{typo}: {report}"
            );
        }
    }
}

#[test]
fn each_unknown_mark_is_named_once_with_nothing_that_only_follows_from_it() {
    let report = report_on("a.ron", "(maze: [\"xxxxxxxxxxxxyz\"])");
    let messages: Vec<&str> = report.0.iter().map(|problem| problem.message.as_str()).collect();
    assert_eq!(
        messages,
        [
            "unknown mark at (0,0): `x`, and 11 more like it",
            "unknown mark at (12,0): `y`",
            "unknown mark at (13,0): `z`"
        ]
    );
}

#[test]
fn all_faults_come_at_once() {
    let text = changed("ghost_speed", "ghostspeed")
        .replace("AStar", "Star")
        .replace("#o", "#0")
        .replace("speed: 60", "speed: 0");
    assert_eq!(
        report_on("sample.ron", &text).0.iter().map(|problem| problem.line).collect::<Vec<_>>(),
        [6, 17, 18, 21]
    );
}

#[test]
fn a_thousand_faults_of_one_kind_are_one_message() {
    let report = report_on("sample.ron", &format!("(maze: [\"P.{}\"])", "?".repeat(1000)));
    assert_eq!((report.0.len(), report.first().cells.len()), (1, 1000));
    assert!(report.first().message.ends_with("and 999 more like it"));
}

#[test]
fn a_message_looks_like_rustc_s() {
    let expected = "error: unknown field `gost_speed`
  --> sample.ron:21:13
   |
21 |     rules: (gost_speed: 70, waves: [7, // in a list
   |             ^^^^^^^^^^
   |
   = help: did you mean `ghost_speed`?";
    assert_eq!(
        report_on("sample.ron", &changed("ghost_speed", "gost_speed")).first().render(false),
        expected
    );
}

#[test]
fn past_a_limit_the_refusal_names_it() {
    let rows = |row: &str, count| format!("(maze: [{}])", format!("\"{row}\",").repeat(count));
    for (text, words) in [
        (rows(&".".repeat(1025), 1), "1025 cells wide, and the limit is 1024"),
        (rows(".", 1025), "1025 cells tall, and the limit is 1024"),
        (
            rows(&format!("P.{}", "G".repeat(600)), 2).replacen('P', ".", 1),
            "1200 ghosts, and the limit is 1024",
        ),
        (format!("(maze: {}", "[".repeat(100_000)), "nested too deeply"),
        (" ".repeat(MAX_FILE_BYTES + 1), "limit of 4 MiB"),
    ] {
        let report = open("large.ron", text.as_bytes()).and_then(|draft| draft.level()).unwrap_err();
        assert!(report.first().message.contains(words), "{report}");
    }
}

#[test]
fn an_old_code_page_is_named_and_never_garbled() {
    let report = open("old.ron", b"(name: \"Cr\xe8me\",\nmaze: [\"P.\"])").unwrap_err();
    assert!(
        report
            .first()
            .summary()
            .contains(", line 1: the text is not UTF-8; it may be in an old code page such as Windows-1252")
    );
}

#[test]
fn bare_carriage_returns_are_named() {
    assert_first(&SAMPLE.replace('\n', "\r"), (1, 25), "bare carriage return");
}

#[test]
fn control_characters_never_reach_the_terminal() {
    let report = report_on("\u{1b}[2J.ron", "(maze: [\"P.\u{1b}[31m\u{9b}\u{202e}\"], color: \"\u{7}\")");
    assert!(!report.to_string().contains(['\u{1b}', '\u{7}', '\u{9b}', '\u{202e}']), "{report:?}");
}

/// `text` with a few pieces cut out and others put in.
pub(super) fn mangled(text: &'static str) -> impl Strategy<Value = String> {
    let pieces = [
        "", "\"", ",", "(", ")", "[", "]", "{", "}", ":", "\n", "\r\n", "//", "/*", "*/", "\\", "é", "“",
        "r#", "1e999", "-", "P", "G", "%", " ", "\t", "\0", "9", "..", "None", "'",
    ];
    prop::collection::vec(
        (any::<prop::sample::Index>(), 0..6_usize, prop::sample::select(pieces.to_vec())),
        1..4,
    )
    .prop_map(move |changes| {
        changes.into_iter().fold(text.to_owned(), |mut text, (place, length, piece)| {
            let start = text.floor_char_boundary(place.index(text.len() + 1));
            text.replace_range(start..text.floor_char_boundary(start + length), piece);
            text
        })
    })
}

proptest! {
    #![proptest_config(seeded(1500))]

    #[test]
    fn fuzz_a_mangled_level_gets_a_message_on_one_of_its_lines(text in mangled(SAMPLE)) {
        let report = report_on("mangled.ron", &text);
        prop_assert_eq!(report.has_errors(), Draft::parse("mangled.ron", &text).and_then(|draft| draft.level()).is_err());
        for problem in &report.0 {
            prop_assert!(problem.line <= text.split('\n').count() && problem.render(false).contains("help: "));
        }
    }
}
