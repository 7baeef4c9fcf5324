//! `ron`'s syntax errors in a level maker's words, pointing at the mistake itself.

use ron::Error;
use ron::error::{Position, SpannedError};

use super::lexical::{self, Token};
use super::span::{Fatal, Span, fatal};

const CURLY_QUOTES: [char; 7] = ['“', '”', '„', '‘', '’', '«', '»'];

pub(super) fn explain(text: &str, error: &SpannedError) -> Fatal {
    let at = offset(text, error.span.end);
    if let Some(fault) = misquoted(text, at) {
        return fault;
    }
    let found = lexical::code(text, at..text.len()).next();
    let here = found.clone().unwrap_or(at..at);
    let previous = lexical::code(text, 0..at).last();
    let opener = open_bracket(text, at);
    match (&error.code, opener) {
        (Error::ExceededRecursionLimit, _) => fatal(
            here,
            "brackets are nested too deeply",
            "a level never needs more than eight inside each other",
        ),
        (Error::UnclosedBlockComment, _) => {
            let comment = lexical::tokens(text, 0..text.len()).last().map_or(here, |(_, span)| span);
            fatal(comment, "this comment never ends", "close it with `*/`")
        }
        (Error::InvalidEscape(_), _) => {
            let slash = text[..at].rfind('\\').unwrap_or(at);
            fatal(
                slash..slash + 1,
                "a backslash in quotes starts an escape, and this is none",
                "write `\\\\` for a backslash",
            )
        }
        (Error::TrailingCharacters, _) => fatal(
            here,
            "there is more text after the level's closing `)`",
            "remove it, or move the `)` after it",
        ),
        (_, None) if previous.is_none() && found.is_none() => {
            fatal(here, "the file has no level in it", "start from `Level(maze: [\"P..\"])`")
        }
        (_, None) => {
            let first = lexical::code(text, 0..text.len()).next().unwrap_or(here);
            fatal(
                first,
                "a level must start with `Level(`",
                "write `Level(maze: [ … ])`; comments start with `//`, and a bare grid goes in a `.txt` file",
            )
        }
        (code, Some(bracket)) => {
            inside_brackets(text, code, here, previous.map_or(at, |previous| previous.end), bracket)
        }
    }
}

/// A fault `here`, where the code before it ended at `previous_end` and `opener` is still open.
fn inside_brackets(
    text: &str,
    code: &Error,
    here: Span,
    previous_end: usize,
    (opener, closer): (Span, &str),
) -> Fatal {
    let word = &text[here.clone()];
    match (code, closer) {
        _ if here.is_empty() => fatal(
            opener.clone(),
            format!("this `{}` is never closed", &text[opener]),
            format!("add a `{closer}`"),
        ),
        _ if matches!(word, ")" | "]" | "}") && word != closer => fatal(
            here,
            format!("wrong bracket: `{word}` does not close `{}`", &text[opener]),
            format!("did you mean `{closer}`?"),
        ),
        _ if closer != "}" && is_after(text, &opener, "ghosts") => {
            fatal(opener, "`ghosts` is not in curly brackets", "write `ghosts: { 1: (speed: 70) }`")
        }
        (_, ")") if starts_entry(&text[here.start..]) && word.starts_with(char::is_numeric) => {
            fatal(opener, "this `(` is still open when the next ghost starts", "close it with `),`")
        }
        (_, ")") if word.starts_with(char::is_numeric) && text[..here.start].ends_with(',') => fatal(
            here,
            "a number with no field's name",
            "decimals take a point, as in 2.5, and lists go in `[ ]`",
        ),
        (Error::ExpectedComma, ")")
            if !starts_entry(&text[here.start..])
                && let Some((name, takes)) = field_on_line(text, here.start) =>
        {
            fatal(
                here,
                format!("unexpected `{word}` in the value of `{name}`"),
                format!("`{name}` takes {takes}"),
            )
        }
        (Error::ExpectedMapColon, _) => fatal(
            here,
            "missing colon after a field's name",
            "write `name: value`, with no space inside the name",
        ),
        (Error::ExpectedComma, _)
            if word.starts_with(|first: char| first.is_alphanumeric() || "\"([".contains(first)) =>
        {
            fatal(previous_end..previous_end, "missing comma", "add a `,` here")
        }
        (Error::ExpectedComma, "]") if word == ":" => {
            fatal(here, "a list is still open here", "close it with `],` before this field")
        }
        (Error::ExpectedComma, _) if word == ":" => {
            fatal(here, "unexpected `:`", "check the commas, and that each `name: value` has just one name")
        }
        _ if word == "#" => fatal(
            here,
            "unexpected `#`",
            "rows and colours go in double quotes, and comments start with `//`",
        ),
        _ if word == "," => fatal(here, "unexpected `,`", "remove it, or put a value before it"),
        (Error::ExpectedIdentifier, _) => fatal(
            here,
            "expected the name of a field",
            "names have no quotes, decimals take a point, and lists go in `[ ]`",
        ),
        _ => fatal(
            here,
            format!("unexpected `{word}`"),
            "expected text in double quotes, a number, a word or a bracket",
        ),
    }
}

