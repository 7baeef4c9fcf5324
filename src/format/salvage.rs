//! Reading a RON file of settings or scores so that a mistake costs only the entry that it is in.

use ron::Error;
use serde::de::DeserializeOwned;

use super::span::Span;
use super::{Diagnostic, Report, detect, lexical, read, syntax_error};
use crate::level::Wording;

/// Past this many mistakes a file is not worth the time that each takes.
const MOST_MISTAKES: usize = 40;

/// What can be read of `bytes`, if anything can, and every mistake in them.
pub fn salvage<T: DeserializeOwned>(file: &str, bytes: &[u8]) -> (Option<T>, Report) {
    let original = match detect::decode(file, bytes) {
        Ok(text) => text,
        Err(report) => return (None, report),
    };
    // Entries are blanked out and not cut, so that places in the text stay what they were.
    let mut text = original.clone();
    let mut mistakes: Vec<Diagnostic> = Vec::new();
    let mut blanked = 0..0;
    for _ in 0..MOST_MISTAKES {
        let error = match ron::from_str(&text) {
            Ok(value) => return (Some(value), Report(mistakes)),
            Err(error) => error,
        };
        let at = syntax_error::offset(&text, error.span.end);
        let next = lexical::code(&text, at..text.len()).next().map_or(at, |token| token.start);
        let previous = lexical::code(&text, 0..next).last().map_or(0, |token| token.end);
        if error.code == Error::ExpectedComma && text[previous..next].starts_with(['\r', '\n']) {
            mistakes.push(Diagnostic::new(
                file,
                &original,
                previous..previous,
                ("missing comma".into(), "add a `,` here".into()),
            ));
            text.replace_range(previous..=previous, ",");
            continue;
        }
        let entry = entry_at(&text, at);
        // An entry that only lacks what was just blanked is no new mistake.
        if blanked.is_empty()
            || !entry.as_ref().is_some_and(|entry| entry.start <= blanked.start && blanked.end <= entry.end)
        {
            let start = lexical::code(&text, 0..at).last().map_or(at, |token| token.start);
            mistakes.push(Diagnostic::new(file, &original, start..at, explain(&error.code)));
        }
        let Some(entry) = entry else { break };
        text.replace_range(entry.clone(), &" ".repeat(entry.len()));
        blanked = entry;
    }
    (None, Report(mistakes))
}

fn explain(error: &Error) -> Wording {
    match error {
        Error::NoSuchStructField { expected, found, .. }
        | Error::NoSuchEnumVariant { expected, found, .. } => {
            let nearest = read::nearest(found, expected).map(|word| format!("did you mean `{word}`?"));
            (
                format!("unknown word `{found}`"),
                nearest.unwrap_or_else(|| format!("write one of {}", expected.join(", "))),
            )
        }
        other => {
            (other.to_string().replacen("Expected", "expected", 1), "mend it, or take it out".to_owned())
        }
    }
}

/// The innermost entry of a record, list or map that is open at `at` and not empty, with its comma.
fn entry_at(text: &str, at: usize) -> Option<Span> {
    let mut starts: Vec<usize> = Vec::new();
    let mut depth_at_fault = usize::MAX;
    for token in lexical::code(text, 0..text.len()) {
        let mark = &text[token.clone()];
        if token.end > at {
            depth_at_fault = depth_at_fault.min(starts.len());
        }
        if matches!(mark, "(" | "[" | "{") {
            starts.push(token.end);
        } else if matches!(mark, "," | ")" | "]" | "}") {
            let is_ours = token.end > at && starts.len() == depth_at_fault;
            let entry = starts.pop()?..if mark == "," { token.end } else { token.start };
            if is_ours && lexical::code(text, entry.clone()).next().is_some() {
                return Some(entry);
            }
            starts.extend((mark == ",").then_some(token.end));
        }
    }
    None
}
