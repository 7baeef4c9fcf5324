//! Choosing the seed of an endless game.

use bevy::prelude::*;
use bevy::text::EditableText;

use crate::app::menu::prelude::*;
use crate::app::state::{Menu, Run, StartRun};
use crate::content::endless;
use crate::game::Setup;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Menu::Endless), spawn_endless_menu);
}

fn spawn_endless_menu(mut commands: Commands) {
    let daily = endless::daily_seed(jiff::Timestamp::now());
    let pitch =
        "A new maze every round, with quicker ghosts and more of them. One seed always gives the same mazes.";
    let content = children![
        heading("Endless"),
        centred(pitch, 16.0, CREAM),
        gap(6.0),
        text_field("Seed", &Setup::fresh_seed().to_string(), true),
        (button("Play this seed", play_typed_seed), note("Type a friend's seed to run their mazes")),
        (
            button("Play the daily maze", ask(run_of(Some(daily)))),
            note(&format!("Seed {daily}, the same for everyone today"))
        ),
        back_button(Menu::Title),
        focus_note(),
    ];
    commands.spawn(dialog(Menu::Endless, 500.0, content));
}

fn run_of(seed: Option<u64>) -> StartRun {
    StartRun { seed, ..StartRun::chosen(Run::Endless(1)) }
}

fn play_typed_seed(_: On<Activate>, field: Single<&EditableText, With<Typed>>, mut commands: Commands) {
    commands.trigger(run_of(field.value().to_string().parse().ok()));
}
