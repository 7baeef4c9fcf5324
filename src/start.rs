//! What the command line tells the window.

use crate::bot::Skill;
use crate::format::Draft;
use crate::storage::Source;

/// What the window opens on.
#[derive(Clone, Debug)]
pub enum Start {
    Title,
    /// With no level, the campaign.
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
