//! The file of the level in play, and what is wrong with it.

use bevy::prelude::*;

use crate::app::platform::{FileWatch, Waker};
use crate::format::{Draft, Report};
use crate::level::Level;
use crate::storage::Source;

/// Where the level in play came from.
#[derive(Resource)]
pub(crate) struct LiveFile {
    source: Source,
    watch: Option<FileWatch>,
    /// The last reading that was playable.
    in_play: Option<Draft>,
    /// What is wrong with the file as it is now. The last good level stays in play meanwhile.
    pub(crate) errors: Report,
}

impl LiveFile {
    /// Watching starts before any reading, so that no save can fall in between.
    pub(super) fn watching(source: Source, waker: &Waker) -> Self {
        let watch = source.path().map(|path| FileWatch::new(path.to_owned(), waker));
        Self { source, watch, in_play: None, errors: Report::default() }
    }

    pub(super) fn read(&mut self) -> Result<Level, Report> {
        let draft = self.source.playable_draft()?;
        let level = draft.level()?;
        self.in_play = Some(draft);
        Ok(level)
    }

    /// Whether it may have been saved since this was last asked.
    pub(super) fn take_change(&self) -> bool {
        self.watch.as_ref().is_some_and(FileWatch::take_change)
    }

    /// Reads it again, and gives the level if that is playable and new.
    pub(super) fn read_again(&mut self) -> Option<Level> {
        let before = self.in_play.clone();
        let read = self.read();
        self.errors = read.as_ref().err().cloned().unwrap_or_default();
        read.ok().filter(|_| self.in_play != before)
    }
}
