//! A spare copy of the editor's unsaved work, to offer back after a crash.

use std::io;
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use super::names::absolute;
use super::{Lock, Store};
use crate::format::has_extension;

/// Work that was not saved.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Unsaved {
    /// The file that it was to be saved to.
    pub path: Option<PathBuf>,
    /// That file's text when it was last read or written, to notice if it has changed since.
    pub saved_text: Option<String>,
    pub text: String,
}

/// One running editor's place for its spare copy. It holds a lock for as long as it lives, which is
/// how a crashed editor's work is told from that of one still open.
#[derive(Debug)]
pub struct SpareCopy {
    store: Store,
    path: PathBuf,
    _lock: Lock,
}

impl SpareCopy {
    /// A place that no editor is using.
    ///
    /// # Errors
    ///
    /// If the data folder cannot be written to.
    pub fn new(store: &Store) -> io::Result<Self> {
        let folder = store.folder().join("unsaved");
        store.make_folder(&folder)?;
        let mut number = 0;
        loop {
            number += 1;
            let place = Self::claim(store, folder.join(format!("{number}.ron")))?;
            if let Some(free) = place.filter(|place| !store.exists(&place.path)) {
                return Ok(free);
            }
        }
    }

    /// All work that crashed editors left, each with its place, which is now this editor's. That for the
    /// file `first` comes first.
    pub fn abandoned(store: &Store, first: Option<&Path>) -> Vec<(Self, Unsaved)> {
        let read = |path: PathBuf| {
            let place = Self::claim(store, path).ok()??;
            let mut work: Unsaved = ron::de::from_bytes(&store.read(&place.path, u64::MAX).ok()?).ok()?;
            // Release 0.1.0 stored paths as they were typed. One counts only where its file is seen to be.
            if let Some(typed) = work.path.take_if(|path| !path.has_root()) {
                let bytes = store.read(&typed, u64::MAX).ok();
                let text = bytes.map(|bytes| encoding_rs::UTF_8.decode(&bytes).0.into_owned());
                work.saved_text = work.saved_text.filter(|saved| Some(saved) == text.as_ref());
                work.path = work.saved_text.is_some().then(|| store.true_name(&typed));
            }
            Some((place, work))
        };
        let copies =
            store.list(&store.folder().join("unsaved")).into_iter().filter(|path| has_extension(path, "ron"));
        let mut all: Vec<(Self, Unsaved)> = copies.filter_map(read).collect();
        let true_name = |path: Option<&Path>| path.map(|path| store.true_name(path));
        all.sort_by_key(|(_, work)| true_name(work.path.as_deref()) != true_name(first));
        all
    }

    /// Has abandoned work follow its file to a new name.
    pub fn follow_rename(store: &Store, old: &Path, new: &Path) {
        for (place, work) in Self::abandoned(store, None) {
            if work.path.as_ref().is_some_and(|own| store.is_same_place(own, old)) {
                // If this fails, the work is still offered, under the old name.
                drop(place.keep(&Unsaved { path: Some(absolute(new)), ..work }));
            }
        }
    }

    fn claim(store: &Store, path: PathBuf) -> io::Result<Option<Self>> {
        let lock = store.lock(&path.with_extension("lock"), false)?;
        Ok(lock.map(|lock| Self { store: store.clone(), path, _lock: lock }))
    }

    /// Replaces the spare copy.
    ///
    /// # Errors
    ///
    /// If it cannot be written.
    pub fn keep(&self, work: &Unsaved) -> io::Result<()> {
        self.store.write_guarded(&self.path, ron::to_string(work).map_err(io::Error::other)?.as_bytes())
    }

    /// Deletes the spare copy, because the work has been saved or given up.
    pub fn clear(&self) {
        // If it stays, the worst that happens is that it is offered once more.
        let _: io::Result<()> = self.store.remove(&self.path);
    }
}
