//! The levels that are built into the game.

use include_dir::{Dir, include_dir};

use crate::format::{Draft, ReadOptions, Report};
use crate::level::Level;

static LEVELS: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/levels");

/// Small levels that the bot acts out, each named for the campaign level that it comes before.
static INTERLUDES: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/assets/interludes");

/// A level file that is compiled into the game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct BuiltIn {
    pub file_name: &'static str,
    pub(crate) bytes: &'static [u8],
}

impl BuiltIn {
    /// Reads it.
    ///
    /// # Errors
    ///
    /// Only if the game was built with a broken file in `levels/`.
    pub fn draft(self) -> Result<Draft, Report> {
        Draft::read(self.file_name, self.bytes, &ReadOptions::default())
    }

    /// Its file's name without the extension.
    pub fn stem(self) -> &'static str {
        self.file_name.rsplit_once('.').map_or(self.file_name, |(stem, _)| stem)
    }
}

/// The campaign in playing order: the files in `levels/` whose names start with two digits and a
/// dash.
///
/// ```
/// let first = breadfirst::content::campaign::levels()[0].draft()?.level()?;
/// assert_eq!(&*first.ghosts[0].name, "Rye");
/// # Ok::<(), breadfirst::format::Report>(())
/// ```
pub fn levels() -> Vec<BuiltIn> {
    let mut levels: Vec<BuiltIn> = (LEVELS.files())
        .filter_map(|file| Some(BuiltIn { file_name: file.path().to_str()?, bytes: file.contents() }))
        .filter(|level| {
            matches!(level.file_name.as_bytes(), [b'0'..=b'9', b'0'..=b'9', b'-', .., b'.', b'r', b'o', b'n'])
        })
        .collect();
    levels.sort_by_key(|level| level.file_name);
    levels
}

/// The level that `wanted` names: by its number, its file's name or its title, in any letter case.
pub fn find(wanted: &str) -> Option<BuiltIn> {
    let letters = |text: &str| text.to_lowercase().replace(|letter: char| !letter.is_alphanumeric(), "");
    let (number, wanted) = (wanted.parse::<usize>().ok(), letters(wanted));
    (1..).zip(levels()).find_map(|(place, level)| {
        let (stem, title) = (level.stem(), level.draft().map(|draft| draft.name()).unwrap_or_default());
        let named =
            [level.file_name, stem, &stem[3..], &title].into_iter().any(|name| letters(name) == wanted);
        (named || number == Some(place)).then_some(level)
    })
}

/// The scene that comes before the level with this index, if one does.
pub fn interlude_before(index: usize) -> Option<Level> {
    let name = format!("before-{:02}.ron", index + 1);
    Draft::parse(&name, INTERLUDES.get_file(&name)?.contents_utf8()?).ok()?.level().ok()
}
