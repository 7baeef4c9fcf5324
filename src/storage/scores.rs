//! `scores.ron`: high scores and progress.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use super::Stored;
use super::score_key::fingerprint;
use crate::content::campaign::Campaign;
use crate::level::Level;

/// One line of a high-score table.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Entry {
    /// When the game began, in nanoseconds since 1970. It tells entries apart when files are merged.
    pub id: u64,
    pub score: u64,
    /// Empty until it has been typed.
    pub name: String,
    /// Whether the game was slowed or had more lives.
    pub assisted: bool,
}

/// The three stars of a level. Each is kept once earned.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Stars {
    pub cleared: bool,
    pub flawless: bool,
    pub under_par: bool,
}

impl Stars {
    /// Each star in turn.
    pub const fn each(self) -> [bool; 3] {
        [self.cleared, self.flawless, self.under_par]
    }
}

/// Everything that the player has achieved. Nothing in it is ever taken back.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Scores {
    version: u32,
    tables: BTreeMap<String, Vec<Entry>>,
    stars: BTreeMap<String, Stars>,
    /// The file names of the campaign levels that have been cleared.
    pub cleared: BTreeSet<String>,
    /// The ghosts and tips that the player has been shown.
    pub seen: BTreeSet<String>,
}

impl Default for Scores {
    fn default() -> Self {
        Self {
            version: Self::VERSION,
            tables: BTreeMap::new(),
            stars: BTreeMap::new(),
            cleared: BTreeSet::new(),
            seen: BTreeSet::new(),
        }
    }
}

impl Scores {
    /// A table keeps this many plain scores and as many assisted ones, so neither crowds out the other.
    pub const PLACES: usize = 10;

    /// The table of the endless mode that goes with `campaign`.
    pub const fn endless_key(campaign: Campaign) -> &'static str {
        ["endless", "endless-night"][campaign as usize]
    }

    /// What `key` becomes for so many `players` together, who have tables and stars of their own.
    pub fn key_for(players: usize, key: String) -> String {
        if players > 1 { format!("coop{players}-{key}") } else { key }
    }

    /// The table and stars of `level`. Changing its maze or rules gives another key.
    pub fn level_key(level: &Level) -> String {
        format!("level-{:016x}", fingerprint(level))
    }

    /// The table of a pack made of `levels`.
    pub fn campaign_key<'a>(levels: impl Iterator<Item = &'a Level>) -> String {
        format!("campaign-{:016x}", levels.fold(0, |all: u64, level| all.rotate_left(5) ^ fingerprint(level)))
    }

    /// A table, best first.
    pub fn table(&self, key: &str) -> &[Entry] {
        self.tables.get(key).map_or(&[], Vec::as_slice)
    }

    /// Adds `entry`, or brings the one with its id up to date. Tells whether it has a place.
    pub fn enter(&mut self, key: &str, mut entry: Entry) -> bool {
        let (table, id) = (self.tables.entry(key.to_owned()).or_default(), entry.id);
        if let Some(earlier) = table.extract_if(.., |other| other.id == id).next() {
            entry.score = entry.score.max(earlier.score);
            entry.assisted |= earlier.assisted;
            if entry.name.is_empty() {
                entry.name = earlier.name;
            }
        }
        table.push(entry);
        table.sort_by_key(|entry| (Reverse(entry.score), entry.id));
        let mut kept = [0; 2];
        table.retain(|entry| {
            kept[usize::from(entry.assisted)] += 1;
            kept[usize::from(entry.assisted)] <= Self::PLACES
        });
        table.iter().any(|entry| entry.id == id)
    }

    /// Puts `name` on every entry of the game with this `id`.
    pub fn name(&mut self, id: u64, name: &str) {
        for entry in self.tables.values_mut().flatten().filter(|entry| entry.id == id) {
            name.clone_into(&mut entry.name);
        }
    }

    /// Whether the game with this `id` has a place in any table.
    pub fn has_entry(&self, id: u64) -> bool {
        self.tables.values().flatten().any(|entry| entry.id == id)
    }

    /// The name that was typed last.
    pub fn last_name(&self) -> &str {
        let named = self.tables.values().flatten().filter(|entry| !entry.name.is_empty());
        named.max_by_key(|entry| entry.id).map_or("", |entry| &entry.name)
    }

    /// The index of the level after the furthest of `campaign` that has been cleared.
    pub fn furthest_level(&self, campaign: Campaign) -> usize {
        let levels = campaign.levels();
        let furthest = levels.iter().rposition(|level| self.cleared.contains(level.file_name));
        furthest.map_or(0, |index| (index + 1).min(levels.len() - 1))
    }

    /// Whether the last level of `campaign` has been cleared.
    pub fn has_finished(&self, campaign: Campaign) -> bool {
        campaign.levels().last().is_some_and(|level| self.cleared.contains(level.file_name))
    }

    /// The stars earned under `key`.
    pub fn stars(&self, key: &str) -> Stars {
        self.stars.get(key).copied().unwrap_or_default()
    }

    /// Adds `earned` to the stars under `key`.
    pub fn award(&mut self, key: &str, earned: Stars) {
        let stars = self.stars.entry(key.to_owned()).or_default();
        stars.cleared |= earned.cleared;
        stars.flawless |= earned.flawless;
        stars.under_par |= earned.under_par;
    }
}

impl Stored for Scores {
    const NAME: &'static str = "scores";
    const VERSION: u32 = 1;

    fn merge(&mut self, known: &Self, stored: Self) {
        let ours = std::mem::replace(self, stored);
        for (key, table) in ours.tables {
            // An entry that this copy has not touched must not undo what another has done to it.
            for entry in table {
                if !known.table(&key).contains(&entry)
                    || self.table(&key).iter().all(|other| other.id != entry.id)
                {
                    self.enter(&key, entry);
                }
            }
        }
        for (key, stars) in ours.stars {
            self.award(&key, stars);
        }
        self.cleared.extend(ours.cleared);
        self.seen.extend(ours.seen);
    }
}
