//! All that storage asks of a platform.

use std::any::Any;
use std::fmt::Debug;
use std::io;
use std::path::{Path, PathBuf};

/// Held for as long as it lives, and let go if its program dies.
pub type Lock = Box<dyn Any + Send + Sync>;

/// Bytes kept under names that look like paths.
pub trait Blobs: Debug + Send + Sync {
    /// At most the first `limit` bytes of a blob.
    fn read(&self, name: &Path, limit: u64) -> io::Result<Vec<u8>>;

    /// Replaces a blob, such that whatever happens leaves the old one or the new one.
    fn write(&self, name: &Path, bytes: &[u8]) -> io::Result<()>;

    fn remove(&self, name: &Path) -> io::Result<()>;

    /// Whether there is a blob or a folder of this name.
    fn exists(&self, name: &Path) -> bool;

    /// The blobs directly in `folder`, in the order of their names.
    fn list(&self, folder: &Path) -> Vec<PathBuf>;

    /// The folders directly in `folder`, in the order of their names.
    fn folders(&self, folder: &Path) -> Vec<PathBuf>;

    /// Gives a blob a name that is not taken, such that whatever happens it is still under one of the two.
    fn rename(&self, name: &Path, new_name: &Path) -> io::Result<()> {
        self.write(new_name, &self.read(name, u64::MAX)?)?;
        self.remove(name)
    }

    /// Takes the lock of this name. Unless it `waits`, it gives nothing if another program has that.
    fn lock(&self, name: &Path, waits: bool) -> io::Result<Option<Lock>>;

    /// Makes a folder, where blobs need one.
    fn make_folder(&self, _folder: &Path) -> io::Result<()> {
        Ok(())
    }

    /// The one name that all names of a blob share.
    fn true_name(&self, name: &Path) -> PathBuf {
        name.to_owned()
    }
}

/// The folders directly in `folder` that `names` imply, where blobs have no real ones.
pub fn folders_among(names: impl Iterator<Item = PathBuf>, folder: &Path) -> Vec<PathBuf> {
    let inner = |name: PathBuf| {
        name.ancestors().skip(1).find(|inner| inner.parent() == Some(folder)).map(Path::to_owned)
    };
    names.filter_map(inner).collect::<std::collections::BTreeSet<_>>().into_iter().collect()
}
