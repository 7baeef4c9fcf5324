//! The last page of a run: its score, its place in the table, and a name for that.

use bevy::prelude::*;
use bevy::text::EditableText;

use super::pause::leave_button;
use super::scores::{OwnName, name_of, table};
use super::shared;
use crate::app::menu::prelude::*;
use crate::app::profile::Profile;
use crate::app::run::{Moment, Session};
use crate::app::state::{Frame, Menu, QuitRun, Run, StartRun};
use crate::art::Sprite;
use crate::game::Phase;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Menu::GameOver), spawn_game_over_menu);
    app.add_systems(Update, follow_name.run_if(in_state(Menu::GameOver)).in_set(Frame::React));
}

fn spawn_game_over_menu(
    session: If<Res<Session>>,
    moment: If<Res<Moment>>,
    profile: Res<Profile>,
    mut commands: Commands,
) {
    let (sprite, title) = if moment.phase == Phase::Lost {
        (Sprite::Crumble(3), "Game over")
    } else {
        (Sprite::Star { earned: true }, "Well baked")
    };
    let round = if let Run::Endless(_, round) = session.run { Some(round) } else { None };
    let entries = if session.counts() { profile.scores.table(session.shown_table()) } else { &[] };
    // Only the endless mode is played again on the same seed.
    let again = StartRun { seed: round.map(|_| session.setup.seed), ..session.again() };
    let content = Children::spawn((
        one((flow(12.0), children![icon(sprite, 56.0), heading(title)])),
        one(centred(&moment.tally().score.to_string(), 44.0, CREAM)),
        all(round.map(|round| centred(&format!("Round {round} of seed {}", session.setup.seed), 15.0, MUTED))),
        all(table(entries, 5, Some(session.id))),
        one(gap(4.0)),
        all(profile
            .scores
            .has_entry(session.id)
            .then(|| text_field("Type your name", profile.scores.last_name(), false))),
        one(button("Try again", ask(again))),
        all(shared::offers(&session)),
        one(leave_button(&session)),
    ));
    commands.spawn((dialog(Menu::GameOver, 500.0, content), on_back(ask(QuitRun))));
}

fn follow_name(
    field: Single<&EditableText, With<Typed>>,
    session: If<Res<Session>>,
    mut rows: Query<&mut Text, With<OwnName>>,
    mut profile: ResMut<Profile>,
    mut named: Local<(u64, String)>,
) {
    // Bevy marks the field as changed in every frame.
    let name = field.value().to_string();
    if std::mem::replace(&mut *named, (session.id, name.clone())) != *named {
        profile.scores.name(session.id, name.trim());
    }
    for mut row in &mut rows {
        row.set_if_neq(Text::new(name_of(name.trim())));
    }
}
