//! The page after a match: who won, everyone's score, and a rematch.

use bevy::prelude::*;

use super::pause::leave_button;
use crate::app::menu::prelude::*;
use crate::app::run::{Moment, Session};
use crate::app::state::{Menu, QuitRun, StartRun};
use crate::art::{Sprite, palette};
use crate::game::PlayerState;
use crate::grid::Direction;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Menu::MatchOver), spawn_result);
}

fn spawn_result(session: If<Res<Session>>, moment: If<Res<Moment>>, mut commands: Commands) {
    let winner = moment.party.winner.unwrap_or_default();
    let mut ranking: Vec<&PlayerState> = moment.players.iter().collect();
    ranking.sort_by_key(|player| (player.id != winner, std::cmp::Reverse(player.tally.score)));
    let place = |player: &PlayerState| {
        let (ink, seat) = (
            palette::PLAYERS[player.id.0],
            session.company.as_ref().and_then(|company| company.seats.get(player.id.0)),
        );
        let cells = children![
            icon(Sprite::Badge(player.id), 26.0),
            line(&format!("Player {}", player.id.0 + 1), 10, 19.0, ink),
            (spring(), aside(seat.map_or("", |seat| seat.controller.name()), 14, 14.0, MUTED)),
            line(&player.tally.score.to_string(), 12, 19.0, ink),
        ];
        (Node { padding: UiRect::horizontal(px(30)), ..row(10.0) }, cells)
    };
    // The next seed makes the next seat the first roll.
    let rematch = StartRun { seed: Some(session.setup.seed.wrapping_add(1)), ..session.again() };
    let content = Children::spawn((
        one((
            flow(14.0),
            children![
                icon(Sprite::Star { earned: true }, 48.0),
                icon(Sprite::Bun(winner, 2, Direction::Right), 110.0),
                icon(Sprite::Star { earned: true }, 48.0)
            ],
        )),
        one(centred(&format!("Player {} wins!", winner.0 + 1), 34.0, palette::PLAYERS[winner.0])),
        all(ranking.into_iter().map(place)),
        one(centred(&format!("Time {}", moment.clock.unpaused()), 15.0, MUTED)),
        one(button("Rematch", ask(rematch))),
        one(button("Change players or maze", back_to_lobby)),
        one(leave_button(&session)),
    ));
    commands.spawn((dialog(Menu::MatchOver, 480.0, content), on_back(ask(QuitRun))));
}

fn back_to_lobby(_: On<Activate>, mut commands: Commands) {
    commands.trigger(QuitRun);
    commands.set_state(Menu::Together);
}
