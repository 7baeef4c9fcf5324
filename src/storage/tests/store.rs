//! Keeping settings and scores.

use super::*;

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
fn one_typo_costs_one_setting_or_one_score_and_is_told_once() {
    let ((_folder, store), mut notices) = (store(), Vec::new());
    let typed = "(\n    version: 1,\n    efects: 20,\n    lives: Five,\n)";
    fs::write(store.folder().join("settings.ron"), typed).unwrap();
    let scores = include_str!("../../../tests/fixtures/scores-v1.ron").replace("12340", "12,340");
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
