//! The names of files.

use std::path::{Path, PathBuf};

use crate::format::has_extension;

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

/// Whether its name starts with a dot.
pub fn is_hidden(path: &Path) -> bool {
    path.file_name().is_some_and(|name| name.as_encoded_bytes().starts_with(b"."))
}

/// Whether it is named as the temporary file of an atomic write is: `.scores.ron.x7GhQ2`.
pub(super) fn is_leftover(path: &Path) -> bool {
    let suffix = path.extension().and_then(|suffix| suffix.to_str()).unwrap_or_default();
    let is_random = suffix.len() == 6
        && suffix.bytes().all(|letter| letter.is_ascii_alphanumeric())
        && suffix != "backup";
    is_hidden(path)
        && is_random
        && ["ron", "png", "gif"].iter().any(|kind| has_extension(&path.with_extension(""), kind))
}

/// `path` from the root, or as it is where there is no working folder.
pub(super) fn absolute(path: &Path) -> PathBuf {
    std::path::absolute(path).unwrap_or_else(|_| path.to_owned())
}

/// Sorts names as people count: `2-b` before `10-a`, and in any letter case.
pub(super) fn name_order(name: &str) -> (String, String) {
    const WIDEST_NUMBER: usize = 20;
    let letters: Vec<char> =
        name.rsplit_once('.').map_or(name, |(stem, _)| stem).to_lowercase().chars().collect();
    let runs = letters.chunk_by(|one, next| one.is_ascii_digit() && next.is_ascii_digit());
    let padded = |run: &[char]| {
        let zeros = if run[0].is_ascii_digit() { WIDEST_NUMBER.saturating_sub(run.len()) } else { 0 };
        "0".repeat(zeros) + &String::from_iter(run)
    };
    (runs.map(padded).collect(), name.to_owned())
}

/// `name` behind the number of its `place` among `count`, in place of any such number that it had. A single
/// digit, as in `3-way`, is part of the name.
pub(super) fn numbered(name: &str, place: usize, count: usize) -> String {
    let after_digits = name.trim_start_matches(|letter: char| letter.is_ascii_digit());
    let bare = after_digits.strip_prefix(['-', '_', ' ']).filter(|_| after_digits.len() + 2 <= name.len());
    format!("{:0width$}-{}", place + 1, bare.unwrap_or(name), width = count.to_string().len().max(2))
}
