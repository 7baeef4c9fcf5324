use proptest::prelude::*;

use super::*;
use crate::pathing::{Search, Visit};
use crate::testing::{seeded, special_designs};

#[test]
fn each_fault_of_special_floor_gives_its_cell_and_a_fix() {
    let faults: [(&[&str], &str, &str); 9] = [
        (&["#@P.#"], "the portal `@` at (1,0) has no twin", "put a second `@`"),
        (&["#&P.&#", "##&###"], "the portal `&` at (2,1) is one of 3", "keep exactly two"),
        (&["#$P$.#"], "the portal at (3,0) has 2 open sides: right, left", "walls on exactly three sides"),
        (&["#$P.#$#"], "the portal at (5,0) has no open side", "walls on exactly three sides"),
        (&["#P[.#"], "the gate at (2,0) has no switch", "put a switch `!`"),
        (&["#P<.#"], "the player cannot reach the dot at (3,0)", "an arrow or a gate is in the way"),
        (&["#.P> #"], "once at (3,0), the player can never reach the dot at (1,0)", "turn an arrow round"),
        (&["#.]P>!#"], "once at (4,0) with the gates as they start, the player can never", "put a switch"),
        (
            &["#G>P.#"],
            "a ghost that is eaten at (2,0) cannot get home to (1,0)",
            "open a way back for ghosts",
        ),
    ];
    for (rows, cause, fix) in faults {
        let report = report_on("a.ron", &format!("(maze: {rows:?}, wrap: false)"));
        let [problem] = &report.0[..] else { panic!("{report}") };
        assert!(
            problem.message.starts_with(cause) && problem.help.contains(fix) && problem.cells.len() == 1,
            "{report}"
        );
    }
}

#[test]
fn only_what_is_new_is_written_as_version_2() {
    let plain = parse("(maze: [\"#P..#\"] /* mine */)");
    let changes: [fn(&mut Design); 3] = [
        |design| design.maze.set(Cell::new(2, 0), Tile::SYRUP),
        |design| design.place = Venue::Roof,
        |design| design.ghosts.entry(1).or_default().mind.search = SearchKind::Dijkstra,
    ];
    for change in changes {
        let mut design = plain.design().clone();
        change(&mut design);
        let text = plain.rewritten(&design).unwrap();
        assert!(
            text.contains("version: 2") && text.contains("mine") && design.to_ron().contains("version: 2"),
            "{text}"
        );
        assert!(parse(&text).rewritten(plain.design()).unwrap().contains("version: 1"));
    }
    let renamed = Design { name: Some("Hall".into()), ..plain.design().clone() };
    assert!(!plain.rewritten(&renamed).unwrap().contains("version"));
    assert!(parse("(version: 1, maze: [\"P=.\"])").level().is_ok());
}

#[test]
fn other_people_s_grids_have_special_floor_only_through_marks() {
    let read = |marks: &str| {
        Draft::read(
            "a.txt",
            b"#####\n#P=.#\n#####",
            &ReadOptions { marks: marks.parse().unwrap(), wrap: false },
        )
    };
    assert!(read("").unwrap_err().first().message.contains("unknown mark in this maze: `=`"));
    assert_eq!(read("===").unwrap().design().maze.get(Cell::new(2, 1)), Some(Tile::SYRUP));
}

#[test]
fn digits_are_costs_when_asked_however_they_are_separated() {
    let options = ReadOptions { marks: Marks::default().with_costs(), wrap: false };
    for (name, text) in [
        ("a.txt", "190\n137\n"),
        ("a.csv", "1,9,0\r\n1,3,7"),
        ("a.txt", "1 9 0\n1 3 7"),
        ("a.json", "[[1,9,0],[1,3,7]]"),
    ] {
        let draft = Draft::read(name, text.as_bytes(), &options).unwrap();
        let grid = draft.map().unwrap().ghost_grid();
        assert_eq!(
            grid.cells().iter().map(|&cell| grid.cost(cell)).collect::<Vec<_>>(),
            [1, 9, 1, 3, 7],
            "{text}"
        );
        assert!(draft.level().unwrap_err().to_string().contains("other costs are for `path` and `lab`"));
    }
    assert!(Draft::read("a.txt", b"190\n13\n111", &options).unwrap().map().is_err());
    assert!(report_on("a.txt", "195\n837").first().help.contains("add --costs"));
}

proptest! {
    #![proptest_config(seeded(600))]

    #[test]
    fn a_trap_is_found_exactly_when_a_search_from_every_state_finds_one(mut design in special_designs("###                        ..!")) {
        let Some(start) = design.maze.cells_where(|tile| tile == Tile::Floor).next() else { return Ok(()) };
        design.maze.set(start, Tile::Player);
        let problems = design.check("", Problems::default()).problems;
        prop_assume!(!problems.has(&[Kind::NoSwitch]));
        let layout = Layout::new(&design);
        let passages = Passages::of(&layout);
        let reached = |from| {
            let mut states = Vec::new();
            Search::default().explore(passages.grid(), from, |reached| {
                states.push(reached.cell);
                Visit::Expand
            });
            states
        };
        let dots = |from| {
            let cells = reached(from).into_iter().map(|state| passages.cell(state));
            cells.filter(|&cell| design.maze.get(cell) == Some(Tile::Dot)).collect::<std::collections::HashSet<_>>()
        };
        prop_assert_eq!(problems.has(&[Kind::Trap]), reached(start).into_iter().any(|state| dots(state) != dots(start)));
    }
}
