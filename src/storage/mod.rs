//! What is kept: settings, scores, the player's own levels and packs, and unsaved work, all as named [`Blobs`].

mod arranging;
mod blobs;
#[cfg(not(target_family = "wasm"))]
mod disk;
mod document;
mod library;
mod names;
mod pack;
mod score_key;
mod scores;
mod settings;
mod source;
mod spare;
mod store;
#[cfg(test)]
mod tests;

pub use arranging::PackFolder;
pub use blobs::{Blobs, Lock, folders_among};
#[cfg(not(target_family = "wasm"))]
pub use disk::Disk;
pub use document::{Document, FileState, Unreadable};
pub use library::Library;
pub use names::{file_name_for, is_hidden};
pub use pack::{Home, Pack, is_notes};
pub use scores::{Entry, Scores, Stars};
pub use settings::{Action, Binding, Lives, Settings};
pub use source::Source;
pub use spare::{SpareCopy, Unsaved};
pub use store::{Store, Stored};
