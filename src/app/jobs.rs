//! Making pictures, which can be slow, in the background.

use std::io;

use bevy::prelude::*;
use bevy::tasks::futures::check_ready;
use bevy::tasks::{AsyncComputeTaskPool, ConditionalSendFuture, Task, block_on};

use super::platform::{self, IN_BROWSER, breathe};
use super::state::{Frame, Notice};
use crate::art::{Gif, GifFrame};
use crate::storage::Store;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Pictures>();
    app.add_systems(Update, announce.in_set(Frame::React));
}

/// The pictures that are being made. Each ends in a word on where it went.
#[derive(Resource, Default)]
pub(crate) struct Pictures(Vec<Task<io::Result<String>>>);

impl Pictures {
    /// Gives the player what `making` ends in, as a new file.
    pub(crate) fn save(
        &mut self,
        store: &Store,
        stem: String,
        extension: &'static str,
        making: impl ConditionalSendFuture<Output = io::Result<Vec<u8>>> + 'static,
    ) {
        let store = store.clone();
        let job = async move { platform::hand_over(&store, &stem, extension, &making.await?) };
        self.0.push(AsyncComputeTaskPool::get().spawn(job));
    }
}

/// Quitting waits for them, so that a picture that was asked for is never lost.
impl Drop for Pictures {
    fn drop(&mut self) {
        // With one thread, none could finish meanwhile.
        self.0.drain(..).filter(|_| !IN_BROWSER).for_each(|task| drop(block_on(task)));
    }
}

/// [`Gif::of`], with pauses for a platform that has no threads.
pub(crate) async fn gif(frames: impl Iterator<Item = GifFrame>) -> io::Result<Vec<u8>> {
    let mut gif = Gif::default();
    breathe().await;
    for (pixels, hundredths) in frames {
        breathe().await;
        gif.add(pixels, hundredths)?;
        breathe().await;
    }
    gif.finish()
}

fn announce(mut pictures: ResMut<Pictures>, mut commands: Commands) {
    pictures.0.retain_mut(|task| {
        let Some(outcome) = check_ready(task) else { return true };
        commands.trigger(match outcome {
            Ok(words) => Notice::News(words),
            Err(error) => Notice::Warning(format!("Cannot save the picture: {error}")),
        });
        false
    });
}
