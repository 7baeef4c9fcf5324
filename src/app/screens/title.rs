//! The title screen, beside a game that the bot plays.

use bevy::prelude::*;

use super::{Screen, to};
use crate::app::images::color;
use crate::app::play::{self, Run, Session};
use crate::app::profile::Profile;
use crate::app::ui::Ui;
use crate::app::view::Stage;
use crate::app::{editor, lab};
use crate::art::{Sprite, palette};
use crate::storage::Action;

/// The menu's share of the window.
pub(in crate::app) const TITLE_WIDTH: f32 = 470.0;

pub(super) fn page(ui: &mut Ui<'_>) {
    let furthest = play::furthest_level(&ui.world.resource::<Profile>().scores);
    let stage = *ui.world.resource::<Stage>();
    let width =
        if stage.is_narrow { percent(100) } else { px(stage.region.min.x as f32 / ui.metrics().scale) };
    if stage.is_narrow {
        ui.insert(BackgroundColor(color(palette::GROUND).with_alpha(0.96)));
    }
    let side = Node {
        width,
        max_height: percent(100),
        flex_direction: FlexDirection::Column,
        align_items: AlignItems::Center,
        row_gap: px(10),
        overflow: Overflow::scroll_y(),
        ..default()
    };
    ui.nest(side, |ui| {
        ui.sprite(Sprite::Logo, 100.0);
        ui.centred("Every ghost is a search. Learn to read them.", 16.0, palette::MUTED);
        ui.nest(
            Node {
                width: px(290),
                flex_direction: FlexDirection::Column,
                flex_shrink: 0.0,
                row_gap: px(6),
                margin: UiRect::top(px(10)),
                ..default()
            },
            |ui| {
                let campaign = |index| {
                    move |world: &mut World| play::begin(world, Session::new(world, Run::Campaign(index)))
                };
                if furthest > 0 {
                    ui.noted_button(
                        &format!("Continue: level {}", furthest + 1),
                        "Go on from the furthest level",
                        campaign(furthest),
                    );
                    ui.noted_button("New game", "Start again from level 1", campaign(0));
                } else {
                    ui.noted_button("Play", "Twelve levels, one new mind at a time", campaign(0));
                }
                ui.noted_button("Levels", "Play or practise any level, or your own", to(Screen::Levels));
                ui.noted_button("Endless", "A new maze every round, and one for today", to(Screen::Endless));
                ui.noted_button("Level editor", "Draw a maze and play it at once", |world| {
                    editor::open(world, None);
                });
                ui.noted_button("Search lab", "Watch BFS, A*, greedy and DFS step by step", |world| {
                    lab::open(world, None);
                });
                ui.noted_button(
                    "High scores",
                    "For the campaign, endless and each level",
                    to(Screen::Scores),
                );
                ui.noted_button("How to play", "The rules on one page", to(Screen::Help));
                ui.noted_button("Settings", "Sound, display, controls and assists", to(Screen::Settings));
                ui.noted_button("Quit", "Everything is saved", super::close);
            },
        );
        ui.focus_note();
        ui.flow(20.0, |ui| {
            ui.prompt(Action::Confirm, "Choose");
            ui.prompt(Action::XRay, "X-ray the bot's game");
        });
    });
}
