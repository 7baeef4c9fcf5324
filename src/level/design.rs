//! What a level file says, as plain data that has not been checked.

use std::collections::BTreeMap;

use super::{Maze, Mind, Number, Rgb, SearchKind, Tile, Venue, Wait};
use crate::grid::Cell;

/// Everything that a level file says. Any of it may be wrong: see [`Design::check`].
#[derive(Clone, Debug, PartialEq)]
pub struct Design {
    pub name: Option<String>,
    pub author: Option<String>,
    pub hint: Option<String>,
    pub wrap: bool,
    pub color: Rgb,
    pub place: Venue,
    pub maze: Maze,
    /// The settings for each number that ghosts are marked with.
    pub ghosts: BTreeMap<u8, GhostSettings>,
    pub rules: RuleSettings,
}

impl Design {
    /// The core design on `maze`: every setting is left at its default.
    pub fn new(maze: Maze) -> Self {
        Self {
            name: None,
            author: None,
            hint: None,
            wrap: true,
            color: Rgb::hex(0x4d_8d_ff),
            place: Venue::default(),
            maze,
            ghosts: BTreeMap::new(),
            rules: RuleSettings::default(),
        }
    }

    /// The core design on a maze typed as rows. Short rows are padded with floor.
    pub fn from_rows(rows: &[&str]) -> Self {
        let rows: Vec<Vec<Tile>> =
            rows.iter().map(|row| row.chars().map(Tile::from_mark).collect()).collect();
        let width = rows.iter().map(Vec::len).max().unwrap_or(0);
        Self::new(Maze::from_tiles(&rows, width, Tile::Floor))
    }

    /// Its `name`, unless that is blank.
    pub fn title(&self) -> Option<&str> {
        filled_in(self.name.as_ref())
    }

    /// Its `author`, unless that is blank.
    pub fn credit(&self) -> Option<&str> {
        filled_in(self.author.as_ref())
    }

    /// Its `hint`, unless that is blank.
    pub fn advice(&self) -> Option<&str> {
        filled_in(self.hint.as_ref())
    }

    /// The oldest version of the level format that can hold it.
    pub fn format_version(&self) -> u32 {
        let needs_second = self.place != Venue::default()
            || self
                .ghosts
                .values()
                .any(|ghost| matches!(ghost.mind.search, SearchKind::Dijkstra | SearchKind::Bidirectional))
            || self.maze.any(Tile::is_special);
        if needs_second { 2 } else { 1 }
    }

    /// The maze's rows as they are typed.
    pub fn rows(&self) -> impl Iterator<Item = String> {
        self.maze.rows().map(|row| row.iter().map(|tile| tile.mark()).collect())
    }
}

pub(super) fn filled_in(text: Option<&String>) -> Option<&str> {
    text.map(String::as_str).filter(|text| !text.trim().is_empty())
}

impl Maze {
    /// A maze of `rows`, each cut or padded to `width`.
    pub(crate) fn from_tiles(rows: &[Vec<Tile>], width: usize, padding: Tile) -> Self {
        Self::from_fn(width as i32, rows.len() as i32, |cell| {
            rows[cell.y as usize].get(cell.x as usize).copied().unwrap_or(padding)
        })
    }
}

/// What a file says about the ghosts marked with one number.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct GhostSettings {
    pub name: Option<String>,
    pub color: Option<Rgb>,
    pub mind: Mind,
    pub speed: Option<Number>,
    pub wait: Option<Wait>,
    pub corner: Option<Cell>,
}

/// What a file says under `rules`.
#[derive(Clone, Debug, PartialEq)]
pub struct RuleSettings {
    pub player_speed: Number,
    pub ghost_speed: Number,
    pub fright_seconds: Number,
    pub waves: Vec<Number>,
    pub rush_dots: Number,
    pub bonus_points: Number,
    pub par_seconds: Option<Number>,
}

impl Default for RuleSettings {
    fn default() -> Self {
        Self {
            player_speed: Number(80.0),
            ghost_speed: Number(75.0),
            fright_seconds: Number(6.0),
            waves: Vec::new(),
            rush_dots: Number(0.0),
            bonus_points: Number(100.0),
            par_seconds: None,
        }
    }
}
