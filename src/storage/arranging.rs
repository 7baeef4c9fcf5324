//! Making a pack's folder, and changing what is in it. Nothing here replaces or deletes a level.

use std::io;
use std::path::{Path, PathBuf};

use super::names::{name_order, numbered};
use super::{Pack, Store, file_name_for};
use crate::format::{MAX_FILE_BYTES, Manifest};

/// A pack that can be changed. Its order is that of its files' names, so to order it is to rename them.
#[derive(Clone, Debug)]
pub struct PackFolder {
    store: Store,
    pub path: PathBuf,
}

impl PackFolder {
    pub fn at(store: &Store, path: PathBuf) -> Self {
        Self { store: store.clone(), path }
    }

    /// A new, empty pack among the player's levels.
    pub fn create(store: &Store, manifest: &Manifest) -> io::Result<Self> {
        let folder = Self::unused(store, &manifest.name);
        store.make_folder(&folder.path)?;
        folder.describe(manifest)?;
        Ok(Self::at(store, store.true_name(&folder.path)))
    }

    /// A place among the player's levels that nothing has.
    pub(super) fn unused(store: &Store, name: &str) -> Self {
        Self::at(store, store.unused(store.levels_folder().join(file_name_for(name))))
    }

    /// The pack as it is now.
    pub fn read(&self) -> Pack {
        Pack::in_folder(&self.store, &self.path)
    }

    /// Gives it a name and an author.
    pub fn describe(&self, manifest: &Manifest) -> io::Result<()> {
        let path = self.path.join(Manifest::FILE);
        let earlier = self.replaceable_manifest()?;
        self.store.write_guarded(&path, manifest.written_over(&earlier).as_bytes())
    }

    /// What is in its `pack.ron`, unless that holds something that replacing it would lose.
    fn replaceable_manifest(&self) -> io::Result<Vec<u8>> {
        let path = self.path.join(Manifest::FILE);
        if !self.store.exists(&path) {
            return Ok(Vec::new());
        }
        let bytes = self.store.read(&path, MAX_FILE_BYTES as u64)?;
        let mistakes = Manifest::read(Manifest::FILE, &bytes).1;
        if mistakes.0.is_empty() || bytes.trim_ascii().is_empty() {
            Ok(bytes)
        } else {
            Err(io::Error::other(mistakes.summary()))
        }
    }

    /// Fills it with the [files](Pack::files) of a stranger's pack, in their order. Of each name only the
    /// letters and digits are used.
    pub fn unpack(&self, files: &[(String, String)]) -> io::Result<()> {
        let (manifest, levels) = match files {
            [levels @ .., (name, text)] if name == Manifest::FILE => (Some(text), levels),
            levels => (None, levels),
        };
        let safe = |name: &str| file_name_for(name.rsplit_once('.').map_or(name, |(stem, _)| stem)) + ".ron";
        let names: Vec<String> = levels.iter().map(|(name, _)| safe(name)).collect();
        let keeps_order = names.windows(2).all(|pair| name_order(&pair[0]) < name_order(&pair[1]))
            && names.iter().all(|name| name != Manifest::FILE);
        self.store.make_folder(&self.path)?;
        let named = names
            .iter()
            .enumerate()
            .map(|(place, name)| if keeps_order { name.clone() } else { numbered(name, place, names.len()) });
        let mut written = Vec::new();
        for (name, text) in named
            .zip(levels.iter().map(|(_, text)| text))
            .chain(manifest.map(|text| (Manifest::FILE.to_owned(), text)))
        {
            let path = self.store.unused(self.path.join(name));
            // Half a pack would pass for a whole one.
            self.store
                .write(&path, text.as_bytes())
                .inspect_err(|_| written.iter().for_each(|path: &PathBuf| drop(self.store.remove(path))))?;
            written.push(path);
        }
        Ok(())
    }

    /// A free name for a level called `stem` that comes after all the others. They may have to be numbered for
    /// that, and `moved` is told of each that is.
    pub fn place_at_end(&self, stem: &str, moved: impl FnMut(&Path, &Path)) -> io::Result<PathBuf> {
        let levels = self.levels();
        let name = numbered(&format!("{stem}.ron"), levels.len(), levels.len() + 1);
        let comes_later = |path: &PathBuf| {
            name_order(&path.file_name().unwrap_or_default().to_string_lossy()) >= name_order(&name)
        };
        if levels.iter().any(comes_later) {
            self.number(&levels, moved)?;
        }
        Ok(self.store.unused(self.path.join(name)))
    }

    /// Moves the level at the index `from` to the index `to`. `moved` is told of each file that is renamed.
    pub fn reorder(&self, from: usize, to: usize, moved: impl FnMut(&Path, &Path)) -> io::Result<()> {
        let mut levels = self.levels();
        if from.max(to) < levels.len() {
            let level = levels.remove(from);
            levels.insert(to, level);
        }
        self.number(&levels, moved)
    }

    /// Moves a level out to the player's own, and tells where it went.
    pub fn take_out(&self, level: &Path) -> io::Result<PathBuf> {
        let home = self.store.levels_folder();
        self.store.make_folder(&home)?;
        let path = self.store.unused(home.join(level.file_name().unwrap_or_default()));
        self.store.rename(level, &path).map(|()| path)
    }

    /// Ends a pack that has no levels left.
    pub fn disband(&self) -> io::Result<()> {
        let pack = self.read();
        if pack.levels.is_empty() && pack.has_manifest() {
            self.replaceable_manifest()?;
            self.store.remove(&self.path.join(Manifest::FILE))
        } else {
            Ok(())
        }
    }

    fn levels(&self) -> Vec<PathBuf> {
        self.read().levels.iter().filter_map(|level| level.path().map(Path::to_owned)).collect()
    }

    fn number(&self, levels: &[PathBuf], mut moved: impl FnMut(&Path, &Path)) -> io::Result<()> {
        for (place, old) in levels.iter().enumerate() {
            let wanted = self.path.join(numbered(
                &old.file_name().unwrap_or_default().to_string_lossy(),
                place,
                levels.len(),
            ));
            if wanted != *old {
                let new = self.store.unused(wanted);
                self.store.rename(old, &new)?;
                moved(old, &new);
            }
        }
        Ok(())
    }
}
