//! The player's settings and scores, saved in the very frame in which they change.

use bevy::prelude::*;
use bevy::tasks::IoTaskPool;

use super::state::Notice;
use crate::storage::{Entry, Scores, Settings, Store};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Last, save.run_if(resource_changed::<Profile>));
}

#[derive(Resource)]
pub(crate) struct Profile {
    pub(crate) store: Store,
    pub(crate) settings: Settings,
    pub(crate) scores: Scores,
    /// The game in play as it would be entered now, with the key of each table that it counts for.
    pub(crate) running_score: Vec<(String, Entry)>,
    saved_settings: Settings,
    saved_scores: Scores,
    /// What the player has yet to be told.
    warnings: Vec<String>,
}

impl Profile {
    pub(super) fn load(store: Store) -> Self {
        store.clear_leftovers();
        let mut warnings = Vec::new();
        let settings = store.load::<Settings>(&mut warnings).clamped();
        let scores = store.load::<Scores>(&mut warnings);
        Self {
            saved_settings: settings.clone(),
            saved_scores: scores.clone(),
            running_score: Vec::new(),
            store,
            settings,
            scores,
            warnings,
        }
    }

    /// Enters the running score in its tables.
    pub(crate) fn enter_score(&mut self) {
        for (table, entry) in self.running_score.drain(..) {
            self.scores.enter(&table, entry);
        }
    }

    /// Stores the running score without holding up a frame, in case the program is killed outright.
    pub(crate) fn back_up_score(&self) {
        let (store, mut scores, mut saved) =
            (self.store.clone(), self.scores.clone(), self.saved_scores.clone());
        for (table, entry) in &self.running_score {
            scores.enter(table, entry.clone());
        }
        // Any trouble comes up again when the score is entered, and is told then.
        IoTaskPool::get().spawn(async move { store.save(&mut scores, &mut saved, &mut Vec::new()) }).detach();
    }

    fn save(&mut self) {
        if self.settings != self.saved_settings {
            self.store.save(&mut self.settings, &mut self.saved_settings, &mut self.warnings);
        }
        if self.scores != self.saved_scores {
            self.store.save(&mut self.scores, &mut self.saved_scores, &mut self.warnings);
        }
    }
}

/// Some ways out run no more systems, but do drop the world: Cmd+Q, a lost GPU, a panic that unwinds.
impl Drop for Profile {
    fn drop(&mut self) {
        self.enter_score();
        self.save();
    }
}

fn save(mut profile: ResMut<Profile>, mut commands: Commands) {
    // Saving must not count as a change, or it would call for another in every frame.
    let profile = profile.bypass_change_detection();
    profile.save();
    profile.warnings.drain(..).for_each(|warning| commands.trigger(Notice::Warning(warning)));
}
