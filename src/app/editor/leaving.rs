//! Opening a document and leaving one, such that no work is lost in between.

use std::path::PathBuf;

use bevy::prelude::*;

use super::analysis::Tab;
use super::command::Command;
use super::questions::{Question, Questions};
use super::requests::{Leave, Next, Proceed};
use super::work::{Replaced, Work};
use crate::app::platform::FileArrived;
use crate::app::profile::Profile;
use crate::app::state::{AsksBeforeQuitting, Frame, Menu, Notice, OpenEditor, Quit, QuitRun, Screen, go};
use crate::content::generate;
use crate::editing::{self, Edit, Mirror};
use crate::format::Report;
use crate::game::Setup;
use crate::level::{Design, USUAL_SIDE};
use crate::storage::{Document, Library, Pack, Source, SpareCopy, Store};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(open).add_observer(ask_before_quitting).add_observer(leave).add_observer(proceed);
    app.add_systems(Update, take_arrival.run_if(in_state(Screen::Editor)).in_set(Frame::React));
}

fn blank() -> Design {
    editing::blank(USUAL_SIDE, USUAL_SIDE)
}

/// A pack opens at its first level. One that came as a code joins the player's own for that.
fn document_of(store: &Store, source: &Source, commands: &mut Commands) -> Result<Document, Report> {
    let Some(mut pack) = Pack::behind(store, source) else { return Document::open(store, source, &blank()) };
    if pack.folder().is_none() {
        pack = Library(store).keep_pack(&pack)?;
        commands.trigger(Notice::News(format!("“{}” is now among your packs", pack.name())));
    }
    commands.insert_resource(Tab::Pack);
    Document::open(store, pack.levels.first().unwrap_or(source), &blank())
}

fn open(
    request: On<OpenEditor>,
    profile: Res<Profile>,
    mut questions: ResMut<Questions>,
    mut commands: Commands,
) {
    let store = &profile.store;
    let document = match request.0.as_ref().map(|source| document_of(store, source, &mut commands)) {
        Some(Err(report)) => return commands.trigger(Notice::Warning(report.summary())),
        Some(Ok(document)) => document,
        None => Document::new(&blank()),
    };
    let abandoned = SpareCopy::abandoned(store, document.path()).into_iter();
    **questions = abandoned.map(|(place, work)| Question::Recover(place, work)).collect();
    commands.insert_resource(Work::new(document, store.clone()));
    commands.insert_resource(AsksBeforeQuitting);
    commands.trigger(Replaced);
    go(&mut commands, Screen::Editor, Menu::None);
}

fn ask_before_quitting(
    _: On<Quit>,
    _work: If<Res<Work>>,
    screen: Res<State<Screen>>,
    mut commands: Commands,
) {
    if **screen != Screen::Editor {
        commands.trigger(QuitRun);
        go(&mut commands, Screen::Editor, Menu::None);
    }
    commands.write_message(Command::Leave(Next::Quit));
}

fn take_arrival(
    mut arrivals: MessageReader<FileArrived>,
    mut questions: ResMut<Questions>,
    mut commands: Commands,
) {
    let Some(file) = arrivals.read().last() else { return };
    questions.retain(|question| !matches!(question, Question::FileToOpen));
    if questions.is_empty() {
        commands.trigger(Leave(Next::Load(file.0.clone())));
    }
}

fn leave(
    request: On<Leave>,
    mut work: If<ResMut<Work>>,
    mut questions: ResMut<Questions>,
    mut commands: Commands,
) {
    work.look_at_file();
    if work.is_modified() {
        questions.ask(Question::Unsaved(request.0.clone()));
    } else {
        commands.trigger(Proceed(request.0.clone()));
    }
}

fn proceed(
    request: On<Proceed>,
    mut work: If<ResMut<Work>>,
    mut questions: ResMut<Questions>,
    mut commands: Commands,
) {
    work.document = match &request.0 {
        Next::Load(source) => match document_of(&work.store, source, &mut commands) {
            Ok(document) => document,
            Err(report) => return commands.trigger(Notice::Warning(report.summary())),
        },
        Next::Generated => {
            let mut design =
                generate(Setup::fresh_seed(), USUAL_SIDE, USUAL_SIDE).unwrap_or_else(|_| blank());
            Edit::NumberGhosts.apply(&mut design, Mirror::default());
            Document::new(&design)
        }
        Next::Blank | Next::Title | Next::Quit => Document::new(&blank()),
    };
    commands.trigger(Replaced);
    if let Some(own_file) = work.path().map(|path| work.store.true_name(path)) {
        let is_its_own = |other: &PathBuf| work.store.true_name(other) == own_file;
        let abandoned = SpareCopy::abandoned(&work.store, None).into_iter();
        let own = abandoned.filter(|(_, unsaved)| unsaved.path.as_ref().is_some_and(is_its_own));
        questions.extend(own.map(|(place, unsaved)| Question::Recover(place, unsaved)));
    }

    if matches!(request.0, Next::Title | Next::Quit) {
        questions.clear();
        commands.remove_resource::<Work>();
        commands.remove_resource::<AsksBeforeQuitting>();
        match request.0 {
            Next::Quit => commands.trigger(Quit),
            _ => go(&mut commands, Screen::Title, Menu::Title),
        }
    }
}
