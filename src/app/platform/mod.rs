//! All that differs by platform. The rest of the app uses these names, and no `cfg(target…)`.
//!
//! `native` and `web` export the same names. The files beside this one are what the two share.

mod engine;
mod files;
#[cfg(not(target_family = "wasm"))]
mod native;
mod speakers;
mod waker;
#[cfg(target_family = "wasm")]
mod web;

#[cfg(test)]
pub(crate) use engine::trimmed_plugins;
pub use engine::{EngineError, keep_to_one_thread};
pub(crate) use files::{CopyText, FileArrived, PasteText, Picked};
#[cfg(not(target_family = "wasm"))]
pub use native::*;
pub(crate) use speakers::Speakers;
pub(crate) use waker::Waker;
#[cfg(target_family = "wasm")]
pub use web::*;

/// In a browser there is one thread, no folder that the player can open, and no warning before the end.
pub(crate) const IN_BROWSER: bool = cfg!(target_family = "wasm");
