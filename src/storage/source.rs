//! Where a level comes from.

use std::borrow::Cow;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::Store;
use crate::content::campaign::{self, BuiltIn};
use crate::format::{Draft, MAX_FILE_BYTES, ReadOptions, Report, Shared, ron_text};
use crate::level::Level;

/// What pasted text is called. The page calls it the same.
const PASTED: &str = "shared level";

/// A level that can be read, as often as is needed.
#[derive(Clone, Debug)]
pub struct Source {
    origin: Origin,
    pub options: ReadOptions,
}

#[derive(Clone, Debug)]
enum Origin {
    BuiltIn(BuiltIn),
    File(Store, PathBuf),
    /// What came through a pipe, a paste or a link, and so can be read only once.
    Piped(String, Arc<[u8]>),
}

impl Source {
    fn of(origin: Origin) -> Self {
        Self { origin, options: ReadOptions::default() }
    }

    pub fn built_in(level: BuiltIn) -> Self {
        Self::of(Origin::BuiltIn(level))
    }

    pub fn file(store: &Store, path: PathBuf) -> Self {
        Self::of(Origin::File(store.clone(), path))
    }

    pub fn piped(name: String, bytes: Vec<u8>) -> Self {
        Self::of(Origin::Piped(name, bytes.into()))
    }

    /// A code or a link, or whatever else was pasted.
    pub fn shared(text: &str) -> Self {
        Self::piped(PASTED.to_owned(), text.into())
    }

    /// A campaign level. A file of its name in the live folder takes its place.
    pub fn campaign_level(store: &Store, level: BuiltIn) -> Self {
        let live = store.live_folder.join(level.campaign.folder()).join(level.file_name);
        if store.exists(&live) { Self::file(store, live) } else { Self::built_in(level) }
    }

    /// The campaign level that `name` stands for, if it is no path and stands for one.
    pub fn campaign_level_named(store: &Store, name: &str) -> Option<Self> {
        Some(Self::campaign_level(store, campaign::find(name).filter(|_| !name.contains(['/', '\\']))?))
    }

    /// Its file, if it has one.
    pub fn path(&self) -> Option<&Path> {
        if let Origin::File(_, path) = &self.origin { Some(path) } else { None }
    }

    /// Whether it is neither built in nor in a file, so that the player does not have it yet.
    pub const fn is_passing(&self) -> bool {
        matches!(self.origin, Origin::Piped(..))
    }

    /// Whether it was pasted, and is neither a code nor meant as a maze.
    pub fn is_stray_paste(&self) -> bool {
        let Origin::Piped(name, bytes) = &self.origin else { return false };
        let text = String::from_utf8_lossy(bytes);
        name == PASTED && !Shared::is_meant(&text) && !text.contains('[') && text.trim().lines().count() < 2
    }

    /// Its file's name, with no folder.
    pub fn file_name(&self) -> String {
        match &self.origin {
            Origin::BuiltIn(level) => level.file_name.to_owned(),
            Origin::File(_, path) => path.file_name().unwrap_or_default().to_string_lossy().into_owned(),
            Origin::Piped(name, _) => name.clone(),
        }
    }

    /// Reads it as it is.
    ///
    /// # Errors
    ///
    /// If it cannot be read, is too large, or is broken past making a maze of it.
    pub fn draft(&self) -> Result<Draft, Report> {
        Draft::read(&self.label(), &self.bytes()?, &self.options)
    }

    /// Reads it as a map to search, which need not be playable.
    ///
    /// # Errors
    ///
    /// As [`Source::draft`] and [`Draft::map`].
    pub fn map(&self) -> Result<Draft, Report> {
        let draft = self.draft()?;
        draft.map()?;
        Ok(draft)
    }

    /// Its text, if that is meant as RON, however broken.
    pub fn ron_text(&self) -> Option<String> {
        ron_text(&self.label(), &self.bytes().ok()?)
    }

    /// What messages call it.
    pub fn label(&self) -> String {
        self.path().map_or_else(|| self.file_name(), |path| path.display().to_string())
    }

    /// Its bytes, up to just past the limit.
    pub(super) fn bytes(&self) -> Result<Cow<'_, [u8]>, Report> {
        match &self.origin {
            Origin::BuiltIn(level) => Ok(level.bytes.into()),
            Origin::Piped(_, bytes) => Ok(bytes[..].into()),
            Origin::File(store, path) => {
                store.read(path, MAX_FILE_BYTES as u64 + 1).map(Cow::Owned).map_err(|error| {
                    Report::about(
                        &self.label(),
                        &format!("cannot read the file: {error}"),
                        "check its name and its folder",
                    )
                })
            }
        }
    }

    /// It as RON, to be kept or passed on.
    ///
    /// # Errors
    ///
    /// If it cannot be played.
    pub fn playable_ron(&self) -> Result<String, Report> {
        let draft = self.playable_draft()?;
        draft.level().map(|_| draft.to_ron())
    }

    /// Its code.
    ///
    /// # Errors
    ///
    /// If it cannot be played.
    pub fn code(&self) -> Result<String, Report> {
        Shared::Level(self.playable_ron()?).code().map_err(|fault| fault.report(&self.label()))
    }

    /// Reads it to be played, which completes a map in another format.
    ///
    /// # Errors
    ///
    /// As [`Source::draft`].
    pub fn playable_draft(&self) -> Result<Draft, Report> {
        let mut draft = self.draft()?;
        draft.make_playable();
        Ok(draft)
    }

    /// Reads and checks it.
    ///
    /// # Errors
    ///
    /// With all that is wrong with it.
    pub fn level(&self) -> Result<Level, Report> {
        self.playable_draft()?.level()
    }
}
