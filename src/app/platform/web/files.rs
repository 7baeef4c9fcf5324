//! Files coming in and going out.

use std::io;
use std::path::PathBuf;
use std::sync::atomic::{AtomicU32, Ordering};

use bevy::prelude::*;
use wasm_bindgen::prelude::*;

use super::page;
use crate::app::platform::{CopyText, FileArrived, PasteText, Waker};
use crate::format::MAX_FILE_BYTES;
use crate::storage::{Source, Store};

pub(crate) fn plugin(app: &mut App) {
    app.add_message::<FileArrived>().add_systems(First, take_arrival);
    app.add_observer(|copy: On<CopyText>| page::copy_text(&copy.0));
    app.add_observer(|_: On<PasteText>| page::paste_text());
    app.add_systems(Startup, |waker: Res<Waker>| {
        let waker = waker.clone();
        page::set_waker(Closure::<dyn Fn()>::new(move || waker.wake()).into_js_value());
        // One more, so that the reader can tell that a file is too large.
        page::accept_files(MAX_FILE_BYTES + 1);
    });
}

fn take_arrival(mut arrivals: MessageWriter<FileArrived>) {
    if let Some(file) = page::take_arrival() {
        arrivals.write(FileArrived(Source::piped(file.name(), file.bytes())));
    }
}

/// Gives the player a new file whose name starts with `stem`, and says where it went.
#[expect(clippy::unnecessary_wraps, reason = "on the desktop it can fail")]
pub(crate) fn hand_over(_: &Store, stem: &str, extension: &str, bytes: &[u8]) -> io::Result<String> {
    let name = format!("{stem}.{extension}");
    page::download(&name, bytes);
    Ok(format!("{name} goes to your downloads"))
}

/// Notices when another tab has saved a file.
pub(crate) struct FileWatch {
    name: String,
    changes_told: AtomicU32,
}

impl FileWatch {
    pub(crate) fn new(path: PathBuf, _: &Waker) -> Self {
        let name = path.to_string_lossy().into_owned();
        Self { changes_told: page::outside_changes(&name).into(), name }
    }

    /// Whether the file may have changed since this was last asked.
    pub(crate) fn take_change(&self) -> bool {
        let changes = page::outside_changes(&self.name);
        self.changes_told.swap(changes, Ordering::Relaxed) != changes
    }
}
