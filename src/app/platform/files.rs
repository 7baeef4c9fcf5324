//! Files that the player points at.

use std::path::PathBuf;

use bevy::prelude::*;

use crate::storage::Source;

/// How a `FilePicker` ended.
pub(crate) enum Picked {
    File(PathBuf),
    Nothing,
}

/// A file that was dropped on the window or, in a browser, pasted or chosen from the device.
#[derive(Message, Clone, Deref)]
pub(crate) struct FileArrived(pub(crate) Source);
