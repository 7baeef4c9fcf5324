//! What can be played, and the request to play it.

use std::sync::Arc;

use bevy::prelude::*;

use super::Company;
use crate::bot::Skill;
use crate::content::campaign::Campaign;
use crate::level::Level;
use crate::start::Guests;
use crate::storage::{Pack, Source, Store};

/// Which level is being played, and so which comes next.
#[derive(Clone, Debug)]
pub(crate) enum Run {
    /// The bot's game behind the title screen.
    Backdrop,
    /// The level with this index in a pack, which may be a campaign.
    Pack(Arc<Pack>, usize),
    /// The scene before that level.
    Interlude(Arc<Pack>, usize),
    /// This round of the endless mode that goes with a campaign.
    Endless(Campaign, u32),
    Single(Source),
    /// The editor's unsaved level.
    Trial(Arc<Level>),
}

impl Run {
    /// A level, or the pack that `source` stands for.
    pub(crate) fn of(store: &Store, source: Source) -> Self {
        Pack::behind(store, &source).map_or(Self::Single(source), |pack| Self::Pack(pack.into(), 0))
    }

    /// A campaign from the level with this index.
    pub(crate) fn campaign(store: &Store, campaign: Campaign, index: usize) -> Self {
        Self::Pack(Pack::built_in(store, campaign).into(), index)
    }

    /// The same, but from the scene before its level, if there is one.
    pub(crate) fn with_scene(self) -> Self {
        match self {
            Self::Pack(pack, index) if pack.scene_before(index).is_some() => Self::Interlude(pack, index),
            other => other,
        }
    }

    /// Where its level is read from, if it is read.
    pub(crate) fn source(&self) -> Option<&Source> {
        match self {
            Self::Pack(pack, index) => pack.levels.get(*index),
            Self::Single(source) => Some(source),
            _ => None,
        }
    }

    /// Whether it came as a code or the like, so that the player does not have it yet.
    pub(crate) fn is_shared(&self) -> bool {
        self.source().is_some_and(Source::is_passing)
    }
}

/// Starts a new go at the game, in place of any other.
#[derive(Event, Clone, Debug)]
pub(crate) struct StartRun {
    pub(crate) run: Run,
    /// With none, a fresh one.
    pub(crate) seed: Option<u64>,
    pub(crate) bot: Option<Skill>,
    /// With none, one plays alone.
    pub(crate) company: Option<Company>,
    pub(crate) guests: Guests,
    pub(crate) is_practice: bool,
    /// Whether new ghosts are introduced, and each level waits for the player to steer.
    pub(crate) is_guided: bool,
    /// Whether the editor is still open behind it.
    pub(crate) is_from_editor: bool,
}

impl StartRun {
    /// A go that a player chose from the menus. A campaign that is begun at its start has its opening.
    pub(crate) fn chosen(run: Run) -> Self {
        let run = if matches!(run, Run::Pack(_, 0)) { run.with_scene() } else { run };
        Self { is_guided: true, ..Self::at_once(run) }
    }

    /// A go with no introductions.
    pub(crate) const fn at_once(run: Run) -> Self {
        Self {
            run,
            seed: None,
            bot: None,
            company: None,
            guests: Guests { keys: None, agents: None },
            is_practice: false,
            is_guided: false,
            is_from_editor: false,
        }
    }

    /// The bot's game on the level that `seed` picks.
    pub(crate) fn backdrop(seed: u64) -> Self {
        Self { seed: Some(seed), bot: Some(Skill::Expert), ..Self::at_once(Run::Backdrop) }
    }
}
