use proptest::prelude::*;

use super::messages::mangled;
use super::*;
use crate::editing::{Edit, Mirror};
use crate::testing::{boards, playable_designs, seeded};

const COMMENTS: [&str; 6] = [
    "// Comments are welcome.",
    "// after a field",
    "// after a row",
    "/* before the ghosts */",
    "/* in a value */",
    "// in a list",
];

fn edited(text: &str, change: impl FnOnce(&mut Design)) -> String {
    let draft = parse(text);
    let mut design = draft.design().clone().clone();
    change(&mut design);
    let saved = draft.rewritten(&design).unwrap();
    assert_eq!(parse(&saved).design().clone(), design, "{saved}");
    saved
}

#[test]
fn painting_one_cell_changes_one_line() {
    assert_eq!(edited(SAMPLE, |_| {}), SAMPLE);
    assert_eq!(
        edited(SAMPLE, |design| design.maze.set(Cell::new(2, 1), Tile::Wall)),
        changed("#o..", "#o#.")
    );
}

#[test]
fn a_setting_is_changed_added_or_removed_in_place() {
    assert_eq!(edited(SAMPLE, |design| design.rules.ghost_speed = Number(72.5)), changed("70", "72.5"));
    assert_eq!(
        edited(SAMPLE, |design| design.rules.rush_dots = Number(9.0)),
        changed("5]),", "5], rush_dots: 9),")
    );
    assert_eq!(
        edited(SAMPLE, |design| design.hint = Some("Run".into())),
        changed("    maze:", "    hint: \"Run\",\n    maze:")
    );
    assert_eq!(
        edited(SAMPLE, |design| design.ghosts.get_mut(&1).unwrap().speed = None),
        changed(" speed: 60,", "")
    );
    assert_eq!(
        edited(SAMPLE, |design| design.ghosts.get_mut(&1).unwrap().name = None),
        changed("name: \"Rye\", ", "")
    );
    assert_eq!(
        edited(SAMPLE, |design| design.ghosts.get_mut(&1).unwrap().corner = None),
        changed(", corner: (1, 1)", "")
    );
}

#[test]
fn a_raw_name_is_never_cut_in_two() {
    let text = changed("name:", "r#name:");
    assert!(edited(&text, |design| design.name = Some("New".into())).contains("r#name: \"Proving"));
}

#[test]
fn taking_out_a_field_that_is_given_twice_takes_out_both() {
    let saved = edited(&changed("speed: 60", "speed: 60, speed: 61"), |design| {
        design.ghosts.get_mut(&1).unwrap().speed = None;
    });
    assert_eq!(saved, changed(" speed: 60,", ""));
}

#[test]
fn a_new_file_is_tidy() {
    let mut design = Design { name: Some("A \"b\"".into()), ..Design::from_rows(&["P.", " 1"]) };
    design.ghosts.insert(
        1,
        GhostSettings {
            speed: Some(Number(50.0)),
            corner: Some(Cell::new(0, 1)),
            ..GhostSettings::default()
        },
    );
    design.rules.waves = vec![Number(7.0), Number(0.5)];
    let expected = r#"Level(
    version: 1,
    name: "A \"b\"",
    maze: [
        "P.",
        " 1",
    ],
    ghosts: {
        1: (speed: 50, corner: (0, 1)),
    },
    rules: (waves: [7, 0.5]),
)
"#;
    assert_eq!(design.to_ron(), expected);
}

/// Designs that the editor could hold, playable or not.
fn any_designs() -> impl Strategy<Value = Design> {
    let tiles = prop::sample::select("#. oP1G\"\\é".chars().map(Tile::from_mark).collect::<Vec<_>>());
    (
        playable_designs(),
        prop::option::of(boards(9, tiles)),
        prop::option::of("[a-c\"\\\\/*\n\u{1b}é漢)]{0,8}"),
        0..5_usize,
    )
        .prop_map(|(mut design, maze, name, ghosts)| {
            design.maze = maze.unwrap_or(design.maze);
            design.ghosts = design.ghosts.into_iter().take(ghosts).collect();
            Design { name, ..design }
        })
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn any_edit_reopens_with_every_comment_and_the_same_line_endings(first in any_designs(), second in any_designs(), is_windows: bool) {
        let text = if is_windows { SAMPLE.replace('\n', "\r\n") } else { SAMPLE.to_owned() };
        let saved = edited(&edited(&text, |design| *design = first), |design| *design = second);
        prop_assert!(COMMENTS.iter().all(|comment| saved.contains(comment)), "{saved}");
        prop_assert_eq!(saved.matches("\r\n").count(), if is_windows { saved.matches('\n').count() } else { 0 });
    }

    #[test]
    fn any_design_is_written_and_read_back_whole(design in any_designs(), is_on_one_line: bool) {
        let start = if is_on_one_line { r#"(maze:["P."])"#.to_owned() } else { design.to_ron() };
        prop_assert_eq!(parse(&edited(&start, |old| *old = design.clone())).design().clone(), design);
    }
}

proptest! {
    #![proptest_config(seeded(1500))]

    #[test]
    fn fuzz_edits_to_a_mangled_file_are_saved_whole(text in mangled(SAMPLE), width in 1..20, height in 1..20, drops_ghosts: bool) {
        if let Ok(draft) = Draft::parse("mangled.ron", &text) {
            let mut design = draft.design().clone().clone();
            Edit::Resize(width, height).apply(&mut design, Mirror::default());
            (design.name, design.rules.par_seconds) = (None, Some(Number(3.0)));
            design.ghosts.entry(2).or_default().mind = Mind::default();
            design.ghosts.retain(|_, _| !drops_ghosts);
            let saved = draft.rewritten(&design).unwrap();
            prop_assert_eq!(parse(&saved).design().clone(), design, "{}", saved);
        }
    }
}
