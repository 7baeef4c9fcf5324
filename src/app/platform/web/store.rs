//! Blobs in the browser's store.

use std::io;
use std::path::{Path, PathBuf};

use super::page;
use crate::storage::{Blobs, Lock, Store, folders_among};

/// Where settings, scores and levels are kept.
pub(crate) fn store() -> Store {
    Store::new(LocalStorage, "/browser".into())
}

/// It holds text, so each byte is kept as the character of that number.
#[derive(Debug)]
struct LocalStorage;

struct Held(String);

impl Drop for Held {
    fn drop(&mut self) {
        page::unlock(&self.0);
    }
}

impl Blobs for LocalStorage {
    fn read(&self, name: &Path, limit: u64) -> io::Result<Vec<u8>> {
        let text = page::read(&name.to_string_lossy()).ok_or(io::ErrorKind::NotFound)?;
        Ok(text.chars().take(limit.try_into().unwrap_or(usize::MAX)).map(|byte| byte as u8).collect())
    }

    fn write(&self, name: &Path, bytes: &[u8]) -> io::Result<()> {
        let text: String = bytes.iter().copied().map(char::from).collect();
        page::write(&name.to_string_lossy(), &text)
            .map_err(|error| io::Error::other(String::from(error.message())))
    }

    fn remove(&self, name: &Path) -> io::Result<()> {
        page::remove(&name.to_string_lossy());
        Ok(())
    }

    fn exists(&self, name: &Path) -> bool {
        store().levels_folder().starts_with(name)
            || page::names().iter().any(|other| Path::new(other).starts_with(name))
    }

    fn list(&self, folder: &Path) -> Vec<PathBuf> {
        page::names().into_iter().map(PathBuf::from).filter(|name| name.parent() == Some(folder)).collect()
    }

    fn folders(&self, folder: &Path) -> Vec<PathBuf> {
        folders_among(page::names().into_iter().map(PathBuf::from), folder)
    }

    fn lock(&self, name: &Path, waits: bool) -> io::Result<Option<Lock>> {
        // A page cannot wait. What such a lock guards is done in one turn, and is merged at the next save.
        if waits {
            return Ok(Some(Box::new(())));
        }
        let name = name.to_string_lossy().into_owned();
        Ok(page::lock(&name).then(|| Box::new(Held(name)) as Lock))
    }
}
