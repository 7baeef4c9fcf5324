//! The editor's document and its spare copy.

use super::*;

const LEVEL: &str = "// Mine\r\n(maze: [\r\n  \"P..\",\r\n  \"...\",\r\n])\r\n";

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

    let recovered = Document::recovered(SpareCopy::abandoned(&store, None).remove(0).1);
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
