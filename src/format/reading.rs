//! What the reader of any format makes of a text.

use super::outline::Spans;
use crate::level::{Design, Problems};

#[derive(Clone, Debug, PartialEq)]
pub(super) struct Reading {
    pub(super) design: Design,
    pub(super) spans: Spans,
    /// What was wrong in the text itself, such as an unknown field, which the design cannot show.
    pub(super) faults: Problems,
}
