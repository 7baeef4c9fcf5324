//! The checks that a design must pass. The command, the game and the editor all run these.

use std::collections::BTreeMap;

use super::limits::{COORDINATES, DOTS, Limits, PAR_SECONDS, POINTS, SECONDS, SPEEDS, STEPS};
use super::problem::{Kind, Place, Problem, Problems, Scope};
use super::{
    Design, GhostSettings, Layout, Level, MAX_GHOSTS, MAX_SIDE, Number, Passages, Target, Tile, Wait,
    check_floor,
};
use crate::grid::{Cell, Direction};

const MOST_MARKS_LISTED: usize = 60;

/// What the checks make of a design.
#[derive(Clone, Debug)]
pub struct Checked {
    /// The level, if nothing worse than a warning is wrong with it.
    pub level: Option<Level>,
    pub problems: Problems,
}

impl Design {
    /// Runs the checks, on top of any `problems` that were found in its text. Without a name of its
    /// own, the level is called `unnamed`.
    pub fn check(&self, unnamed: &str, mut problems: Problems) -> Checked {
        let layout = Layout::new(self);
        everything(self, &layout, &mut problems);
        let name = self.title().unwrap_or(unnamed).to_owned();
        let level = problems.first_error().is_none().then(|| Level::new(name, self.clone(), layout));
        Checked { level, problems }
    }

    /// The level, if nothing worse than a warning is wrong with it.
    ///
    /// # Errors
    ///
    /// With every error and warning.
    pub fn level(&self) -> Result<Level, Problems> {
        let Checked { level, problems } = self.check("untitled", Problems::default());
        level.ok_or(problems)
    }
}

fn everything(design: &Design, layout: &Layout, problems: &mut Problems) {
    // An unknown mark may be the player, a dot or a wall, so nothing is said that would depend on it.
    let is_legible = marks(design, problems);
    if is_legible {
        contents(design, layout, problems);
        check_floor::marks(design, problems);
    }
    // While a row is out of line, so is all that follows from where its cells are.
    let is_in_line = is_legible && !problems.has(&[Kind::UnevenRow]);
    // A portal or a switch that is missing would be blamed on every dot behind it.
    if is_in_line
        && layout.player.is_some()
        && !problems.has(&[Kind::PortalUnpaired, Kind::PortalSides, Kind::NoSwitch])
    {
        reach(design, layout, problems);
    }
    if is_in_line && design.wrap {
        edges(design, layout, problems);
    }
    rules(design, problems);
    for (&number, settings) in &design.ghosts {
        ghost(number, settings, layout, problems);
        if let (Target::Patrol(routes), true) = (&settings.mind.target, is_in_line) {
            patrol(number, routes, layout, problems);
        }
    }
}

/// The checks that even `path`, `lab` and `render` need, since they decide what the grid is.
/// It reports each unknown mark once, and tells whether all are known.
pub(crate) fn marks(design: &Design, problems: &mut Problems) -> bool {
    let mut unknown: BTreeMap<char, Vec<Cell>> = BTreeMap::new();
    for cell in design.maze.cells_where(|tile| matches!(tile, Tile::Unknown(_))) {
        unknown.entry(design.maze.get(cell).unwrap_or_default().mark()).or_default().push(cell);
    }
    let is_legible = unknown.is_empty();
    for (mark, cells) in unknown.into_iter().take(MOST_MARKS_LISTED) {
        let (what, help) = match mark {
            '0' => ("`0`".to_owned(), "did you mean the letter `o`, a power pellet?"),
            '\t' => ("a tab".to_owned(), "use one space for each cell of bare floor"),
            '…' => ("`…`".to_owned(), "type three dots, in an editor that does not join them"),
            '↑' | '→' | '↓' | '←' => (format!("`{mark}`"), "arrows are typed as ^ > v <"),
            '–' | '—' => (format!("`{mark}`"), "did you mean a plain `-`, a door?"),
            '!'..='~' => (
                format!("`{mark}`"),
                "a maze is typed in # . o ~ - * P G : = ^ > v < @ & $ [ ] !, the digits 1 to 9 and spaces",
            ),
            _ => (
                format!("`{mark}` (U+{:04X})", u32::from(mark)),
                "retype it as one of # . o ~ - * P G, a digit or a plain space",
            ),
        };
        let wording = (format!("unknown mark at {}: {what}", cells[0]), help.to_owned());
        problems.0.push(Problem {
            kind: Kind::UnknownMark,
            place: Place::Cell(cells[0]),
            wording,
            count: cells.len(),
            cells,
        });
    }
    if is_legible {
        check_floor::portals(design, problems);
    }
    is_legible
}

