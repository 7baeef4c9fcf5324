//! All that differs by platform. The rest of the app uses these names, and no `cfg(target…)`.

mod native;

#[cfg(test)]
pub(crate) use native::trimmed_plugins;
pub use native::{EngineError, add_engine, keep_to_one_thread};
pub(crate) use native::{
    FilePicker, FileWatch, HAS_COMMAND_KEY, Picked, Speakers, Waker, key_letters, resize_window, set_icon,
    store,
};
