//! The data folder, and versioned files in it that several running copies can share.

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};

use etcetera::BaseStrategy;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::files::open_lock_file;
use super::{unused_path, write_atomically};

/// Something that has a file of its own in the data folder.
pub trait Stored: Clone + Default + PartialEq + Serialize + DeserializeOwned {
    /// The file's name, less `.ron`.
    const NAME: &'static str;
    /// The newest format that this build reads, and the one that it writes.
    const VERSION: u32;

    /// Takes in what is on disk, which another running copy may have changed from `known`.
    fn merge(&mut self, known: &Self, on_disk: Self);
}

/// The data folder. Trouble with it never stops play: it comes back as a notice for the player.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Store {
    folder: PathBuf,
}

impl Store {
    /// `BREADFIRST_DATA_DIR` if that is set, else the platform's usual folder.
    pub fn from_environment() -> Self {
        let chosen =
            std::env::var_os("BREADFIRST_DATA_DIR").filter(|folder| !folder.is_empty()).map(PathBuf::from);
        let usual = || {
            etcetera::base_strategy::choose_native_strategy()
                .map(|base| base.data_dir())
                .unwrap_or_default()
                .join("breadfirst")
        };
        Self::at(chosen.unwrap_or_else(usual))
    }

    /// A store in `folder`, which is made when there is first something to keep.
    pub const fn at(folder: PathBuf) -> Self {
        Self { folder }
    }

    /// The folder.
    pub fn folder(&self) -> &Path {
        &self.folder
    }

    /// Where the player's own levels are.
    pub fn levels_folder(&self) -> PathBuf {
        self.folder.join("levels")
    }

    /// Saves a picture under a new name that starts with `stem`.
    ///
    /// # Errors
    ///
    /// If it cannot be written.
    pub fn save_picture(&self, stem: &str, extension: &str, bytes: &[u8]) -> io::Result<PathBuf> {
        let folder = self.folder.join("pictures");
        fs::create_dir_all(&folder)?;
        let path = unused_path(&folder, stem, extension);
        write_atomically(&path, bytes).map(|()| path)
    }

    /// Reads `T`, or gives its default. What the player should know is added to `notices`.
    pub fn load<T: Stored>(&self, notices: &mut Vec<String>) -> T {
        // Only setting a file aside needs the lock, and a read-only folder cannot give one.
        let _lock = self.path::<T>().exists().then(|| self.lock());
        self.read(notices)
            .unwrap_or_else(|error| {
                notices.push(format!("Cannot read {}: {error}", self.path::<T>().display()));
                None
            })
            .unwrap_or_default()
    }

    /// Saves `value`, after merging in whatever has changed on disk since `known` was saved or
    /// loaded. If that works, `known` becomes `value`.
    pub fn save<T: Stored>(&self, value: &mut T, known: &mut T, notices: &mut Vec<String>) {
        let saved = self.lock().and_then(|_lock| {
            if let Some(on_disk) = self.read(notices)? {
                value.merge(known, on_disk);
            }
            let text = ron::ser::to_string_pretty(value, ron::ser::PrettyConfig::new().depth_limit(3))
                .map_err(io::Error::other)?;
            write_atomically(&self.path::<T>(), (text + "\n").as_bytes())
        });
        match saved {
            Ok(()) => known.clone_from(value),
            Err(error) => notices.push(format!("Cannot save {}: {error}", self.path::<T>().display())),
        }
    }

    fn path<T: Stored>(&self) -> PathBuf {
        self.folder.join(format!("{}.ron", T::NAME))
    }

    /// The files themselves are replaced by renaming, so the lock must be on one that never is.
    fn lock(&self) -> io::Result<File> {
        fs::create_dir_all(&self.folder)?;
        let file = open_lock_file(&self.folder.join("lock"))?;
        file.lock().map(|()| file)
    }

    /// `Ok(None)` only if no file is in the way, so an error must keep the caller from writing.
    fn read<T: Stored>(&self, notices: &mut Vec<String>) -> io::Result<Option<T>> {
        #[derive(Deserialize)]
        struct Header {
            version: u32,
        }

        let path = self.path::<T>();
        let bytes = match fs::read(&path) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => return Ok(None),
            bytes => bytes?,
        };
        let (text, _, is_garbled) = encoding_rs::UTF_8.decode(&bytes);
        let (suffix, fault) = match (ron::from_str::<Header>(&text), ron::from_str(&text)) {
            (Ok(header), _) if header.version > T::VERSION => ("newer", "is from a newer Breadfirst"),
            (Ok(_), Ok(value)) if !is_garbled => return Ok(Some(value)),
            _ => ("damaged", "is damaged"),
        };
        let aside = unused_path(&self.folder, &format!("{}-{suffix}", T::NAME), "ron");
        fs::rename(&path, &aside)?;
        notices.push(format!("{}.ron {fault}. It is kept whole as {}", T::NAME, aside.display()));
        Ok(None)
    }
}
