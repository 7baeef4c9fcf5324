//! Saving the level, and following what becomes of its file.

use std::path::Path;

use bevy::prelude::*;

use super::command;
use super::questions::{Question, Questions};
use super::requests::{Filed, Proceed, Save, SaveTo};
use super::work::{Replaced, Work};
use crate::app::platform::{FileWatch, Waker};
use crate::app::profile::Profile;
use crate::app::state::{Frame, Notice, Screen};
use crate::storage::{FileState, Source};

const MOST_RECENT_FILES: usize = 8;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(save).add_observer(save_to);
    app.add_observer(|_: On<Replaced>, mut commands: Commands| commands.run_system_cached(follow_file));
    app.add_observer(|_: On<Filed>, mut commands: Commands| commands.run_system_cached(follow_file));
    app.add_systems(
        Update,
        notice_outside_change.run_if(in_state(Screen::Editor)).after(command::obey).in_set(Frame::React),
    );
}

fn save(
    request: On<Save>,
    mut work: If<ResMut<Work>>,
    mut questions: ResMut<Questions>,
    mut commands: Commands,
) {
    let then = request.then.clone();
    let Some(path) = work.path().map(Path::to_owned) else {
        return questions.ask(Question::NameToSaveAs(then));
    };
    match work.look_at_file() {
        FileState::Gone if !path.parent().is_some_and(|folder| work.store.exists(folder)) => {
            let cause = format!("The folder of {} has been deleted or moved. Choose another", path.display());
            commands.trigger(Notice::Warning(cause));
            questions.ask(Question::NameToSaveAs(then));
        }
        FileState::Changed(theirs) => questions.ask(Question::Conflict(theirs.ok(), then)),
        FileState::Same
            if work.is_modified() && work.unreadable().is_some_and(|broken| broken.was_readable) =>
        {
            questions.ask(Question::Unreadable(then));
        }
        FileState::Same | FileState::Gone => commands.trigger(SaveTo { path, then }),
    }
}

fn save_to(request: On<SaveTo>, work: If<ResMut<Work>>, mut commands: Commands) {
    let (Work { document, store, .. }, SaveTo { path, then }) = (work.0.into_inner(), &*request);
    if let Err(error) = document.save(store, path) {
        return commands.trigger(Notice::Warning(format!("Cannot save {}: {error}", path.display())));
    }
    commands.trigger(Notice::News(format!("Saved {}", path.display())));
    commands.trigger(Filed);
    if let Some(next) = then {
        commands.trigger(Proceed(next.clone()));
    }
}

/// Follows the document to its file: watches it, lists it as recent, and updates the spare copy.
fn follow_file(mut work: ResMut<Work>, waker: Res<Waker>, mut profile: ResMut<Profile>) {
    // A failure comes up again with the next edit, and is told then.
    drop(work.update_spare_copy());
    work.watch = work.path().map(|path| FileWatch::new(path.to_owned(), &waker));
    if let Some(path) = work.path().filter(|path| path.to_str().is_some()) {
        let recent = &mut profile.settings.recent_files;
        recent.retain(|other| other != path);
        recent.insert(0, path.to_owned());
        recent.truncate(MOST_RECENT_FILES);
    }
}

fn notice_outside_change(
    mut work: If<ResMut<Work>>,
    mut questions: ResMut<Questions>,
    mut commands: Commands,
) {
    if !questions.is_empty() || !work.watch.as_ref().is_some_and(FileWatch::take_change) {
        return;
    }
    match work.look_at_file() {
        FileState::Same => {}
        FileState::Gone => commands.trigger(Notice::Warning(
            "The file has been deleted or moved. The level is still here, unsaved".to_owned(),
        )),
        FileState::Changed(Err(report)) => {
            let text = work.path().and_then(|path| Source::file(&work.store, path.to_owned()).ron_text());
            if let Some(text) = text.filter(|_| !work.is_modified()) {
                work.adopt_unreadable(text);
            }
            commands.trigger(Notice::Warning(report.summary()));
        }
        FileState::Changed(Ok(theirs)) if work.is_modified() => {
            questions.ask(Question::Conflict(Some(theirs), None));
        }
        FileState::Changed(Ok(theirs)) => {
            work.adopt(*theirs);
            commands.trigger(Replaced);
            commands.trigger(Notice::News("The file changed, and has been read again".to_owned()));
        }
    }
}
