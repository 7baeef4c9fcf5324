//! Rows of marks to a maze, for every format.

use super::span::{Fatal, Span, fatal};
use crate::grid::Cell;
use crate::level::{Kind, Place, Problems};
use crate::level::{MAX_SIDE, Maze, Tile};

/// How wide a maze is taken to be.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Width {
    /// That of most rows, so that the odd one out gets the blame.
    Commonest,
    /// That of the longest row. The others are padded with floor.
    Longest,
    /// That of the first row. Longer ones are cut to it.
    First,
    Stated(usize),
}

/// Refuses too many rows, before any time is spent on them.
pub(super) fn check_height(spans: &[Span]) -> Result<(), Fatal> {
    match spans.get(MAX_SIDE as usize) {
        Some(span) => Err(too_large(span.clone(), spans.len(), "tall")),
        None => Ok(()),
    }
}

pub(super) fn too_large(span: Span, cells: usize, measure: &str) -> Fatal {
    fatal(
        span,
        format!("the maze is {cells} cells {measure}, and the limit is {MAX_SIDE}"),
        "make it smaller",
    )
}

pub(super) fn to_maze(
    rows: &[impl AsRef<str>],
    spans: &[Span],
    width: Width,
    tile_for: impl Fn(char) -> Tile,
    faults: &mut Problems,
) -> Result<Maze, Fatal> {
    let tiles: Vec<Vec<Tile>> =
        rows.iter().map(|row| row.as_ref().chars().map(&tile_for).collect()).collect();
    let lengths = || tiles.iter().map(Vec::len);
    if let Some((length, span)) = lengths().zip(spans).find(|(length, _)| *length > MAX_SIDE as usize) {
        return Err(too_large(span.clone(), length, "wide"));
    }
    let cuts_long_rows = width == Width::First;
    let width = match width {
        Width::Longest => return Ok(Maze::from_tiles(&tiles, lengths().max().unwrap_or(0), Tile::Floor)),
        Width::Commonest => lengths()
            .rev()
            .max_by_key(|&length| (length > 0, lengths().filter(|&other| other == length).count()))
            .unwrap_or(0),
        Width::First => lengths().next().unwrap_or(0),
        Width::Stated(width) => width,
    };
    for (y, row) in tiles
        .iter()
        .enumerate()
        .filter(|(_, row)| row.len() < width || (row.len() > width && !cuts_long_rows))
    {
        // A tab or an ellipsis explains the length, and gets a better message as an unknown mark.
        if !row.iter().take(width).any(|tile| tile.stands_for_several()) {
            faults.add(
                Kind::UnevenRow,
                Place::Cell(Cell::new(row.len().min(width) as i32, y as i32)),
                || {
                    let fix = if row.len() < width {
                        format!("add {}", width - row.len())
                    } else {
                        format!("take out {}", row.len() - width)
                    };
                    (
                        format!("row {y} has {} cells, but the maze is {width} wide", row.len()),
                        format!("{fix}: all rows must be the same length"),
                    )
                },
            );
        }
    }
    Ok(Maze::from_tiles(&tiles, width, Tile::Wall))
}
