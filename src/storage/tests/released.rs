//! What released versions have stored.

use super::*;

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
    let settings: Settings = reopened(include_str!("../../../tests/fixtures/settings-v1.ron"));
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
    let scores: Scores = reopened(include_str!("../../../tests/fixtures/scores-v1.ron"));
    let lines: Vec<_> = scores
        .table(Scores::endless_key(Campaign::First))
        .iter()
        .map(|entry| (entry.score, entry.name.as_str(), entry.assisted))
        .collect();
    assert_eq!(lines, [(12_340, "Zoë \"Z\"", false), (900, "", true)]);
    assert_eq!(scores.stars("level-0123456789abcdef").each(), [true, false, true]);
    assert!(scores.cleared.contains("01-first-slice.ron") && scores.seen.len() == 2);
}

#[test]
fn a_version_1_spare_copy_opens_whole_and_its_relative_path_overwrites_nothing() {
    let (_folder, store) = store();
    fs::create_dir(store.folder().join("unsaved")).unwrap();
    fs::write(
        store.folder().join("unsaved/1.ron"),
        include_str!("../../../tests/fixtures/spare-copy-v1.ron"),
    )
    .unwrap();
    let work = SpareCopy::abandoned(&store, None).remove(0).1;
    assert_eq!(
        work,
        Unsaved { path: None, saved_text: None, text: "// Mine\n(maze: [\"P.o\"])\n".to_owned() }
    );
}

#[test]
fn released_scores_and_stars_are_found_under_their_levels() {
    let scores: Scores = reopened(include_str!("../../../tests/fixtures/scores-v1-campaign.ron"));
    let (_folder, store) = store();
    let campaign = Pack::built_in(&store, Campaign::First);
    let first = Scores::level_key(&campaign.levels[0].level().unwrap());
    assert_eq!((scores.table(&first)[0].score, scores.stars(&first).each()), (2750, [true, true, false]));
    assert_eq!(scores.table(&campaign.key())[0].score, 6750);
}

const LEVEL_V2: &str = include_str!("../../../tests/fixtures/level-v2.ron");

#[test]
fn a_version_2_level_opens_whole_and_keeps_its_score_key() {
    let draft = Source::piped("a.ron".to_owned(), LEVEL_V2.into()).draft().unwrap();
    let (design, level) = (draft.design(), draft.level().unwrap());
    assert!(design.rows().all(|row| LEVEL_V2.contains(&row)) && design.to_ron().contains("version: 2"));
    assert_eq!((design.place.name(), level.ghosts[0].mind.search.name()), ("The cellar", "Dijkstra"));
    assert_eq!(Scores::level_key(&level), "level-5d6cf533dba4da7f");
}

#[test]
fn version_1_codes_open_whole() {
    let level = Source::shared(include_str!("../../../tests/fixtures/level-code-v1.txt"));
    assert_eq!(level.playable_ron().unwrap(), LEVEL_V2);
    let pack =
        Pack::behind(&store().1, &Source::shared(include_str!("../../../tests/fixtures/pack-code-v1.txt")))
            .unwrap();
    assert_eq!((pack.name().as_str(), pack.credit(), pack.levels.len()), ("Two \"Loaves\"", Some("Zoë"), 2));
    assert_eq!(
        (pack.levels[0].level().unwrap().name.as_str(), pack.levels[1].playable_ron().unwrap().as_str()),
        ("Hall", LEVEL_V2)
    );
}
