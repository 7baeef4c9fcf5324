//! Slow work, such as making a GIF, on a thread of its own.

use std::io;
use std::thread::JoinHandle;

use bevy::prelude::*;

use super::Frame;
use super::ui::{Awake, Notices};
use crate::storage::Store;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Pictures>();
    app.add_systems(
        Update,
        announce.in_set(Frame::React).run_if(|pictures: Res<Pictures>| !pictures.0.is_empty()),
    );
}

/// The pictures that are being made. Each job ends with a notice for the player.
#[derive(Resource, Default)]
pub(super) struct Pictures(Vec<JoinHandle<Result<String, String>>>);

impl Pictures {
    /// Saves what `make` returns in the data folder, under a new name.
    pub(super) fn save(
        &mut self,
        store: &Store,
        stem: String,
        extension: &'static str,
        make: impl FnOnce() -> io::Result<Vec<u8>> + Send + 'static,
    ) {
        let store = store.clone();
        self.0.push(std::thread::spawn(move || {
            (make().and_then(|bytes| store.save_picture(&stem, extension, &bytes)))
                .map(|path| format!("Saved {}", path.display()))
                .map_err(|error| format!("Cannot save the picture: {error}"))
        }));
    }
}

/// Quitting waits for them, so that a picture that was asked for is never lost.
impl Drop for Pictures {
    fn drop(&mut self) {
        self.0.drain(..).for_each(|job| drop(job.join()));
    }
}

fn announce(mut pictures: ResMut<Pictures>, mut notices: ResMut<Notices>, mut awake: ResMut<Awake>) {
    for job in pictures.0.extract_if(.., |job| job.is_finished()) {
        awake.stay();
        match job.join() {
            Ok(Ok(saved)) => notices.tell(saved),
            Ok(Err(trouble)) => notices.warn(trouble),
            Err(_) => notices.warn("Cannot make the picture"),
        }
    }
}
