//! Text to design and back, with a record of where in the text each value stands.

mod foreign;
mod lexical;
mod outline;
mod read;
mod rows;
mod settings;
mod splice;
mod syntax_error;
mod write;

use std::ops::Range;
use std::path::Path;

pub use foreign::Marks;
pub(super) use outline::Spans;
pub(super) use write::rewrite;

use super::Design;
use super::problem::{Problems, Wording};

/// Some bytes of a file's text.
type Span = Range<usize>;

/// A fault that ends the reading, and where it is.
pub(super) type Fatal = (Span, Wording);

/// What a reader makes of a text.
pub(super) struct Reading {
    pub(super) design: Design,
    pub(super) spans: Spans,
    pub(super) faults: Problems,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Format {
    Ron,
    /// The layouts of UC Berkeley's Pac-Man course.
    Lay,
    /// The Moving AI benchmarks.
    Map,
    /// A bare grid in our own marks.
    Txt,
}

impl Format {
    pub(super) fn by_extension(path: &Path) -> Option<Self> {
        match path.extension()?.to_str()?.to_ascii_lowercase().as_str() {
            "ron" => Some(Self::Ron),
            "lay" => Some(Self::Lay),
            "map" => Some(Self::Map),
            "txt" => Some(Self::Txt),
            _ => None,
        }
    }

    pub(super) fn read(self, text: &str, marks: &Marks) -> Result<Reading, Fatal> {
        match self {
            Self::Ron => read::level(text),
            Self::Lay => foreign::lay(text, marks),
            Self::Map => foreign::map(text, marks),
            Self::Txt => foreign::txt(text, marks),
        }
    }
}

/// Where `part`, which was sliced from `text`, stands in it.
fn span_of(text: &str, part: &str) -> Span {
    let start = part.as_ptr().addr() - text.as_ptr().addr();
    start..start + part.len()
}

fn fatal(span: Span, cause: impl Into<String>, fix: impl Into<String>) -> Fatal {
    (span, (cause.into(), fix.into()))
}
