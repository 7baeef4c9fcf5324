//! Levels that are played one after another, wherever they come from.

use std::path::{Path, PathBuf};

use super::names::name_order;
use super::{Library, Scores, Source, Store};
use crate::content::campaign::Campaign;
use crate::format::{BadCode, Draft, MAX_PACK_FILES, Manifest, Report, Shared, has_extension};
use crate::level::Level;

/// A campaign: built in, a folder, or out of a code.
#[derive(Clone, Debug)]
pub struct Pack {
    pub manifest: Manifest,
    /// In playing order.
    pub levels: Vec<Source>,
    pub home: Home,
    manifest_file: Option<Source>,
}

/// Where a pack is.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Home {
    BuiltIn(Campaign),
    Folder(PathBuf),
    /// It came as a code, and has not been kept.
    Code,
}

impl Pack {
    /// One of the game's own.
    pub fn built_in(store: &Store, campaign: Campaign) -> Self {
        Self {
            manifest: Manifest { name: campaign.name().to_owned(), ..Manifest::default() },
            levels: campaign.levels().into_iter().map(|level| Source::campaign_level(store, level)).collect(),
            home: Home::BuiltIn(campaign),
            manifest_file: None,
        }
    }

    /// The level files directly in `folder`.
    pub fn in_folder(store: &Store, folder: &Path) -> Self {
        let files = Library(store).files_in(folder).map(|path| Source::file(store, path));
        let manifest = Some(folder.join(Manifest::FILE)).filter(|path| Library(store).is_manifest(path));
        Self::of(
            files.collect(),
            manifest.map(|path| Source::file(store, path)),
            Home::Folder(store.true_name(folder)),
        )
    }

    /// The pack that `source` is, if it is a pack's code or a folder.
    pub fn behind(store: &Store, source: &Source) -> Option<Self> {
        let mut pack = Self::read_behind(store, source)?;
        pack.levels.iter_mut().for_each(|level| level.options.clone_from(&source.options));
        Some(pack)
    }

    fn read_behind(store: &Store, source: &Source) -> Option<Self> {
        let Ok(bytes) = source.bytes() else {
            return Some(Self::in_folder(store, source.path()?)).filter(|pack| !pack.levels.is_empty());
        };
        let Ok(Shared::Pack(files)) = Shared::read(&encoding_rs::UTF_8.decode(&bytes).0)? else {
            return None;
        };
        let is_manifest =
            |(name, text): &(String, String)| name == Manifest::FILE && Draft::parse(name, text).is_err();
        let (mut manifests, levels): (Vec<_>, Vec<_>) = files.into_iter().partition(is_manifest);
        let source = |(name, text): (String, String)| Source::piped(name, text.into());
        Some(Self::of(levels.into_iter().map(source).collect(), manifests.pop().map(source), Home::Code))
    }

    fn of(mut levels: Vec<Source>, manifest_file: Option<Source>, home: Home) -> Self {
        levels.retain(|level| !is_notes(&level.file_name()));
        levels.sort_by_cached_key(|level| name_order(&level.file_name()));
        let mut pack = Self { manifest: Manifest::default(), levels, home, manifest_file };
        pack.manifest = pack.read_manifest().0;
        pack
    }

    /// What its `pack.ron` says, and what is wrong with that.
    pub fn read_manifest(&self) -> (Manifest, Report) {
        let Some(file) = &self.manifest_file else { return Default::default() };
        file.bytes().map_or_else(
            |report| (Manifest::default(), report),
            |bytes| Manifest::read(&file.label(), &bytes),
        )
    }

    /// Whether it has a `pack.ron`.
    pub const fn has_manifest(&self) -> bool {
        self.manifest_file.is_some()
    }

    /// The name that it is given, or else its folder's.
    pub fn name(&self) -> String {
        match (self.manifest.name.trim(), self.folder().and_then(Path::file_name)) {
            ("", Some(folder)) => folder.to_string_lossy().into_owned(),
            ("", None) => "Shared pack".to_owned(),
            (name, _) => name.to_owned(),
        }
    }

    /// Its author, unless that is blank.
    pub fn credit(&self) -> Option<&str> {
        Some(self.manifest.author.trim()).filter(|author| !author.is_empty())
    }

    /// Its folder, if it is one.
    pub fn folder(&self) -> Option<&Path> {
        if let Home::Folder(folder) = &self.home { Some(folder) } else { None }
    }

    /// Which of the game's own it is, if it is one.
    pub const fn campaign(&self) -> Option<Campaign> {
        if let Home::BuiltIn(campaign) = self.home { Some(campaign) } else { None }
    }

    /// The scene that comes before the level with this index. Only a campaign has any.
    pub fn scene_before(&self, index: usize) -> Option<Level> {
        self.campaign()?.interlude_before(index)
    }

    /// The number that players see for the level with this index.
    pub fn number(&self, index: usize) -> usize {
        self.campaign().map_or(1, Campaign::first_number) + index
    }

    /// Its high-score table, which follows its levels' play and their order, and nothing else.
    pub fn key(&self) -> String {
        Scores::campaign_key(self.playable_levels().collect::<Vec<_>>().iter())
    }

    /// Those of its levels that have no error.
    pub fn playable_levels(&self) -> impl Iterator<Item = Level> {
        self.levels.iter().filter_map(|source| source.level().ok())
    }

    /// Each file's name and text, with every level as RON and any `pack.ron` last.
    ///
    /// # Errors
    ///
    /// If it has no levels, or one that cannot be played.
    pub fn files(&self) -> Result<Vec<(String, String)>, Report> {
        if self.levels.is_empty() {
            return Err(Report::about(&self.name(), "the pack has no levels", "put a level in it"));
        }
        let mut files = Vec::new();
        for level in &self.levels {
            let name = PathBuf::from(level.file_name());
            let name = if has_extension(&name, "ron") { name } else { name.with_extension("ron") };
            files.push((name.to_string_lossy().into_owned(), level.playable_ron()?));
        }
        // Without its folder, a pack would lose its name.
        let earlier = self.manifest_file.as_ref().map(Source::bytes).transpose()?.unwrap_or_default();
        let named = Manifest { name: self.name(), ..self.manifest.clone() };
        let manifest = if self.has_manifest() && self.home == Home::Code { &self.manifest } else { &named };
        if files.iter().all(|(name, _)| name != Manifest::FILE) {
            let has_mistakes = !self.read_manifest().1.0.is_empty();
            let text = if has_mistakes {
                encoding_rs::UTF_8.decode(&earlier).0.into_owned()
            } else {
                manifest.written_over(&earlier)
            };
            files.push((Manifest::FILE.to_owned(), text));
        }
        Ok(files)
    }

    /// Its code.
    ///
    /// # Errors
    ///
    /// As [`Pack::files`], or if it is too large.
    pub fn code(&self) -> Result<String, Report> {
        let refusal = |fault: BadCode| fault.report(&self.name());
        if self.levels.len() > MAX_PACK_FILES {
            return Err(refusal(BadCode::TooLarge));
        }
        Shared::Pack(self.files()?).code().map_err(refusal)
    }
}

/// Whether it is the kind of text file that comes with levels, and is none.
pub fn is_notes(name: &str) -> bool {
    ["readme.txt", "license.txt", "licence.txt"].contains(&name.to_lowercase().as_str())
}
