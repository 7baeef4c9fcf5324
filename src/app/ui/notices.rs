//! Short messages that come and go at the bottom of the window.

use std::time::Duration;

use bevy::prelude::*;

use super::{Awake, Metrics, Ui};
use crate::app::Frame;
use crate::art::palette;
use crate::level::Rgb;

const MOST_AT_ONCE: usize = 3;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Notices>();
    let needs_showing = resource_changed::<Notices>.or_eager(resource_changed::<Metrics>);
    app.add_systems(Update, (expire, show.run_if(needs_showing)).chain().in_set(Frame::Present));
}

#[derive(Debug)]
pub(in crate::app) struct Notice {
    pub(in crate::app) text: String,
    edge: Rgb,
    left: Duration,
}

#[derive(Resource, Debug, Default, Deref)]
pub(in crate::app) struct Notices(Vec<Notice>);

impl Notices {
    pub(in crate::app) fn tell(&mut self, text: impl Into<String>) {
        self.add(text.into(), palette::GOLD, Duration::from_secs(4));
    }

    pub(in crate::app) fn warn(&mut self, text: impl Into<String>) {
        self.add(text.into(), palette::ERROR, Duration::from_secs(12));
    }

    fn add(&mut self, text: String, edge: Rgb, left: Duration) {
        // News replaces older news. Warnings stay until they have been read.
        self.0.retain(|notice| notice.text != text && notice.edge == palette::ERROR);
        self.0.push(Notice { text, edge, left });
        self.0.drain(..self.0.len().saturating_sub(MOST_AT_ONCE));
    }
}

/// A message that was worded for a terminal, with a capital and real quotes.
pub(in crate::app) fn as_sentence(message: &str) -> String {
    let mut quotes = ['“', '”'].into_iter().cycle();
    let mut letters =
        message.chars().filter_map(|letter| if letter == '`' { quotes.next() } else { Some(letter) });
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}

#[derive(Component)]
struct Board;

fn expire(time: Res<Time<Real>>, mut notices: ResMut<Notices>) {
    for notice in &mut notices.bypass_change_detection().0 {
        notice.left = notice.left.saturating_sub(time.delta());
    }
    if notices.iter().any(|notice| notice.left.is_zero()) {
        notices.0.retain(|notice| !notice.left.is_zero());
    }
}

fn show(world: &mut World) {
    world.resource_mut::<Awake>().stay();
    let notices: Vec<(String, Rgb)> =
        world.resource::<Notices>().iter().map(|notice| (notice.text.clone(), notice.edge)).collect();
    if notices.is_empty() {
        return Ui::clear::<Board>(world);
    }
    let stack = Node {
        flex_direction: FlexDirection::Column,
        justify_content: JustifyContent::End,
        align_items: AlignItems::Center,
        ..default()
    };
    let mut ui =
        Ui::replace(world, Board, 30, Node { row_gap: px(6), padding: UiRect::bottom(px(34)), ..stack });
    for (text, edge) in notices {
        ui.card(
            Node { max_width: percent(56), padding: UiRect::axes(px(16), px(8)), ..default() },
            edge,
            |ui| _ = ui.centred(text, 15.0, palette::CREAM),
        );
    }
}