/// Whether `rest` starts with a word and a colon, as a field or a ghost's settings do.
fn starts_entry(rest: &str) -> bool {
    let after_word = rest.trim_start_matches(|letter: char| letter.is_alphanumeric() || letter == '_');
    after_word.len() < rest.len() && after_word.trim_start().starts_with(':')
}

/// Whether `bracket` opens the value of `field`.
fn is_after(text: &str, bracket: &Span, field: &str) -> bool {
    text[..bracket.start]
        .trim_end()
        .strip_suffix(':')
        .is_some_and(|before| before.trim_end().ends_with(field))
}

/// The field whose value `at` is in, if it is named on the same line, and what that field takes.
fn field_on_line(text: &str, at: usize) -> Option<(&'static str, &'static str)> {
    let before_colon = text[..at].rsplit('\n').next()?.rsplit_once(':')?.0.trim_end();
    super::fields::takes(
        before_colon.rsplit(|letter: char| !letter.is_alphanumeric() && letter != '_').next()?,
    )
}

/// A mistake with quotes at or before `at`. `ron` notices one only where the damage shows, which
/// may be lines later.
fn misquoted(text: &str, at: usize) -> Option<Fatal> {
    let curly =
        |at: usize| fatal(at..at + 1, "curly quotes cannot enclose text", "use straight double quotes: \"");
    lexical::tokens(text, 0..text.len()).take_while(|(_, span)| span.start <= at).find_map(|(token, span)| {
        let source = &text[span.clone()];
        match token {
            Token::Code if source.starts_with(CURLY_QUOTES) => Some(curly(span.start)),
            Token::Code if source == "'" => {
                Some(fatal(span, "single quotes cannot enclose text", "use straight double quotes: \""))
            }
            Token::String if runs_away(text, &span) => {
                Some(match source.lines().next()?.rfind(CURLY_QUOTES) {
                    Some(place) => curly(span.start + place),
                    None => fatal(span, "this text has no closing quote", "add a `\"` at its end"),
                })
            }
            _ => None,
        }
    })
}

/// Whether a string has swallowed the end of its line, and does not end where a value could.
fn runs_away(text: &str, span: &Span) -> bool {
    let source = &text[span.clone()];
    let ends_well = text[span.end..].trim_start().starts_with([',', ')', ']', '/']);
    !ends_well && (source.contains('\n') || !source.ends_with(['"', '#']))
}

/// The innermost bracket that is open at `at`, and the one that would close it.
fn open_bracket(text: &str, at: usize) -> Option<(Span, &'static str)> {
    let mut open = Vec::new();
    for span in lexical::code(text, 0..at) {
        match &text[span.clone()] {
            "(" => open.push((span, ")")),
            "[" => open.push((span, "]")),
            "{" => open.push((span, "}")),
            ")" | "]" | "}" => drop(open.pop()),
            _ => {}
        }
    }
    open.pop()
}

pub(super) fn offset(text: &str, position: Position) -> usize {
    let line_start: usize = text.split_inclusive('\n').take(position.line - 1).map(str::len).sum();
    line_start + text[line_start..].chars().take(position.col - 1).map(char::len_utf8).sum::<usize>()
}
