//! Files that the player points at, and the clipboard.

use std::path::PathBuf;

use bevy::prelude::*;

use crate::storage::Source;

/// How a `FilePicker` ended.
pub(crate) enum Picked {
    File(PathBuf),
    Nothing,
}

/// A file that was pasted, dropped on the window or, in a browser, chosen from the device.
#[derive(Message, Clone, Deref)]
pub(crate) struct FileArrived(pub(crate) Source);

/// Puts text on the system's clipboard.
#[derive(Event)]
pub(crate) struct CopyText(pub(crate) String);

/// Asks for the text on the clipboard, which then comes as a [`FileArrived`].
#[derive(Event, Clone)]
pub(crate) struct PasteText;
