//! The dialog that chooses a map.

use bevy::prelude::*;

use crate::app::platform::FilePicker;

/// While it is open, the rest of the lab takes no keys and no pointer.
#[derive(Resource, Default)]
pub(super) struct Picker(pub(super) Option<FilePicker>);
