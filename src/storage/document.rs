//! A level being edited, and its tie to a file.

use std::io;
use std::path::{Path, PathBuf};

use super::{Source, Unsaved, has_extension, write_atomically};
use crate::editing::History;
use crate::format::{Draft, Report};
use crate::level::Design;

/// The editor's level. The text stays the source of truth: what is checked, played and saved is
/// always the file's own text with the edits spliced in.
#[derive(Clone, Debug)]
pub struct Document {
    pub design: Design,
    pub history: History,
    /// The text that edits are spliced into.
    base: Draft,
    /// Whether `base` itself is in no file, as recovered work is.
    is_base_unsaved: bool,
    path: Option<PathBuf>,
    /// What the file held when it was last read or written, if it was there.
    saved_text: Option<String>,
}

impl Document {
    /// A level that has no file yet.
    #[expect(
        clippy::missing_panics_doc,
        reason = "what `to_ron` writes always parses, as a property test shows"
    )]
    pub fn new(design: &Design) -> Self {
        Self::from_draft(Draft::parse("untitled.ron", &design.to_ron()).expect("written RON parses"), None)
    }

    fn from_draft(base: Draft, path: Option<PathBuf>) -> Self {
        let saved_text = path.as_ref().map(|_| base.text().to_owned());
        Self {
            design: base.design.clone(),
            history: History::new(&base.design),
            base,
            is_base_unsaved: false,
            path,
            saved_text,
        }
    }

    /// Opens a level, errors and all. A built-in one or a map in another format becomes a copy with
    /// no file, and a file that is not there yet starts as `blank`.
    ///
    /// # Errors
    ///
    /// As [`Draft::open`].
    pub fn open(source: &Source, blank: &Design) -> Result<Self, Report> {
        if let Some(path) = source.path().filter(|path| !path.exists()) {
            return Ok(Self {
                path: Some(Self::ron_path(path)).filter(|path| !path.exists()),
                ..Self::new(blank)
            });
        }
        let draft = source.playable_draft()?;
        Ok(if draft.is_ron() {
            Self::from_draft(draft, source.path().map(Path::to_owned))
        } else {
            Self::new(&Design { name: Some(draft.name()), ..draft.design })
        })
    }

    /// Takes up work that a crash left.
    ///
    /// # Errors
    ///
    /// If its text has been damaged since.
    pub fn recovered(work: Unsaved) -> Result<Self, Report> {
        let base = Draft::parse("recovered.ron", &work.text)?;
        Ok(Self { is_base_unsaved: true, saved_text: work.saved_text, ..Self::from_draft(base, work.path) })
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
        self.is_base_unsaved || self.design != self.base.design
    }

    /// What saving would write.
    pub fn text(&self) -> String {
        self.base.rewritten(&self.design)
    }

    /// What the saved file would read as.
    ///
    /// # Errors
    ///
    /// As [`Draft::parse`].
    pub fn draft(&self) -> Result<Draft, Report> {
        let name =
            self.path().and_then(Path::file_stem).map_or("untitled".into(), |stem| stem.to_string_lossy());
        Draft::parse(&format!("{name}.ron"), &self.text())
    }

    /// What a crash would lose.
    pub fn unsaved(&self) -> Unsaved {
        Unsaved { path: self.path.clone(), saved_text: self.saved_text.clone(), text: self.text() }
    }

    /// The file as it is now, if something else has changed it since it was last read or written.
    pub fn outside_change(&self) -> Option<Result<Draft, Report>> {
        let now = Draft::open(self.path().filter(|path| path.exists())?);
        (now.as_ref().ok().map(Draft::text) != self.saved_text.as_deref() || now.is_err()).then_some(now)
    }

    /// Takes the file's new contents, as a step that can be undone.
    pub fn adopt(&mut self, draft: Draft) {
        self.history.commit(&self.design);
        *self = Self { history: self.history.clone(), ..Self::from_draft(draft, self.path.take()) };
        self.history.commit(&self.design);
    }

    /// Saves it to `path`. A file that already holds this text is left untouched.
    ///
    /// # Errors
    ///
    /// If the file cannot be written. It is then as it was, and so is the document.
    pub fn save(&mut self, path: &Path) -> io::Result<()> {
        let draft = self.draft().map_err(|report| io::Error::other(report.first().message.clone()))?;
        if !Draft::open(path).is_ok_and(|on_disk| on_disk.text() == draft.text()) {
            path.parent().map(std::fs::create_dir_all).transpose()?;
            write_atomically(path, draft.text().as_bytes())?;
        }
        (self.path, self.saved_text) = (Some(path.to_owned()), Some(draft.text().to_owned()));
        (self.base, self.is_base_unsaved) = (draft, false);
        Ok(())
    }
}
