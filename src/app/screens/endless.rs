//! Choosing the seed of an endless game.

use bevy::prelude::*;

use super::typing::{self, Field};
use super::{Screen, dialog};
use crate::app::play::{self, Run, Session};
use crate::app::ui::Ui;
use crate::art::palette;
use crate::content::endless;
use crate::game::Setup;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::Endless), |mut field: ResMut<Field>| {
        *field = Field::offering(Setup::fresh_seed().to_string(), true);
    });
}

pub(super) fn page(ui: &mut Ui<'_>) {
    let start =
        |world: &mut World, seed: u64| play::begin(world, Session::new(world, Run::Endless(1)).seeded(seed));
    let daily = endless::daily_seed(jiff::Timestamp::now());
    dialog(ui, 500.0, |ui| {
        ui.heading("Endless");
        ui.centred("A new maze every round, with quicker ghosts and more of them. One seed always gives the same mazes.", 16.0, palette::CREAM);
        ui.spawn(Node { height: px(6), ..default() });
        typing::field(ui, "Seed");
        ui.noted_button("Play this seed", "Type a friend's seed to run their mazes", move |world| {
            let seed = world.resource::<Field>().text.parse().unwrap_or_else(|_| Setup::fresh_seed());
            start(world, seed);
        });
        ui.noted_button(
            "Play the daily maze",
            &format!("Seed {daily}, the same for everyone today"),
            move |world| start(world, daily),
        );
        ui.button("Back", super::go_back);
        ui.focus_note();
    });
}
