//! The marks that a maze is typed in.

use crate::grid::Board;

/// A maze as it is typed: one tile for each mark.
pub type Maze = Board<Tile>;

/// What one mark in a maze stands for.
///
/// ```
/// use breadfirst::level::Tile;
///
/// assert_eq!(Tile::from_mark('p'), Tile::Player);
/// assert_eq!(Tile::Ghost(Some(3)).mark(), '3');
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Tile {
    Wall,
    #[default]
    Floor,
    Dot,
    Pellet,
    /// Floor that slows ghosts.
    Slow,
    /// A wall to the player, floor to ghosts.
    Door,
    Bonus,
    Player,
    /// A ghost's start, with the number of its settings if it has one.
    Ghost(Option<u8>),
    /// Kept as typed, so that the checks can point at it and the editor does not lose it.
    Unknown(char),
}

impl Tile {
    /// The tile for a mark. Letters count in either case.
    pub const fn from_mark(mark: char) -> Self {
        match mark {
            '#' => Self::Wall,
            ' ' => Self::Floor,
            '.' => Self::Dot,
            'o' | 'O' => Self::Pellet,
            '~' => Self::Slow,
            '-' => Self::Door,
            '*' => Self::Bonus,
            'P' | 'p' => Self::Player,
            'G' | 'g' => Self::Ghost(None),
            '1'..='9' => Self::Ghost(Some(mark as u8 - b'0')),
            _ => Self::Unknown(mark),
        }
    }

    /// The mark that this tile is written as.
    pub const fn mark(self) -> char {
        match self {
            Self::Wall => '#',
            Self::Floor => ' ',
            Self::Dot => '.',
            Self::Pellet => 'o',
            Self::Slow => '~',
            Self::Door => '-',
            Self::Bonus => '*',
            Self::Player => 'P',
            Self::Ghost(None) => 'G',
            Self::Ghost(Some(number)) => (b'0' + number) as char,
            Self::Unknown(mark) => mark,
        }
    }

    /// Whether it is a character that editors put in place of several: a tab or an ellipsis.
    pub(crate) const fn stands_for_several(self) -> bool {
        matches!(self, Self::Unknown('\t' | '…'))
    }

    /// Whether it must be eaten to clear the level.
    pub const fn is_food(self) -> bool {
        matches!(self, Self::Dot | Self::Pellet)
    }

    /// Whether the player can walk on it.
    pub const fn admits_player(self) -> bool {
        !matches!(self, Self::Wall | Self::Door)
    }

    /// Whether a ghost can walk on it.
    pub const fn admits_ghosts(self) -> bool {
        !matches!(self, Self::Wall)
    }
}
