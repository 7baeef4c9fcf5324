//! Blobs as files.

use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

use atomic_write_file::AtomicWriteFile;
use etcetera::BaseStrategy;

use super::names::absolute;
use super::store::LIVE_FOLDER;
use super::{Blobs, Lock, Store};

/// As many links in a row as Linux follows.
const MOST_LINKS: usize = 40;

/// The file system.
#[derive(Clone, Copy, Debug)]
pub struct Disk;

impl Disk {
    /// `BREADFIRST_DATA_DIR` if that is set, else the platform's usual folder.
    pub fn data_folder() -> PathBuf {
        let chosen = std::env::var_os("BREADFIRST_DATA_DIR").filter(|folder| !folder.is_empty());
        let usual = || etcetera::base_strategy::choose_native_strategy().map(|base| base.data_dir());
        let folder = chosen.map_or_else(|| usual().unwrap_or_default().join("breadfirst"), PathBuf::from);
        absolute(&folder)
    }
}

impl Store {
    /// The player's own data folder. Levels are read live from the working folder or, if that has none, from
    /// beside the program, since a double click may start it anywhere.
    pub fn on_disk() -> Self {
        let mut store = Self::new(Disk, Disk::data_folder());
        let beside = std::env::current_exe().map(|program| program.with_file_name(LIVE_FOLDER));
        if let Some(beside) = beside.ok().filter(|beside| beside.is_dir() && !store.live_folder.is_dir()) {
            store.live_folder = beside;
        }
        store
    }
}

impl Blobs for Disk {
    fn read(&self, name: &Path, limit: u64) -> io::Result<Vec<u8>> {
        let mut bytes = Vec::new();
        File::open(name)?.take(limit).read_to_end(&mut bytes).map(|_| bytes)
    }

    fn write(&self, name: &Path, bytes: &[u8]) -> io::Result<()> {
        // The write is a rename, which would replace a link and not the file that it points to.
        let follow = |link: &PathBuf| Some(link.parent()?.join(link.read_link().ok()?));
        let path =
            std::iter::successors(Some(name.to_owned()), follow).take(MOST_LINKS).last().unwrap_or_default();
        match path.symlink_metadata() {
            // A rename asks only for leave to write in the folder, so it would ignore the file's own mark.
            Ok(existing) if existing.permissions().readonly() => {
                return Err(io::Error::new(io::ErrorKind::PermissionDenied, "the file is read-only"));
            }
            Ok(existing) if !existing.is_file() => return Err(io::Error::other("it is not a plain file")),
            _ => {}
        }
        let mut file = AtomicWriteFile::open(path)?;
        file.write_all(bytes)?;
        file.commit()
    }

    fn remove(&self, name: &Path) -> io::Result<()> {
        fs::remove_file(name)
    }

    fn exists(&self, name: &Path) -> bool {
        name.exists()
    }

    fn list(&self, folder: &Path) -> Vec<PathBuf> {
        entries(folder, Path::is_file)
    }

    fn folders(&self, folder: &Path) -> Vec<PathBuf> {
        entries(folder, Path::is_dir)
    }

    fn rename(&self, name: &Path, new_name: &Path) -> io::Result<()> {
        fs::rename(name, new_name).or_else(|error| match error.kind() {
            io::ErrorKind::CrossesDevices => {
                self.write(new_name, &fs::read(name)?).and_then(|()| self.remove(name))
            }
            _ => Err(error),
        })
    }

    fn lock(&self, name: &Path, waits: bool) -> io::Result<Option<Lock>> {
        let file = File::options().create(true).append(true).read(true).open(name)?;
        match file.try_lock() {
            Ok(()) => {}
            Err(fs::TryLockError::WouldBlock) if waits => file.lock()?,
            Err(fs::TryLockError::WouldBlock) => return Ok(None),
            Err(fs::TryLockError::Error(error)) => return Err(error),
        }
        Ok(Some(Box::new(file)))
    }

    fn make_folder(&self, folder: &Path) -> io::Result<()> {
        fs::create_dir_all(folder)
    }

    fn true_name(&self, name: &Path) -> PathBuf {
        name.canonicalize().unwrap_or_else(|_| absolute(name))
    }
}

fn entries(folder: &Path, is_wanted: fn(&Path) -> bool) -> Vec<PathBuf> {
    let all = folder.read_dir().into_iter().flatten().flatten();
    let mut wanted: Vec<PathBuf> = all.map(|entry| entry.path()).filter(|path| is_wanted(path)).collect();
    wanted.sort();
    wanted
}
