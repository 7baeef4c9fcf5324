//! What a command or an address tells the window.

use crate::bot::Skill;
use crate::content::campaign::{self, Campaign};
use crate::format::{Draft, Shared};
use crate::storage::Source;

/// What the window opens on.
#[derive(Clone, Debug)]
pub enum Start {
    Title,
    /// The title, with a word on why it is not what was asked for.
    Astray(String),
    /// A campaign from the level with this index, as if chosen from the list.
    Campaign(Campaign, usize),
    /// A level or a pack that came by link.
    Shared(Source),
    /// A level, or what stands for a pack. With none, the first campaign.
    Play {
        level: Option<Source>,
        seed: Option<u64>,
        bot: Option<Skill>,
        practice: bool,
    },
    /// A file that does not exist yet starts a new level.
    Edit(Option<Source>),
    Lab(Option<Box<Draft>>),
}

impl Start {
    /// What the part of an address after its `#` asks for.
    pub fn at_fragment(fragment: &str) -> Self {
        let count = campaign::all_levels().len();
        let asked = fragment.to_ascii_lowercase();
        match (asked.as_str(), asked.strip_prefix("level=").and_then(|number| number.parse().ok())) {
            ("", _) => Self::Title,
            ("edit", _) => Self::Edit(None),
            ("lab", _) => Self::Lab(None),
            (_, Some(number)) if (1..=count).contains(&number) => {
                let campaign = campaign::all_levels()[number - 1].campaign;
                Self::Campaign(campaign, number - campaign.first_number())
            }
            _ if Shared::is_meant(fragment) => Self::Shared(Source::shared(fragment)),
            _ => Self::Astray(format!(
                "The address may end in a code, #edit, #lab, or #level=1 to #level={count}"
            )),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::{Campaign, Start};

    #[test]
    fn an_address_opens_a_tool_or_a_level_or_says_what_it_could() {
        assert!(matches!(Start::at_fragment(""), Start::Title));
        assert!(matches!(Start::at_fragment("edit"), Start::Edit(None)));
        assert!(matches!(Start::at_fragment("Lab"), Start::Lab(None)));
        assert!(matches!(Start::at_fragment("level=3"), Start::Campaign(Campaign::First, 2)));
        assert!(matches!(Start::at_fragment("level=13"), Start::Campaign(Campaign::NightShift, 0)));
        assert!(matches!(Start::at_fragment("bf1.eNo"), Start::Shared(_)));
        for wrong in ["level=0", "level=25", "level=-1", "level=", "level=99999999999999999999", "é"] {
            assert!(matches!(Start::at_fragment(wrong), Start::Astray(_)), "{wrong}");
        }
    }
}
