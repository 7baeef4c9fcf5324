use proptest::prelude::*;

use super::*;
use crate::grid::{Area, Cell, Direction, Grid};
use crate::level::{Design, Maze, Target, Tile};
use crate::pathing::Regions;
use crate::testing::seeded;

fn after(rows: &[&str], edit: &Edit) -> Vec<String> {
    let mut design = Design::from_rows(rows);
    edit.apply(&mut design, Mirror::default());
    design.rows().collect()
}

#[test]
fn each_operation_does_what_it_says() {
    let (room, all) = (["P # ", "  # ", "### "], Area::between(Cell::new(0, 0), Cell::new(3, 2)));
    assert_eq!(after(&room, &Edit::Fill(Cell::new(1, 1), Tile::Slow)), ["P~# ", "~~# ", "### "]);
    assert_eq!(after(&room, &Edit::Frame(all, Tile::Dot)), ["....", ". #.", "...."]);
    assert_eq!(after(&room, &Edit::RefillDots), ["P.#.", "..#.", "###."]);
    assert_eq!(after(&["#P o#.o #"], &Edit::RefillDots), ["#P.o#   #"]);
    assert_eq!(after(&["# .#"], &Edit::RefillDots), ["# .#"]);
    assert_eq!(after(&["####", "#..#", "  ..", "####"], &Edit::Resize(3, 4)), ["###", "#.#", "  .", "###"]);
    assert_eq!(
        after(&room, &Edit::Flip(all, Mirror { left_right: true, top_bottom: false })),
        [" # P", " #  ", " ###"]
    );
    assert_eq!(after(&["G2G"], &Edit::NumberGhosts), ["324"]);
    let piece = copy(&Design::from_rows(&room).maze, Area::between(Cell::new(0, 0), Cell::new(2, 0)));
    assert_eq!(after(&room, &Edit::Paste(Cell::new(2, 2), piece)), ["  # ", "  # ", "##P "]);
}

/// Drags with `tools` through `cells`, as one step of `history`.
fn stroke(tools: &mut Tools, design: &mut Design, history: &mut History, cells: &[(i32, i32)]) {
    let cells = cells.iter().map(|&(x, y)| Cell::new(x, y));
    let press = cells.clone().take(1).map(|cell| Gesture::Press { cell, is_secondary: false });
    for gesture in press.chain(cells.skip(1).map(Gesture::Drag)).chain([Gesture::Release]) {
        tools.follow(gesture, design, history);
    }
    history.commit(design);
}

#[test]
fn each_tool_does_what_it_says_in_one_step() {
    for (tool, tile, is_filled, expected) in [
        (Tool::Brush, Tile::Wall, false, ["####", "...#", "..##"]),
        (Tool::Erase, Tile::Wall, false, ["    ", "... ", "..  "]),
        (Tool::Line, Tile::Wall, false, ["##..", ".##.", "..#."]),
        (Tool::Rectangle, Tile::Floor, false, ["   .", " . .", "   ."]),
        (Tool::Rectangle, Tile::Floor, true, ["   .", "   .", "   ."]),
        (Tool::Fill, Tile::Slow, false, ["~~~~"; 3]),
        (Tool::Brush, Tile::Player, false, ["....", "....", "..P."]),
        (Tool::Brush, Tile::Ghost(None), false, ["....", "....", "..1."]),
    ] {
        let before = Design::from_rows(&["...."; 3]);
        let (mut design, mut history, mut tools) = (before.clone(), History::new(&before), Tools::default());
        (tools.tool, tools.tile, tools.fills_rectangles) = (tool, tile, is_filled);
        stroke(&mut tools, &mut design, &mut history, &[(0, 0), (3, 0), (3, 2), (2, 2)]);
        assert_eq!(design.rows().collect::<Vec<_>>(), expected, "{tool:?}");
        history.undo(&mut design);
        assert_eq!(design, before);
    }
}

#[test]
fn patrol_stops_and_corners_go_with_the_cells_that_are_flipped_or_moved() {
    let mut design = Design::from_rows(&["1.....", "......", ".....P"]);
    let mut tools = Tools::default();
    design.ghosts.entry(1).or_default().mind.target = Target::Patrol(vec![Vec::new()]);
    let mut history = History::new(&design);
    for (tool, cell) in [(Tool::Patrol(0), (1, 0)), (Tool::Patrol(0), (4, 2)), (Tool::Corner, (0, 1))] {
        tools.tool = tool;
        stroke(&mut tools, &mut design, &mut history, &[cell]);
    }
    let meanings = |design: &Design| match &design.ghosts[&1].mind.target {
        Target::Patrol(lists) => {
            lists[0].iter().chain(&design.ghosts[&1].corner).map(|cell| (cell.x, cell.y)).collect::<Vec<_>>()
        }
        _ => panic!(),
    };
    tools.flip(&mut design, Mirror { left_right: true, top_bottom: false });
    assert_eq!(meanings(&design), [(4, 0), (1, 2), (5, 1)]);
    tools.tool = Tool::Select;
    stroke(&mut tools, &mut design, &mut history, &[(4, 0), (5, 1)]);
    stroke(&mut tools, &mut design, &mut history, &[(5, 0), (4, 0), (3, 0)]);
    assert_eq!(
        (meanings(&design), design.ghost_starts()[0].0),
        (vec![(2, 0), (1, 2), (3, 1)], Cell::new(3, 0))
    );
}

