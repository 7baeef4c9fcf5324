//! Which levels and packs there are, and keeping those that others send.

use std::collections::HashSet;
use std::io;
use std::path::{Path, PathBuf};

use super::names::is_hidden;
use super::{Pack, PackFolder, Source, Store, file_name_for};
use crate::content::campaign::Campaign;
use crate::format::{Manifest, Report, has_extension, is_level_file};

/// How many files after a level are tried for one that can be played.
const MOST_SKIPPED: usize = 8;

/// The level list, as the folders stand now.
#[derive(Clone, Copy, Debug)]
pub struct Library<'a>(pub &'a Store);

impl Library<'_> {
    /// The player's own levels that are in no pack.
    pub fn others(self) -> Vec<Source> {
        let campaign = Pack::built_in(self.0, Campaign::First).levels;
        let mut seen: HashSet<PathBuf> =
            campaign.iter().filter_map(Source::path).map(|path| self.0.true_name(path)).collect();
        let live = self.files_in(&self.0.live_folder).filter(|path| has_extension(path, "ron"));
        let all = live.chain(self.files_in(&self.0.levels_folder()));
        all.filter(|path| seen.insert(self.0.true_name(path)))
            .map(|path| Source::file(self.0, path))
            .collect()
    }

    /// The player's own packs: the folders in a `levels` folder that hold a level or a `pack.ron`.
    pub fn packs(self) -> Vec<Pack> {
        let mut seen =
            HashSet::from([self.0.true_name(&self.0.live_folder.join(Campaign::NightShift.folder()))]);
        let folders =
            [self.0.live_folder.clone(), self.0.levels_folder()].map(|folder| self.0.folders(&folder));
        (folders.into_iter().flatten())
            .filter(|folder| !is_hidden(folder) && seen.insert(self.0.true_name(folder)))
            .map(|folder| Pack::in_folder(self.0, &self.0.true_name(&folder)))
            .filter(|pack| !pack.levels.is_empty() || pack.has_manifest())
            .collect()
    }

    /// The level files directly in `folder`, by name. Hidden ones, such as editors' own, are left out.
    pub fn files_in(self, folder: &Path) -> impl Iterator<Item = PathBuf> + use<> {
        let mut files = self.0.list(folder);
        files.retain(|path| is_level_file(path) && !is_hidden(path) && !self.is_manifest(path));
        files.into_iter()
    }

    /// Whether `path` is a pack's `pack.ron`. A level may have that name too.
    pub fn is_manifest(self, path: &Path) -> bool {
        path.ends_with(Manifest::FILE)
            && self.0.exists(path)
            && Source::file(self.0, path.to_owned()).draft().is_err()
    }

    /// The level that comes after `level` in its folder.
    pub fn after(self, level: &Source) -> Option<Source> {
        let folder = self.0.true_name(&level.path()?.parent()?.join("."));
        let later = Pack::in_folder(self.0, &folder)
            .levels
            .into_iter()
            .skip_while(|other| other.file_name() != level.file_name());
        later.skip(1).take(MOST_SKIPPED).find(|next| next.level().is_ok())
    }

    /// Adds `level` to the player's own under a new name, unless they have it already, and gives its file.
    ///
    /// # Errors
    ///
    /// If it cannot be played or written.
    pub fn keep_level(self, level: &Source) -> Result<PathBuf, Report> {
        let (text, name) = (level.playable_ron()?, level.draft()?.name());
        let folder = self.0.levels_folder();
        let _lock = self.0.lock_folder().map_err(not_kept)?;
        let is_same = |path: &PathBuf| {
            self.0.read(path, text.len() as u64 + 1).is_ok_and(|bytes| bytes == text.as_bytes())
        };
        if let Some(same) = self.files_in(&folder).find(is_same) {
            return Ok(same);
        }
        let path = self.0.unused(folder.join(file_name_for(&name) + ".ron"));
        self.0.make_folder(&folder).and_then(|()| self.0.write(&path, text.as_bytes())).map_err(not_kept)?;
        Ok(path)
    }

    /// The same for a pack.
    ///
    /// # Errors
    ///
    /// As [`Pack::files`], or if it cannot be written.
    pub fn keep_pack(self, pack: &Pack) -> Result<Pack, Report> {
        let files = pack.files()?;
        let _lock = self.0.lock_folder().map_err(not_kept)?;
        let texts = |pack: &Pack| pack.levels.iter().map(Source::playable_ron).collect::<Vec<_>>();
        let is_same = |own: &Pack| own.name() == pack.name() && texts(own) == texts(pack);
        if let Some(same) = self.packs().into_iter().find(is_same) {
            return Ok(same);
        }
        let folder = PackFolder::unused(self.0, &pack.name());
        folder.unpack(&files).map_err(not_kept)?;
        Ok(PackFolder::at(self.0, self.0.true_name(&folder.path)).read())
    }
}

fn not_kept(error: io::Error) -> Report {
    Report::about("Your levels", &format!("it cannot be kept: {error}"), "make room, and try again")
}
