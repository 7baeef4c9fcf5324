//! The checks on costs, arrows, portals, gates and switches.

use super::problem::{Kind, Place, Problems};
use super::{Design, Layout, Passages, Tile};
use crate::grid::{Board, Cell, Direction};
use crate::pathing::{Search, Visit};

/// Finds portals that lead nowhere. Until they are mended, it is in doubt what the grid is.
pub(super) fn portals(design: &Design, problems: &mut Problems) {
    let maze = &design.maze;
    let all: Vec<Cell> = maze.cells_where(|tile| matches!(tile, Tile::Portal(_))).collect();
    for tile in (0..Tile::PORTAL_PAIRS).map(Tile::Portal) {
        let cells: Vec<Cell> = all.iter().copied().filter(|&cell| maze.get(cell) == Some(tile)).collect();
        let mark = tile.mark();
        if let [cell] = cells[..] {
            problems.add(Kind::PortalUnpaired, Place::Cell(cell), || {
                let fix = format!("put a second `{mark}` at the end of a dead end, or take this one out");
                (format!("the portal `{mark}` at {cell} has no twin"), fix)
            });
        }
        for &cell in cells.iter().skip(2) {
            problems.add(Kind::PortalUnpaired, Place::Cell(cell), || {
                let cause = format!("the portal `{mark}` at {cell} is one of {}", cells.len());
                (cause, "keep exactly two of each mark: there are three pairs, `@`, `&` and `$`".into())
            });
        }
    }
    for cell in all.into_iter().filter(|&cell| maze.portal(cell, design.wrap).is_none()) {
        problems.add(Kind::PortalSides, Place::Cell(cell), || {
            let sides: Vec<&str> = maze.open_sides(cell, design.wrap).map(Direction::name).collect();
            let fault = if sides.is_empty() {
                "has no open side".to_owned()
            } else {
                format!("has {} open sides: {}", sides.len(), sides.join(", "))
            };
            (format!("the portal at {cell} {fault}"), "give it walls on exactly three sides".into())
        });
    }
}

/// Finds what is wrong with the other marks, wherever the player is.
pub(super) fn marks(design: &Design, problems: &mut Problems) {
    let maze = &design.maze;
    let has_switch = || maze.any(|tile| tile == Tile::Switch);
    if let Some(cell) = maze.cells_where(Tile::is_gate).next().filter(|_| !has_switch()) {
        problems.add(Kind::NoSwitch, Place::Cell(cell), || {
            let fix = "put a switch `!` where the player can step on it, or take the gates out";
            (format!("the gate at {cell} has no switch"), fix.into())
        });
    }
    let has_no_mark = |tile| matches!(tile, Tile::Costly(_)) && ![Tile::FLOUR, Tile::SYRUP].contains(&tile);
    for cell in maze.cells_where(has_no_mark) {
        problems.add(Kind::BadValue, Place::Cell(cell), || {
            let fix = "a level's floor costs 1, 2 or 4; other costs are for `path` and `lab`";
            (format!("the cell {cell} costs {}", maze.get(cell).unwrap_or_default().mark()), fix.into())
        });
    }
}

/// Finds a state that the player can get into, and from which one of `food` cannot be reached.
pub(super) fn traps(layout: &Layout, food: &[Cell], problems: &mut Problems) {
    let passages = Passages::of(layout);
    let Some((start, &first)) = layout.player.zip(food.first()) else { return };
    // If every state leads to the first dot, and that dot to all others, every state leads to all. So a few
    // searches do, where one from each state would take minutes on a large maze.
    let landings = [false, true].map(|is_flipped| passages.state(first, is_flipped));
    let mut trap = state_cut_off(passages, start, &landings).map(|state| (state, first));
    for landing in landings {
        if trap.is_none() && leads_to(passages, start, landing) {
            let reached = passages.reached_from(landing);
            if let Some(&missed) = food.iter().find(|&&dot| reached.get(dot) == Some(false)) {
                let goals = [false, true].map(|is_flipped| passages.state(missed, is_flipped));
                trap = state_cut_off(passages, start, &goals).map(|state| (state, missed));
            }
        }
    }
    let Some((state, dot)) = trap else { return };
    let cell = passages.cell(state);
    problems.add(Kind::Trap, Place::Cell(cell), || {
        let (gates, fix) = match (layout.flips.is_some(), passages.is_flipped(state)) {
            (false, _) => ("", "open a way back, or turn an arrow round"),
            (_, false) => {
                (" with the gates as they start", "open a way back, or put a switch `!` on this side")
            }
            (_, true) => (" with the gates flipped", "open a way back, or put a switch `!` on this side"),
        };
        (format!("once at {cell}{gates}, the player can never reach the dot at {dot}"), fix.into())
    });
}

fn leads_to(passages: Passages<'_>, start: Cell, goal: Cell) -> bool {
    let until_goal = |cell| if cell == goal { Visit::Stop } else { Visit::Expand };
    Search::default().explore(passages.grid(), start, |reached| until_goal(reached.cell)).is_some()
}

/// The state nearest to `start` that leads to none of `goals`.
fn state_cut_off(passages: Passages<'_>, start: Cell, goals: &[Cell]) -> Option<Cell> {
    let (grid, mut search) = (passages.grid(), Search::default());
    let mut is_safe = Board::filled(grid.area().width(), grid.area().height(), false);
    for &goal in goals {
        search.explore_back(grid, goal, |reached| {
            is_safe.set(reached.cell, true);
            Visit::Expand
        });
    }
    let until_unsafe = |state| if is_safe.get(state) == Some(true) { Visit::Expand } else { Visit::Stop };
    search.explore(grid, start, |reached| until_unsafe(reached.cell)).map(|reached| reached.cell)
}

/// Finds a place that a ghost can get to, and from which it could not get home once eaten.
pub(super) fn ways_home(layout: &Layout, problems: &mut Problems) {
    let (grid, mut search) = (&layout.unbarred().ghost_grid, Search::default());
    let mut leads_home = layout.maze().map(|_| None);
    let mut is_sound = layout.maze().map(|_| false);
    for (index, &(home, _)) in layout.ghosts.iter().enumerate() {
        // Within one ghost's sound range, every cell leads to every other.
        if is_sound.get(home) == Some(true) {
            continue;
        }
        search.explore_back(grid, home, |reached| {
            leads_home.set(reached.cell, Some(index));
            Visit::Expand
        });
        let lost = search.explore(grid, home, |reached| {
            is_sound.set(reached.cell, true);
            if leads_home.get(reached.cell) == Some(Some(index)) { Visit::Expand } else { Visit::Stop }
        });
        if let Some(cell) = lost.map(|lost| lost.cell) {
            return problems.add(Kind::NoWayHome, Place::Cell(cell), || {
                let fix = "open a way back for ghosts, such as a door `-`, or turn an arrow round";
                (format!("a ghost that is eaten at {cell} cannot get home to {home}"), fix.into())
            });
        }
    }
}
