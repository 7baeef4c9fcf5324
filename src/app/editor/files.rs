//! Opening and saving, and making sure that no work is lost in between.

use std::path::{Path, PathBuf};

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::command::{self, Command, Next};
use super::questions::{Answer, Question, Questions};
use super::work::{Replaced, Work};
use crate::app::platform::{FileArrived, FileWatch, Waker};
use crate::app::profile::Profile;
use crate::app::state::{
    AsksBeforeQuitting, Awake, Frame, Menu, Notice, OpenEditor, Quit, QuitRun, Screen, go,
};
use crate::content::generate;
use crate::editing::{self, Edit, Mirror};
use crate::format::Draft;
use crate::game::Setup;
use crate::level::{Design, USUAL_SIDE};
use crate::storage::{Document, FileState, Source, SpareCopy};

const MOST_RECENT_FILES: usize = 8;

pub(super) fn plugin(app: &mut App) {
    app.add_message::<Answer>().init_resource::<Questions>().init_resource::<Watch>();
    app.add_observer(open).add_observer(ask_before_quitting).add_observer(follow_file);
    let is_shown = in_state(Screen::Editor);
    // Any of them may close the work, so each looks for it anew.
    let systems =
        (obey, take_answer, take_arrival.run_if(is_shown.clone()), notice_outside_change.run_if(is_shown));
    app.add_systems(
        Update,
        systems
            .chain()
            .distributive_run_if(resource_exists::<Work>)
            .after(command::obey)
            .in_set(Frame::React),
    );
}

#[derive(Resource, Default)]
struct Watch(Option<FileWatch>);

fn blank() -> Design {
    editing::blank(USUAL_SIDE, USUAL_SIDE)
}

