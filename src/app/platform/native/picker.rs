//! The dialog that picks a file to open, or a name to save under.

use std::path::{Path, PathBuf};

use bevy_egui::egui;
use egui_file_dialog::{DialogState, FileDialog, Filter};

use crate::app::platform::Picked;
use crate::format::is_level_file;

pub(crate) struct FilePicker(FileDialog);

impl FilePicker {
    pub(crate) fn to_open(folder: PathBuf) -> Self {
        const KIND: &str = "Levels and maps";
        let filter = Filter::new(|path: &Path| is_level_file(path));
        let mut dialog =
            dialog("Open a level or map", folder).add_file_filter(KIND, filter).default_file_filter(KIND);
        dialog.pick_file();
        Self(dialog)
    }

    pub(crate) fn to_save(folder: PathBuf, name: &str) -> Self {
        let mut dialog = dialog("Save the level", folder).default_file_name(name);
        dialog.save_file();
        Self(dialog)
    }

    /// Shows it for one frame.
    pub(crate) fn show(&mut self, context: &egui::Context) -> Option<Picked> {
        let is_escaped = context.input(|input| input.key_pressed(egui::Key::Escape));
        let has_ended = *self.0.update(context).state() != DialogState::Open || is_escaped;
        has_ended.then(|| self.0.take_picked().map_or(Picked::Nothing, Picked::File))
    }
}

fn dialog(title: &str, folder: PathBuf) -> FileDialog {
    let dialog = FileDialog::new().title(title).initial_directory(folder).show_search(false);
    dialog.anchor(egui::Align2::CENTER_CENTER, egui::Vec2::ZERO).default_size([720.0, 420.0])
}

#[cfg(test)]
mod tests {
    #[test]
    fn other_drives_are_listed() {
        let mut picker = super::FilePicker::to_open(".".into());
        assert!(picker.0.config_mut().show_devices && picker.0.config_mut().show_removable_devices);
    }
}
