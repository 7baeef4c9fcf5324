//! A JSON array of rows.

use serde_json::Value;

use super::Marks;
use super::dialect::{self, TEXT_GRIDS};
use super::sheet::{Sheet, mark_in};
use crate::format::reading::Reading;
use crate::format::span::{Fatal, fatal};

const EXAMPLE: &str = r##"write one array of rows, such as ["#P.#", "#..#"] or [[1, 0], [0, 0]]"##;

pub(crate) fn read(text: &str, marks: &Marks) -> Result<Reading, Fatal> {
    let rows: Vec<Value> = serde_json::from_str(text).map_err(|error| {
        let line_start: usize =
            text.split_inclusive('\n').take(error.line().saturating_sub(1)).map(str::len).sum();
        let at = (line_start + error.column().saturating_sub(1)).min(text.len());
        fatal(at..at + 1, format!("this is no JSON array of rows: {error}"), EXAMPLE)
    })?;
    let cell =
        |cell: &Value| mark_in(&cell.as_str().map_or_else(|| cell.to_string(), str::to_owned), &(0..0));
    let row = |row: Value| match row {
        Value::String(marks) => Ok(marks),
        Value::Array(cells) => cells.iter().map(cell).collect(),
        other => Err(fatal(0..0, format!("`{other}` is not a row"), EXAMPLE)),
    };
    let rows = rows.into_iter().map(row).collect::<Result<_, _>>()?;
    dialect::read(text, Sheet::of_rows(rows)?, TEXT_GRIDS, marks)
}
