//! How to play.

use bevy::prelude::*;

use super::pause::home_of;
use crate::app::input::{Bindings, Device, KeyNames};
use crate::app::menu::prelude::*;
use crate::app::state::{Menu, Screen};
use crate::art::{Sprite, look};
use crate::grid::Direction;
use crate::level::{Mind, Rgb};
use crate::storage::Action;

const RED: Rgb = Rgb::hex(0xff_4d_4d);

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Menu::Help), spawn_help);
    app.add_systems(Update, refresh(Menu::Help).run_if(resource_changed::<Device>));
}

fn spawn_help(
    screen: Res<State<Screen>>,
    bindings: Res<Bindings>,
    device: Res<Device>,
    names: Res<KeyNames>,
    mut commands: Commands,
) {
    let key = |action| bindings.prompt(action, *device, &names);
    let steering = match *device {
        Device::Keyboard => [Action::Up, Action::Left, Action::Down, Action::Right].map(key).join(" "),
        Device::Gamepad => "the stick or the pad".to_owned(),
        Device::Touch => "a swipe, anywhere".to_owned(),
    };
    let eat = format!("Steer with {steering}. Ask early: you turn at the next opening, and cut the corner.");
    let read = "Its shape shows where a ghost aims, its hat how it searches, and its tie or scarf how often it thinks.";
    let flags =
        "A ghost is on its way to its flag. Most think again only when they get there, so be somewhere else.";
    let butter = "For a while you can eat the ghosts, for 200, 400, 800 and 1600 points. They blink before they recover.";
    let pastry = "It comes twice a level, briefly. 10,000 points earn an extra life.";
    let floor = "Flour and syrup slow everyone. Arrows are one-way, a portal leads to its twin, and a switch flips every gate.";
    let [xray, pick] = if *device == Device::Touch {
        ["X-ray", "Ghost"].map(str::to_owned)
    } else {
        [Action::XRay, Action::PickGhost].map(key)
    };
    let think =
        format!("{xray} shows every route and search as it happens, and {pick} one ghost's distances.");
    let content = children![
        heading("How to play"),
        lesson(Sprite::Roll(2, Direction::Right), "Eat every crumb", &eat),
        lesson(look::portrait(&Mind::default(), RED), "Read the ghosts", read),
        lesson(Sprite::Flag(RED), "Watch the flags", flags),
        lesson(Sprite::Butter, "Butter turns the tables", butter),
        lesson(Sprite::Pastry(3), "Grab the pastry", pastry),
        lesson(Sprite::Portal(0), "Mind the floor", floor),
        lesson(Sprite::Crosshair(CREAM), "See them think", &think),
        back_button(home_of(**screen)),
    ];
    commands.spawn(dialog(Menu::Help, 740.0, content));
}

fn lesson(sprite: Sprite, title: &str, words: &str) -> impl Bundle + use<> {
    (
        row(16.0),
        children![
            icon(sprite, 60.0),
            (column(2.0), children![line(title, 30, 18.0, GOLD), text(words, 15.0, CREAM)])
        ],
    )
}