#[test]
fn a_maze_grows_and_shrinks_at_any_side_with_its_border_and_its_tunnels() {
    let maze = ["##~###", "#P...#", "#.##.#", "~....~", "##~###"];
    let grown = |side, lines| after(&maze, &Edit::Grow(side, lines));
    assert_eq!(grown(Direction::Left, 1), ["###~###", "# P...#", "# .##.#", "~~....~", "###~###"]);
    assert_eq!(grown(Direction::Up, 1), ["##~###", "# ~  #", "#P...#", "#.##.#", "~....~", "##~###"]);
    assert_eq!(grown(Direction::Right, -1), ["##~##", "#P..#", "#.###", "~...~", "##~##"]);
    assert_eq!(grown(Direction::Down, -1), ["##~###", "#P...#", "#. #.#", "##~###"]);
    assert_eq!(grown(Direction::Down, -9).len(), 2);
    assert_eq!(after(&["####", "#@.#", "####"], &Edit::Grow(Direction::Left, 1))[1], "##@.#");
    let island = ["      ", " #### ", " #P.# ", " #### ", "      "];
    assert_eq!(after(&island, &Edit::Grow(Direction::Right, -1))[2], " #P.#");
}

fn stops(design: &Design) -> Vec<(i32, i32)> {
    let Target::Patrol(lists) = &design.ghosts[&1].mind.target else { panic!() };
    lists[0].iter().map(|cell| (cell.x, cell.y)).collect()
}

#[test]
fn patrol_stops_are_added_inserted_dragged_and_deleted_and_follow_a_new_column() {
    let mut design = Design::from_rows(&["#######", "#1....#", "#.###.#", "#....P#", "#######"]);
    design.ghosts.entry(1).or_default().mind.target = Target::Patrol(vec![Vec::new()]);
    let (mut history, mut tools) = (History::new(&design), Tools::default());
    tools.tool = Tool::Patrol(0);
    for cells in [&[(1, 1)][..], &[(5, 1)], &[(2, 2)], &[(2, 3)], &[(3, 1)], &[(5, 1), (5, 2), (6, 2)]] {
        stroke(&mut tools, &mut design, &mut history, cells);
    }
    assert_eq!(stops(&design), [(1, 1), (3, 1), (5, 2), (2, 3)]);
    let closing = legs(&design.ghost_grid(), &design.ghosts[&1].mind, &[Cell::new(1, 1), Cell::new(2, 3)])
        .pop()
        .unwrap();
    assert_eq!((closing.0, closing.1.end()), (1, Cell::new(1, 1)));
    tools.follow(Gesture::Press { cell: Cell::new(3, 1), is_secondary: true }, &mut design, &mut history);
    Edit::Grow(Direction::Left, 2).apply(&mut design, Mirror::default());
    assert_eq!(stops(&design), [(3, 1), (7, 2), (4, 3)]);
}

#[test]
fn arrows_follow_the_stroke_and_the_mirror_and_portals_come_in_pairs() {
    let mut design = Design::from_rows(&["......", "......", "......"]);
    let (mut history, mut tools) = (History::new(&design), Tools::default());
    tools.mirror.left_right = true;
    tools.choose_tile(Tile::Arrow(Direction::Up));
    stroke(&mut tools, &mut design, &mut history, &[(0, 0), (1, 0), (1, 1)]);
    tools.choose_tile(Tile::Portal(0));
    for cells in [&[(0, 2)][..], &[(1, 2)], &[(2, 2)], &[(0, 2), (5, 2)]] {
        stroke(&mut tools, &mut design, &mut history, cells);
    }
    assert_eq!(design.rows().collect::<Vec<_>>(), [">v..v<", ".v..v.", " @&..@"]);
    tools.flip(&mut design, Mirror { left_right: false, top_bottom: true });
    assert_eq!(design.rows().last().unwrap(), ">^..^<");
}

fn cells() -> impl Strategy<Value = Cell> {
    (0..9, 0..9).prop_map(|(x, y)| Cell::new(x, y))
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn two_distant_samples_paint_a_connected_mirrored_line_undone_in_one_step(from in cells(), to in cells(), width in 9..=10) {
        let empty = Design::new(Maze::filled(width, 9, Tile::Floor));
        let (mut design, mut history) = (empty.clone(), History::new(&empty));
        Edit::Line(from, to, Tile::Wall).apply(&mut design, Mirror { left_right: true, top_bottom: false });
        prop_assert!(Regions::new(&Grid::new(&design.maze.map(|tile| tile == Tile::Wall), false)).connected(from, to));
        prop_assert!(design.rows().all(|row| row.chars().rev().eq(row.chars())));
        history.undo(&mut design);
        prop_assert_eq!(design, empty);
    }

    #[test]
    fn undo_and_redo_pass_through_every_state(changes in prop::collection::vec((cells(), 0..3), 1..20)) {
        let mut design = blank(9, 9);
        let (mut history, mut states) = (History::new(&design), vec![design.clone()]);
        for (cell, kind) in changes {
            match kind {
                0 => Edit::Line(Cell::new(0, 0), cell, Tile::Dot).apply(&mut design, Mirror::default()),
                1 => Edit::Resize(cell.x, cell.y).apply(&mut design, Mirror::default()),
                _ => design.name = Some(cell.to_string()),
            }
            history.commit(&design);
            states.push(design.clone());
        }
        states.dedup();
        for state in states.iter().rev().skip(1) {
            history.undo(&mut design);
            prop_assert_eq!(&design, state);
        }
        for state in &states[1..] {
            history.redo(&mut design);
            prop_assert_eq!(&design, state);
        }
    }
}
