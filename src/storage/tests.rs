use std::fs;
use std::path::{Path, PathBuf};

use tempfile::TempDir;

use super::*;
use crate::grid::Cell;
use crate::level::{Design, Tile};
use crate::testing::Memory;

const LEVEL: &str = "// Mine\r\n(maze: [\r\n  \"P..\",\r\n  \"...\",\r\n])\r\n";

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

/// Loads a file that a released version wrote, and checks that saving it again loses nothing.
fn reopened<T: Stored + std::fmt::Debug>(fixture: &str) -> T {
    let ((_folder, store), mut notices) = (store(), Vec::new());
    let path = store.folder().join(format!("{}.ron", T::NAME));
    fs::write(&path, fixture).unwrap();
    let loaded: T = store.load(&mut notices);
    store.save(&mut loaded.clone(), &mut loaded.clone(), &mut notices);
    assert_eq!((store.load::<T>(&mut notices), notices), (loaded.clone(), vec![]));
    loaded
}

#[test]
fn version_1_settings_open_whole() {
    let settings: Settings = reopened(include_str!("../../tests/fixtures/settings-v1.ron"));
    assert_eq!(
        (
            settings.music,
            settings.effects,
            settings.window_size,
            settings.interface_scale,
            settings.game_speed
        ),
        (30, 100, (1600, 900), 120, 70)
    );
    assert!(
        settings.mute
            && settings.full_screen
            && !settings.vsync
            && settings.high_contrast
            && settings.reduced_motion
    );
    assert_eq!(
        (settings.lives, &settings.bindings[&Action::XRay].keys[..]),
        (Lives::Five, &["KeyQ".to_owned(), "Tab".to_owned()][..])
    );
    assert_eq!(settings.recent_files, [PathBuf::from("levels/crème brûlée.ron")]);
}

#[test]
fn version_1_scores_open_whole() {
    let scores: Scores = reopened(include_str!("../../tests/fixtures/scores-v1.ron"));
    let lines: Vec<_> = scores
        .table(Scores::ENDLESS)
        .iter()
        .map(|entry| (entry.score, entry.name.as_str(), entry.assisted))
        .collect();
    assert_eq!(lines, [(12_340, "Zoë \"Z\"", false), (900, "", true)]);
    assert_eq!(scores.stars("level-0123456789abcdef").each(), [true, false, true]);
    assert!(scores.cleared.contains("01-first-slice.ron") && scores.seen.len() == 2);
}

#[test]
fn a_damaged_or_newer_file_is_set_aside_whole_and_the_player_is_told() {
    let (_folder, store) = store();
    for (text, aside) in [
        ("(version: 1, tab", "scores-damaged.ron"),
        ("", "scores-damaged-2.ron"),
        ("(version: 2, tables: 7)", "scores-newer.ron"),
    ] {
        fs::write(store.folder().join("scores.ron"), text).unwrap();
        let mut notices = Vec::new();
        assert_eq!(store.load::<Scores>(&mut notices), Scores::default());
        assert_eq!(fs::read_to_string(store.folder().join(aside)).unwrap(), text);
        assert!(notices.len() == 1 && notices[0].contains(aside));
    }
}

#[test]
fn two_running_copies_lose_neither_s_scores_nor_settings() {
    let (_folder, store) = store();
    std::thread::scope(|scope| {
        for copy in 0..2 {
            let store = &store;
            scope.spawn(move || {
                let (mut scores, mut known) = (Scores::default(), Scores::default());
                for game in 0..5 {
                    scores.enter("t", entry(game * 2 + copy, game * 2 + copy));
                    store.save(&mut scores, &mut known, &mut Vec::new());
                }
                let mut settings = Settings::default();
                *(if copy == 0 { &mut settings.music } else { &mut settings.effects }) = 10;
                store.save(&mut settings, &mut Settings::default(), &mut Vec::new());
            });
        }
    });
    assert_eq!(scores_of(&store), [9, 8, 7, 6, 5, 4, 3, 2, 1, 0]);
    let settings: Settings = store.load(&mut Vec::new());
    assert_eq!((settings.music, settings.effects), (10, 10));
}

#[test]
fn a_failed_save_is_reported_keeps_the_old_file_and_is_made_good_later() {
    let ((_folder, store), mut notices) = (store(), Vec::new());
    let (mut scores, mut known, path) =
        (Scores::default(), Scores::default(), store.folder().join("scores.ron"));
    scores.enter("t", entry(1, 10));
    store.save(&mut scores, &mut known, &mut notices);
    let writable = path.metadata().unwrap().permissions();
    let mut read_only = writable.clone();
    read_only.set_readonly(true);
    fs::set_permissions(&path, read_only).unwrap();

    scores.enter("t", entry(2, 20));
    store.save(&mut scores, &mut known, &mut notices);
    assert_eq!((scores_of(&store), notices.len()), (vec![10], 1));
    fs::set_permissions(&path, writable).unwrap();
    store.save(&mut scores, &mut known, &mut notices);
    assert_eq!(scores_of(&store), [20, 10]);
}

