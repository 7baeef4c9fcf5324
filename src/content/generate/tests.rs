//! The shape rules, checked on the finished tiles of many mazes.

use std::collections::HashSet;

use super::{BadSize, MIN_SIDE, generate, mirrored};
use crate::format::Draft;
use crate::grid::{Area, Cell, Direction, Grid};
use crate::level::{Design, Layout, MAX_SIDE, Maze, Rgb, Tile};
use crate::pathing::Regions;

/// The longest that a wall piece may be: five blocks and the lanes between them.
const LONGEST_PIECE: i32 = 18;
/// The most cells that a wall piece may have.
const LARGEST_PIECE: usize = 72;

fn cells_of(maze: &Maze, wanted: Tile) -> Vec<Cell> {
    maze.cells_where(|tile| tile == wanted).collect()
}

/// Generates a maze and holds it to every rule that applies at all sizes.
fn checked(seed: u64, width: i32, height: i32) -> Design {
    let design = generate(seed, width, height).unwrap();
    let (maze, layout) = (&design.maze, Layout::new(&design));
    let draft = Draft::parse("new.ron", &design.to_ron()).unwrap();
    let rules = [
        ("the size asked for", (maze.width(), maze.height()) == (width, height)),
        ("playable", design.level().is_ok()),
        ("no warnings", draft.locate(draft.check().problems).0.is_empty()),
        ("mirrored", is_mirrored(maze)),
        ("connected, with many loops", is_connected_with_loops(&layout)),
        ("no dead end", has_no_dead_end(&layout)),
        ("no open patch or diagonal touch", has_clean_corners(maze, &layout)),
        ("small wall pieces", has_small_pieces(maze)),
        ("walled in but for one or two tunnels", is_walled_with_tunnels(maze)),
        ("a central house above the starts", has_house_above_starts(maze, &layout)),
        ("a pellet towards each corner", has_spread_pellets(maze)),
    ];
    for (rule, holds) in rules {
        assert!(holds, "seed {seed} at {width}x{height} breaks \"{rule}\":\n{}", design.to_ron());
    }
    design
}

fn is_mirrored(maze: &Maze) -> bool {
    let plain = maze.map(|tile| if matches!(tile, Tile::Player | Tile::Bonus) { Tile::Floor } else { tile });
    plain.iter().all(|(cell, tile)| plain.get(mirrored(cell, maze.width())) == Some(tile))
}

fn corridors(layout: &Layout) -> &[Cell] {
    layout.player_regions.reachable_from(layout.player.unwrap())
}

fn is_connected_with_loops(layout: &Layout) -> bool {
    let cells = corridors(layout);
    let links = cells.iter().map(|&cell| layout.player_grid.exits(cell).count()).sum::<usize>() / 2;
    let loops = links + 1 - cells.len();
    layout.ghost_grid.cells().iter().all(|&cell| layout.reaches_player(cell)) && loops > cells.len() / 30
}

fn has_no_dead_end(layout: &Layout) -> bool {
    corridors(layout).iter().all(|&cell| layout.player_grid.exits(cell).count() >= 2)
}

fn has_clean_corners(maze: &Maze, layout: &Layout) -> bool {
    maze.area().cells().all(|Cell { x, y }| {
        let square = [(x, y), (x + 1, y), (x, y + 1), (x + 1, y + 1)].map(|(x, y)| Cell::new(x, y));
        let open = square.map(|cell| layout.player_reaches(cell));
        !matches!(open, [true, true, true, true] | [true, false, false, true] | [false, true, true, false])
    })
}

fn has_small_pieces(maze: &Maze) -> bool {
    let walls = Grid::new(&maze.map(|tile| tile == Tile::Wall), false);
    let pieces = Regions::new(&walls);
    let mut firsts = walls.cells().iter().filter(|&&cell| pieces.reachable_from(cell)[0] == cell);
    firsts.all(|&first| {
        let piece = pieces.reachable_from(first);
        let bounds = piece.iter().copied().fold(Area::between(first, first), Area::including);
        let is_outer_wall = bounds.min.x == 0 || bounds.max.x == maze.width() - 1;
        is_outer_wall
            || (piece.len() <= LARGEST_PIECE && bounds.width().max(bounds.height()) <= LONGEST_PIECE)
    })
}

fn is_walled_with_tunnels(maze: &Maze) -> bool {
    let on_edge = |cell: Cell| Direction::ALL.iter().any(|&way| maze.get(cell.ahead(way, 1)).is_none());
    let openings: Vec<_> = maze.iter().filter(|&(cell, tile)| tile != Tile::Wall && on_edge(cell)).collect();
    matches!(openings.len(), 2 | 4)
        && openings.iter().all(|&(cell, tile)| tile == Tile::Slow && [0, maze.width() - 1].contains(&cell.x))
}

fn has_house_above_starts(maze: &Maze, layout: &Layout) -> bool {
    let middle = Cell::new(maze.width() / 2, maze.height() / 2);
    let is_at_home = |ghost: Cell| layout.is_in_house(ghost) && ghost.distance_squared(middle) <= 25;
    let (ghosts, starts) = (cells_of(maze, Tile::Ghost(None)), [Tile::Bonus, Tile::Player]);
    let is_below = |start: Cell| layout.player_reaches(start) && start.y > ghosts[0].y;
    ghosts.len() == 4
        && ghosts.iter().copied().all(is_at_home)
        && starts.iter().all(|&tile| matches!(cells_of(maze, tile)[..], [start] if is_below(start)))
}

