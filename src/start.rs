//! What a command or an address tells the window.

use std::sync::{Arc, Mutex, OnceLock};

use crate::agent::{Crew, Fault, Searcher};
use crate::bot::{Host, Skill};
use crate::content::campaign::{self, Campaign};
use crate::format::{Draft, LAB_LINK, Shared};
use crate::game::{PlayMode, Script};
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
        players: usize,
        mode: PlayMode,
        guests: Guests,
    },
    /// A file that does not exist yet starts a new level.
    Edit(Option<Source>),
    Lab(LabStart),
}

/// Who takes part in a game besides the player and the bot. Only the command line brings any.
#[derive(Clone, Debug, Default)]
pub struct Guests {
    /// For each player in turn.
    pub keys: Option<Arc<[Script]>>,
    pub agents: Option<Arc<Agents>>,
}

/// Running agents, shared between the command, the window, and the task that waits for them.
#[derive(Debug)]
pub struct Agents {
    pub crew: Mutex<Crew>,
    /// Known without the lock, which is held for as long as an agent thinks.
    pub steers: bool,
    pub plans: bool,
    /// What ended the run.
    pub fault: OnceLock<Fault>,
}

impl From<Crew> for Agents {
    fn from(crew: Crew) -> Self {
        Self { steers: crew.steers(), plans: crew.plans(), crew: Mutex::new(crew), fault: OnceLock::new() }
    }
}

/// What the lab opens on. With nothing, it is as it was left.
#[derive(Clone, Debug, Default)]
pub struct LabStart {
    pub map: Option<Box<Draft>>,
    /// From 0.
    pub lesson: Option<usize>,
    pub agent: Option<Arc<Mutex<Searcher>>>,
}

impl LabStart {
    /// How many lessons there are.
    pub const LESSONS: usize = 8;
}

impl Start {
    /// What the part of an address after its `#` asks for.
    pub fn at_fragment(fragment: &str) -> Self {
        let count = campaign::all_levels().len();
        let asked = fragment.to_ascii_lowercase();
        let number = |prefix: &str, most: usize| {
            asked.strip_prefix(prefix)?.parse().ok().filter(|number| (1..=most).contains(number))
        };
        match asked.as_str() {
            "" => Self::Title,
            "edit" => Self::Edit(None),
            "lab" => Self::Lab(LabStart::default()),
            _ if let Some(number) = number("lesson=", LabStart::LESSONS) => {
                Self::Lab(LabStart { lesson: Some(number - 1), ..LabStart::default() })
            }
            _ if let Some(number) = number("level=", count) => {
                let campaign = campaign::all_levels()[number - 1].campaign;
                Self::Campaign(campaign, number - campaign.first_number())
            }
            _ if asked.starts_with(LAB_LINK) && Shared::is_meant(fragment) => {
                match Source::shared(fragment).map() {
                    Ok(draft) => Self::Lab(LabStart { map: Some(draft.into()), ..LabStart::default() }),
                    Err(report) => Self::Astray(report.summary()),
                }
            }
            _ if Shared::is_meant(fragment) => Self::Shared(Source::shared(fragment)),
            _ => Self::Astray(format!(
                "The address may end in a code, #edit, #lab, #lesson=1 to {}, or #level=1 to {count}",
                LabStart::LESSONS
            )),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::{Campaign, LabStart, Shared, Start};

    #[test]
    fn an_address_opens_a_tool_or_a_level_or_says_what_it_could() {
        assert!(matches!(Start::at_fragment(""), Start::Title));
        assert!(matches!(Start::at_fragment("edit"), Start::Edit(None)));
        assert!(matches!(Start::at_fragment("Lab"), Start::Lab(LabStart { map: None, lesson: None, .. })));
        assert!(matches!(Start::at_fragment("lesson=8"), Start::Lab(LabStart { lesson: Some(7), .. })));
        let code = Shared::Level("(maze: [\"G P\"])".to_owned()).code().unwrap();
        assert!(matches!(
            Start::at_fragment(&format!("lab={code}")),
            Start::Lab(LabStart { map: Some(_), .. })
        ));
        assert!(matches!(Start::at_fragment("level=3"), Start::Campaign(Campaign::First, 2)));
        assert!(matches!(Start::at_fragment("level=13"), Start::Campaign(Campaign::NightShift, 0)));
        assert!(matches!(Start::at_fragment("bf1.eNo"), Start::Shared(_)));
        for wrong in [
            "level=0",
            "lesson=9",
            "lab=bf1.eNo",
            "lab=python3",
            "level=25",
            "level=-1",
            "level=",
            "level=99999999999999999999",
            "é",
        ] {
            assert!(matches!(Start::at_fragment(wrong), Start::Astray(_)), "{wrong}");
        }
    }
}
