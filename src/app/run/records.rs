//! High scores, stars and progress, kept as they are earned.

use std::time::Duration;

use bevy::prelude::*;

use super::{Moment, Session};
use crate::app::platform::IN_BROWSER;
use crate::app::profile::Profile;
use crate::app::state::{Frame, Run};
use crate::game::{CurrentLevel, GameEvent};
use crate::level::Level;
use crate::storage::{Entry, Stars};

/// A tab can close after any frame.
const BACK_UP_EVERY: Duration = if IN_BROWSER { Duration::ZERO } else { Duration::from_secs(3) };

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (note_score, keep).chain().distributive_run_if(resource_exists::<Moment>).in_set(Frame::React),
    );
}

pub(crate) fn stars_earned(level: &Level, moment: &Moment) -> Stars {
    let cleared = moment.dots.left() == 0;
    Stars {
        cleared,
        flawless: cleared && moment.tally().times_caught == 0,
        under_par: cleared && moment.clock.played < level.rules.par,
    }
}

pub(super) fn enter_score(mut profile: ResMut<Profile>) {
    profile.enter_score();
}

/// Keeps the score ready to be entered, under the last name used until another is typed.
fn note_score(
    moment: Res<Moment>,
    time: Res<Time<Real>>,
    mut session: ResMut<Session>,
    mut profile: ResMut<Profile>,
    mut noted: Local<(u64, u64)>,
    mut back_up_at: Local<Option<Duration>>,
) {
    let total = moment.tally().score;
    // Slowing the game halfway through marks the score too.
    session.is_assisted |= profile.settings.game_speed < 100;
    if session.counts() && std::mem::replace(&mut *noted, (session.id, total)) != (session.id, total) {
        let entry = |score| Entry {
            id: session.id,
            score,
            name: profile.scores.last_name().to_owned(),
            assisted: session.is_assisted,
        };
        let scores =
            [(&session.run_table, total), (&session.level_table, total - session.setup.carried_score())];
        let earned = scores.into_iter().filter(|&(_, score)| score > 0);
        let entries = earned.filter_map(|(table, score)| Some((table.clone()?, entry(score)))).collect();
        profile.bypass_change_detection().running_score = entries;
        back_up_at.get_or_insert(time.elapsed() + BACK_UP_EVERY);
    }
    if back_up_at.take_if(|due| time.elapsed() >= *due).is_some() && !profile.running_score.is_empty() {
        profile.back_up_score();
    }
}

pub(super) fn keep(
    mut events: MessageReader<GameEvent>,
    session: Res<Session>,
    level: Res<CurrentLevel>,
    moment: Res<Moment>,
    mut profile: ResMut<Profile>,
) {
    let endings = events.read().filter(|event| matches!(event, GameEvent::Cleared | GameEvent::GameOver));
    if endings.count() == 0 || !session.counts() {
        return;
    }
    profile.enter_score();
    let stars = stars_earned(&level, &moment);
    if let Some(key) = session.level_table.as_ref().filter(|_| stars.cleared) {
        profile.scores.award(key, stars);
        if let Run::Pack(pack, index) = &session.run
            && pack.campaign().is_some()
            && session.company.is_none()
        {
            profile.scores.cleared.insert(pack.levels[*index].file_name());
        }
    }
}
