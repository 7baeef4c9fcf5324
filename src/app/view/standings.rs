//! The HUD's line for each of several players: what they are, their score and, in a match, the race to the goal.

use bevy::prelude::*;

use crate::app::menu::prelude::*;
use crate::app::run::{Moment, Session};
use crate::app::state::Seat;
use crate::art::{Sprite, look, palette};
use crate::game::{PlayerId, PlayerState, Role};
use crate::grid::Direction;
use crate::level::Mind;

#[derive(Component)]
pub(super) struct Share(PlayerId);

#[derive(Component)]
pub(super) struct Progress(PlayerId);

/// What a player's line shows besides the score.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Status {
    sprite: Sprite,
    words: &'static str,
    is_urgent: bool,
}

impl Status {
    pub(super) fn of(player: &PlayerState, seat: Seat, session: &Session) -> Self {
        let sprite = match player.role {
            Role::Down => Sprite::Down(player.id),
            Role::Ghost(_) => look::portrait(&Mind::default(), palette::PLAYERS[player.id.0]),
            _ => Sprite::Bun(player.id, 2, Direction::Right),
        };
        let alarm = match player.role {
            _ if seat.has_lost_its_gamepad() => Some("Gamepad lost"),
            Role::Down => Some("Down: help!"),
            _ => None,
        };
        let usual = if session.guests.keys.is_some() { "Script" } else { seat.controller.name() };
        Self { sprite, words: alarm.unwrap_or(usual), is_urgent: alarm.is_some() }
    }
}

pub(super) fn standings(
    statuses: &[Status],
    is_a_match: bool,
    is_tight: bool,
    is_narrow: bool,
) -> impl Bundle + use<> {
    let (width, size) = if is_narrow {
        (66.0, 28.0)
    } else if is_tight {
        (156.0, 26.0)
    } else {
        (146.0, 38.0)
    };
    let entry = |(seat, status): (usize, &Status)| {
        let (player, ink) = (PlayerId(seat), palette::PLAYERS[seat]);
        let fill = (
            Progress(player),
            Node { width: percent(0), border_radius: BorderRadius::MAX, ..default() },
            BackgroundColor(color(ink)),
        );
        let track = Node {
            width: px(width),
            height: px(if is_tight { 6 } else { 10 }),
            border_radius: BorderRadius::MAX,
            ..default()
        };
        let words = || aside(status.words, 14, 12.0, if status.is_urgent { ERROR } else { MUTED });
        // A fixed size spares the rest of the HUD a new layout at every crumb.
        let score =
            (Share(player), line("", 1, 18.0, ink), Node { width: px(62), height: px(22), ..default() });
        let top = Children::spawn((one(score), all((!is_narrow).then(words))));
        let parts = Children::spawn((
            one((row(4.0), top)),
            all(is_a_match.then(|| (track, BackgroundColor(color(RAISED)), children![fill]))),
            all((is_narrow && !is_a_match).then(words)),
        ));
        (
            row(4.0),
            children![icon(Sprite::Badge(player), 18.0), icon(status.sprite, size), (column(2.0), parts)],
        )
    };
    (
        if is_narrow { flow(8.0) } else { column(if is_tight { 2.0 } else { 6.0 }) },
        Children::spawn(all(statuses.iter().enumerate().map(entry))),
    )
}

pub(super) fn update(
    moment: If<Res<Moment>>,
    mut shares: Query<(&Share, &mut Text)>,
    mut bars: Query<(&Progress, &mut Node)>,
) {
    let score = |player: PlayerId| moment.players.get(player.0).map_or(0, |player| player.tally.score);
    for (share, mut text) in &mut shares {
        text.set_if_neq(Text(score(share.0).to_string()));
    }
    for (bar, node) in &mut bars {
        let share = (score(bar.0) * 100 / u64::from(moment.setup.goal().unwrap_or(1))).min(100);
        node.map_unchanged(|node| &mut node.width).set_if_neq(percent(share as f32));
    }
}
