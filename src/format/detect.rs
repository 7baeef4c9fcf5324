//! Which format a file is in, and its bytes as text.

use std::path::Path;

use super::{MAX_FILE_BYTES, Report, Shared};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Format {
    Ron,
    Layout,
    Benchmark,
    Json,
    Picture,
    TextGrid,
}

const BY_EXTENSION: [(&str, Format); 5] = [
    ("ron", Format::Ron),
    ("lay", Format::Layout),
    ("map", Format::Benchmark),
    ("json", Format::Json),
    ("png", Format::Picture),
];

/// Whether `path` ends in `extension`, in any letter case.
pub fn has_extension(path: &Path, extension: &str) -> bool {
    path.extension().is_some_and(|actual| actual.eq_ignore_ascii_case(extension))
}

/// Whether a folder's listing should count `path` as a level: `.ron`, `.lay`, `.map` or `.txt`.
pub fn is_level_file(path: &Path) -> bool {
    ["ron", "lay", "map", "txt"].iter().any(|extension| has_extension(path, extension))
}

/// Whether RON would be read as RON from a file with this name.
pub fn can_hold_ron(path: &Path) -> bool {
    Format::by_extension(path).is_none_or(|format| format == Format::Ron)
}

impl Format {
    fn by_extension(path: &Path) -> Option<Self> {
        BY_EXTENSION
            .into_iter()
            .find(|(extension, _)| has_extension(path, extension))
            .map(|(_, format)| format)
    }

    /// The format of `bytes`, and their text. A picture has none.
    pub(super) fn of(file: &str, bytes: &[u8]) -> Result<(Self, String), Report> {
        let named = Self::by_extension(Path::new(file));
        if named == Some(Self::Picture) || (named.is_none() && bytes.starts_with(b"\x89PNG")) {
            return Ok((Self::Picture, String::new()));
        }
        if ["bmp", "gif", "jpg", "jpeg", "tif", "tiff", "webp"]
            .iter()
            .any(|kind| has_extension(Path::new(file), kind))
        {
            return Err(Report::about(
                file,
                "the only pictures that can be read are PNGs",
                "save it as a PNG, with one pixel for each cell",
            ));
        }
        let text = decode(file, bytes)?;
        let start = text.trim_start();
        let after_name =
            start.get(..5).filter(|word| word.eq_ignore_ascii_case("level")).map_or(start, |_| &start[5..]);
        let guessed = if ["(", "//", "/*", "#!["].iter().any(|mark| after_name.trim_start().starts_with(mark))
        {
            Self::Ron
        } else if start.strip_prefix('[').is_some_and(|rest| rest.trim_start().starts_with(['[', '"'])) {
            Self::Json
        } else if start.starts_with("type octile") {
            Self::Benchmark
        } else {
            Self::TextGrid
        };
        Ok((named.unwrap_or(guessed), text))
    }
}

/// `bytes` as text, by their byte-order mark or else as UTF-8.
///
/// # Errors
///
/// With why they are no text, in a report about `file`.
pub fn decode(file: &str, bytes: &[u8]) -> Result<String, Report> {
    const AS_UTF_8: &str = "save it with the encoding UTF-8";
    let (text, encoding, is_garbled) = encoding_rs::UTF_8.decode(bytes);
    let (at, cause, fix) = if is_garbled {
        let cause = format!(
            "the text is not {}; it may be in an old code page such as Windows-1252",
            encoding.name()
        );
        (text.find(char::REPLACEMENT_CHARACTER).unwrap_or(0), cause, AS_UTF_8)
    } else if let Some(at) = text.find('\0') {
        (at, "this is not text, or it is UTF-16 with no byte-order mark".to_owned(), AS_UTF_8)
    } else if let Some(at) = text.trim_end().find('\r').filter(|_| !text.contains('\n')) {
        let cause = "the lines end in a bare carriage return, as on a Mac before 2001";
        (at, cause.to_owned(), "save it with Unix or Windows line endings")
    } else {
        return Ok(text.into_owned());
    };
    Err(Report::single(file, &text, at..at + 1, (cause, fix.to_owned())))
}

/// The text of a file that is meant as RON, whether or not it can be read as a level.
pub fn ron_text(file: &str, bytes: &[u8]) -> Option<String> {
    let (format, text) = Format::of(file, bytes).ok().filter(|_| bytes.len() <= MAX_FILE_BYTES)?;
    (format == Format::Ron && !Shared::is_meant(&text)).then_some(text)
}
