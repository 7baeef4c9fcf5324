mod disk;
mod document;
mod packs;
mod released;
mod store;

use std::fs;
use std::path::{Path, PathBuf};

use tempfile::TempDir;

use super::*;
use crate::content::campaign::Campaign;
use crate::grid::Cell;
use crate::level::{Design, Tile};
use crate::testing::Memory;

fn store() -> (TempDir, Store) {
    let folder = tempfile::tempdir().unwrap();
    let store = Store::new(Disk, folder.path().to_owned());
    (folder, store)
}

fn entry(id: u64, score: u64) -> Entry {
    Entry { id, score, name: String::new(), assisted: false }
}

fn scores_of(store: &Store) -> Vec<u64> {
    store.load::<Scores>(&mut Vec::new()).table("t").iter().map(|entry| entry.score).collect()
}

#[test]
fn everything_is_kept_through_the_blobs_alone() {
    let folder = tempfile::tempdir().unwrap();
    let store = Store::new(Memory::default(), folder.path().join("data"));
    let mut scores = Scores::default();
    scores.enter("t", entry(1, 10));
    store.save(&mut scores, &mut Scores::default(), &mut Vec::new());
    let mut document = Document::new(&Design::from_rows(&["P."]));
    SpareCopy::new(&store).unwrap().keep(&document.unsaved()).unwrap();
    document.save(&store, &store.levels_folder().join("mine.ron")).unwrap();

    assert_eq!((scores_of(&store), SpareCopy::abandoned(&store, None).len()), (vec![10], 1));
    assert_eq!(Library(&store).others()[0].level().unwrap().name, "mine");
    assert_eq!(folder.path().read_dir().unwrap().count(), 0);
}
