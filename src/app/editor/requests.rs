//! What the parts of the editor ask of each other.

use std::path::PathBuf;

use bevy::prelude::*;

use crate::level::Level;
use crate::storage::Source;

/// Something that ends the current document.
#[derive(Clone, Debug)]
pub(crate) enum Next {
    Blank,
    Generated,
    Load(Source),
    Title,
    Quit,
}

/// Ends the current document, after asking about any unsaved work.
#[derive(Event)]
pub(super) struct Leave(pub(super) Next);

/// Ends it without asking.
#[derive(Event)]
pub(super) struct Proceed(pub(super) Next);

/// Saves to the document's own file, after any question that this raises.
#[derive(Event)]
pub(super) struct Save {
    pub(super) then: Option<Next>,
}

#[derive(Event)]
pub(super) struct SaveTo {
    pub(super) path: PathBuf,
    pub(super) then: Option<Next>,
}

#[derive(Event)]
pub(super) struct StartBotTest(pub(super) Level);

#[derive(Event)]
pub(super) struct FitView;

/// The document has been saved, or its file renamed.
#[derive(Event)]
pub(super) struct Filed;