fn open(
    request: On<OpenEditor>,
    profile: Res<Profile>,
    mut questions: ResMut<Questions>,
    mut commands: Commands,
) {
    let store = &profile.store;
    let document = match request.0.as_ref().map(|source| Document::open(store, source, &blank())) {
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
    mut asked: MessageWriter<Command>,
    mut commands: Commands,
) {
    if **screen != Screen::Editor {
        commands.trigger(QuitRun);
        go(&mut commands, Screen::Editor, Menu::None);
    }
    asked.write(Command::Leave(Next::Quit));
}

fn follow_file(_: On<Replaced>, mut filing: Filing) {
    filing.follow_file();
}

fn take_arrival(mut arrivals: MessageReader<FileArrived>, mut filing: Filing) {
    let Some(file) = arrivals.read().last() else { return };
    filing.questions.retain(|question| !matches!(question, Question::FileToOpen));
    if filing.questions.is_empty() {
        filing.leave(Next::Load(file.0.clone()));
    }
}

fn obey(mut asked: MessageReader<Command>, mut filing: Filing) {
    for command in asked.read() {
        match command {
            Command::Leave(next) => filing.leave(next.clone()),
            Command::Open => filing.ask(Question::FileToOpen),
            Command::Save => filing.save(None),
            Command::SaveAs => filing.ask(Question::NameToSaveAs(None)),
            _ => {}
        }
    }
}

fn take_answer(mut answers: MessageReader<Answer>, mut filing: Filing) {
    // egui may lay a frame out twice, but one question has one answer.
    let Some(answer) = answers.read().last().cloned() else { return };
    let Some(question) = filing.questions.pop_front() else { return };
    filing.awake.stay();
    match (question, answer) {
        (Question::Unsaved(next), Answer::Save) => filing.save(Some(next)),
        (Question::Unsaved(next), Answer::Discard) => filing.proceed(next),
        (Question::Conflict(_, then), Answer::SaveAs) => filing.ask(Question::NameToSaveAs(then)),
        (Question::Conflict(Some(theirs), _), Answer::TakeTheirs) => filing.adopt(*theirs),
        (Question::Conflict(_, then), Answer::Overwrite) if let Some(path) = filing.path() => {
            filing.write(&path, then.clone());
        }
        (Question::Replace(path, then), Answer::Overwrite) => filing.write(&path, then),
        (Question::Recover(place, _), Answer::Discard) => place.clear(),
        (Question::Recover(place, work), Answer::Recover) => match Document::recovered(work) {
            Ok(document) => filing.recover(place, document),
            Err(report) => filing.warn(report.summary()),
        },
        (Question::FileToOpen, Answer::File(path)) => {
            filing.leave(Next::Load(Source::file(&filing.profile.store, path)));
        }
        (Question::NameToSaveAs(then), Answer::File(typed)) => match Document::ron_path(&typed) {
            path if path != typed && filing.profile.store.exists(&path) => {
                filing.ask(Question::Replace(path, then));
            }
            path => filing.write(&path, then),
        },
        _ => {}
    }
}

fn notice_outside_change(mut filing: Filing) {
    if !filing.questions.is_empty() || !filing.watch.0.as_ref().is_some_and(FileWatch::take_change) {
        return;
    }
    match filing.look() {
        FileState::Same => {}
        FileState::Gone => {
            filing.warn("The file has been deleted or moved. The level is still here, unsaved".to_owned());
        }
        FileState::Changed(Err(report)) => filing.warn(report.summary()),
        FileState::Changed(Ok(theirs)) if filing.work.is_modified() => {
            filing.ask(Question::Conflict(Some(theirs), None));
        }
        FileState::Changed(Ok(theirs)) => {
            filing.adopt(*theirs);
            filing.commands.trigger(Notice::News("The file changed, and has been read again".to_owned()));
        }
    }
}

/// All that opening, saving and leaving touch.
#[derive(SystemParam)]
struct Filing<'w, 's> {
    work: ResMut<'w, Work>,
    questions: ResMut<'w, Questions>,
    watch: ResMut<'w, Watch>,
    waker: Res<'w, Waker>,
    profile: ResMut<'w, Profile>,
    awake: ResMut<'w, Awake>,
    commands: Commands<'w, 's>,
}

impl Filing<'_, '_> {
    fn path(&self) -> Option<PathBuf> {
        self.work.path().map(Path::to_owned)
    }

    fn look(&mut self) -> FileState {
        self.work.look_at_file(&self.profile.store)
    }

    fn ask(&mut self, question: Question) {
        self.questions.retain(|other| matches!(other, Question::Recover(..)));
        self.questions.push_front(question);
        self.awake.stay();
    }

    fn warn(&mut self, words: String) {
        self.commands.trigger(Notice::Warning(words));
    }

    fn leave(&mut self, next: Next) {
        self.look();
        if self.work.is_modified() { self.ask(Question::Unsaved(next)) } else { self.proceed(next) }
    }

    fn proceed(&mut self, next: Next) {
        match next {
            Next::Blank => self.replace(Document::new(&blank())),
            Next::Generated => {
                let mut design =
                    generate(Setup::fresh_seed(), USUAL_SIDE, USUAL_SIDE).unwrap_or_else(|_| blank());
                Edit::NumberGhosts.apply(&mut design, Mirror::default());
                self.replace(Document::new(&design));
            }
            Next::Load(source) => self.load(&source),
            Next::Title | Next::Quit => {
                // With nothing unsaved in it, the work takes its spare copy along.
                self.work.document = Document::new(&blank());
                self.watch.0 = None;
                self.questions.clear();
                self.commands.remove_resource::<Work>();
                self.commands.remove_resource::<AsksBeforeQuitting>();
                if matches!(next, Next::Quit) {
                    self.commands.trigger(Quit);
                } else {
                    go(&mut self.commands, Screen::Title, Menu::Title);
                }
            }
        }
    }

    fn load(&mut self, source: &Source) {
        match Document::open(&self.profile.store, source, &blank()) {
            Ok(document) => self.replace(document),
            Err(report) => return self.warn(report.summary()),
        }
        let (store, path) = (&self.profile.store, self.path());
        let is_its_own = |other: &PathBuf| {
            path.as_ref().is_some_and(|path| store.true_name(path) == store.true_name(other))
        };
        let own = SpareCopy::abandoned(store, None)
            .into_iter()
            .filter(|(_, work)| work.path.as_ref().is_some_and(is_its_own));
        self.questions.extend(own.map(|(place, work)| Question::Recover(place, work)));
    }

    fn recover(&mut self, place: SpareCopy, document: Document) {
        if let Some(own) = self.work.spare.replace(place) {
            own.clear();
        }
        if self.questions.drain(..).count() > 0 {
            self.commands.trigger(Notice::News(
                "There is more unsaved work. It is offered when the editor next opens".to_owned(),
            ));
        }
        self.replace(document);
    }

    fn replace(&mut self, document: Document) {
        self.work.document = document;
        self.commands.trigger(Replaced);
    }

    fn adopt(&mut self, theirs: Draft) {
        self.work.adopt(theirs);
        self.commands.trigger(Replaced);
    }

    fn save(&mut self, then: Option<Next>) {
        let has_folder =
            |path: &PathBuf| path.parent().is_some_and(|folder| self.profile.store.exists(folder));
        let can_return = self.path().as_ref().is_some_and(has_folder);
        match (self.path(), self.look()) {
            (None, _) => self.ask(Question::NameToSaveAs(then)),
            (Some(path), FileState::Gone) if !can_return => {
                self.warn(format!(
                    "The folder of {} has been deleted or moved. Choose another",
                    path.display()
                ));
                self.ask(Question::NameToSaveAs(then));
            }
            (_, FileState::Changed(theirs)) => self.ask(Question::Conflict(theirs.ok(), then)),
            (Some(path), _) => self.write(&path, then),
        }
    }

    fn write(&mut self, path: &Path, then: Option<Next>) {
        if let Err(error) = self.work.save(&self.profile.store, path) {
            return self.warn(format!("Cannot save {}: {error}", path.display()));
        }
        self.commands.trigger(Notice::News(format!("Saved {}", path.display())));
        self.follow_file();
        if let Some(next) = then {
            self.proceed(next);
        }
    }

    /// Follows the document to its file: watches it, lists it as recent, and updates the spare copy.
    fn follow_file(&mut self) {
        // A failure comes up again with the next edit, and is told then.
        drop(self.work.update_spare_copy());
        self.watch.0 = self.path().map(|path| FileWatch::new(path, &self.waker));
        if let Some(path) = self.path().filter(|path| path.to_str().is_some()) {
            let recent = &mut self.profile.settings.recent_files;
            recent.retain(|other| *other != path);
            recent.insert(0, path);
            recent.truncate(MOST_RECENT_FILES);
        }
    }
}