fn contents(design: &Design, layout: &Layout, problems: &mut Problems) {
    let mut missing =
        |kind, cause: &str, fix: &str| problems.add(kind, Place::Maze, || (cause.into(), fix.into()));
    if layout.player.is_none() {
        missing(Kind::NoPlayer, "the maze has no player", "mark the player's start with `P`");
    }
    if !design.maze.any(Tile::is_food) {
        missing(Kind::NoFood, "the maze has nothing to eat", "add a dot `.` or a power pellet `o`");
    }
    for cell in design.maze.cells_where(|tile| tile == Tile::Player).skip(1) {
        problems.add(Kind::ExtraPlayer, Place::Cell(cell), || {
            (format!("a second player at {cell}"), "keep exactly one `P`".into())
        });
    }
    if let Some(&(cell, _)) = layout.ghosts.get(MAX_GHOSTS) {
        let cause = format!("the maze has {} ghosts, and the limit is {MAX_GHOSTS}", layout.ghosts.len());
        problems.add(Kind::BadValue, Place::Cell(cell), || (cause, "take some out".into()));
    }
}

fn reach(design: &Design, layout: &Layout, problems: &mut Problems) {
    let has_detours = layout.ghost_grid.has_arrows() || layout.flips.is_some();
    let reached = has_detours.then(|| Passages::of(layout).reached_from_start());
    let is_reached = |cell| {
        reached.as_ref().map_or_else(|| layout.player_reaches(cell), |all| all.get(cell) == Some(true))
    };
    let wanted = design.maze.iter().filter(|&(_, tile)| tile.is_food() || tile == Tile::Bonus);
    for (cell, tile) in wanted.filter(|&(cell, _)| !is_reached(cell)) {
        let (kind, what) = match tile {
            Tile::Bonus => (Kind::BonusOutOfReach, "bonus"),
            Tile::Pellet => (Kind::FoodOutOfReach, "pellet"),
            _ => (Kind::FoodOutOfReach, "dot"),
        };
        problems.add(kind, Place::Cell(cell), || {
            let fix = if layout.is_in_house(cell) {
                "only ghosts pass a door `-`: open another way in, or leave this floor bare"
            } else if layout.player_reaches(cell) {
                "an arrow or a gate is in the way: turn it, move a switch `!`, or leave this floor bare"
            } else {
                "open a way through the wall, or leave this floor bare"
            };
            (format!("the player cannot reach the {what} at {cell}"), fix.into())
        });
    }
    if has_detours {
        let food: Vec<Cell> =
            design.maze.cells_where(Tile::is_food).filter(|&cell| is_reached(cell)).collect();
        check_floor::traps(layout, &food, problems);
        check_floor::ways_home(layout, problems);
    }
    for &(cell, _) in layout.ghosts.iter().filter(|&&(cell, _)| !layout.reaches_player(cell)) {
        problems.add(Kind::GhostSealedIn, Place::Cell(cell), || {
            (
                format!("the ghost at {cell} can never reach the player"),
                "give it a door `-` or a gap in the wall".into(),
            )
        });
    }
}

