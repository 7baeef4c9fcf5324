//! Short messages that come and go at the bottom of the window.

use std::time::Duration;

use bevy::prelude::*;

use super::Metrics;
use super::layout::{card, layer, stack};
use super::text::centred;
use crate::app::platform;
use crate::app::state::{Awake, Frame, Notice};
use crate::art::palette::{CREAM, ERROR, GOLD};

const MOST_AT_ONCE: usize = 3;

pub(super) fn plugin(app: &mut App) {
    let node = Node { justify_content: JustifyContent::End, padding: UiRect::bottom(px(34)), ..stack(6.0) };
    app.world_mut().spawn((Board, layer(30, node)));
    app.add_observer(post).add_systems(Update, expire.in_set(Frame::Present));
}

#[derive(Component)]
struct Board;

#[derive(Component)]
struct Posted {
    notice: Notice,
    left: Duration,
}

fn post(
    notice: On<Notice>,
    board: Single<(Entity, Option<&Children>), With<Board>>,
    posted: Query<(Entity, &Posted)>,
    metrics: Res<Metrics>,
    mut awake: ResMut<Awake>,
    mut commands: Commands,
) {
    let (words, edge, seconds) = match &*notice {
        Notice::News(words) => (words, GOLD, 4),
        Notice::Warning(words) => (words, ERROR, 12),
    };
    platform::tell_page("notice", words);
    // News replaces older news. Warnings stay until they have been read.
    for (later, (entity, older)) in
        posted.iter_many(board.1.into_iter().flatten().rev()).matched().enumerate()
    {
        if later + 1 >= MOST_AT_ONCE || !matches!(&older.notice, Notice::Warning(other) if other != words) {
            commands.entity(entity).try_despawn();
        }
    }
    commands.spawn((
        ChildOf(board.0),
        Posted { notice: notice.clone(), left: Duration::from_secs(seconds) },
        card(
            Node {
                max_width: percent(if metrics.is_slim() { 94 } else { 56 }),
                padding: UiRect::axes(px(16), px(8)),
                ..stack(0.0)
            },
            edge,
        ),
        children![centred(words, 15.0, CREAM)],
    ));
    awake.stay();
}

fn expire(time: Res<Time<Real>>, mut posted: Query<(Entity, &mut Posted)>, mut commands: Commands) {
    for (entity, mut notice) in &mut posted {
        notice.left = notice.left.saturating_sub(time.delta());
        if notice.left.is_zero() {
            commands.entity(entity).try_despawn();
        }
    }
}
