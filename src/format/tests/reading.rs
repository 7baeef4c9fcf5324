use super::*;

#[test]
fn a_file_with_only_a_maze_is_the_core_design() {
    let level = parse(r#"(maze: ["P..G"])"#).level().unwrap();
    assert_eq!((level.name.as_str(), &*level.ghosts[0].mind), ("sample", &Mind::default()));
    assert_eq!(
        (level.rules.player_speed, level.ghosts[0].speed, level.rules.fright),
        (Speed(80), Speed(75), Ticks(360))
    );
    assert_eq!(level.ghosts[0].color.to_string(), "#ff4d4d");
}

#[test]
fn every_field_is_read() {
    let level = parse(SAMPLE).level().unwrap();
    assert_eq!(
        *level.ghosts[1].mind,
        Mind { target: Target::Ahead(4), search: SearchKind::AStar, replan: Replan::AtJunction }
    );
    assert_eq!(
        level.ghosts.iter().map(|ghost| ghost.release).collect::<Vec<_>>(),
        [Release::After(Ticks(0)), Release::AfterDots(10), Release::After(Ticks(180))]
    );
    assert_eq!(
        (level.ghosts[0].speed, level.ghosts[1].speed, level.ghosts[0].corner),
        (Speed(60), Speed(70), Cell::new(1, 1))
    );
    assert_eq!(level.rules.waves, [Ticks(420), Ticks(1200), Ticks(300)]);
}

#[test]
fn blank_words_are_no_words() {
    let level = parse(r#"(name: "", author: " ", hint: "", maze: ["P.1"], ghosts: {1: (name: "")})"#)
        .level()
        .unwrap();
    assert_eq!(
        (level.name.as_str(), level.design.credit(), level.design.advice(), &*level.ghosts[0].name),
        ("sample", None, None, "Rye")
    );
}

#[test]
fn ghosts_are_indexed_by_number_then_in_reading_order() {
    let level = parse(r#"(maze: ["G2P.12g"])"#).level().unwrap();
    assert_eq!(level.ghosts.iter().map(|ghost| ghost.start.x).collect::<Vec<_>>(), [4, 1, 5, 0, 6]);
}

#[test]
fn however_it_is_saved_or_typed_it_is_the_same_level() {
    let utf_16 = |to_bytes: fn(u16) -> [u8; 2]| {
        format!("\u{feff}{SAMPLE}").encode_utf16().flat_map(to_bytes).collect::<Vec<u8>>()
    };
    let typed = [
        format!("\u{feff}{}", SAMPLE.replace('\n', "\r\n")),
        SAMPLE.replace("    ", "\t"),
        SAMPLE.trim_end().to_owned() + " // no line ending",
        format!("#![enable(implicit_some)]\n{SAMPLE}"),
        changed("Level(", "("),
        changed("Level(", "LEVEL(Version: 1.0, WRAP: True,"),
        changed("5]),\n)", "5,],)\n)"),
        changed("....P", "....p").replace("#o", "#O"),
        changed("AStar", "astar")
            .replace("AtJunction", "ATJUNCTION")
            .replace("Patrol", "patrol")
            .replace("ff4d", "FF4D"),
        changed("70", "70.0")
            .replace("(4)", "(4.0)")
            .replace("(10)", "(10.)")
            .replace("(5, 1)", "(5.0, 1.0)"),
        changed("speed: 60", "speed: Some(60), wait: None"),
        changed("\"#############\"", "r##\"#############\"##"),
    ];
    for bytes in
        typed.map(String::into_bytes).into_iter().chain([utf_16(u16::to_le_bytes), utf_16(u16::to_be_bytes)])
    {
        let level = open("Crème brûlée 2.RON", &bytes).and_then(|draft| draft.level());
        assert_eq!(level, parse(SAMPLE).level(), "{}", String::from_utf8_lossy(&bytes));
    }
}

#[test]
fn every_example_in_the_manual_loads_cleanly() {
    let pages = [include_str!("../../../docs/levels.md"), include_str!("../../../README.md")];
    let examples: Vec<&str> = pages
        .iter()
        .flat_map(|page| page.split("```ron").skip(1))
        .filter_map(|rest| rest.split("```").next())
        .collect();
    assert!(examples.len() >= 3);
    for example in examples {
        assert_eq!(report_on("example.ron", example), Report::default());
    }
}
