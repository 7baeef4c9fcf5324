//! Small changes to RON text that keep its comments, its layout and its line endings.

use super::lexical::{self, Token};
use super::outline::Group;
use super::span::Span;

/// Some bytes, and what takes their place.
pub(super) type Splice = (Span, String);

/// Makes changes that do not overlap.
pub(super) fn apply(text: &str, mut splices: Vec<Splice>) -> String {
    splices.sort_by_key(|(span, _)| span.start);
    let (mut result, mut copied) = (String::with_capacity(text.len()), 0);
    for (span, replacement) in splices {
        result.push_str(&text[copied..span.start]);
        result.push_str(&replacement);
        copied = span.end;
    }
    result + &text[copied..]
}

/// Puts `value` in place of `span`. Comments inside the old value move in front of the new one.
pub(super) fn replace(text: &str, span: Span, value: &str) -> Splice {
    let mut replacement = String::new();
    for (_, comment) in lexical::tokens(text, span.clone()).filter(|(token, _)| *token == Token::Comment) {
        replacement.push_str(&text[comment.clone()]);
        replacement.push_str(&if text[comment].starts_with("//") {
            line_break(text, span.start)
        } else {
            " ".to_owned()
        });
    }
    (span, replacement + value)
}

/// Takes an entry out of `group`, and its line too if nothing else is on it.
pub(super) fn remove(text: &str, group: &Group, place: usize) -> Splice {
    let entry = &group.entries[place];
    let end = comma_after(text, entry.value.end).unwrap_or(entry.value.end);
    let (span, comments) = replace(text, entry.key.start..end, "");
    let line = line_start(text, span.start)..line_end(text, end);
    let is_alone = text[line.start..span.start].trim().is_empty() && text[end..line.end].trim().is_empty();
    if is_alone && comments.is_empty() {
        let above = text[..line.start].strip_suffix('\n').unwrap_or_default();
        (above.strip_suffix('\r').unwrap_or(above).len()..line.end, comments)
    } else if !comments.is_empty() {
        (span, comments)
    } else if place == 0 {
        (span.start..text.len() - text[end..].trim_start_matches(' ').len(), comments)
    } else {
        // The last field of a record takes the comma before it along.
        let before = text[..span.start].trim_end_matches(' ');
        let comma_start = group.entries[place - 1].value.end;
        let takes_comma = end == entry.value.end && !entry.key.is_empty() && before.len() == comma_start + 1;
        (if takes_comma { comma_start } else { before.len() }..end, comments)
    }
}

/// Adds `items` to `group` so that the first becomes entry number `place`. They get a line each if
/// their neighbours have. A `\n` in an item starts a line with the same indent.
pub(super) fn insert(text: &str, group: &Group, place: usize, items: &[String]) -> Vec<Splice> {
    let previous = place.checked_sub(1).map(|place| &group.entries[place]);
    let opener = || {
        lexical::code(text, group.span.clone()).filter(|span| matches!(&text[span.clone()], "(" | "[" | "{"))
    };
    let first_inside = group.entries.first().map_or(group.span.end, |entry| entry.key.start);
    let opened =
        opener().take_while(|span| span.end <= first_inside).last().map_or(group.span.start, |span| span.end);
    let comma = previous.and_then(|entry| comma_after(text, entry.value.end));
    let anchor = comma.or(previous.map(|entry| entry.value.end)).unwrap_or(opened);
    let missing_comma = if previous.is_some() && comma.is_none() { "," } else { "" };

    let next = lexical::code(text, anchor..text.len()).next().map_or(text.len(), |span| span.start);
    let end = line_end(text, anchor);
    let ends_in_comment =
        lexical::tokens(text, anchor..next).any(|(_, comment)| comment.start < end && end < comment.end);
    if next < end || ends_in_comment {
        let lead = if previous.is_some() { " " } else { "" };
        let trail = match (place < group.entries.len(), previous) {
            (false, _) => "",
            (true, Some(_)) => ",",
            (true, None) => ", ",
        };
        return vec![(
            anchor..anchor,
            format!("{missing_comma}{lead}{}{trail}", items.join(", ").replace('\n', "")),
        )];
    }
    let line_break = match previous.or(group.entries.first()) {
        Some(neighbour) => line_break(text, neighbour.key.start),
        None => line_break(text, anchor) + "    ",
    };
    let lines =
        items.iter().flat_map(|item| [line_break.clone(), item.replace('\n', &line_break), ",".to_owned()]);
    vec![(anchor..anchor, missing_comma.to_owned()), (end..end, lines.collect())]
}

/// The end of the comma that follows `at`, if one does.
fn comma_after(text: &str, at: usize) -> Option<usize> {
    lexical::code(text, at..text.len()).next().filter(|span| &text[span.clone()] == ",").map(|span| span.end)
}

/// A line ending as the file has them, and the indent of the line that `at` is on.
fn line_break(text: &str, at: usize) -> String {
    let line = &text[line_start(text, at)..at];
    format!("{}{}", newline(text), &line[..line.len() - line.trim_start().len()])
}

fn newline(text: &str) -> &'static str {
    if text.find('\n').is_some_and(|at| text[..at].ends_with('\r')) { "\r\n" } else { "\n" }
}

fn line_start(text: &str, at: usize) -> usize {
    text[..at].rfind('\n').map_or(0, |newline| newline + 1)
}

fn line_end(text: &str, at: usize) -> usize {
    text[at..].lines().next().map_or(at, |line| at + line.len())
}
