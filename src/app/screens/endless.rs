//! Choosing the seed of an endless game.

use bevy::prelude::*;
use bevy::text::EditableText;

use crate::app::menu::prelude::*;
use crate::app::state::{Menu, Run, StartRun};
use crate::content::campaign::Campaign;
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
        (
            button("Play this seed", play_typed_seed(Campaign::First)),
            note("Type a friend's seed to run their mazes")
        ),
        (
            button("Play it at night", play_typed_seed(Campaign::NightShift)),
            note("With syrup, arrows, portals and gates")
        ),
        (
            button("Play the daily maze", ask(run_of(Campaign::First, Some(daily)))),
            note(&format!("Seed {daily}, the same for everyone today"))
        ),
        back_button(Menu::Title),
        focus_note(),
    ];
    commands.spawn(dialog(Menu::Endless, 500.0, content));
}

fn run_of(campaign: Campaign, seed: Option<u64>) -> StartRun {
    StartRun { seed, ..StartRun::chosen(Run::Endless(campaign, 1)) }
}

fn play_typed_seed(
    campaign: Campaign,
) -> impl Fn(On<Activate>, Single<&EditableText, With<Typed>>, Commands) {
    move |_, field, mut commands| commands.trigger(run_of(campaign, field.value().to_string().parse().ok()))
}
