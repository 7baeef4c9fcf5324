//! The high-score tables.

use bevy::prelude::*;

use super::{Screen, dialog, stepped_place};
use crate::app::play;
use crate::app::profile::Profile;
use crate::app::ui::Ui;
use crate::art::{Sprite, palette};
use crate::grid::Direction;
use crate::storage::{Entry, Library, Scores};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::Scores), list_tables);
}

#[derive(Resource)]
struct Tables {
    /// Each table's name and key.
    all: Vec<(String, String)>,
    current: usize,
}

fn list_tables(world: &mut World) {
    let library = Library::scan(&world.resource::<Profile>().store);
    let levels = library.campaign.iter().chain(&library.others).filter_map(|source| source.level().ok());
    let mut all = vec![
        ("Campaign".to_owned(), play::campaign_key(world)),
        ("Endless".to_owned(), Scores::ENDLESS.to_owned()),
    ];
    all.extend(levels.map(|level| (level.name.clone(), Scores::level_key(&level))));
    world.insert_resource(Tables { all, current: 0 });
}

pub(super) fn page(ui: &mut Ui<'_>) {
    let tables = ui.world.resource::<Tables>();
    let (name, key) = tables.all[tables.current].clone();
    let entries = ui.world.resource::<Profile>().scores.table(&key).to_vec();
    dialog(ui, 540.0, |ui| {
        ui.heading("High scores");
        ui.choice("Table", &name, "", |world, step| {
            let mut tables = world.resource_mut::<Tables>();
            tables.current = stepped_place(tables.current, step, tables.all.len());
        });
        ui.nest(
            Node {
                min_height: px(270),
                flex_direction: FlexDirection::Column,
                row_gap: px(7),
                flex_shrink: 0.0,
                ..default()
            },
            |ui| {
                if entries.is_empty() {
                    ui.spawn(Node { height: px(50), ..default() });
                    ui.flow(0.0, |ui| ui.sprite(Sprite::Roll(1, Direction::Right), 110.0));
                    ui.centred("No scores yet. Bake the first!", 18.0, palette::MUTED);
                }
                table(ui, &entries, entries.len(), None);
            },
        );
        ui.button("Back", super::go_back);
    });
}

/// The first so many `places` of a table, and the entry of the game `ours` wherever it stands.
pub(super) fn table(ui: &mut Ui<'_>, entries: &[Entry], places: usize, ours: Option<u64>) {
    let is_ours = |place: &usize| entries.get(*place).is_some_and(|entry| Some(entry.id) == ours);
    for (place, entry) in entries.iter().enumerate().filter(|(place, _)| *place < places || is_ours(place)) {
        let ink = if is_ours(&place) { palette::GOLD } else { palette::CREAM };
        ui.nest(
            Node {
                align_items: AlignItems::Center,
                column_gap: px(10),
                padding: UiRect::horizontal(px(14)),
                flex_shrink: 0.0,
                ..default()
            },
            |ui| {
                ui.nest(Node { width: px(26), ..default() }, |ui| {
                    ui.line(&(place + 1).to_string(), 3, 17.0, palette::MUTED);
                });

                ui.line(if entry.name.is_empty() { "Baker" } else { &entry.name }, 14, 17.0, ink);
                ui.line(if entry.assisted { "assisted" } else { "" }, 10, 12.0, palette::MUTED);
                ui.spawn(Node { flex_grow: 1.0, ..default() });
                ui.line(&entry.score.to_string(), 20, 17.0, ink);
            },
        );
    }
}
