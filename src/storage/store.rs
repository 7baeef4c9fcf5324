//! The data folder, and versioned files in it that several running copies can share.

use std::io;
use std::ops::Deref;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::names::is_leftover;
use super::{Blobs, Lock};
use crate::format::{Report, salvage};

pub(super) const LIVE_FOLDER: &str = "levels";

/// Something that has a file of its own in the data folder.
pub trait Stored: Clone + Default + PartialEq + Serialize + DeserializeOwned {
    /// The file's name, less `.ron`.
    const NAME: &'static str;
    /// The newest format that this build reads, and the one that it writes.
    const VERSION: u32;

    /// Takes in what is stored, which another running copy may have changed from `known`.
    fn merge(&mut self, known: &Self, stored: Self);
}

/// The data folder. Trouble with it never stops play: it comes back as a notice for the player.
#[derive(Clone, Debug)]
pub struct Store {
    blobs: Arc<dyn Blobs>,
    folder: PathBuf,
    /// The folder whose files take the place of the built-in levels.
    pub(super) live_folder: PathBuf,
}

impl Deref for Store {
    type Target = dyn Blobs;

    fn deref(&self) -> &Self::Target {
        &*self.blobs
    }
}

impl Store {
    /// Whether two paths name one place in one folder, even if nothing is there now.
    pub(super) fn is_same_place(&self, one: &Path, other: &Path) -> bool {
        let folder = |path: &Path| path.parent().map(|folder| self.true_name(folder));
        one.file_name() == other.file_name() && folder(one) == folder(other)
    }

    /// A store in `folder` of `blobs`, which is made when there is first something to keep.
    pub fn new(blobs: impl Blobs + 'static, folder: PathBuf) -> Self {
        Self { blobs: Arc::new(blobs), folder, live_folder: LIVE_FOLDER.into() }
    }

    /// The folder.
    pub fn folder(&self) -> &Path {
        &self.folder
    }

    /// Where the player's own levels are.
    pub fn levels_folder(&self) -> PathBuf {
        self.folder.join("levels")
    }

    /// Writes a blob anywhere, and keeps [`Store::clear_leftovers`] away from it meanwhile.
    ///
    /// # Errors
    ///
    /// If it cannot be written. It is then as it was.
    pub fn write_guarded(&self, path: &Path, bytes: &[u8]) -> io::Result<()> {
        let _lock = path.starts_with(&self.folder).then(|| self.lock_folder());
        self.write(path, bytes)
    }

    /// Removes the halves of writes that a kill cut short.
    pub fn clear_leftovers(&self) {
        let mut folders = self.folders(&self.levels_folder());
        folders.extend(["", "levels", "pictures", "unsaved"].map(|name| self.folder.join(name)));
        let leftovers =
            || folders.iter().flat_map(|folder| self.list(folder)).filter(|path| is_leftover(path));
        if leftovers().next().is_some()
            && let Ok(_lock) = self.lock_folder()
        {
            leftovers().for_each(|path| drop(self.remove(&path)));
        }
    }

    /// Saves a picture under a new name that starts with `stem`.
    ///
    /// # Errors
    ///
    /// If it cannot be written.
    pub fn save_picture(&self, stem: &str, extension: &str, bytes: &[u8]) -> io::Result<PathBuf> {
        let _lock = self.lock_folder()?;
        self.make_folder(&self.folder.join("pictures"))?;
        let path = self.unused_path(&format!("pictures/{stem}"), extension);
        self.write(&path, bytes).map(|()| path)
    }

    /// Reads `T`, or gives its default. What the player should know is added to `notices`.
    pub fn load<T: Stored>(&self, notices: &mut Vec<String>) -> T {
        // Only setting a file aside needs the lock, and a read-only folder cannot give one.
        let _lock = self.exists(&self.path::<T>()).then(|| self.lock_folder());
        let (stored, outcome) = self.read_stored(notices);
        if let Err(error) = outcome {
            notices.push(format!(
                "Cannot {} {}: {error}",
                if stored.is_some() { "mend" } else { "read" },
                self.path::<T>().display()
            ));
        }
        stored.unwrap_or_default()
    }

