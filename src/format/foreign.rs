//! Other people's map formats.

use std::str::FromStr;

use super::outline::Spans;
use super::reading::Reading;
use super::rows::{self, Width};
use super::span::{Fatal, Span, fatal, span_of};
use crate::level::Problems;
use crate::level::{Design, MAX_SIDE, Tile};

/// Which of another game's marks stand for which of ours, written as `X=o,|=#`.
///
/// ```
/// use breadfirst::format::Marks;
///
/// assert!("X=o,|=#,_= ".parse::<Marks>().is_ok());
/// assert!("X=?".parse::<Marks>().is_err());
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Marks(Vec<(char, Tile)>);

impl FromStr for Marks {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let (characters, mut marks) = (text.chars().collect::<Vec<char>>(), Vec::new());
        // Read by position and not split, so that `,` and `=` can be mapped too.
        let mut rest = &characters[..];
        while !rest.is_empty() {
            let ([theirs, '=', ours, after @ ..] | ['\\' | ' ', theirs, '=', ours, after @ ..]) = rest else {
                return Err("write pairs of their mark and ours, as in 'X=o,|=#'".to_owned());
            };
            match Tile::from_mark(*ours) {
                Tile::Unknown(_) => {
                    return Err(format!(
                        "{ours:?} is not one of our marks: # . o ~ - * P G, a digit or a space"
                    ));
                }
                tile => marks.push((*theirs, tile)),
            }
            rest = after.strip_prefix(&[',']).unwrap_or(after);
        }
        Ok(Self(marks))
    }
}

pub(super) fn txt(text: &str, marks: &Marks) -> Result<Reading, Fatal> {
    grid(text, &lines(text, marks), Width::Longest, marks, Tile::from_mark)
}

pub(super) fn lay(text: &str, marks: &Marks) -> Result<Reading, Fatal> {
    let rows: Vec<&str> = lines(text, marks).into_iter().map(str::trim_start).collect();
    let mut reading = grid(text, &rows, Width::Commonest, marks, |mark| {
        if mark == '%' { Tile::Wall } else { Tile::from_mark(mark) }
    })?;
    reading.design.wrap = false;
    Ok(reading)
}

pub(super) fn map(text: &str, marks: &Marks) -> Result<Reading, Fatal> {
    const HEADER: &str =
        "a `.map` file starts with the lines `type octile`, `height 32`, `width 32` and `map`";
    let lines = lines(text, marks);
    let header_end = lines.iter().take(8).position(|line| line.trim().eq_ignore_ascii_case("map"));
    let (header, rows) =
        lines.split_at(header_end.ok_or_else(|| fatal(0..1, "the header has no `map` line", HEADER))? + 1);
    let stated = |name: &str, measure: &str| -> Result<(usize, Span), Fatal> {
        let number = (header.iter().filter_map(|line| line.trim().split_once(char::is_whitespace)))
            .find_map(|(key, number)| key.eq_ignore_ascii_case(name).then(|| number.trim()))
            .ok_or_else(|| fatal(0..1, format!("the header has no `{name}` line"), HEADER))?;
        let span = span_of(text, number);
        match number.parse() {
            Ok(cells) if cells > MAX_SIDE as usize => Err(rows::too_large(span, cells, measure)),
            Ok(cells @ 1..) => Ok((cells, span)),
            _ => Err(fatal(span, format!("the {name} is not a whole number from 1 to {MAX_SIDE}"), HEADER)),
        }
    };
    let ((height, height_span), (width, _)) = (stated("height", "tall")?, stated("width", "wide")?);
    if rows.len() != height {
        return Err(fatal(
            height_span,
            format!("the header says {height} rows, but {} follow", rows.len()),
            "make the two agree",
        ));
    }
    let mut reading =
        grid(text, rows, Width::Stated(width), marks, |mark| match mark.to_ascii_uppercase() {
            '.' | 'G' | 'S' => Tile::Floor,
            '@' | 'O' | 'T' | 'W' => Tile::Wall,
            _ => Tile::Unknown(mark),
        })?;
    reading.design.wrap = false;
    Ok(reading)
}

/// The lines, less stray spaces at their ends and blank lines above and below.
fn lines<'a>(text: &'a str, marks: &Marks) -> Vec<&'a str> {
    let is_stray =
        |letter: char| letter.is_whitespace() && marks.0.iter().all(|&(theirs, _)| theirs != letter);
    text.trim_end_matches(is_stray)
        .lines()
        .map(|line| line.trim_end_matches(is_stray))
        .skip_while(|line| line.is_empty())
        .collect()
}

fn grid(
    text: &str,
    rows: &[&str],
    width: Width,
    marks: &Marks,
    usual: impl Fn(char) -> Tile,
) -> Result<Reading, Fatal> {
    if rows.is_empty() {
        return Err(fatal(0..0, "the file has no maze in it", "type one row of the maze on each line"));
    }
    let spans = Spans { rows: rows.iter().map(|row| span_of(text, row)).collect(), ..Spans::default() };
    rows::check_height(&spans.rows)?;
    let tile_for = |mark| {
        marks.0.iter().find(|(theirs, _)| *theirs == mark).map_or_else(|| usual(mark), |&(_, ours)| ours)
    };
    let mut faults = Problems::default();
    let maze = rows::to_maze(rows, &spans.rows, width, tile_for, &mut faults)?;
    Ok(Reading { design: Design::new(maze), spans, faults })
}
