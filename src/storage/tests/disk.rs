//! Writing files, and naming them.

use super::*;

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
