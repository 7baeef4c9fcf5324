//! Making pictures, which can be slow, in the background.

use std::io;
use std::path::PathBuf;

use bevy::prelude::*;
use bevy::tasks::{AsyncComputeTaskPool, Task, block_on};

use super::state::{Frame, Notice};
use crate::storage::Store;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Pictures>();
    app.add_systems(Update, announce.in_set(Frame::React));
}

/// The pictures that are being made.
#[derive(Resource, Default)]
pub(crate) struct Pictures(Vec<Task<io::Result<PathBuf>>>);

impl Pictures {
    /// Saves what `make` returns in the data folder, under a new name.
    pub(crate) fn save(
        &mut self,
        store: &Store,
        stem: String,
        extension: &'static str,
        make: impl FnOnce() -> io::Result<Vec<u8>> + Send + 'static,
    ) {
        let store = store.clone();
        self.0.push(
            AsyncComputeTaskPool::get().spawn(async move { store.save_picture(&stem, extension, &make()?) }),
        );
    }
}

/// Quitting waits for them, so that a picture that was asked for is never lost.
impl Drop for Pictures {
    fn drop(&mut self) {
        self.0.drain(..).for_each(|task| drop(block_on(task)));
    }
}

fn announce(mut pictures: ResMut<Pictures>, mut commands: Commands) {
    for task in pictures.0.extract_if(.., |task| task.is_finished()) {
        commands.trigger(match block_on(task) {
            Ok(path) => Notice::News(format!("Saved {}", path.display())),
            Err(error) => Notice::Warning(format!("Cannot save the picture: {error}")),
        });
    }
}
