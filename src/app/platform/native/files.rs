//! Files coming in and going out.

use std::io;

use bevy::prelude::*;
use bevy_egui::EguiClipboard;

use crate::app::platform::{CopyText, FileArrived, PasteText};
use crate::storage::{Source, Store};

pub(crate) fn plugin(app: &mut App) {
    app.add_message::<FileArrived>().add_observer(paste);
    app.add_observer(|copy: On<CopyText>, mut clipboard: If<ResMut<EguiClipboard>>| {
        clipboard.set_text(&copy.0);
    });
    app.add_systems(First, take_drops.run_if(on_message::<FileDragAndDrop>));
}

/// Where settings, scores and levels are kept.
pub(crate) fn store() -> Store {
    Store::on_disk()
}

/// Gives the player a new file whose name starts with `stem`, and says where it went.
pub(crate) fn hand_over(store: &Store, stem: &str, extension: &str, bytes: &[u8]) -> io::Result<String> {
    store.save_picture(stem, extension, bytes).map(|path| format!("Saved {}", path.display()))
}

fn take_drops(mut drops: MessageReader<FileDragAndDrop>, mut arrivals: MessageWriter<FileArrived>) {
    for drop in drops.read() {
        if let FileDragAndDrop::DroppedFile { path_buf, .. } = drop {
            arrivals.write(FileArrived(Source::file(&store(), path_buf.clone())));
        }
    }
}

/// The desktop has no address of its own, so a code is passed on as it is.
pub(crate) const fn link_to(code: String) -> String {
    code
}

fn paste(
    _: On<PasteText>,
    mut clipboard: If<ResMut<EguiClipboard>>,
    mut arrivals: MessageWriter<FileArrived>,
) {
    arrivals.write(FileArrived(Source::shared(&clipboard.get_text().unwrap_or_default())));
}
