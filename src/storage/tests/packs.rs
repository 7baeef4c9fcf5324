use super::*;
use crate::format::{Manifest, Shared};

fn hall(name: &str) -> String {
    format!("(name: {name:?}, maze: [\"#{}P#\"])", ".".repeat(name.len()))
}

fn names(pack: &Pack) -> Vec<String> {
    pack.playable_levels().map(|level| level.name).collect()
}

fn files_under(folder: &Path) -> Vec<PathBuf> {
    let paths = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    paths.flat_map(|path| if path.is_dir() { files_under(&path) } else { vec![path] }).collect()
}

#[test]
fn no_name_in_a_code_makes_a_file_outside_the_pack_s_folder_or_replaces_one() {
    let outer = tempfile::tempdir().unwrap();
    let store = Store::new(Disk, outer.path().join("deep/data"));
    let absolute = outer.path().join("absolute.ron").display().to_string();
    let hostile = [
        "../../up.ron",
        "..\\..\\up.ron",
        &absolute,
        "C:\\x.ron",
        "..",
        "",
        "a\0b.ron",
        "CON.ron",
        "same.ron",
        "SAME.ron",
        "same.ron",
    ];
    let mut files: Vec<_> = hostile.iter().map(|name| ((*name).to_owned(), hall("Hall"))).collect();
    files.push(("pack.ron".to_owned(), "Pack(name: \"../../out\")".to_owned()));
    let sent = Pack::behind(&store, &Source::shared(&Shared::Pack(files).code().unwrap())).unwrap();
    let kept = Library(&store).keep_pack(&sent).unwrap();
    assert_eq!(names(&kept).len(), hostile.len());
    let strays = files_under(outer.path())
        .into_iter()
        .filter(|path| path.parent() != Some(&store.levels_folder().join("out")));
    assert_eq!(strays.collect::<Vec<_>>(), [store.folder().join("lock")]);
}

#[test]
fn ordering_a_pack_loses_no_level_and_its_table_follows_the_order() {
    let (_folder, on_disk) = store();
    for store in [on_disk, Store::new(Memory::default(), "/data".into())] {
        let folder =
            PackFolder::create(&store, &Manifest { name: "Buns".to_owned(), ..Manifest::default() }).unwrap();
        for (file, name) in [("level 10.ron", "Ten"), ("Level 2.ron", "Tw")] {
            store.write(&folder.path.join(file), hall(name).as_bytes()).unwrap();
        }
        store.write(&folder.place_at_end("a", |_, _| {}).unwrap(), hall("L").as_bytes()).unwrap();
        let before = folder.read();
        let key = before.key();
        assert_eq!(names(&before), ["Tw", "Ten", "L"]);
        folder.reorder(2, 0, |_, _| {}).unwrap();
        assert!(names(&folder.read()) == ["L", "Tw", "Ten"] && folder.read().key() != key);
        folder.reorder(0, 2, |_, _| {}).unwrap();
        assert_eq!(folder.read().key(), key);
        folder.take_out(folder.read().levels[0].path().unwrap()).unwrap();
        assert_eq!((names(&Library(&store).packs()[0]).len(), Library(&store).others().len()), (2, 1));
    }
}

#[test]
fn another_pack_of_the_same_name_is_kept_beside_the_first() {
    let (_folder, store) = store();
    for name in ["One", "Other", "One"] {
        let code = Shared::Pack(vec![("a.ron".to_owned(), hall(name))]).code().unwrap();
        Library(&store).keep_pack(&Pack::behind(&store, &Source::shared(&code)).unwrap()).unwrap();
    }
    assert_eq!(Library(&store).packs().iter().map(names).collect::<Vec<_>>(), [["One"], ["Other"]]);
}

#[test]
fn a_pack_ron_that_holds_anything_else_is_never_replaced() {
    let (_folder, store) = store();
    let folder = PackFolder::create(&store, &Manifest::default()).unwrap();
    let path = folder.path.join(Manifest::FILE);
    for text in ["Pack(description: \"Mine\") // Keep", "Level(maze: [\"P.\" \"..\"])"] {
        fs::write(&path, text).unwrap();
        assert!(folder.describe(&Manifest::default()).is_err() && folder.disband().is_err());
        assert_eq!(fs::read_to_string(&path).unwrap(), text);
    }
}

#[test]
fn ordering_keeps_a_digit_of_a_name_and_takes_abandoned_work_along() {
    let (_folder, store) = store();
    let folder = PackFolder::create(&store, &Manifest::default()).unwrap();
    for name in ["3-way.ron", "a.ron"] {
        fs::write(folder.path.join(name), hall("A")).unwrap();
    }
    let work = Unsaved { path: Some(folder.path.join("3-way.ron")), saved_text: None, text: hall("B") };
    SpareCopy::new(&store).unwrap().keep(&work).unwrap();
    folder.reorder(0, 1, |old, new| SpareCopy::follow_rename(&store, old, new)).unwrap();
    assert_eq!(SpareCopy::abandoned(&store, None)[0].1.path, Some(folder.path.join("02-3-way.ron")));
}
