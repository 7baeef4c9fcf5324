//! Which levels there are, and where each is read from.

use std::collections::HashSet;
use std::path::{Path, PathBuf};

use super::{Store, has_extension, visible_entries};
use crate::content::campaign::{self, BuiltIn};
use crate::format::{Draft, Report, is_level_file};
use crate::level::Level;

/// The folder, under the working one, whose files are read live.
const LIVE_FOLDER: &str = "levels";

/// Where a level comes from.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Source {
    BuiltIn(BuiltIn),
    File(PathBuf),
}

impl Source {
    /// What a command's argument names: a file if there is one, or else a built-in level.
    pub fn named(argument: &Path) -> Self {
        let built_in = argument
            .to_str()
            .filter(|name| !argument.is_file() && !name.contains(['/', '\\']))
            .and_then(campaign::find);
        built_in.map_or_else(|| Self::File(argument.to_owned()), Self::live_or_built_in)
    }

    fn live_or_built_in(level: BuiltIn) -> Self {
        let live = Path::new(LIVE_FOLDER).join(level.file_name);
        if live.is_file() { Self::File(live) } else { Self::BuiltIn(level) }
    }

    /// Its file, unless it is built in.
    pub fn path(&self) -> Option<&Path> {
        match self {
            Self::BuiltIn(_) => None,
            Self::File(path) => Some(path),
        }
    }

    /// Its file's name, with no folder.
    pub fn file_name(&self) -> String {
        match self {
            Self::BuiltIn(level) => level.file_name.to_owned(),
            Self::File(path) => path.file_name().unwrap_or_default().to_string_lossy().into_owned(),
        }
    }

    /// Reads it as it is.
    ///
    /// # Errors
    ///
    /// As [`Draft::open`].
    pub fn draft(&self) -> Result<Draft, Report> {
        match self {
            Self::BuiltIn(level) => level.draft(),
            Self::File(path) => Draft::open(path),
        }
    }

    /// Reads it to be played, which completes a map in another format.
    ///
    /// # Errors
    ///
    /// As [`Draft::open`].
    pub fn playable_draft(&self) -> Result<Draft, Report> {
        let mut draft = self.draft()?;
        draft.make_playable();
        Ok(draft)
    }

    /// Reads and checks it.
    ///
    /// # Errors
    ///
    /// With all that is wrong with it.
    pub fn level(&self) -> Result<Level, Report> {
        self.playable_draft()?.level()
    }
}

/// The level list.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Library {
    /// In playing order.
    pub campaign: Vec<Source>,
    /// The player's own.
    pub others: Vec<Source>,
}

impl Library {
    /// Looks at the folders now. A file in `levels/` with a built-in's name takes its place.
    pub fn scan(store: &Store) -> Self {
        let campaign: Vec<Source> = campaign::levels().into_iter().map(Source::live_or_built_in).collect();

        let live =
            Self::files_in(Path::new(LIVE_FOLDER)).into_iter().filter(|path| has_extension(path, "ron"));
        let mut seen: HashSet<PathBuf> =
            campaign.iter().filter_map(|source| source.path()?.canonicalize().ok()).collect();
        let others = live
            .chain(Self::files_in(&store.levels_folder()))
            .filter(|path| seen.insert(path.canonicalize().unwrap_or_else(|_| path.clone())));
        Self { others: others.map(Source::File).collect(), campaign }
    }

    /// The level files directly in `folder`, by name. Hidden ones are left out.
    pub fn files_in(folder: &Path) -> Vec<PathBuf> {
        let paths = visible_entries(folder).into_iter().map(|entry| entry.path());
        paths.filter(|path| is_level_file(path) && path.is_file()).collect()
    }
}
