//! Small questions about files that several parts of the program ask.

use std::fs::{DirEntry, File};
use std::io;
use std::path::Path;

/// Whether `path` ends in `extension`, in any letter case.
pub fn has_extension(path: &Path, extension: &str) -> bool {
    path.extension().is_some_and(|actual| actual.eq_ignore_ascii_case(extension))
}

/// What is in `folder`, by name. Hidden entries, such as editors' own, are left out.
pub fn visible_entries(folder: &Path) -> Vec<DirEntry> {
    let entries = folder.read_dir().into_iter().flatten().flatten();
    let mut shown: Vec<DirEntry> =
        entries.filter(|entry| !entry.file_name().as_encoded_bytes().starts_with(b".")).collect();
    shown.sort_by_key(DirEntry::file_name);
    shown
}

/// Opens a file that exists only to be locked, and makes it if need be.
pub(super) fn open_lock_file(path: &Path) -> io::Result<File> {
    File::options().create(true).append(true).read(true).open(path)
}
