//! Starting the level again when its file is saved.

use bevy::prelude::*;

use super::flow::{self, RunNews};
use super::{Session, records};
use crate::app::platform::{FileWatch, Waker};
use crate::app::profile::Profile;
use crate::app::state::Frame;
use crate::format::{Draft, Report};
use crate::level::Level;
use crate::storage::Source;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Waker>();
    app.add_systems(Update, reload.after(records::keep).in_set(Frame::React));
}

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
}

fn reload(
    mut live: If<ResMut<LiveFile>>,
    session: If<Res<Session>>,
    profile: Res<Profile>,
    mut commands: Commands,
) {
    if !live.watch.as_ref().is_some_and(FileWatch::take_change) {
        return;
    }
    let before = live.in_play.clone();
    let read = live.read();
    live.errors = read.as_ref().err().cloned().unwrap_or_default();
    if let Some(level) = read.ok().filter(|_| live.in_play != before) {
        // What was scored so far belongs to the old maze, so this is a new go.
        flow::load(
            &mut commands,
            Session::new(session.again(), &profile),
            level.into(),
            RunNews::LevelReloaded,
        );
    }
}
