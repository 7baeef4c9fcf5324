//! A maze cut into rows of marks, whose meaning is not yet known.

use crate::format::rows;
use crate::format::span::{Fatal, Span, fatal, span_of};

#[derive(Clone, Debug, Default)]
pub(super) struct Sheet {
    /// One character for each cell.
    pub(super) rows: Vec<String>,
    /// Where each row stands in the text.
    pub(super) spans: Vec<Span>,
    /// Whether the text has more between its marks, so that a column cannot be found by counting.
    pub(super) is_separated: bool,
}

impl Sheet {
    /// A row for each of `lines`, which were sliced from `text`.
    pub(super) fn of_lines(text: &str, lines: &[&str]) -> Result<Self, Fatal> {
        let spans: Vec<Span> = lines.iter().map(|line| span_of(text, line)).collect();
        rows::check_height(&spans)?;
        Ok(Self { rows: lines.iter().map(|&line| line.to_owned()).collect(), spans, is_separated: false })
    }

    /// Rows that stand nowhere in a text.
    pub(super) fn of_rows(rows: Vec<String>) -> Result<Self, Fatal> {
        let spans = vec![0..0; rows.len()];
        rows::check_height(&spans)?;
        Ok(Self { rows, spans, is_separated: true })
    }

    pub(super) fn width(&self) -> usize {
        self.rows.iter().map(|row| row.chars().count()).max().unwrap_or(0)
    }

    /// Without the spaces round each row, and without blank rows.
    pub(super) fn trimmed(self) -> Self {
        let trim = |(row, span): (String, Span)| {
            let indent = if self.is_separated { 0 } else { row.len() - row.trim_start().len() };
            (row.trim().to_owned(), span.start + indent..span.end)
        };
        let (rows, spans) =
            self.rows.into_iter().zip(self.spans).map(trim).filter(|(row, _)| !row.is_empty()).unzip();
        Self { rows, spans, is_separated: self.is_separated }
    }
}

/// The mark in a cell that stands between separators. A spreadsheet may write 1 as `1.0`.
pub(super) fn mark_in(cell: &str, span: &Span) -> Result<char, Fatal> {
    let mut letters = cell.trim().chars();
    let digit = || cell.trim().parse::<f64>().ok().filter(|number| number.fract() == 0.0 && *number >= 0.0);
    match (letters.next(), letters.next()) {
        (first, None) => Ok(first.unwrap_or(' ')),
        _ => digit().and_then(|number| char::from_digit(number as u32, 10)).ok_or_else(|| {
            let fix = "give each cell one mark or digit, and remove any row or column of headings";
            fatal(span.clone(), format!("the cell `{}` is more than one mark", cell.trim()), fix)
        }),
    }
}
