//! A level being edited, and its tie to a file.

use std::io;
use std::path::{Path, PathBuf};

use super::names::absolute;
use super::{Source, Store, Unsaved};
use crate::editing::History;
use crate::format::{Draft, ReadOptions, Report, has_extension};
use crate::game::check_opening;
use crate::level::{Checked, Design};

/// What messages call a text that is in no file.
const ANY_NAME: &str = "level.ron";

/// The editor's level. What is saved is the file's own text, with the edits spliced in.
#[derive(Clone, Debug)]
pub struct Document {
    pub design: Design,
    pub history: History,
    /// The text that edits are spliced into.
    base: Draft,
    /// Whether `base` itself is in no file, as recovered work is.
    is_base_unsaved: bool,
    /// Always absolute, since it outlives the working folder in the spare copy.
    path: Option<PathBuf>,
    /// What the file held when it was last read or written, if it was there.
    saved_text: Option<String>,
    is_file_gone: bool,
    /// While there is one, it is the document's text, and the design is only the last that could be read.
    unreadable: Option<Unreadable>,
    /// Counts the changes that were typed into the text.
    typings: u64,
}

/// Text that is broken past making a maze of it.
#[derive(Clone, Debug)]
pub struct Unreadable {
    text: String,
    pub report: Report,
    /// Whether the text could be read before, so that there is something to go back to.
    pub was_readable: bool,
}

/// What has become of a document's file since it was last read or written.
#[derive(Debug)]
pub enum FileState {
    Same,
    Gone,
    Changed(Result<Box<Draft>, Report>),
}

impl Document {
    /// A level that has no file yet.
    pub fn new(design: &Design) -> Self {
        Self::from_draft(Draft::parse("untitled.ron", &design.to_ron()).expect("written RON parses"), None)
    }

    fn from_draft(base: Draft, path: Option<&Path>) -> Self {
        Self {
            design: base.design().clone(),
            history: History::with_text(base.design(), base.text()),
            is_base_unsaved: false,
            path: path.map(absolute),
            saved_text: path.map(|_| base.text().to_owned()),
            is_file_gone: false,
            unreadable: None,
            typings: 0,
            base,
        }
    }

    /// RON as it is, even if it cannot be read.
    fn from_text(text: &str, path: Option<&Path>) -> Self {
        match Draft::parse(ANY_NAME, text) {
            Ok(draft) => Self::from_draft(draft, path),
            Err(report) => Self {
                path: path.map(absolute),
                saved_text: path.map(|_| text.to_owned()),
                unreadable: Some(Unreadable { text: text.to_owned(), report, was_readable: false }),
                ..Self::new(&Design::from_rows(&[" "]))
            },
        }
    }

    /// Opens a level, errors and all. What is not a RON file, as it stands, becomes a copy with no
    /// file, and a file that is not there yet starts as `blank`.
    ///
    /// # Errors
    ///
    /// If it is no text, or a maze in another format that cannot be read.
    pub fn open(store: &Store, source: &Source, blank: &Design) -> Result<Self, Report> {
        if let Some(path) = source.path().filter(|path| !store.exists(path)) {
            let path = Some(absolute(&Self::ron_path(path))).filter(|path| !store.exists(path));
            return Ok(Self { path, ..Self::new(blank) });
        }
        let draft = match source.playable_draft() {
            Ok(draft) => draft,
            Err(report) => {
                return source.ron_text().map(|text| Self::from_text(&text, source.path())).ok_or(report);
            }
        };
        let is_own_file = source.options == ReadOptions::default() && !draft.is_from_code();
        Ok(if draft.is_ron() {
            Self::from_draft(draft, source.path().filter(|_| is_own_file))
        } else {
            Self::new(&Design { name: Some(draft.name()), ..draft.design().clone() })
        })
    }

    /// Takes up work that a crash left.
    pub fn recovered(work: Unsaved) -> Self {
        Self {
            is_base_unsaved: true,
            saved_text: work.saved_text,
            ..Self::from_text(&work.text, work.path.as_deref())
        }
    }

    /// Takes `text` for its own, as when it is typed in.
    pub fn retype(&mut self, text: String) {
        self.typings += 1;
        self.is_base_unsaved = self.saved_text.as_ref() != Some(&text);
        let was_readable = self.unreadable.take().is_none_or(|before| before.was_readable);
        match Draft::parse(ANY_NAME, &text) {
            Err(report) => self.unreadable = Some(Unreadable { text, report, was_readable }),
            Ok(draft) => {
                self.design.clone_from(draft.design());
                self.base = draft;
                if was_readable {
                    self.history.set_text(&text);
                } else {
                    self.history = History::with_text(&self.design, &text);
                }
            }
        }
    }

    /// Takes a step of `travel`, which is [`History::undo`] or [`History::redo`], along with any text that was typed.
    pub fn travel(&mut self, travel: fn(&mut History, &mut Design)) {
        let before = self.history.text();
        travel(&mut self.history, &mut self.design);
        let text = self.history.text();
        if text != before
            && let Ok(draft) = Draft::parse(ANY_NAME, &text)
        {
            self.typings += 1;
            self.is_base_unsaved = self.saved_text.as_deref() != Some(&text);
            self.base = draft;
        }
    }

    /// Takes its file's new text, which cannot be read, to be mended.
    pub fn adopt_unreadable(&mut self, text: String) {
        self.saved_text = Some(text.clone());
        self.retype(text);
    }

