//! Cutting lines of text into cells.

use super::Marks;
use super::dialect::{self, LAYOUT, TEXT_GRIDS};
use super::sheet::{Sheet, mark_in};
use crate::format::reading::Reading;
use crate::format::span::{Fatal, fatal, span_of};

const SEPARATORS: [u8; 3] = *b",;\t";

/// A grid in any of the dialects.
pub(crate) fn read(text: &str, marks: &Marks) -> Result<Reading, Fatal> {
    dialect::read(text, sheet(text, marks)?, TEXT_GRIDS, marks)
}

/// A layout of UC Berkeley's Pac-Man course.
pub(crate) fn read_layout(text: &str, marks: &Marks) -> Result<Reading, Fatal> {
    dialect::read(text, sheet(text, marks)?, &[LAYOUT], marks)
}

fn sheet(text: &str, marks: &Marks) -> Result<Sheet, Fatal> {
    let mut lines: Vec<&str> = text.trim_matches(['\r', '\n']).lines().collect();
    if lines.len() >= 5 && lines.iter().skip(1).step_by(2).all(|line| line.is_empty()) {
        lines.retain(|line| !line.is_empty());
    }
    // Exercises often state the size above the maze, on one line or on two.
    for header in 1..lines.len().min(3) {
        let (above, maze) = lines.split_at(header);
        if let Some(stated) = numbers(&above.join(" ")).filter(|stated| stated.len() <= 2)
            && (numbers(maze[0]).is_none() || maze[0].len() != above[0].len())
            && let Ok(sheet) = cut(text, maze, marks)
            && numbers(maze[0]).is_none_or(|_| maze.get(1).is_some_and(|next| next.len() == maze[0].len()))
            && stated.iter().all(|&side| side > 1 && [sheet.rows.len(), sheet.width()].contains(&side))
        {
            return refuse_numbers(text, maze).map(|()| sheet);
        }
    }
    refuse_numbers(text, &lines)?;
    cut(text, &lines, marks)
}

/// The numbers on a line that has nothing else.
fn numbers(line: &str) -> Option<Vec<usize>> {
    let words = line.split([' ', '\t', ',', ';', 'x']).filter(|word| !word.is_empty());
    words.map(|word| word.parse().ok()).collect::<Option<Vec<_>>>().filter(|numbers| !numbers.is_empty())
}

/// Numbers above or below a walled maze would otherwise be taken for a row of ghosts.
fn refuse_numbers(text: &str, lines: &[&str]) -> Result<(), Fatal> {
    let Some(walled) = lines.iter().find(|line| line.contains(['#', '%'])) else { return Ok(()) };
    let is_stray = |line: &&&str| {
        line.starts_with(|first: char| first.is_ascii_digit())
            && line.len() != walled.len()
            && numbers(line).is_some()
    };
    match lines.iter().take(1).chain(lines.last()).find(is_stray) {
        Some(line) => Err(fatal(
            span_of(text, line),
            "this line of numbers is neither a row of the maze nor its size",
            "remove it, and give any start and goal with --from X,Y and --to X,Y",
        )),
        None => Ok(()),
    }
}

fn cut(text: &str, lines: &[&str], marks: &Marks) -> Result<Sheet, Fatal> {
    let is_stray = |letter: char| letter.is_whitespace() && marks.get(letter).is_none();
    let trimmed: Vec<&str> = lines.iter().map(|line| line.trim_end_matches(is_stray)).collect();
    let first = trimmed.iter().position(|line| !line.is_empty()).unwrap_or(0);
    let filled = first..trimmed.iter().rposition(|line| !line.is_empty()).map_or(0, |last| last + 1);

    let separates = |&separator: &u8| {
        let is_on = |line: &&str| line.trim().is_empty() || line.trim_end().contains(char::from(separator));
        marks.get(separator.into()).is_none() && !filled.is_empty() && lines.iter().all(is_on)
    };
    // NumPy writes decimals with spaces between them.
    let is_decimal = |word: &str| word.len() >= 3 && word.find('.') == Some(1) && word.parse::<f64>().is_ok();
    let has_decimals = !filled.is_empty()
        && trimmed[filled.clone()].iter().all(|line| line.contains(' ') && line.split(' ').all(is_decimal));
    if let Some(separator) = SEPARATORS.into_iter().find(separates).or(has_decimals.then_some(b' ')) {
        return split(Sheet::of_lines(text, &lines[filled])?, separator);
    }
    // Where all rows have one length, even a blank one at the edge is meant.
    let width = lines.get(first).map_or(0, |line| line.chars().count());
    let is_row = |line: &&str| line.chars().count() == width;
    let (above, below) = (lines[..first].iter().rev(), lines[filled.end.max(first)..].iter());
    let [above, below] =
        [above.copied().take_while(is_row).count(), below.copied().take_while(is_row).count()];
    let lines = &lines[first - above..filled.end.max(first) + below];
    let is_even = lines.iter().all(is_row);
    let keeps_spaces = is_even && !filled.is_empty() && !lines.iter().any(|line| line.ends_with('\t'));
    let sheet = Sheet::of_lines(text, if keeps_spaces { lines } else { &trimmed[filled] })?;
    Ok(if marks.get(' ').is_some_and(|ours| ours.mark() != ' ') { sheet } else { without_spacing(sheet) })
}

fn split(mut sheet: Sheet, separator: u8) -> Result<Sheet, Fatal> {
    let mut builder = csv::ReaderBuilder::new();
    builder.delimiter(separator).has_headers(false);
    for (row, span) in sheet.rows.iter_mut().zip(&sheet.spans) {
        let cells = builder.from_reader(row.as_bytes()).into_records().flatten().next().unwrap_or_default();
        *row = cells.iter().map(|cell| mark_in(cell, span)).collect::<Result<_, _>>()?;
    }
    // Spreadsheets add empty rows and columns below and to the right.
    while sheet.rows.pop_if(|row| row.trim().is_empty()).is_some() {
        sheet.spans.pop();
    }
    while !sheet.rows.is_empty() && sheet.rows.iter().all(|row| row.ends_with(' ')) {
        sheet.rows.iter_mut().for_each(|row| _ = row.pop());
    }
    Ok(Sheet { is_separated: true, ..sheet })
}

/// Drops the columns of spaces that stand between the cells, if there are such.
fn without_spacing(mut sheet: Sheet) -> Sheet {
    let columns = |row: &String| -> Vec<usize> {
        row.chars().enumerate().filter(|&(_, mark)| mark != ' ').map(|(column, _)| column).collect()
    };
    let top = sheet.rows.iter().map(columns).find(|columns| !columns.is_empty()).unwrap_or_default();
    let Some(&first) = top.first() else { return sheet };
    // A wider spacing shows only in a top row that is full.
    let gap = top.get(1).map_or(0, |second| second - first);
    let is_full =
        top.len() >= 3 && sheet.rows.len() >= 3 && top.windows(2).all(|pair| pair[1] - pair[0] == gap);
    let stride = if is_full && gap > 2 { gap } else { 2 };
    let is_spaced = |row: &String| columns(row).iter().all(|column| column % stride == first % stride);
    if sheet.width() > stride && sheet.rows.iter().all(is_spaced) {
        for row in &mut sheet.rows {
            *row = row.chars().skip(first % stride).step_by(stride).collect();
        }
        sheet.is_separated = true;
    }
    sheet
}
