//! Problems as people and scripts read them.

use std::fmt;
use std::ops::Range;

use annotate_snippets::{AnnotationKind, Group, Origin, Renderer, Snippet};

use crate::grid::Cell;
use crate::level::{Severity, Wording};

/// How much of a very long line is kept on each side of the fault, in bytes.
const CONTEXT: usize = 2048;

/// One problem in one file.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Diagnostic {
    pub file: String,
    /// Counted from 1.
    pub line: usize,
    /// Counted from 1, in characters.
    pub column: usize,
    pub severity: Severity,
    /// The cause.
    pub message: String,
    /// The fix.
    pub help: String,
    /// The cells to mark on the maze.
    pub cells: Vec<Cell>,
    source_line: String,
    /// The bytes of `source_line` that are at fault.
    underline: Range<usize>,
}

impl Diagnostic {
    /// An error about the bytes `span` of `text`.
    pub(super) fn new(file: &str, text: &str, span: Range<usize>, (message, help): Wording) -> Self {
        let start = text.floor_char_boundary(span.start);
        let line_start = text[..start].rfind('\n').map_or(0, |newline| newline + 1);
        let line_end = text[start..].find(['\r', '\n']).map_or(text.len(), |length| start + length);
        let shown_start = text.ceil_char_boundary(line_start.max(start.saturating_sub(CONTEXT)));
        let shown_end = text.floor_char_boundary(line_end.min(start + CONTEXT));
        let end = text.ceil_char_boundary(span.end).clamp(start, shown_end);
        Self {
            file: file.to_owned(),
            line: text[..start].matches('\n').count() + 1,
            column: text[line_start..start].chars().count() + 1,
            severity: Severity::Error,
            message: printable(&message),
            help: printable(&help),
            cells: Vec::new(),
            // The renderer lets these controls through. Their stand-in is as many bytes long.
            source_line: text[shown_start..shown_end]
                .replace(|control| ('\u{80}'..='\u{9f}').contains(&control), "¿"),
            underline: start - shown_start..end - shown_start,
        }
    }

    /// The place, the cause and the fix on one line.
    pub fn summary(&self) -> String {
        let is_about_whole = self.source_line.is_empty() && self.line == 1;
        let line = if is_about_whole { String::new() } else { format!(", line {}", self.line) };
        format!("{}{line}: {}; {}", printable(&self.file), self.message, self.help)
    }

    /// The source line, and the characters of it that are at fault.
    pub fn excerpt(&self) -> (&str, &str, &str) {
        let (line, fault) = (&self.source_line, self.underline.clone());
        (&line[..fault.start], &line[fault.clone()], &line[fault.end..])
    }

    /// The message in the style of rustc, with terminal colours if `styled`.
    pub fn render(&self, styled: bool) -> String {
        let level = match self.severity {
            Severity::Error => annotate_snippets::Level::ERROR,
            Severity::Warning => annotate_snippets::Level::WARNING,
        };
        let (title, file) = (Group::with_title(level.primary_title(&self.message)), printable(&self.file));
        let group = if self.source_line.is_empty() {
            title.element(Origin::path(file))
        } else {
            let underline = AnnotationKind::Primary.span(self.underline.clone());
            title.element(
                Snippet::source(&self.source_line).line_start(self.line).path(file).annotation(underline),
            )
        };
        let renderer = if styled { Renderer::styled() } else { Renderer::plain() };
        renderer.render(&[group.element(annotate_snippets::Level::HELP.message(&self.help))])
    }
}

/// Every problem in one file: errors first, then in the order of the text.
///
/// ```
/// use breadfirst::format::Draft;
/// use breadfirst::level::Severity;
///
/// let report = Draft::parse("hall.ron", "(maze: [\"P.0\"])")?.level().unwrap_err();
/// let problem = report.first();
/// assert_eq!((problem.severity, problem.line, problem.column), (Severity::Error, 1, 12));
/// assert_eq!(problem.help, "did you mean the letter `o`, a power pellet?");
/// # Ok::<(), breadfirst::format::Report>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Report(pub Vec<Diagnostic>);

impl Report {
    /// A report of one error about the bytes `span` of `text`.
    pub(super) fn single(file: &str, text: &str, span: Range<usize>, wording: Wording) -> Self {
        Self(vec![Diagnostic::new(file, text, span, wording)])
    }

    /// A report of one error about a file as a whole.
    pub(crate) fn about(file: &str, cause: &str, fix: &str) -> Self {
        Self::single(file, "", 0..0, (cause.to_owned(), fix.to_owned()))
    }

    /// Whether anything in it keeps the level from starting.
    pub fn has_errors(&self) -> bool {
        self.0.iter().any(|diagnostic| diagnostic.severity == Severity::Error)
    }

    /// The first problem on one line, and how many more there are.
    pub fn summary(&self) -> String {
        let first = self.0.first().map_or_default(Diagnostic::summary);
        if self.0.len() > 1 { format!("{first} ({} more to fix)", self.0.len() - 1) } else { first }
    }

    /// The problem to fix first.
    ///
    /// # Panics
    ///
    /// If the report is empty, which one that comes as an `Err` never is.
    pub fn first(&self) -> &Diagnostic {
        &self.0[0]
    }

    /// The cells to mark on the maze.
    pub fn cells(&self) -> impl Iterator<Item = (Cell, Severity)> {
        self.0.iter().flat_map(|problem| problem.cells.iter().map(|&cell| (cell, problem.severity)))
    }
}

impl fmt::Display for Report {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.iter().try_for_each(|diagnostic| writeln!(formatter, "{}\n", diagnostic.render(false)))
    }
}

impl std::error::Error for Report {}

/// A user's text made safe for one line of a terminal or the screen: control characters, which
/// could move the cursor or turn the line round, are spelt out, and a flood of text is cut short.
///
/// ```
/// assert_eq!(breadfirst::format::printable("a\u{1b}[2J\"é\""), "a\\u{1b}[2J\"é\"");
/// ```
pub fn printable(text: &str) -> String {
    const LONGEST: usize = 400;
    let mut safe = String::new();
    for (count, character) in text.chars().enumerate() {
        match character {
            _ if count == LONGEST => return safe + "…",
            '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}' => safe.extend(character.escape_unicode()),
            _ if character.is_control() => safe.extend(character.escape_default()),
            _ => safe.push(character),
        }
    }
    safe
}
