//! Opening and saving, and making sure that no work is lost in between.

use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use bevy::prelude::*;
use egui_file_dialog::FileDialog;

use super::Editor;
use super::analysis::Analysis;
use super::questions::Question;
use crate::app::profile::Profile;
use crate::app::screens::{self, Screen};
use crate::app::ui::Notices;
use crate::app::watch::FileWatch;
use crate::app::workbench;
use crate::content::generate;
use crate::editing::{self, Edit};
use crate::format::Report;
use crate::game::Setup;
use crate::level::USUAL_SIDE;
use crate::storage::{Document, Recovery, Source, file_name_for};

const MOST_RECENT_FILES: usize = 8;
/// The spare copy is never more than about this far behind.
const SPARE_COPY_DELAY: Duration = Duration::from_millis(700);

/// Something that ends the current document.
#[derive(Clone, Debug)]
pub(super) enum Next {
    Blank,
    Generated,
    Browse,
    Load(Source),
    Title,
    Quit,
}

pub(super) enum Dialog {
    Open(FileDialog),
    /// With what is to follow a successful save.
    SaveAs(FileDialog, Option<Next>),
}

#[derive(Default)]
pub(super) struct Files {
    pub(super) question: Option<Question>,
    pub(super) dialog: Option<Dialog>,
    pub(super) recovery: Option<Recovery>,
    pub(super) has_left: bool,
    watch: Option<FileWatch>,
    spare_copy_due: Option<Instant>,
}

impl Files {
    pub(super) fn new(world: &World) -> Self {
        let question = Recovery::abandoned(&world.resource::<Profile>().store)
            .map(|(place, work)| Question::Recover(place, work));
        Self { question, ..default() }
    }

    pub(super) const fn is_asking(&self) -> bool {
        self.question.is_some() || self.dialog.is_some()
    }

    pub(super) fn note_edit(&mut self) {
        self.spare_copy_due.get_or_insert_with(|| Instant::now() + SPARE_COPY_DELAY);
    }
}

impl Editor {
    /// Does `next`, after asking about any unsaved work.
    pub(super) fn request(&mut self, world: &mut World, next: Next) {
        if self.document.is_modified() && !matches!(next, Next::Browse) {
            self.files.question = Some(Question::Unsaved(next));
        } else {
            self.proceed(world, next);
        }
    }

    pub(super) fn proceed(&mut self, world: &mut World, next: Next) {
        match next {
            Next::Blank => self.replace(world, Document::new(&editing::blank(USUAL_SIDE, USUAL_SIDE))),
            Next::Generated => {
                if let Ok(mut design) = generate(Setup::fresh_seed(), USUAL_SIDE, USUAL_SIDE) {
                    Edit::NumberGhosts.apply(&mut design, self.tools.mirror);
                    self.replace(world, Document::new(&design));
                }
            }
            Next::Browse => {
                self.files.dialog = Some(Dialog::Open(workbench::open_dialog(self.folder(world))));
            }
            Next::Load(source) => drop(self.load(world, &source)),
            Next::Title | Next::Quit => {
                self.files.recovery.take().inspect(Recovery::clear);
                (self.files.has_left, self.files.spare_copy_due) = (true, None);
                screens::go(world, Screen::Title);
                world.write_message_batch(matches!(next, Next::Quit).then_some(AppExit::Success));
            }
        }
    }

    /// Tells whether `source` could be opened.
    pub(super) fn load(&mut self, world: &mut World, source: &Source) -> bool {
        let opened = Document::open(source, &editing::blank(USUAL_SIDE, USUAL_SIDE));
        opened
            .map(|document| self.replace(world, document))
            .map_err(|report| complain(world, &report))
            .is_ok()
    }

    pub(super) fn replace(&mut self, world: &mut World, document: Document) {
        (self.document, self.analysis) = (document, Analysis::default());
        self.tools.selection = None;
        self.lens.fit();
        self.note_file(world);
    }

