//! What is being played, by whom, and under which terms.

use std::sync::Arc;

use bevy::prelude::*;
use include_dir::{Dir, include_dir};

use crate::app::profile::Profile;
use crate::bot::Skill;
use crate::content::{campaign, endless};
use crate::format::{Draft, Report};
use crate::game::Setup;
use crate::level::Level;
use crate::storage::{Library, Lives, Scores, Source};

/// Small levels that the bot acts out, each named for the campaign level that it comes before.
static INTERLUDES: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/assets/interludes");

/// Which level is being played, and so which comes next.
#[derive(Clone, Debug, PartialEq)]
pub(in crate::app) enum Run {
    /// The bot's game behind the title screen.
    Backdrop,
    /// The campaign level with this index.
    Campaign(usize),
    /// The scene before the campaign level with this index.
    Interlude(usize),
    /// This round of the endless mode.
    Endless(u32),
    Single(Source),
    /// The editor's unsaved level.
    Trial(Arc<Level>),
}

/// One go at the game, from its first level to game over.
#[derive(Resource, Clone, Debug)]
pub(in crate::app) struct Session {
    pub(in crate::app) run: Run,
    /// How the current level starts.
    pub(in crate::app) setup: Setup,
    pub(in crate::app) bot: Option<Skill>,
    pub(in crate::app) is_practice: bool,
    /// Whether new ghosts are introduced before they are met.
    pub(in crate::app) shows_cards: bool,
    pub(in crate::app) is_assisted: bool,
    /// Names this go's entries in the high-score tables.
    pub(in crate::app) id: u64,
    /// The table that the whole go counts for, as opposed to each of its levels.
    pub(in crate::app) table: Option<String>,
}

impl Session {
    /// A go at `run` under the player's settings, with a fresh seed.
    pub(in crate::app) fn new(world: &World, run: Run) -> Self {
        let settings = &world.resource::<Profile>().settings;
        let lives = match settings.lives {
            Lives::Three | Lives::Endless => Setup::default().lives,
            Lives::Five => 5,
            Lives::Nine => 9,
        };
        Self {
            setup: Setup {
                seed: Setup::fresh_seed(),
                players: 1,
                lives,
                endless_lives: settings.lives == Lives::Endless,
                score: 0,
                pauses: run != Run::Backdrop,
            },
            bot: (run == Run::Backdrop).then_some(Skill::Expert),
            is_practice: false,
            shows_cards: !matches!(run, Run::Backdrop | Run::Trial(_)),
            is_assisted: settings.is_assisted(),
            id: jiff::Timestamp::now().as_nanosecond() as u64,
            table: None,
            run,
        }
    }

    pub(in crate::app) const fn seeded(mut self, seed: u64) -> Self {
        self.setup.seed = seed;
        self
    }

    pub(in crate::app) const fn practising(mut self, is_practice: bool) -> Self {
        self.is_practice = is_practice;
        self
    }

    /// Whether scores, stars and progress count.
    pub(in crate::app) const fn counts(&self) -> bool {
        self.bot.is_none()
            && !self.is_practice
            && matches!(self.run, Run::Campaign(_) | Run::Endless(_) | Run::Single(_))
    }

    /// The table that this go is measured against: its own or, if it has none, that of `level`.
    pub(in crate::app) fn shown_table(&self, level: &Level) -> String {
        self.table.clone().unwrap_or_else(|| Scores::level_key(level))
    }

    /// The file that the current level comes from, if it comes from one.
    pub(super) fn source(&self, world: &World) -> Option<Source> {
        match &self.run {
            Run::Campaign(index) => {
                Library::scan(&world.resource::<Profile>().store).campaign.into_iter().nth(*index)
            }
            Run::Single(source) => Some(source.clone()),
            _ => None,
        }
    }

    /// The current level, unless it comes from a file.
    pub(super) fn built_level(&self) -> Option<Result<Arc<Level>, Report>> {
        let level = match &self.run {
            Run::Backdrop => {
                let levels = campaign::levels();
                levels[self.setup.seed as usize % levels.len()].draft().and_then(|draft| draft.level())
            }
            Run::Interlude(index) => interlude_before(*index)?.and_then(|draft| draft.level()),
            Run::Endless(round) => {
                Draft::parse("endless.ron", &endless::round(self.setup.seed, *round).to_ron())
                    .and_then(|draft| draft.level())
            }
            Run::Trial(level) => return Some(Ok(level.clone())),
            Run::Campaign(_) | Run::Single(_) => return None,
        };
        Some(level.map(Arc::new))
    }
}

pub(super) fn interlude_before(index: usize) -> Option<Result<Draft, Report>> {
    let name = format!("before-{:02}.ron", index + 1);
    Some(Draft::parse(&name, INTERLUDES.get_file(&name)?.contents_utf8()?))
}
