//! What the user says that another game's marks mean.

use std::str::FromStr;

use crate::level::Tile;

/// Which of another game's marks stand for which of ours, written as `X=o,|=#`.
///
/// ```
/// use breadfirst::format::Marks;
///
/// assert!("X=o,|=#,_= ".parse::<Marks>().is_ok());
/// assert!("X=?".parse::<Marks>().is_err());
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Marks {
    pairs: Vec<(char, Tile)>,
    pub(crate) reads_costs: bool,
}

impl Marks {
    /// The same, for a grid in which each digit is its cell's cost and `0` is a wall.
    pub fn with_costs(self) -> Self {
        Self { reads_costs: true, ..self }
    }

    pub(crate) fn get(&self, theirs: char) -> Option<Tile> {
        self.pairs.iter().find(|(mark, _)| *mark == theirs).map(|&(_, ours)| ours)
    }

    /// Each of their marks, with ours.
    pub(super) fn pairs(&self) -> impl Iterator<Item = (char, char)> {
        self.pairs.iter().map(|&(theirs, ours)| (theirs, ours.mark()))
    }
}

impl FromStr for Marks {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let (characters, mut marks) = (text.chars().collect::<Vec<char>>(), Vec::new());
        // Read by position and not split, so that `,` and `=` can be mapped too.
        let mut rest = &characters[..];
        while !rest.is_empty() {
            let ([theirs, '=', ours, after @ ..] | ['\\' | ' ', theirs, '=', ours, after @ ..]) = rest else {
                return Err("write pairs of their mark and ours, as in 'X=o,|=#'".to_owned());
            };
            match Tile::from_mark(*ours) {
                Tile::Unknown(_) => {
                    return Err(format!(
                        "{ours:?} is not one of our marks: # . o ~ - * P G : = ^ > v < @ & $ [ ] !, a digit or a space"
                    ));
                }
                tile => marks.push((*theirs, tile)),
            }
            rest = after.strip_prefix(&[',']).unwrap_or(after);
        }
        Ok(Self { pairs: marks, reads_costs: false })
    }
}