    /// Saves `value`, after merging in whatever has changed since `known` was saved or loaded. If
    /// that works, `known` becomes `value`.
    pub fn save<T: Stored>(&self, value: &mut T, known: &mut T, notices: &mut Vec<String>) {
        let saved = self.lock_folder().and_then(|_lock| {
            let (stored, outcome) = self.read_stored(notices);
            outcome?;
            if let Some(stored) = stored {
                value.merge(known, stored);
            }
            self.write_stored(value)
        });
        match saved {
            Ok(()) => known.clone_from(value),
            Err(error) => notices.push(format!("Cannot save {}: {error}", self.path::<T>().display())),
        }
    }

    /// The name of `T`'s file, with the line on which `words` first stand.
    pub fn place_of<T: Stored>(&self, words: &str) -> String {
        let bytes = self.read(&self.path::<T>(), u64::MAX).unwrap_or_default();
        match encoding_rs::UTF_8.decode(&bytes).0.lines().position(|line| line.contains(words)) {
            Some(line) => format!("{}.ron, line {}", T::NAME, line + 1),
            None => format!("{}.ron", T::NAME),
        }
    }

    fn path<T: Stored>(&self) -> PathBuf {
        self.folder.join(format!("{}.ron", T::NAME))
    }

    /// `path` or, if that is taken, the same with `-2` before its extension, and so on.
    pub(super) fn unused(&self, path: PathBuf) -> PathBuf {
        let variant = |number: u32| {
            let mut name = path.file_stem().unwrap_or_default().to_owned();
            name.push(format!("-{number}"));
            path.with_file_name(name).with_added_extension(path.extension().unwrap_or_default())
        };
        std::iter::once(path.clone())
            .chain((2..u32::MAX).map(variant))
            .find(|free| !self.exists(free))
            .unwrap_or(path)
    }

    fn unused_path(&self, stem: &str, extension: &str) -> PathBuf {
        self.unused(self.folder.join(format!("{stem}.{extension}")))
    }

    /// The files themselves are replaced by renaming, so the lock must be on one that never is.
    pub(super) fn lock_folder(&self) -> io::Result<Option<Lock>> {
        self.make_folder(&self.folder)?;
        self.lock(&self.folder.join("lock"), true)
    }

    fn write_stored<T: Stored>(&self, value: &T) -> io::Result<()> {
        let layout = ron::ser::PrettyConfig::new().depth_limit(3);
        let text = ron::ser::to_string_pretty(value, layout).map_err(io::Error::other)?;
        self.write(&self.path::<T>(), (text + "\n").as_bytes())
    }

    /// Whatever can be read, and an error if a file is still in the way, which must keep the caller from writing.
    fn read_stored<T: Stored>(&self, notices: &mut Vec<String>) -> (Option<T>, io::Result<()>) {
        #[derive(Deserialize)]
        struct Header {
            version: u32,
        }

        let (path, file) = (self.path::<T>(), format!("{}.ron", T::NAME));
        let bytes = match self.read(&path, u64::MAX) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => return (None, Ok(())),
            Err(error) => return (None, Err(error)),
            Ok(bytes) => bytes,
        };
        let header = ron::from_str::<Header>(&encoding_rs::UTF_8.decode(&bytes).0);
        let is_newer = header.is_ok_and(|header| header.version > T::VERSION);
        let (value, mistakes) =
            if is_newer { (None, Report::default()) } else { salvage::<T>(&file, &bytes) };
        if value.is_some() && mistakes.0.is_empty() {
            return (value, Ok(()));
        }
        let aside =
            self.unused_path(&format!("{}-{}", T::NAME, if is_newer { "newer" } else { "damaged" }), "ron");
        let mended = self.write(&aside, &bytes).and_then(|()| {
            let mended = value.as_ref().map_or_else(|| self.remove(&path), |rest| self.write_stored(rest));
            // The file itself is still whole, and every start would leave another copy.
            mended.inspect_err(|_| drop(self.remove(&aside)))
        });
        let cause = if is_newer { format!("{file} is from a newer Breadfirst") } else { mistakes.summary() };
        let outcome = if value.is_some() { "The rest is in use, and the file as it was" } else { "It" };
        let kept = if mended.is_ok() { &aside } else { &path };
        notices.push(
            format!("{}. {outcome} is kept whole as {}", cause.trim_end_matches('.'), kept.display())
                .replace("?.", "?"),
        );
        (value, mended)
    }
}
