//! The sound device, opened again whenever it has been lost.

use std::sync::{Arc, Mutex, PoisonError, mpsc};
use std::time::Duration;

use bevy::prelude::*;
use rodio::DeviceSinkBuilder;
use rodio::cpal::StreamError;
use rodio::mixer::Mixer;

use super::Waker;

const RETRY_AFTER: Duration = Duration::from_secs(2);

/// The latest change that has not been taken: a device's mixer, or none if the device has gone.
#[derive(Resource, Clone, Default)]
pub(crate) struct Speakers(Arc<Mutex<Option<Change>>>);

pub(crate) struct Change(pub(crate) Option<Mixer>);

impl Speakers {
    /// Keeps a device open from now on, on a thread of its own, since opening one can block.
    pub(crate) fn keep_open(&self, waker: Waker) {
        let speakers = self.clone();
        std::thread::spawn(move || {
            loop {
                silence_alsa();
                let (sender, losses) = mpsc::sync_channel(1);
                let on_error = move |error| {
                    if !matches!(error, StreamError::BufferUnderrun) {
                        silence_alsa();
                        let _: Result<(), _> = sender.try_send(());
                    }
                };
                let builder = DeviceSinkBuilder::from_default_device();
                if let Ok(mut sink) =
                    builder.and_then(|builder| builder.with_error_callback(on_error).open_sink_or_fallback())
                {
                    sink.log_on_drop(false);
                    speakers.announce(Some(sink.mixer().clone()));
                    waker.wake();
                    let _: Result<(), _> = losses.recv();
                    speakers.announce(None);
                }
                std::thread::sleep(RETRY_AFTER);
            }
        });
    }

    pub(crate) fn announce(&self, mixer: Option<Mixer>) {
        *self.0.lock().unwrap_or_else(PoisonError::into_inner) = Some(Change(mixer));
    }

    pub(crate) fn take_change(&self) -> Option<Change> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner).take()
    }
}

/// ALSA prints its complaints to standard error, unless the thread has a buffer for them.
fn silence_alsa() {
    #[cfg(target_os = "linux")]
    drop(alsa::Output::local_error_handler());
}