#[test]
fn assisted_scores_never_push_plain_ones_out() {
    let mut scores = Scores::default();
    scores.enter("t", entry(0, 1));
    (1..30).for_each(|id| _ = scores.enter("t", Entry { assisted: true, ..entry(id, 100 + id) }));
    assert_eq!((scores.table("t").len(), scores.table("t")[10].score), (11, 1));
}

#[test]
fn at_any_moment_of_a_save_the_file_is_the_old_one_or_the_new_one() {
    let (folder, _) = store();
    let (path, versions) = (folder.path().join("file"), [vec![b'a'; 300_000], vec![b'b'; 200_000]]);
    Disk.write(&path, &versions[0]).unwrap();
    std::thread::scope(|scope| {
        let writer =
            scope.spawn(|| (0..30).for_each(|round| Disk.write(&path, &versions[round % 2]).unwrap()));
        while !writer.is_finished() {
            assert!(versions.contains(&fs::read(&path).unwrap()));
        }
        assert!(fs::read(&path).unwrap() == versions[1]);
    });
}

#[cfg(unix)]
#[test]
fn a_save_goes_through_a_symbolic_link() {
    let (folder, _) = store();
    let (file, link) = (folder.path().join("file"), folder.path().join("link"));
    fs::write(&file, "old").unwrap();
    std::os::unix::fs::symlink(&file, &link).unwrap();
    Disk.write(&link, b"new").unwrap();
    assert!(link.is_symlink() && fs::read(file).unwrap() == b"new");
}

#[test]
fn any_name_makes_a_safe_file_name() {
    let names = ["a/../b\\c", "\u{1b}[2J", "...", "CON", "com1", "迷路 2"].map(file_name_for);
    assert_eq!(names, ["a-b-c", "2j", "level", "level-con", "level-com1", "迷路-2"]);
}

fn document(bytes: &[u8]) -> (TempDir, Store, PathBuf, Document) {
    let (folder, store) = store();
    let path = folder.path().join("mine.ron");
    fs::write(&path, bytes).unwrap();
    let document =
        Document::open(&store, &Source::file(&store, path.clone()), &Design::from_rows(&["P"])).unwrap();
    (folder, store, path, document)
}