    /// Follows the document to its file: watches it, lists it as recent, and updates the spare copy.
    fn note_file(&mut self, world: &mut World) {
        self.keep_spare_copy(world);
        self.files.watch = self.document.path().and_then(|path| FileWatch::new(world, path).ok());
        if let Some(path) = self
            .document
            .path()
            .and_then(|path| std::path::absolute(path).ok())
            .filter(|path| path.to_str().is_some())
        {
            let recent = &mut world.resource_mut::<Profile>().into_inner().settings.recent_files;
            recent.retain(|other| *other != path);
            recent.insert(0, path);
            recent.truncate(MOST_RECENT_FILES);
        }
    }

    fn folder(&self, world: &World) -> PathBuf {
        let own = world.resource::<Profile>().store.levels_folder();
        let folder = self
            .document
            .path()
            .and_then(|path| Some(std::path::absolute(path).ok()?.parent()?.to_owned()))
            .unwrap_or(own);
        // If this fails, the dialog opens elsewhere and saving says why.
        let _: std::io::Result<()> = std::fs::create_dir_all(&folder);
        folder
    }

    pub(super) fn save(&mut self, world: &mut World, then: Option<Next>) {
        match (self.document.path().map(Path::to_owned), self.document.outside_change()) {
            (None, _) => self.save_as(world, then),
            (Some(_), Some(theirs)) => {
                self.files.question = Some(Question::Conflict(theirs.ok().map(Box::new), then));
            }
            (Some(path), None) => self.write(world, &path, then),
        }
    }

    pub(super) fn save_as(&mut self, world: &World, then: Option<Next>) {
        let name =
            format!("{}.ron", file_name_for(self.document.design.name.as_deref().unwrap_or("my level")));
        let mut dialog =
            workbench::file_dialog("Save the level", self.folder(world)).default_file_name(&name);
        dialog.save_file();
        self.files.dialog = Some(Dialog::SaveAs(dialog, then));
    }

    pub(super) fn write(&mut self, world: &mut World, path: &Path, then: Option<Next>) {
        if let Err(error) = self.document.save(path) {
            return world.resource_mut::<Notices>().warn(format!("Cannot save {}: {error}", path.display()));
        }
        world.resource_mut::<Notices>().tell(format!("Saved {}", path.display()));
        self.note_file(world);
        if let Some(next) = then {
            self.proceed(world, next);
        }
    }

    /// Looks after dropped files, changes from outside and the spare copy.
    pub(super) fn tend_files(&mut self, world: &mut World) {
        if self.files.spare_copy_due.is_some_and(|due| Instant::now() >= due) && !self.lens.is_stroking() {
            self.keep_spare_copy(world);
        }
        if self.files.is_asking() || self.lens.is_stroking() {
            return;
        }
        if let Some(path) = workbench::dropped_file(world) {
            self.request(world, Next::Load(Source::File(path)));
        }
        match self
            .files
            .watch
            .as_ref()
            .filter(|watch| watch.take_change())
            .and_then(|_| self.document.outside_change())
        {
            Some(Ok(theirs)) if self.document.is_modified() => {
                self.files.question = Some(Question::Conflict(Some(theirs.into()), None));
            }
            Some(Ok(theirs)) => {
                self.document.adopt(theirs);
                self.analysis.design = None;
                world.resource_mut::<Notices>().tell("The file changed, and has been read again");
            }
            Some(Err(report)) => complain(world, &report),
            None => {}
        }
    }

    pub(super) fn keep_spare_copy(&mut self, world: &mut World) {
        self.files.spare_copy_due = None;
        if !self.document.is_modified() {
            return self.files.recovery.iter().for_each(Recovery::clear);
        }
        let place =
            self.files.recovery.take().map_or_else(|| Recovery::new(&world.resource::<Profile>().store), Ok);
        if let Err(error) =
            place.and_then(|place| self.files.recovery.insert(place).keep(&self.document.unsaved()))
        {
            world
                .resource_mut::<Notices>()
                .warn(format!("Cannot keep a spare copy of your work, so save often: {error}"));
        }
    }
}

fn complain(world: &mut World, report: &Report) {
    world.resource_mut::<Notices>().warn(report.first().summary());
}