/// Finds half a tunnel: a corridor that runs into the edge with a wall on the other side.
fn edges(design: &Design, layout: &Layout, problems: &mut Problems) {
    let area = design.maze.area();
    for cell in area
        .border()
        .filter(|&cell| layout.reaches_player(cell) && layout.ghost_grid.portal_at(cell).is_none())
    {
        for way in Direction::ALL.into_iter().filter(|&way| !area.contains(cell.ahead(way, 1))) {
            let opposite = area.nearest(cell.ahead(way.opposite(), MAX_SIDE));
            if !layout.unbarred().ghost_grid.is_walkable(opposite) {
                problems.add(Kind::OpenEdge, Place::Cell(cell), || {
                    let fix = format!("open {opposite} to make a tunnel, or close {cell} with a wall");
                    (format!("the edge is open at {cell}, with no opening opposite"), fix)
                });
            }
        }
    }
}

fn rules(design: &Design, problems: &mut Problems) {
    let mut within = |field, value: Number, limits| in_range(Scope::Rules, field, value.0, &limits, problems);
    let rules = &design.rules;
    within("player_speed", rules.player_speed, SPEEDS);
    within("ghost_speed", rules.ghost_speed, SPEEDS);
    within("fright_seconds", rules.fright_seconds, SECONDS);
    within("rush_dots", rules.rush_dots, DOTS);
    within("bonus_points", rules.bonus_points, POINTS);
    if let Some(seconds) = rules.par_seconds {
        within("par_seconds", seconds, PAR_SECONDS);
    }
    for &seconds in &rules.waves {
        within("waves", seconds, SECONDS);
    }
}

fn ghost(number: u8, settings: &GhostSettings, layout: &Layout, problems: &mut Problems) {
    if !layout.ghosts.iter().any(|&(_, placed)| placed == Some(number)) {
        problems.add(Kind::UnusedSettings, Place::GhostNumber(number), || {
            (
                format!("ghost {number} has settings but is not in the maze"),
                format!("put a `{number}` in the maze, or remove its settings"),
            )
        });
    }
    let mut within =
        |field, value: f64, limits| in_range(Scope::Ghost(number), field, value, &limits, problems);
    if let Some(speed) = settings.speed {
        within("speed", speed.0, SPEEDS);
    }
    match settings.wait {
        Some(Wait::Seconds(seconds)) => within("wait", seconds.0, SECONDS),
        Some(Wait::Dots(dots)) => within("wait", dots.into(), DOTS),
        None => {}
    }
    for coordinate in settings.corner.iter().flat_map(|corner| [corner.x, corner.y]) {
        within("corner", coordinate.into(), COORDINATES);
    }
    if let Target::Ahead(steps) | Target::Shy(steps) = settings.mind.target {
        within("target", steps.into(), STEPS);
    }
}

fn patrol(ghost: u8, routes: &[Vec<Cell>], layout: &Layout, problems: &mut Problems) {
    if routes.is_empty() || routes.iter().any(Vec::is_empty) {
        problems.add(Kind::BadValue, Place::Setting(Scope::Ghost(ghost), "target"), || {
            (
                format!("ghost {ghost} has a patrol with no cells"),
                "give it at least one route, and each route at least one cell".into(),
            )
        });
    }
    for (route, cells) in routes.iter().enumerate() {
        for (stop, &cell) in
            cells.iter().enumerate().filter(|&(_, &cell)| !layout.unbarred().ghost_grid.is_walkable(cell))
        {
            problems.add(Kind::PatrolOffFloor, Place::PatrolStop { ghost, route, stop, cell }, || {
                let area = layout.ghost_grid.area();
                let fault = if area.contains(cell) {
                    "is in a wall".to_owned()
                } else {
                    format!("is off the map, which is {}×{}", area.width(), area.height())
                };
                (
                    format!("the patrol cell {cell} {fault}"),
                    "cells are (column, row), counted from 0 at the top left".into(),
                )
            });
        }
    }
}

fn in_range(scope: Scope, field: &'static str, value: f64, limits: &Limits, problems: &mut Problems) {
    if !limits.contains(&value) {
        problems.add(Kind::BadValue, Place::Setting(scope, field), || {
            let fault = if value.is_finite() { "is out of range" } else { "is not a finite number" };
            (
                format!("`{field}` {fault}"),
                format!("use a number from {} to {}", limits.start(), limits.end()),
            )
        });
    }
}
