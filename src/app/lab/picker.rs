//! The dialog that chooses a map to open, or a name to save under.

use bevy::prelude::*;

use crate::app::platform::FilePicker;

/// While it is open, the rest of the lab takes no keys and no pointer.
#[derive(Resource, Default)]
pub(super) struct Picker {
    pub(super) dialog: Option<FilePicker>,
    pub(super) is_for_saving: bool,
}

impl Picker {
    pub(super) const fn is_closed(&self) -> bool {
        self.dialog.is_none()
    }
}
