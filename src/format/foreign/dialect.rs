//! What the marks of other people's mazes mean: one table, and a refusal where no row of it fits.

use std::collections::BTreeMap;

use super::Marks;
use super::sheet::Sheet;
use crate::format::outline::Spans;
use crate::format::reading::Reading;
use crate::format::rows::{self, Width};
use crate::format::span::{Fatal, fatal};
use crate::grid::Cell;
use crate::level::{Place, Problems, Tile};

#[derive(Clone, Copy)]
pub(super) struct Dialect {
    /// Its marks, in either letter case, each group with our mark for it.
    pub(super) marks: &'static [(&'static str, char)],
    /// Whether all other marks mean what ours do.
    pub(super) shares_our_marks: bool,
    pub(super) has_costs: bool,
    /// The marks of a goal, which is played as a dot.
    pub(super) goals: &'static str,
    /// What must hold besides every mark being known.
    pub(super) fits: fn(&Census) -> bool,
    /// Unless it is [`Width::Longest`], spaces round a row are a margin and no floor.
    pub(super) width: Width,
}

/// The first that fits is taken.
pub(super) const TEXT_GRIDS: &[Dialect] = &[OURS, PUZZLE, LAYOUT_BY_ITS_MARKS, ONES_AND_ZEROS];

const OURS: Dialect = Dialect {
    marks: &[],
    shares_our_marks: true,
    has_costs: false,
    goals: "",
    fits: |_| true,
    width: Width::Longest,
};
const PUZZLE: Dialect = Dialect {
    marks: &[("#", '#'), (" .", ' '), ("AS", 'P'), ("BEFG", '.')],
    shares_our_marks: false,
    goals: "BEFG",
    fits: |census| {
        matches!(["A", "B", "S", "EFG"].map(|marks| census.count(marks)), [1, 1, 0, 0] | [0, 0, 1, 1])
    },
    ..OURS
};
pub(super) const LAYOUT: Dialect = Dialect { marks: &[("%", '#')], width: Width::First, ..OURS };
const LAYOUT_BY_ITS_MARKS: Dialect =
    Dialect { fits: |census| census.count("%") > 0 && census.count("#") == 0, ..LAYOUT };
const ONES_AND_ZEROS: Dialect = Dialect {
    marks: &[("1", '#'), ("0", ' '), ("PS", 'P'), ("CEF", '.')],
    shares_our_marks: false,
    goals: "EF",
    fits: |census| census.count("01") * 10 > census.cells,
    width: Width::Commonest,
    ..OURS
};
/// The digits from 2 up are costs besides.
const COSTS: Dialect = Dialect {
    marks: &[("0#", '#'), ("1", ' '), ("APS", 'P'), ("BEFG", '.')],
    goals: "BEFG",
    has_costs: true,
    fits: |_| true,
    ..ONES_AND_ZEROS
};

pub(super) const BENCHMARK: Dialect =
    Dialect { marks: &[(".GS", ' '), ("@OTW", '#')], shares_our_marks: false, ..OURS };

impl Dialect {
    pub(super) fn tile(&self, mark: char) -> Option<Tile> {
        if self.has_costs && ('2'..='9').contains(&mark) {
            return Some(Tile::Costly(mark as u8 - b'0'));
        }
        let own = self.marks.iter().find(|(theirs, _)| theirs.contains(mark.to_ascii_uppercase()));
        let ours = own.map(|&(_, ours)| ours).or(self.shares_our_marks.then_some(mark));
        // Other people's grids use the marks of special floor for other things.
        ours.map(Tile::from_mark).filter(|tile| !matches!(tile, Tile::Unknown(_)) && !tile.is_special())
    }

    /// The marks that it cannot be trusted with, and that the user has not explained.
    fn unknown(&self, census: &Census, marks: &Marks) -> Vec<char> {
        let has_walls = census.count("#") > 0 || !self.marks.is_empty();
        // With no `#`, a mark that is everywhere is more likely a wall than what it is to us.
        let is_suspect = |mark: char| {
            let is_crowd =
                |kind: &str, least| census.count(kind) * 10 > census.cells && census.count(kind) >= least;
            match mark.to_ascii_uppercase() {
                '1'..='9' => is_crowd("0123456789", 1),
                mark @ ('*' | '-' | '~' | 'O' | 'G') => is_crowd(&mark.to_string(), 8),
                _ => false,
            }
        };
        let is_unknown = |&mark: &char| self.tile(mark).is_none() || (!has_walls && is_suspect(mark));
        census.counts.keys().copied().filter(|&mark| marks.get(mark).is_none()).filter(is_unknown).collect()
    }
}

/// How often each mark occurs, margins aside.
pub(super) struct Census {
    counts: BTreeMap<char, usize>,
    cells: usize,
}

impl Census {
    fn of(sheet: &Sheet) -> Self {
        let mut counts = BTreeMap::new();
        for mark in sheet.rows.iter().flat_map(|row| row.trim_matches(' ').chars()) {
            *counts.entry(mark).or_default() += 1;
        }
        Self { counts, cells: sheet.rows.iter().map(|row| row.chars().count()).sum() }
    }

