//! High scores, stars and progress, entered the moment that they are earned.

use bevy::prelude::*;

use super::{Run, Session};
use crate::app::Frame;
use crate::app::profile::Profile;
use crate::content::campaign;
use crate::game::{Clock, CurrentLevel, Dots, GameEvent};
use crate::level::Level;
use crate::storage::{Entry, Library, Scores, Stars};

pub(super) fn plugin(app: &mut App) {
    let has_ended = |mut events: MessageReader<GameEvent>| {
        events.read().filter(|event| matches!(event, GameEvent::Cleared | GameEvent::GameOver)).count() > 0
    };
    app.add_systems(
        Update,
        (keep.run_if(has_ended), note_assistance.run_if(resource_changed::<Profile>)).in_set(Frame::React),
    );
}

pub(in crate::app) fn campaign_key(world: &World) -> String {
    let levels: Vec<Level> = Library::scan(&world.resource::<Profile>().store)
        .campaign
        .iter()
        .filter_map(|source| source.level().ok())
        .collect();
    Scores::campaign_key(levels.iter())
}

pub(super) fn table_of(world: &World, run: &Run) -> Option<String> {
    match run {
        Run::Campaign(_) => Some(campaign_key(world)),
        Run::Endless(_) => Some(Scores::ENDLESS.to_owned()),
        _ => None,
    }
}

/// The index of the campaign level after the furthest that has been cleared.
pub(in crate::app) fn furthest_level(scores: &Scores) -> usize {
    let levels = campaign::levels();
    levels
        .iter()
        .rposition(|level| scores.cleared.contains(level.file_name))
        .map_or(0, |index| (index + 1).min(levels.len() - 1))
}

/// The stars that the game in play has earned.
pub(in crate::app) fn stars_earned(world: &World) -> Stars {
    let cleared = world.resource::<Dots>().left() == 0;
    let flawless = crate::game::Snapshot::take(world).unwrap().players[0].tally.times_caught == 0;
    let under_par = world.resource::<Clock>().played < world.resource::<CurrentLevel>().rules.par;
    Stars { cleared, flawless: cleared && flawless, under_par: cleared && under_par }
}

pub(super) fn keep(world: &mut World) {
    enter_score(world);
    let (stars, session) = (stars_earned(world), world.resource::<Session>().clone());
    if !session.counts() || !stars.cleared || matches!(session.run, Run::Endless(_)) {
        return;
    }
    let key = Scores::level_key(world.resource::<CurrentLevel>());
    let scores = &mut world.resource_mut::<Profile>().into_inner().scores;
    scores.award(&key, stars);
    if let Run::Campaign(index) = session.run {
        scores.cleared.insert(campaign::levels()[index].file_name.to_owned());
    }
}

/// Enters the score so far, under the last name used until another is typed.
pub(super) fn enter_score(world: &mut World) {
    let session = world.resource::<Session>().clone();
    if !session.counts() {
        return;
    }
    let total = crate::game::Snapshot::take(world).unwrap().players[0].tally.score;
    // Endless rounds are never met twice, so they have no tables of their own.
    let level_table = (!matches!(session.run, Run::Endless(_)))
        .then(|| Scores::level_key(world.resource::<CurrentLevel>()));
    let scores = &mut world.resource_mut::<Profile>().into_inner().scores;
    for (table, score) in [(session.table, total), (level_table, total - session.setup.score)] {
        if let Some(table) = table.filter(|_| score > 0) {
            scores.enter(
                &table,
                Entry {
                    id: session.id,
                    score,
                    name: scores.last_name().to_owned(),
                    assisted: session.is_assisted,
                },
            );
        }
    }
}

/// Slowing the game halfway through marks the score too.
fn note_assistance(profile: Res<Profile>, mut session: ResMut<Session>) {
    if !session.is_assisted && profile.settings.game_speed < 100 {
        session.is_assisted = true;
    }
}
