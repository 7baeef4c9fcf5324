//! What follows from each answer to a question.

use bevy::prelude::*;

use super::command;
use super::questions::{Answer, Question, Questions};
use super::requests::{Leave, Next, Proceed, Save, SaveTo};
use super::work::{Replaced, Work};
use crate::app::state::{Awake, Frame, Notice};
use crate::storage::{Document, Source};

pub(super) fn plugin(app: &mut App) {
    app.add_message::<Answer>().init_resource::<Questions>();
    app.add_systems(Update, take_answer.after(command::obey).in_set(Frame::React));
    let stay_awake = |mut awake: ResMut<Awake>| awake.stay();
    app.add_systems(Update, stay_awake.run_if(resource_changed::<Questions>).in_set(Frame::Present));
}

fn take_answer(
    mut answers: MessageReader<Answer>,
    mut work: If<ResMut<Work>>,
    mut questions: ResMut<Questions>,
    mut commands: Commands,
) {
    // egui may lay a frame out twice, but one question has one answer.
    let Some(answer) = answers.read().last().cloned() else { return };
    let Some(question) = questions.pop_front() else { return };
    match (question, answer) {
        (Question::Unsaved(next), Answer::Save) => commands.trigger(Save { then: Some(next) }),
        (Question::Unsaved(next), Answer::Discard) => commands.trigger(Proceed(next)),
        (Question::Conflict(_, then) | Question::Unreadable(then), Answer::SaveAs) => {
            questions.ask(Question::NameToSaveAs(then));
        }
        (Question::Conflict(Some(theirs), _), Answer::TakeTheirs) => {
            work.adopt(*theirs);
            commands.trigger(Replaced);
        }
        (Question::Conflict(_, then) | Question::Unreadable(then), Answer::Overwrite)
            if let Some(path) = work.path() =>
        {
            commands.trigger(SaveTo { path: path.to_owned(), then: then.clone() });
        }
        (Question::Replace(path, then), Answer::Overwrite) => commands.trigger(SaveTo { path, then }),
        (Question::Recover(place, _), Answer::Discard) => place.clear(),
        (Question::Recover(place, unsaved), Answer::Recover) => {
            work.take_up(Document::recovered(unsaved), place);
            commands.trigger(Replaced);
            if questions.drain(..).count() > 0 {
                commands.trigger(Notice::News(
                    "There is more unsaved work. It is offered when the editor next opens".to_owned(),
                ));
            }
        }
        (Question::FileToOpen, Answer::File(path)) => {
            commands.trigger(Leave(Next::Load(Source::file(&work.store, path))));
        }
        (Question::NameToSaveAs(then), Answer::File(typed)) => match Document::ron_path(&typed) {
            path if path != typed && work.store.exists(&path) => questions.ask(Question::Replace(path, then)),
            path => commands.trigger(SaveTo { path, then }),
        },
        _ => {}
    }
}