#[test]
fn an_unedited_file_is_not_rewritten_and_an_edited_one_is_utf_8() {
    let utf_16: Vec<u8> = format!("\u{feff}{LEVEL}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    let (_folder, store, path, mut document) = document(&utf_16);
    document.save(&store, &path).unwrap();
    assert_eq!(fs::read(&path).unwrap(), utf_16);
    document.design.maze.set(Cell::new(1, 1), Tile::Wall);
    document.save(&store, &path).unwrap();
    assert_eq!(
        (fs::read_to_string(&path).unwrap(), document.is_modified()),
        (LEVEL.replace("...", ".#."), false)
    );
}

#[test]
fn a_failed_write_leaves_the_work_unsaved() {
    let (_folder, store, path, mut document) = document(LEVEL.as_bytes());
    document.design.wrap = false;
    assert!(document.save(&store, &path.join("under a file.ron")).is_err());
    assert!(document.is_modified() && document.path() == Some(&path));
}

#[test]
fn an_outside_change_is_noticed_and_taking_it_can_be_undone() {
    let (_folder, store, path, mut document) = document(LEVEL.as_bytes());
    document.design.wrap = false;
    assert!(matches!(document.look_at_file(&store), FileState::Same));
    fs::write(&path, LEVEL.replace("P..", "P.o")).unwrap();
    let FileState::Changed(Ok(theirs)) = document.look_at_file(&store) else { panic!() };
    document.adopt(*theirs);
    assert!(
        document.design.wrap
            && !document.is_modified()
            && matches!(document.look_at_file(&store), FileState::Same)
    );
    document.history.undo(&mut document.design);
    assert!(!document.design.wrap);
}

#[test]
fn work_is_offered_back_only_once_its_editor_is_gone() {
    let (_folder, store, path, mut document) = document(LEVEL.as_bytes());
    document.design.wrap = false;
    let place = SpareCopy::new(&store).unwrap();
    place.keep(&document.unsaved()).unwrap();
    assert!(SpareCopy::abandoned(&store, None).is_empty());
    drop(place);
    SpareCopy::new(&store).unwrap().clear();

    let recovered = Document::recovered(SpareCopy::abandoned(&store, None).remove(0).1).unwrap();
    assert_eq!(
        (recovered.unsaved(), recovered.path(), recovered.is_modified()),
        (document.unsaved(), Some(&*path), true)
    );
}

#[test]
fn a_document_s_path_is_absolute() {
    let (_folder, store) = store();
    for typed in ["levels/01-first-slice.ron", "not-there-yet"] {
        let document =
            Document::open(&store, &Source::file(&store, typed.into()), &Design::from_rows(&["P"])).unwrap();
        assert!(document.unsaved().path.unwrap().is_absolute());
    }
}

#[test]
fn a_version_1_spare_copy_opens_whole_and_its_relative_path_overwrites_nothing() {
    let (_folder, store) = store();
    fs::create_dir(store.folder().join("unsaved")).unwrap();
    fs::write(store.folder().join("unsaved/1.ron"), include_str!("../../tests/fixtures/spare-copy-v1.ron"))
        .unwrap();
    let work = SpareCopy::abandoned(&store, None).remove(0).1;
    assert_eq!(
        work,
        Unsaved { path: None, saved_text: None, text: "// Mine\n(maze: [\"P.o\"])\n".to_owned() }
    );
}

#[test]
fn released_scores_and_stars_are_found_under_their_levels() {
    let scores: Scores = reopened(include_str!("../../tests/fixtures/scores-v1-campaign.ron"));
    let (_folder, store) = store();
    let first = Scores::level_key(&Library(&store).campaign()[0].level().unwrap());
    assert_eq!((scores.table(&first)[0].score, scores.stars(&first).each()), (2750, [true, true, false]));
    assert_eq!(scores.table(&Library(&store).campaign_key())[0].score, 6750);
}

#[test]
fn one_typo_costs_one_setting_or_one_score_and_is_told_once() {
    let ((_folder, store), mut notices) = (store(), Vec::new());
    let typed = "(\n    version: 1,\n    efects: 20,\n    lives: Five,\n)";
    fs::write(store.folder().join("settings.ron"), typed).unwrap();
    let scores = include_str!("../../tests/fixtures/scores-v1.ron").replace("12340", "12,340");
    fs::write(store.folder().join("scores.ron"), scores.replace("900,", "9oo,")).unwrap();
    for _ in 0..2 {
        assert_eq!(store.load::<Settings>(&mut notices).lives, Lives::Five);
        assert!(store.load::<Scores>(&mut notices).cleared.contains("01-first-slice.ron"));
    }
    assert!(
        notices[0].starts_with("settings.ron, line 3: unknown word `efects`; did you mean `effects`?"),
        "{notices:?}"
    );
    assert!(notices.len() == 2 && notices[1].starts_with("scores.ron, line 5: "), "{notices:?}");
    assert_eq!(fs::read_to_string(store.folder().join("settings-damaged.ron")).unwrap(), typed);
}

#[cfg(unix)]
#[test]
fn a_save_through_a_dangling_link_makes_its_target_and_a_loop_of_links_is_refused() {
    use std::os::unix::fs::{PermissionsExt, symlink};
    let (folder, _) = store();
    let [link, target, plain, circle] =
        ["link", "target", "plain", "circle"].map(|name| folder.path().join(name));
    symlink("target", &link)
        .and_then(|()| symlink("circle", &circle))
        .and_then(|()| fs::write(&plain, ""))
        .unwrap();
    Disk.write(&link, b"new").unwrap();
    let mode = |path: &Path| path.metadata().unwrap().permissions().mode();
    assert!(link.is_symlink() && fs::read(&target).unwrap() == b"new" && mode(&target) == mode(&plain));
    assert!(Disk.write(&circle, b"new").is_err() && circle.is_symlink());
}

#[test]
fn what_a_killed_write_left_is_cleared_and_nothing_else() {
    let (_folder, store) = store();
    fs::create_dir(store.levels_folder()).unwrap();
    for name in ["scores.ron", "levels/mine.ron"] {
        std::mem::forget(atomic_write_file::AtomicWriteFile::open(store.folder().join(name)).unwrap());
    }
    let kept =
        [".mine.ron.backup", ".mine.ron.swp", "mine.ron.a1b2c3"].map(|name| store.levels_folder().join(name));
    for path in &kept {
        fs::write(path, "").unwrap();
    }
    assert_eq!(store.list(&store.levels_folder()).len(), 4);
    store.clear_leftovers();
    assert_eq!(
        (store.list(&store.levels_folder()), store.list(store.folder())),
        (kept.to_vec(), vec![store.folder().join("lock")])
    );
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

#[test]
fn a_typo_in_a_read_only_file_costs_only_itself_too() {
    let (folder, store) = store();
    let file = folder.path().join("settings.ron");
    fs::write(&file, "(version: 1,\nmusic: 20,\nmute: ture)").unwrap();
    let mut permissions = file.metadata().unwrap().permissions();
    permissions.set_readonly(true);
    fs::set_permissions(&file, permissions).unwrap();
    let mut notices = Vec::new();
    assert_eq!(store.load::<Settings>(&mut notices).music, 20);
    assert!(
        notices[0].contains("line 3") && !folder.path().join("settings-damaged.ron").exists(),
        "{notices:?}"
    );
}
