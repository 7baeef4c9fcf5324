//! Writing files so that nothing is ever lost halfway.

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use atomic_write_file::AtomicWriteFile;

/// Writes `bytes` to `path`, so that a crash or a full disk leaves the old file or the new one.
///
/// # Errors
///
/// If the file is read-only or cannot be written. It is then as it was.
pub fn write_atomically(path: &Path, bytes: &[u8]) -> io::Result<()> {
    // The write is a rename, which would replace a symbolic link and not the file behind it.
    let path = path.canonicalize().unwrap_or_else(|_| path.to_owned());
    match path.metadata() {
        // A rename asks only for leave to write in the folder, so it would ignore the file's own mark.
        Ok(existing) if existing.permissions().readonly() => {
            return Err(io::Error::new(io::ErrorKind::PermissionDenied, "the file is read-only"));
        }
        Ok(existing) if !existing.is_file() => return Err(io::Error::other("it is not a plain file")),
        _ => {}
    }
    let mut file = AtomicWriteFile::open(path)?;
    file.write_all(bytes)?;
    file.commit()
}

/// `stem.extension` in `folder` or, if that is taken, `stem-2.extension` and so on.
pub fn unused_path(folder: &Path, stem: &str, extension: &str) -> PathBuf {
    let mut path = folder.join(format!("{stem}.{extension}"));
    let mut number = 1;
    while path.symlink_metadata().is_ok() {
        number += 1;
        path = folder.join(format!("{stem}-{number}.{extension}"));
    }
    path
}

/// A level's name as a file name, with no extension: only its letters and digits, in any script.
///
/// ```
/// assert_eq!(breadfirst::storage::file_name_for("../Crème \"brûlée\""), "crème-brûlée");
/// ```
pub fn file_name_for(name: &str) -> String {
    let short: String = name.chars().take(48).flat_map(char::to_lowercase).collect();
    let words: Vec<&str> =
        short.split(|letter: char| !letter.is_alphanumeric()).filter(|word| !word.is_empty()).collect();
    let stem = words.join("-");
    // Windows keeps these names for devices.
    match stem.trim_end_matches(char::is_numeric) {
        "" | "con" | "prn" | "aux" | "nul" | "com" | "lpt" => {
            format!("level-{stem}").trim_end_matches('-').to_owned()
        }
        _ => stem,
    }
}
