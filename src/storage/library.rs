//! Which levels there are.

use std::collections::HashSet;
use std::path::{Path, PathBuf};

use super::names::is_hidden;
use super::{Scores, Source, Store};
use crate::content::campaign;
use crate::format::{has_extension, is_level_file};
use crate::level::Level;

/// The level list, as the folders stand now.
#[derive(Clone, Copy, Debug)]
pub struct Library<'a>(pub &'a Store);

impl Library<'_> {
    /// The campaign, in playing order.
    pub fn campaign(self) -> Vec<Source> {
        campaign::levels().into_iter().map(|level| Source::campaign_level(self.0, level)).collect()
    }

    /// The campaign's high-score table.
    pub fn campaign_key(self) -> String {
        let levels: Vec<Level> = self.campaign().iter().filter_map(|source| source.level().ok()).collect();
        Scores::campaign_key(levels.iter())
    }

    /// The player's own levels.
    pub fn others(self) -> Vec<Source> {
        let campaign = self.campaign();
        let mut seen: HashSet<PathBuf> =
            campaign.iter().filter_map(Source::path).map(|path| self.0.true_name(path)).collect();
        let live = self.files_in(&self.0.live_folder).filter(|path| has_extension(path, "ron"));
        let all = live.chain(self.files_in(&self.0.levels_folder()));
        all.filter(|path| seen.insert(self.0.true_name(path)))
            .map(|path| Source::file(self.0, path))
            .collect()
    }

    /// The level files directly in `folder`, by name. Hidden ones, such as editors' own, are left out.
    pub fn files_in(self, folder: &Path) -> impl Iterator<Item = PathBuf> + use<> {
        self.0.list(folder).into_iter().filter(|path| is_level_file(path) && !is_hidden(path))
    }
}
