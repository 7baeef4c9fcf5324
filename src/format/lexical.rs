//! Telling strings and comments from code, which `ron` does but does not share.

use super::span::Span;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Token {
    Comment,
    String,
    /// One character of anything else.
    Code,
}

/// The tokens in `span`, white space left out. A token that is never closed runs to the end.
pub(super) fn tokens(text: &str, span: Span) -> impl Iterator<Item = (Token, Span)> {
    let mut rest = &text[span.clone()];
    std::iter::from_fn(move || {
        rest = rest.trim_start();
        let (token, length) = match rest.as_bytes() {
            [b'/', b'/', ..] => (Token::Comment, rest.find('\n').map(|end| rest[..end].trim_end().len())),
            [b'/', b'*', ..] => (Token::Comment, block_comment_length(rest)),
            [b'"', ..] => (Token::String, string_length(rest)),
            [b'r', b'"' | b'#', ..] if rest[1..].trim_start_matches('#').starts_with('"') => {
                (Token::String, raw_string_length(rest))
            }
            _ => (Token::Code, Some(rest.chars().next()?.len_utf8())),
        };
        let (start, length) = (span.end - rest.len(), length.unwrap_or(rest.len()));
        rest = &rest[length..];
        Some((token, start..start + length))
    })
}

/// The tokens in `span` that are no comments.
pub(super) fn code(text: &str, span: Span) -> impl Iterator<Item = Span> {
    tokens(text, span).filter(|(token, _)| *token != Token::Comment).map(|(_, span)| span)
}

/// `span` without the white space and comments at its ends.
pub(super) fn trimmed(text: &str, span: Span) -> Span {
    let nothing = span.start..span.start;
    code(text, span).reduce(|first, last| first.start..last.end).unwrap_or(nothing)
}

fn block_comment_length(text: &str) -> Option<usize> {
    let (mut depth, mut at) = (0, 0);
    loop {
        match text.as_bytes().get(at..at + 2)? {
            b"/*" => (depth, at) = (depth + 1, at + 2),
            b"*/" if depth == 1 => return Some(at + 2),
            b"*/" => (depth, at) = (depth - 1, at + 2),
            _ => at += 1,
        }
    }
}

fn string_length(text: &str) -> Option<usize> {
    let mut at = 1;
    loop {
        match text.as_bytes().get(at)? {
            b'"' => return Some(at + 1),
            b'\\' => at += 2,
            _ => at += 1,
        }
    }
}

fn raw_string_length(text: &str) -> Option<usize> {
    let (opening, body) = text.split_once('"')?;
    let closing = opening.replace('r', "\"");
    Some(opening.len() + 1 + body.find(&closing)? + closing.len())
}
