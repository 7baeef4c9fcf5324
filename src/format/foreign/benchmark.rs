//! The `.map` files of the Moving AI benchmarks.

use super::Marks;
use super::dialect::{self, BENCHMARK, Dialect};
use super::sheet::Sheet;
use crate::format::reading::Reading;
use crate::format::rows::{Width, too_large};
use crate::format::span::{Fatal, Span, fatal, span_of};
use crate::level::MAX_SIDE;

const HEADER: &str = "a `.map` file starts with the lines `type octile`, `height 32`, `width 32` and `map`; \
    a bare grid needs another extension";

pub(crate) fn read(text: &str, marks: &Marks) -> Result<Reading, Fatal> {
    let lines: Vec<&str> = text.trim().lines().map(str::trim).filter(|line| !line.is_empty()).collect();
    let header_end = lines.iter().take(8).position(|line| line.eq_ignore_ascii_case("map"));
    let (header, rest) =
        lines.split_at(header_end.ok_or_else(|| fatal(0..1, "the header has no `map` line", HEADER))? + 1);
    let stated = |name: &str, measure: &str| -> Result<(usize, Span), Fatal> {
        let number = (header.iter().filter_map(|line| line.split_once(char::is_whitespace)))
            .find_map(|(key, number)| key.eq_ignore_ascii_case(name).then(|| number.trim()))
            .ok_or_else(|| fatal(0..1, format!("the header has no `{name}` line"), HEADER))?;
        let span = span_of(text, number);
        match number.parse() {
            Ok(cells) if cells > MAX_SIDE as usize => Err(too_large(span, cells, measure)),
            Ok(cells @ 1..) => Ok((cells, span)),
            _ => Err(fatal(span, format!("the {name} is not a whole number from 1 to {MAX_SIDE}"), HEADER)),
        }
    };
    let (height, height_span) = stated("height", "tall")?;
    let (width, _) = stated("width", "wide")?;
    // Text below the rows is a note, unless it is more of the map than the header owns up to.
    let is_row =
        |line: &&&str| line.len() == width && line.chars().all(|mark| BENCHMARK.tile(mark).is_some());
    let count = rest.len().min(height) + rest.iter().skip(height).take_while(is_row).count();
    if count != height {
        let cause = format!("the header says {height} rows, but {count} follow");
        return Err(fatal(height_span, cause, "make the two agree"));
    }
    let sheet = Sheet::of_lines(text, &rest[..height])?;
    dialect::read(text, sheet, &[Dialect { width: Width::Stated(width), ..BENCHMARK }], marks)
}
