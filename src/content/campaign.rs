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
    pub campaign: Campaign,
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

/// One of the two packs that are built in.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Campaign {
    #[default]
    First,
    NightShift,
}

impl Campaign {
    /// Both, in playing order.
    pub const ALL: [Self; 2] = [Self::First, Self::NightShift];

    /// The name that players see.
    pub const fn name(self) -> &'static str {
        ["Campaign", "Night Shift"][self as usize]
    }

    /// Its folder inside `levels/`.
    pub const fn folder(self) -> &'static str {
        ["", "night-shift"][self as usize]
    }

    /// Its levels in playing order: the files in its folder whose names start with two digits and a dash.
    pub fn levels(self) -> Vec<BuiltIn> {
        let folder = if self == Self::First { Some(&LEVELS) } else { LEVELS.get_dir(self.folder()) };
        let mut levels: Vec<BuiltIn> = (folder.into_iter().flat_map(Dir::files))
            .filter_map(|file| {
                Some(BuiltIn {
                    file_name: file.path().file_name()?.to_str()?,
                    bytes: file.contents(),
                    campaign: self,
                })
            })
            .filter(|level| {
                matches!(
                    level.file_name.as_bytes(),
                    [b'0'..=b'9', b'0'..=b'9', b'-', .., b'.', b'r', b'o', b'n']
                )
            })
            .collect();
        levels.sort_by_key(|level| level.file_name);
        levels
    }

    /// The number of its first level. The numbers run on from one campaign to the next.
    pub fn first_number(self) -> usize {
        1 + Self::ALL[..self as usize].iter().map(|earlier| earlier.levels().len()).sum::<usize>()
    }

    /// The scene that comes before its level with this index, if one does.
    pub fn interlude_before(self, index: usize) -> Option<Level> {
        let name = format!("before-{:02}.ron", self.first_number() + index);
        Draft::parse(&name, INTERLUDES.get_file(&name)?.contents_utf8()?).ok()?.level().ok()
    }
}

/// The first campaign's levels, in playing order.
///
/// ```
/// let first = breadfirst::content::campaign::levels()[0].draft()?.level()?;
/// assert_eq!(&*first.ghosts[0].name, "Rye");
/// # Ok::<(), breadfirst::format::Report>(())
/// ```
pub fn levels() -> Vec<BuiltIn> {
    Campaign::First.levels()
}

/// The levels of both campaigns, by number.
pub fn all_levels() -> Vec<BuiltIn> {
    Campaign::ALL.into_iter().flat_map(Campaign::levels).collect()
}

/// The usual maze of a match, which is in neither campaign.
pub const ARENA: BuiltIn = BuiltIn {
    file_name: "bake-off.ron",
    bytes: include_bytes!("../../assets/bake-off.ron"),
    campaign: Campaign::First,
};

/// The level that `wanted` names: by its number, its file's name or its title, in any letter case.
pub fn find(wanted: &str) -> Option<BuiltIn> {
    let letters = |text: &str| text.to_lowercase().replace(|letter: char| !letter.is_alphanumeric(), "");
    let (number, wanted) = (wanted.parse::<usize>().ok(), letters(wanted));
    (1..)
        .zip(all_levels())
        .find_map(|(place, level)| {
            let (stem, title) = (level.stem(), level.draft().map_or_default(|draft| draft.name()));
            let named =
                [level.file_name, stem, &stem[3..], &title].into_iter().any(|name| letters(name) == wanted);
            (named || number == Some(place)).then_some(level)
        })
        .or_else(|| (wanted == letters(ARENA.stem())).then_some(ARENA))
}
