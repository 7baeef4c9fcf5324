//! The desktop: Linux, Windows and macOS.

mod engine;
mod gpu;
mod keyboard;
mod picker;
mod speakers;
mod watch;
mod window;

use crate::storage::Store;
#[cfg(test)]
pub(crate) use engine::trimmed_plugins;
pub use engine::{add_engine, keep_to_one_thread};
pub use gpu::EngineError;
pub(crate) use keyboard::{HAS_COMMAND_KEY, key_letters};
pub(crate) use picker::{FilePicker, Picked};
pub(crate) use speakers::Speakers;
pub(crate) use watch::FileWatch;
pub(crate) use window::{Waker, resize_window, set_icon};

/// Where settings, scores and levels are kept.
pub(crate) fn store() -> Store {
    Store::on_disk()
}