fn has_spread_pellets(maze: &Maze) -> bool {
    let pellets = cells_of(maze, Tile::Pellet);
    pellets.len() == 4
        && pellets[1].x - pellets[0].x > maze.width() / 2
        && pellets[2].y - pellets[0].y > maze.height() / 3
}

#[test]
fn a_thousand_mazes_obey_the_rules_and_differ() {
    let mut outlines = HashSet::new();
    for seed in 0..1000 {
        let design = checked(seed, 32, 32);
        let (layout, dots) = (Layout::new(&design), cells_of(&design.maze, Tile::Dot).len());
        assert!((260..=360).contains(&dots), "seed {seed} has {dots} dots");
        let spare = cells_of(&design.maze, Tile::Floor).into_iter().filter(|&cell| layout.is_in_house(cell));
        assert!(spare.count() >= 2, "seed {seed} has no room for six ghosts");
        assert!(outlines.insert(design.maze.map(Tile::admits_player)), "seed {seed} repeats a maze");
    }
}

#[test]
fn every_small_size_obeys_the_rules() {
    for Cell { x: width, y: height } in
        Area::between(Cell::new(MIN_SIDE, MIN_SIDE), Cell::new(40, 40)).cells()
    {
        for round in 0..3 {
            checked((round * 10_000 + width * 100 + height) as u64, width, height);
        }
    }
}

#[test]
fn large_and_lopsided_sizes_obey_the_rules() {
    for (width, height) in [(MIN_SIDE, MAX_SIDE), (MAX_SIDE, MIN_SIDE), (MAX_SIDE - 1, 22), (200, 151)] {
        checked(u64::MAX, width, height);
    }
}

#[test]
fn sizes_out_of_range_are_refused() {
    for (width, height) in [(4, 32), (32, 4), (1025, 32), (32, 1025), (0, 0), (i32::MIN, i32::MAX)] {
        assert_eq!(generate(0, width, height), Err(BadSize { width, height }));
    }
    assert_eq!(
        generate(0, 4, 40).unwrap_err().to_string(),
        "cannot generate a maze of 4x40: sizes run from 5x5 to 1024x1024"
    );
}

/// People share seeds, so a change that alters this maze alters theirs.
#[test]
fn a_seed_always_gives_the_same_maze() {
    let maze = Design::from_rows(&[
        "######################",
        "#.........##.........#",
        "#.#.#####.##.#####.#.#",
        "#.#.#####.##.#####.#.#",
        "#o#................#o#",
        "#.####.########.####.#",
        "#.####.########.####.#",
        "#.#...          ...#.#",
        "#.#.## ###--### ##.#.#",
        "#.#.## #      # ##.#.#",
        "#...## # GGGG # ##...#",
        "###.## #      # ##.###",
        "###.## ######## ##.###",
        "~~~...    *     ...~~~",
        "###.##.########.##.###",
        "###.##.########.##.###",
        "#...##....P ....##...#",
        "#o#######.##.#######o#",
        "#.#######.##.#######.#",
        "#.........##.........#",
        "######################",
    ]);
    let pinned = Design { name: Some("Crusty Ginger Pretzel".into()), color: Rgb::hex(0x7d_74_ff), ..maze };
    assert_eq!(generate(1, 22, 21), Ok(pinned));
}

#[test]
fn every_extra_is_there_at_every_size_and_breaks_no_check() {
    use super::{Extra, add_extras};
    let kinds: [(Extra, fn(Tile) -> bool); 4] = [
        (Extra::Costs, |tile| matches!(tile, Tile::Costly(_))),
        (Extra::Arrows, |tile| matches!(tile, Tile::Arrow(_))),
        (Extra::Portals, |tile| matches!(tile, Tile::Portal(_))),
        (Extra::Gates, Tile::is_gate),
    ];
    for seed in 0..600 {
        let side = |step: u64| MIN_SIDE + (seed / step % 40) as i32;
        let mut design = generate(seed, side(1), side(7)).unwrap();
        let is_asked = |place: usize| (seed % 15 + 1) >> place & 1 == 1;
        let asked: Vec<Extra> = (0..4).filter(|&place| is_asked(place)).map(|place| kinds[place].0).collect();
        add_extras(&mut design, seed, &asked);
        let problems = design.check("", crate::level::Problems::default()).problems;
        assert!(problems.0.is_empty(), "{problems:?}\n{}", design.to_ron());
        for (place, (extra, is_its)) in kinds.into_iter().enumerate() {
            assert_eq!(design.maze.any(is_its), is_asked(place), "{extra:?} in\n{}", design.to_ron());
        }
    }
}

#[test]
fn a_small_grid_is_a_level_in_which_every_cell_reaches_every_other() {
    for (seed, (width, height)) in
        (0..400).zip([(5, 5), (7, 5), (5, 14), (14, 14), (60, 6)].into_iter().cycle())
    {
        let mut design = generate(seed, width, height).unwrap();
        let walls = design.maze.cells_where(|tile| tile == Tile::Wall).count() as i32;
        assert!(walls * 6 >= width * height && design.format_version() == 1, "{seed}");
        for extras in [&[][..], &[super::Extra::Costs, super::Extra::Arrows]] {
            super::add_extras(&mut design, seed, extras);
            assert_eq!(crate::pathing::unreachable_pair(&design.ghost_grid()), None, "{seed}");
            assert_eq!(design.level().unwrap().ghosts.len(), 1);
        }
    }
}