    fn count(&self, marks: &str) -> usize {
        let wanted = self.counts.iter().filter(|(mark, _)| marks.contains(mark.to_ascii_uppercase()));
        wanted.map(|(_, count)| count).sum()
    }
}

/// Reads `sheet`, which was cut from `text`, in the first of `dialects` that fits.
pub(super) fn read(text: &str, sheet: Sheet, dialects: &[Dialect], marks: &Marks) -> Result<Reading, Fatal> {
    let census = Census::of(&sheet);
    let dialects = if marks.reads_costs { &[COSTS] } else { dialects };
    let candidates = dialects.iter().filter(|dialect| (dialect.fits)(&census));
    let nearest = candidates
        .map(|dialect| (dialect, dialect.unknown(&census, marks)))
        .min_by_key(|(_, unknown)| unknown.len());
    let (dialect, unknown) = nearest.unwrap_or((&OURS, Vec::new()));

    let Sheet { rows, spans, is_separated } =
        if dialect.width == Width::Longest { sheet } else { sheet.trimmed() };
    let spans = Spans { rows: spans, is_separated, ..Spans::default() };
    let cells_marked = |is_wanted: &dyn Fn(char) -> bool| -> Vec<Cell> {
        let cells = (0..)
            .zip(&rows)
            .flat_map(|(y, row)| (0..).zip(row.chars()).map(move |(x, mark)| (Cell::new(x, y), mark)));
        cells.filter(|&(_, mark)| is_wanted(mark)).map(|(cell, _)| cell).take(2).collect()
    };
    if !unknown.is_empty() {
        let cell =
            cells_marked(&|mark| unknown.binary_search(&mark).is_ok()).first().copied().unwrap_or_default();
        // A mark that fills the top row, where no other is a wall, most likely is.
        let wall = rows[0]
            .chars()
            .next()
            .filter(|&first| census.count("#%") == 0 && rows[0].chars().all(|mark| mark == first));
        let (cause, mut fix) = refusal(&unknown, wall, marks);
        if cell.y == 0 && rows.get(1).is_some_and(|next| next.chars().count() != rows[0].chars().count()) {
            fix = format!("remove any title or code around the rows; if there is none, {fix}");
        }
        if census.count("23456789") * 10 > census.cells && !marks.reads_costs {
            fix = format!("if each digit is its cell's cost, add --costs; if not, {fix}");
        }
        return Err((spans.find(text, &Place::Cell(cell)), (cause, fix)));
    }
    if rows.iter().all(String::is_empty) {
        return Err(fatal(0..0, "the file has no maze in it", "type one row of the maze on each line"));
    }

    let is_goal = |mark: char| match marks.get(mark) {
        Some(given) => given == Tile::Dot,
        None => dialect.goals.contains(mark.to_ascii_uppercase()),
    };
    let may_have_goal = !dialect.goals.is_empty() || marks.pairs().next().is_some();
    let goal = match may_have_goal.then(|| cells_marked(&is_goal)).as_deref() {
        Some(&[goal]) => Some(goal),
        _ => None,
    };
    let tile = |mark| marks.get(mark).or_else(|| dialect.tile(mark)).unwrap_or_default();
    let mut faults = Problems::default();
    let maze = rows::to_maze(&rows, &spans.rows, dialect.width, tile, &mut faults)?;
    let is_guess = marks.get('1').is_none() && dialect.tile('1') == Some(Tile::Wall);
    let note = is_guess.then(|| {
        "`1` is read as wall and `0` as floor; for the other way round, add --marks '1= ,0=#'".to_owned()
    });
    Ok(Reading { spans, faults, goal, notes: note.into_iter().collect(), ..Reading::of_maze(maze) })
}

fn refusal(unknown: &[char], wall: Option<char>, given: &Marks) -> (String, String) {
    const MOST_LISTED: usize = 60;
    let listed = || unknown.iter().take(MOST_LISTED);
    let name = |&mark: &char| {
        if mark.is_ascii_graphic() || mark == ' ' {
            format!("`{mark}`")
        } else {
            format!("`{mark}` (U+{:04X})", u32::from(mark))
        }
    };
    let names: Vec<String> = listed().map(name).collect();
    let pairs: Vec<String> = given
        .pairs()
        .chain(listed().map(|&mark| (mark, if Some(mark) == wall { '#' } else { '?' })))
        .map(|(theirs, ours)| format!("{theirs}={ours}"))
        .collect();
    (
        format!(
            "unknown mark{} in this maze: {}",
            if unknown.len() > 1 { "s" } else { "" },
            names.join(", ")
        ),
        format!(
            "add --marks '{}'{}: # is a wall, a space is floor, P is the start and . is the goal or a dot",
            pairs.join(",").replace('\'', r"'\''"),
            if pairs.iter().any(|pair| pair.ends_with('?')) { " with each ? replaced" } else { "" }
        ),
    )
}
