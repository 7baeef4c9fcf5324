//! Places in a text, and faults that end the reading there.

use std::ops::Range;

use crate::level::Wording;

/// Some bytes of a file's text.
pub(crate) type Span = Range<usize>;

/// A fault that ends the reading, and where it is.
pub(crate) type Fatal = (Span, Wording);

/// Where `part`, which was sliced from `text`, stands in it.
pub(super) fn span_of(text: &str, part: &str) -> Span {
    let start = part.as_ptr().addr() - text.as_ptr().addr();
    start..start + part.len()
}

pub(super) fn fatal(span: Span, cause: impl Into<String>, fix: impl Into<String>) -> Fatal {
    (span, (cause.into(), fix.into()))
}
