//! Codes: a level or a pack as one word that fits a chat message. They are a stored format.

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use miniz_oxide::inflate::{TINFLStatus, decompress_to_vec_zlib_with_limit};

use super::{MAX_FILE_BYTES, Report};

/// The most files that a pack's code may hold.
pub const MAX_PACK_FILES: usize = 200;
/// What stands before a code in a link that opens it in the lab.
pub const LAB_LINK: &str = "lab=";
const LEVEL_PREFIX: &str = "bf1.";
const PACK_PREFIX: &str = "bp1.";
const BEST_COMPRESSION: u8 = 9;
/// What a chat message or a sentence puts round a code or a link.
const WRAPPING: &[char] = &[
    '`', '"', '\'', '“', '”', '<', '>', '(', ')', '[', ']', '{', '}', '‘', '’', '«', '»', '.', ',', '!', '=',
];

/// What a code holds.
///
/// ```
/// use breadfirst::format::Shared;
///
/// let level = Shared::Level("(maze: [\"P..\"]) // mine".to_owned());
/// let link = format!("https://example.org/#{}", level.code()?);
/// assert_eq!(Shared::read(&link), Some(Ok(level)));
/// assert_eq!(Shared::read("my-level.ron"), None);
/// # Ok::<(), breadfirst::format::BadCode>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Shared {
    /// A level's RON.
    Level(String),
    /// Each file's name and text. The names are a stranger's, and no paths.
    Pack(Vec<(String, String)>),
}

/// Why a code cannot be made or read.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum BadCode {
    #[error("the code is cut short")]
    CutShort,
    #[error("the code has a typo, or a part of it is missing")]
    Mistyped,
    #[error("a code holds at most 4 MiB of text, in at most {MAX_PACK_FILES} files")]
    TooLarge,
    #[error("the code is from a newer Breadfirst")]
    Newer,
}

impl BadCode {
    /// As a message about `file`.
    pub fn report(self, file: &str) -> Report {
        let fix = match self {
            Self::CutShort | Self::Mistyped => "copy all of it again, or ask for it again",
            Self::TooLarge => "send the files themselves",
            Self::Newer => "update Breadfirst",
        };
        Report::about(file, &self.to_string(), fix)
    }
}

impl Shared {
    /// Its code.
    ///
    /// # Errors
    ///
    /// If it is too large to be read again.
    pub fn code(&self) -> Result<String, BadCode> {
        let (prefix, text) = match self {
            Self::Level(text) => (LEVEL_PREFIX, text.clone()),
            Self::Pack(files) if files.len() > MAX_PACK_FILES => return Err(BadCode::TooLarge),
            Self::Pack(files) => (PACK_PREFIX, ron::to_string(files).map_err(|_| BadCode::TooLarge)?),
        };
        let packed = miniz_oxide::deflate::compress_to_vec_zlib(text.as_bytes(), BEST_COMPRESSION);
        let code = prefix.to_owned() + &URL_SAFE_NO_PAD.encode(packed);
        if text.len().max(code.len()) > MAX_FILE_BYTES { Err(BadCode::TooLarge) } else { Ok(code) }
    }

    /// Whether `text` is meant as a code, or as a link that ends in one.
    pub fn is_meant(text: &str) -> bool {
        split(text).is_some()
    }

    /// Reads a code, or a link that ends in one. It gives nothing if `text` is neither.
    pub fn read(text: &str) -> Option<Result<Self, BadCode>> {
        let (prefix, body) = split(text)?;
        Some(match prefix.as_str() {
            LEVEL_PREFIX => unpack(body).map(Self::Level),
            PACK_PREFIX => {
                unpack(body).and_then(|text| match ron::from_str::<Vec<(String, String)>>(&text) {
                    Ok(files) if files.len() > MAX_PACK_FILES => Err(BadCode::TooLarge),
                    files => files.map(Self::Pack).map_err(|_| BadCode::Mistyped),
                })
            }
            _ => Err(BadCode::Newer),
        })
    }
}

/// The prefix, in lower case, and what follows it.
fn split(text: &str) -> Option<(String, &str)> {
    let text = text.trim_start_matches(|letter: char| letter.is_whitespace() || WRAPPING.contains(&letter));
    let is_address =
        |before: &str| before.starts_with(char::is_alphanumeric) && !before.contains(char::is_whitespace);
    let code = text.split_once('#').filter(|(before, _)| is_address(before)).map_or(text, |(_, after)| after);
    let (prefix, body) = code.strip_prefix(LAB_LINK).unwrap_or(code).split_at_checked(LEVEL_PREFIX.len())?;
    let prefix = prefix.to_ascii_lowercase();
    // A file may be called `bf1.ron`, but every zlib stream of ours starts with an `e`.
    let is_file_name = body.len() <= 4 && !body.is_empty() && !body.starts_with('e');
    (matches!(prefix.as_bytes(), [b'b', b'f' | b'p', b'1'..=b'9', b'.']) && !is_file_name)
        .then_some((prefix, body))
}

fn unpack(body: &str) -> Result<String, BadCode> {
    if body.len() > MAX_FILE_BYTES {
        return Err(BadCode::TooLarge);
    }
    // Mail and terminals break long lines.
    let letters: String = body.split_whitespace().collect();
    let packed = URL_SAFE_NO_PAD.decode(letters.trim_end_matches(WRAPPING)).map_err(|_| BadCode::Mistyped)?;
    let bytes =
        decompress_to_vec_zlib_with_limit(&packed, MAX_FILE_BYTES).map_err(|error| match error.status {
            TINFLStatus::HasMoreOutput => BadCode::TooLarge,
            TINFLStatus::FailedCannotMakeProgress | TINFLStatus::NeedsMoreInput => BadCode::CutShort,
            _ => BadCode::Mistyped,
        })?;
    // The checksum is the last thing in a stream, so anything after it does not belong.
    let is_whole = packed.ends_with(&miniz_oxide::mz_adler32_oxide(1, &bytes).to_be_bytes());
    String::from_utf8(bytes).ok().filter(|_| is_whole).ok_or(BadCode::Mistyped)
}
