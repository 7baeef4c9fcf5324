//! What is kept on disk: settings, scores, the player's own levels and unsaved work.

mod atomic;
mod document;
mod files;
mod library;
mod recovery;
mod score_key;
mod scores;
mod settings;
mod store;
#[cfg(test)]
mod tests;

pub use atomic::{file_name_for, unused_path, write_atomically};
pub use document::Document;
pub use files::{has_extension, visible_entries};
pub use library::{Library, Source};
pub use recovery::{Recovery, Unsaved};
pub use scores::{Entry, Scores, Stars};
pub use settings::{Action, Binding, Lives, Settings};
pub use store::{Store, Stored};
