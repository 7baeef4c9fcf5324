//! How to play.

use bevy::prelude::*;

use super::dialog;
use crate::app::input::{Bindings, Device};
use crate::app::ui::Ui;
use crate::art::{Sprite, look, palette};
use crate::grid::Direction;
use crate::level::{Mind, Rgb};
use crate::storage::Action;

pub(super) fn page(ui: &mut Ui<'_>) {
    let device = *ui.world.resource::<Device>();
    let key = |action| ui.world.resource::<Bindings>().prompt(action, device);
    let steering = [Action::Up, Action::Left, Action::Down, Action::Right].map(key).join(" ");
    let steering = if device == Device::Gamepad { "the stick or the pad".to_owned() } else { steering };
    let red = Rgb::hex(0xff_4d_4d);
    let lessons = [
        (Sprite::Roll(2, Direction::Right), "Eat every crumb", format!("Steer with {steering}. Press early: you turn at the next opening, and cut the corner.")),
        (look::portrait(&Mind::default(), red), "Read the ghosts", "Its shape shows where a ghost aims, its hat how it searches, and its tie or scarf how often it thinks.".to_owned()),
        (Sprite::Flag(red), "Watch the flags", "A ghost is on its way to its flag. Most think again only when they get there, so be somewhere else.".to_owned()),
        (Sprite::Butter, "Butter turns the tables", "For a while you can eat the ghosts, for 200, 400, 800 and 1600 points. They blink before they recover.".to_owned()),
        (Sprite::Pastry(3), "Grab the pastry", "It comes twice a level, briefly. 10,000 points earn an extra life.".to_owned()),
        (Sprite::Crosshair(palette::CREAM), "See them think", format!("{} shows every route and search as it happens, and {} one ghost's distances.", key(Action::XRay), key(Action::PickGhost))),
    ];
    dialog(ui, 740.0, |ui| {
        ui.heading("How to play");
        for (sprite, title, lesson) in lessons {
            ui.row(16.0, |ui| {
                ui.sprite(sprite, 68.0);
                ui.column(2.0, |ui| {
                    ui.line(title, 30, 18.0, palette::GOLD);
                    ui.text(lesson, 15.0, palette::CREAM);
                });
            });
        }
        ui.button("Back", super::go_back);
    });
}
