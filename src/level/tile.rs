//! The marks that a maze is typed in.

use crate::grid::{Board, Direction};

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
    /// Floor that takes so many times as long to cross: 2 for flour and 4 for syrup. Only a grid of costs
    /// has others.
    Costly(u8),
    /// Left only the way that it points, and never entered against that.
    Arrow(Direction),
    /// One end of the pair with this number, from 0 to 2.
    Portal(u8),
    /// While it is shut, a wall to all but an eaten ghost.
    Gate {
        is_open: bool,
    },
    /// Flips every gate when a player steps on it.
    Switch,
    /// Kept as typed, so that the checks can point at it and the editor does not lose it.
    Unknown(char),
}

impl Tile {
    pub const FLOUR: Self = Self::Costly(2);
    pub const SYRUP: Self = Self::Costly(4);
    /// How many pairs of portals there are marks for.
    pub const PORTAL_PAIRS: u8 = 3;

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
            ':' => Self::FLOUR,
            '=' => Self::SYRUP,
            '^' => Self::Arrow(Direction::Up),
            '>' => Self::Arrow(Direction::Right),
            'v' | 'V' => Self::Arrow(Direction::Down),
            '<' => Self::Arrow(Direction::Left),
            '@' => Self::Portal(0),
            '&' => Self::Portal(1),
            '$' => Self::Portal(2),
            '[' => Self::Gate { is_open: false },
            ']' => Self::Gate { is_open: true },
            '!' => Self::Switch,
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
            Self::FLOUR => ':',
            Self::SYRUP => '=',
            Self::Ghost(Some(digit)) | Self::Costly(digit) => (b'0' + digit) as char,
            Self::Arrow(way) => ['^', '>', 'v', '<'][way as usize],
            Self::Portal(0) => '@',
            Self::Portal(1) => '&',
            Self::Portal(_) => '$',
            Self::Gate { is_open: false } => '[',
            Self::Gate { is_open: true } => ']',
            Self::Switch => '!',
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

    /// Whether it is flour, syrup, an arrow, a portal, a gate or a switch, which need format version 2.
    pub const fn is_special(self) -> bool {
        matches!(self, Self::Costly(_) | Self::Arrow(_) | Self::Portal(_) | Self::Gate { .. } | Self::Switch)
    }

    /// Whether it has a cost that only a grid of numbers can give: neither flour's nor syrup's.
    pub(crate) const fn has_no_mark(self) -> bool {
        matches!(self, Self::Costly(3 | 5..))
    }

    /// Whether it is a gate, shut or open.
    pub const fn is_gate(self) -> bool {
        matches!(self, Self::Gate { .. })
    }

    /// Whether the player can walk on it.
    pub const fn admits_player(self) -> bool {
        self.admits_ghosts() && !matches!(self, Self::Door)
    }

    /// Whether a ghost can walk on it.
    pub const fn admits_ghosts(self) -> bool {
        !matches!(self, Self::Wall | Self::Gate { is_open: false })
    }
}
