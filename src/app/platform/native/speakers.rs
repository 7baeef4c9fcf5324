//! The sound device, opened again whenever it has been lost.

use std::sync::mpsc;
use std::time::Duration;

use rodio::DeviceSinkBuilder;
use rodio::cpal::{Error, ErrorKind};

use crate::app::platform::{Speakers, Waker};

const RETRY_AFTER: Duration = Duration::from_secs(2);

impl Speakers {
    /// Keeps a device open from now on, on a thread of its own, since opening one can block.
    pub(crate) fn keep_open(&self, waker: Waker) {
        let speakers = self.clone();
        std::thread::spawn(move || {
            loop {
                silence_alsa();
                let (sender, losses) = mpsc::sync_channel(1);
                let on_error = move |error: Error| {
                    // After these the stream plays on.
                    if !matches!(
                        error.kind(),
                        ErrorKind::Xrun | ErrorKind::DeviceChanged | ErrorKind::RealtimeDenied
                    ) {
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
}

/// ALSA prints its complaints to standard error, unless the thread has a buffer for them.
fn silence_alsa() {
    #[cfg(target_os = "linux")]
    drop(alsa::Output::local_error_handler());
}