    /// Gives up text that cannot be read for the last that could, if there is such.
    pub fn revert_text(&mut self) {
        if self.unreadable.take_if(|broken| broken.was_readable).is_some() {
            self.retype(self.text());
        }
    }

    /// Its text, if that cannot be read.
    pub const fn unreadable(&self) -> Option<&Unreadable> {
        self.unreadable.as_ref()
    }

    /// With the design, it tells one state of the text from another.
    pub const fn typings(&self) -> u64 {
        self.typings
    }

    /// Follows its file, if that is the one that was renamed.
    pub fn follow_rename(&mut self, store: &Store, old: &Path, new: &Path) {
        if self.path().is_some_and(|own| store.is_same_place(own, old)) {
            self.path = Some(absolute(new));
        }
    }

    /// `path`, with `.ron` added unless it ends so.
    pub fn ron_path(path: &Path) -> PathBuf {
        if has_extension(path, "ron") { path.to_owned() } else { path.with_added_extension("ron") }
    }

    /// Its file, if it has one.
    pub fn path(&self) -> Option<&Path> {
        self.path.as_deref()
    }

    /// Whether closing it would lose work.
    pub fn is_modified(&self) -> bool {
        self.is_base_unsaved
            || self.is_file_gone
            || (self.unreadable.is_none() && self.design != *self.base.design())
    }

    /// Whether its file had been deleted or moved when it last looked.
    pub const fn is_file_gone(&self) -> bool {
        self.is_file_gone
    }

    /// Runs every check on the design as it is now.
    pub fn check(&self) -> Checked {
        let name =
            self.path().and_then(Path::file_stem).map_or("untitled".into(), |stem| stem.to_string_lossy());
        // Only the text can tell which of its own faults, such as an unknown field, outlive the edits.
        let faulty = (!self.base.faults().0.is_empty()).then(|| self.draft().ok()).flatten();
        check_opening(self.design.check(&name, faulty.map_or_default(|draft| draft.faults().clone())))
    }

    /// What a saved file would read as.
    ///
    /// # Errors
    ///
    /// As [`Draft::parse`].
    pub fn draft(&self) -> Result<Draft, Report> {
        Draft::parse(ANY_NAME, &self.text())
    }

    /// The edits spliced into the text or, where that cannot be done, a fresh text.
    pub fn text(&self) -> String {
        let typed = self.unreadable.as_ref().map(|broken| broken.text.clone());
        typed.or_else(|| self.base.rewritten(&self.design)).unwrap_or_else(|| self.design.to_ron())
    }

    /// What a crash would lose.
    pub fn unsaved(&self) -> Unsaved {
        // RON can hold only a name that is text, and the work matters more than its name.
        let path = self.path.clone().filter(|path| path.to_str().is_some());
        Unsaved { saved_text: path.as_ref().and(self.saved_text.clone()), path, text: self.text() }
    }

    /// Looks at its file now.
    pub fn look_at_file(&mut self, store: &Store) -> FileState {
        let present = self.path.clone().filter(|path| store.exists(path));
        self.is_file_gone = present.is_none() && self.saved_text.is_some();
        match present.map(|path| Source::file(store, path)) {
            None if self.is_file_gone => FileState::Gone,
            Some(file) if file.ron_text().is_none_or(|now| Some(now) != self.saved_text) => {
                FileState::Changed(file.draft().map(Box::new))
            }
            _ => FileState::Same,
        }
    }

    /// Takes the file's new contents, as a step that can be undone.
    pub fn adopt(&mut self, draft: Draft) {
        self.history.commit(&self.design);
        self.history.set_text(draft.text());
        *self = Self {
            history: self.history.clone(),
            typings: self.typings + 1,
            ..Self::from_draft(draft, self.path())
        };
        self.history.commit(&self.design);
    }

    /// Saves it to `path`, once the text has been read back and found to be the design. Text that cannot
    /// be read is saved as it was typed. A file that already holds the text is left untouched.
    ///
    /// # Errors
    ///
    /// If the file cannot be written. It is then as it was, and so is the document.
    pub fn save(&mut self, store: &Store, path: &Path) -> io::Result<()> {
        let path = absolute(path);
        let is_own_file = self.path.as_ref() == Some(&path) && self.saved_text.is_some();
        let draft = if self.unreadable.is_some() { None } else { Some(self.read_back(is_own_file)?) };
        let text = draft.as_ref().map_or_else(|| self.text(), |draft| draft.text().to_owned());
        if Source::file(store, path.clone()).ron_text().as_ref() != Some(&text) {
            // A folder that has been moved or deleted stays so.
            path.parent().filter(|_| !is_own_file).map(|folder| store.make_folder(folder)).transpose()?;
            store.write_guarded(&path, text.as_bytes())?;
        }
        self.path = Some(path);
        self.saved_text = Some(text);
        if let Some(draft) = draft {
            self.base = draft;
        }
        self.is_base_unsaved = false;
        self.is_file_gone = false;
        Ok(())
    }

    fn read_back(&self, is_own_file: bool) -> io::Result<Draft> {
        let text = self.base.rewritten(&self.design).or_else(|| (!is_own_file).then(|| self.design.to_ron()));
        let text = text.ok_or_else(|| {
            io::Error::other("the changes do not fit into its text; Save as writes a fresh file")
        })?;
        let draft = Draft::parse(ANY_NAME, &text)
            .map_err(|report| io::Error::other(report.first().message.clone()))?;
        if *draft.design() == self.design {
            Ok(draft)
        } else {
            Err(io::Error::other("it would not read back as it is"))
        }
    }
}
