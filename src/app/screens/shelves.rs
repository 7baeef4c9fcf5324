//! What the level list shows: shelves of up to twelve levels, each with its thumbnail.

use std::ops::Range;
use std::sync::Arc;

use bevy::prelude::*;

use crate::app::menu::image;
use crate::app::state::Run;
use crate::art::scene;
use crate::content::campaign::Campaign;
use crate::format::Draft;
use crate::storage::{Library, Pack, Scores, Source, Stars, Store};

const LEVELS_A_SHELF: usize = 12;

/// Some levels of one pack, or some of the player's own that are in none.
pub(super) struct Shelf {
    pub(super) name: String,
    pub(super) pack: Option<Arc<Pack>>,
    pub(super) runs: Vec<Run>,
}

pub(super) struct Item {
    pub(super) run: Run,
    pub(super) name: String,
    pub(super) thumbnail: Option<Handle<Image>>,
    /// Its author and hint, or what is wrong with it.
    pub(super) note: String,
    /// With none, it has an error.
    pub(super) stars: Option<Stars>,
}

/// The campaigns, the player's own levels, and their packs. No level is read for this.
pub(super) fn shelves(store: &Store) -> Vec<Shelf> {
    let of_pack = |pack: Pack| {
        let pack = Arc::new(pack);
        let shelf = |(name, range): (String, Range<usize>)| Shelf {
            name,
            pack: Some(pack.clone()),
            runs: range.map(|index| Run::Pack(pack.clone(), index)).collect(),
        };
        parts(&pack.name(), pack.levels.len()).map(shelf).collect::<Vec<_>>()
    };
    let others = Library(store).others();
    let own = parts("Your levels", others.len()).map(|(name, range)| Shelf {
        name,
        pack: None,
        runs: others[range].iter().cloned().map(Run::Single).collect(),
    });
    let campaigns = Campaign::ALL.into_iter().flat_map(|campaign| of_pack(Pack::built_in(store, campaign)));
    campaigns.chain(own).chain(Library(store).packs().into_iter().flat_map(of_pack)).collect()
}

/// The name and the indices of each shelf that so many `levels` need.
fn parts(name: &str, levels: usize) -> impl Iterator<Item = (String, Range<usize>)> {
    let count = levels.div_ceil(LEVELS_A_SHELF).max(1);
    (0..count).map(move |part| {
        let name = if count == 1 { name.to_owned() } else { format!("{}/{count} {name}", part + 1) };
        (name, part * LEVELS_A_SHELF..levels.min((part + 1) * LEVELS_A_SHELF))
    })
}

impl Shelf {
    /// Reads its levels, and draws each so many `pixels` across.
    pub(super) fn items(&self, scores: &Scores, pixels: u32, images: &mut Assets<Image>) -> Vec<Item> {
        let item = |(run, source): (&Run, &Source)| {
            let draft = source.playable_draft();
            let thumbnail =
                draft.as_ref().ok().map(|draft| images.add(image(&scene::thumbnail(draft.design(), pixels))));
            let name = draft.as_ref().map_or_else(|_| source.file_name(), Draft::name);
            let level = draft.and_then(|draft| draft.level());
            let note = match &level {
                Ok(level) => {
                    level.design.credit().map_or_default(|author| format!("By {author}. "))
                        + level.design.advice().unwrap_or_default()
                }
                Err(report) => format!(
                    "{}, line {}: {}",
                    source.file_name(),
                    report.first().line,
                    report.first().message
                ),
            };
            let name = if let Run::Pack(pack, index) = run {
                format!("{}. {name}", pack.number(*index))
            } else {
                name
            };
            let stars = level.ok().map(|level| scores.stars(&Scores::level_key(&level)));
            Item { run: run.clone(), name, thumbnail, note, stars }
        };
        self.runs.iter().filter_map(|run| Some((run, run.source()?))).map(item).collect()
    }
}
