//! What is being played, by whom, and under which terms.

use bevy::prelude::*;

use crate::app::profile::Profile;
use crate::app::state::{Company, Run, StartRun};
use crate::bot::Skill;
use crate::game::{Setup, Snapshot};
use crate::start::Guests;
use crate::storage::{Lives, Scores};

/// The game as of its last tick, which is all that the rest of the app reads of it. With no game on, there
/// is neither this nor a [`Session`].
#[derive(Resource, Deref)]
pub(crate) struct Moment(pub(super) Snapshot);

/// One go at the game, from its first level to game over.
#[derive(Resource, Clone, Debug)]
#[expect(clippy::struct_excessive_bools, reason = "any of them goes with any other")]
pub(crate) struct Session {
    pub(crate) run: Run,
    /// How the current level starts.
    pub(crate) setup: Setup,
    pub(crate) bot: Option<Skill>,
    pub(crate) company: Option<Company>,
    pub(crate) guests: Guests,
    pub(crate) is_practice: bool,
    pub(crate) is_guided: bool,
    pub(crate) is_from_editor: bool,
    pub(crate) is_assisted: bool,
    /// Names this go's entries in the high-score tables.
    pub(crate) id: u64,
    /// The table that the whole go counts for.
    pub(super) run_table: Option<String>,
    /// The table and the stars of the current level. An endless round is never met twice, and has none.
    pub(super) level_table: Option<String>,
}

impl Session {
    /// A go under the player's settings.
    pub(super) fn new(request: StartRun, profile: &Profile) -> Self {
        let StartRun { run, seed, bot, company, guests, is_practice, is_guided, is_from_editor } = request;
        let lives = match profile.settings.lives {
            Lives::Three | Lives::Endless => Setup::default().lives,
            Lives::Five => 5,
            Lives::Nine => 9,
        };
        let setup = Setup {
            seed: seed.unwrap_or_else(Setup::fresh_seed),
            players: company.as_ref().map_or(1, |company| company.seats.len()),
            mode: company.as_ref().map_or_default(|company| company.mode),
            lives,
            endless_lives: profile.settings.lives == Lives::Endless,
            pauses: !matches!(run, Run::Backdrop),
            ..Setup::default()
        };
        let run_table = match &run {
            Run::Pack(pack, _) | Run::Interlude(pack, _) => Some(pack.key()),
            Run::Endless(campaign, _) => Some(Scores::endless_key(*campaign).to_owned()),
            _ => None,
        }
        .map(|key| Scores::key_for(setup.players, key));
        let id = jiff::Timestamp::now().as_nanosecond() as u64;
        let has_bot = company.iter().flat_map(|company| &company.seats).any(|seat| seat.controller.is_bot());
        let is_assisted = profile.settings.is_assisted() || has_bot;
        Self {
            run,
            setup,
            bot,
            company,
            guests,
            is_practice,
            is_guided,
            is_from_editor,
            is_assisted,
            id,
            run_table,
            level_table: None,
        }
    }

    /// A new go under the same terms, with all lives and no score: at this level or, in the endless mode,
    /// from the first round.
    pub(crate) fn again(&self) -> StartRun {
        let run = if let Run::Endless(campaign, _) = self.run {
            Run::Endless(campaign, 1)
        } else {
            self.run.clone()
        };
        StartRun {
            run,
            seed: Some(self.setup.seed),
            bot: self.bot,
            company: self.company.clone(),
            guests: self.guests.clone(),
            is_practice: self.is_practice,
            is_guided: self.is_guided,
            is_from_editor: self.is_from_editor,
        }
    }

    /// Whether a person steers, and not the bot, a script or an agent.
    pub(crate) fn has_person(&self) -> bool {
        self.bot.is_none()
            && self
                .company
                .as_ref()
                .is_none_or(|company| company.seats.iter().any(|seat| !seat.controller.is_bot()))
            && self.guests.keys.is_none()
            && self.guests.agents.as_ref().is_none_or(|agents| !agents.steers)
    }

    /// Whether scores, stars and progress count.
    pub(crate) fn counts(&self) -> bool {
        self.has_person()
            && self.guests.agents.is_none()
            && self.setup.goal().is_none()
            && !self.is_practice
            && matches!(self.run, Run::Pack(..) | Run::Endless(..) | Run::Single(_))
    }

    /// Whether the bot acts it out, with no HUD.
    pub(crate) const fn is_a_show(&self) -> bool {
        matches!(self.run, Run::Backdrop | Run::Interlude(..))
    }

    /// The table that this go is measured against: its own or, if it has none, that of its level.
    pub(crate) fn shown_table(&self) -> &str {
        self.run_table.as_deref().or(self.level_table.as_deref()).unwrap_or_default()
    }
}
