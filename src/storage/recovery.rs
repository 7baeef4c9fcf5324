//! A spare copy of the editor's unsaved work, to offer back after a crash.

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use super::files::open_lock_file;
use super::{Store, write_atomically};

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
pub struct Recovery {
    path: PathBuf,
    _lock: File,
}

impl Recovery {
    /// A place that no editor is using.
    ///
    /// # Errors
    ///
    /// If the data folder cannot be written to.
    pub fn new(store: &Store) -> io::Result<Self> {
        let folder = store.folder().join("unsaved");
        fs::create_dir_all(&folder)?;
        let mut number = 0;
        loop {
            number += 1;
            if let Some(free) =
                Self::claim(&folder.join(format!("{number}.ron")))?.filter(|place| !place.path.exists())
            {
                return Ok(free);
            }
        }
    }

    /// Work that a crashed editor left, and its place, which is now this editor's.
    pub fn abandoned(store: &Store) -> Option<(Self, Unsaved)> {
        let paths = store.folder().join("unsaved").read_dir().ok()?.flatten().map(|entry| entry.path());
        paths.filter(|path| path.extension().is_some_and(|extension| extension == "ron")).find_map(|path| {
            let place = Self::claim(&path).ok()??;
            Some((place, ron::from_str(&fs::read_to_string(path).ok()?).ok()?))
        })
    }

    fn claim(path: &Path) -> io::Result<Option<Self>> {
        let lock = open_lock_file(&path.with_extension("lock"))?;
        match lock.try_lock() {
            Ok(()) => Ok(Some(Self { path: path.to_owned(), _lock: lock })),
            Err(fs::TryLockError::WouldBlock) => Ok(None),
            Err(fs::TryLockError::Error(error)) => Err(error),
        }
    }

    /// Replaces the spare copy.
    ///
    /// # Errors
    ///
    /// If it cannot be written.
    pub fn keep(&self, work: &Unsaved) -> io::Result<()> {
        write_atomically(&self.path, ron::to_string(work).map_err(io::Error::other)?.as_bytes())
    }

    /// Deletes the spare copy, because the work has been saved or given up.
    pub fn clear(&self) {
        // If it stays, the worst that happens is that it is offered once more.
        let _: io::Result<()> = fs::remove_file(&self.path);
    }
}
