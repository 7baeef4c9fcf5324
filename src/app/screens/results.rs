//! The pages that stop a game: pause, level cleared and game over.

use bevy::prelude::*;

use super::typing::{self, Field};
use super::{Screen, dialog, scores, to};
use crate::app::images::color;
use crate::app::play::{self, Run, Session};
use crate::app::profile::Profile;
use crate::app::ui::Ui;
use crate::app::view::{SIDE_WIDTH, Stage};
use crate::art::{Sprite, palette};
use crate::game::{Clock, CurrentLevel, Phase};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::GameOver), |profile: Res<Profile>, mut field: ResMut<Field>| {
        *field = Field::offering(profile.scores.last_name().to_owned(), false);
    });
}

/// It stands beside the maze, so that the X-ray or a reloaded level can be studied at leisure.
pub(super) fn paused(ui: &mut Ui<'_>) {
    let (stage, leave) = (*ui.world.resource::<Stage>(), leave_label(ui.world));
    let menu = |ui: &mut Ui<'_>| {
        ui.heading("Paused");
        ui.centred(
            format!("Score {}", crate::game::Snapshot::take(ui.world).unwrap().players[0].tally.score),
            16.0,
            palette::MUTED,
        );
        ui.button("Resume", to(Screen::Playing));
        ui.button("Restart level", play::restart_level);
        ui.button("Settings", to(Screen::Settings));
        ui.button("How to play", to(Screen::Help));
        ui.button(leave, play::quit);
    };
    if stage.is_narrow {
        return dialog(ui, 320.0, menu);
    }
    let side = Node {
        width: px(stage.region.min.x as f32 / ui.metrics().scale),
        height: percent(100),
        justify_content: JustifyContent::End,
        align_items: AlignItems::Center,
        ..default()
    };
    ui.nest((side, BackgroundColor(color(palette::GROUND))), |ui| {
        let card = Node {
            width: px(SIDE_WIDTH - 20.0),
            margin: UiRect::right(px(12)),
            row_gap: px(7),
            padding: UiRect::all(px(14)),
            ..default()
        };
        ui.card(card, palette::RAISED, |ui| {
            menu(ui);
            super::menu_keys(ui);
        });
    });
}

fn leave_label(world: &World) -> &'static str {
    if matches!(world.resource::<Session>().run, Run::Trial(_)) { "Back to editor" } else { "Quit to title" }
}

pub(super) fn cleared(ui: &mut Ui<'_>) {
    let (stars, score) = (
        play::stars_earned(ui.world).each(),
        crate::game::Snapshot::take(ui.world).unwrap().players[0].tally.score,
    );
    let (level, time) = (ui.world.resource::<CurrentLevel>().clone(), ui.world.resource::<Clock>().played);
    let run = ui.world.resource::<Session>().run.clone();
    let goals = ["Cleared".to_owned(), "No life lost".to_owned(), format!("Under {}", level.rules.par)];
    dialog(ui, 480.0, |ui| {
        ui.heading("Not a crumb left!");
        ui.centred(&level.name, 18.0, palette::CREAM);
        ui.flow(14.0, |ui| {
            for (earned, goal) in stars.into_iter().zip(goals) {
                ui.nest(
                    Node {
                        width: px(120),
                        flex_direction: FlexDirection::Column,
                        align_items: AlignItems::Center,
                        margin: UiRect::vertical(px(8)),
                        ..default()
                    },
                    |ui| {
                        ui.sprite(Sprite::Star { earned }, 84.0);
                        ui.line(&goal, 16, 15.0, if earned { palette::GOLD } else { palette::MUTED });
                    },
                );
            }
        });
        ui.centred(format!("Time {time}  ·  Score {score}"), 21.0, palette::CREAM);
        ui.spawn(Node { height: px(6), ..default() });
        match run {
            Run::Trial(_) => ui.button("Back to editor", play::quit),
            Run::Single(_) => ui.button("Continue", play::next_level),
            _ => ui.button("Next level", play::next_level),
        }
        ui.button("Play it again", play::restart_level);
    });
}

pub(super) fn game_over(ui: &mut Ui<'_>) {
    let (session, score, leave) = (
        ui.world.resource::<Session>().clone(),
        crate::game::Snapshot::take(ui.world).unwrap().players[0].tally.score,
        leave_label(ui.world),
    );
    let key = session.shown_table(ui.world.resource::<CurrentLevel>());
    let name = ui.world.resource::<Field>().text.trim().to_owned();
    let has_placed = ui.world.resource_mut::<Profile>().scores.name(session.id, &name);
    let entries = ui.world.resource::<Profile>().scores.table(&key).to_vec();
    let is_lost = *ui.world.resource::<Phase>() == Phase::Lost;
    dialog(ui, 500.0, |ui| {
        ui.flow(12.0, |ui| {
            ui.sprite(if is_lost { Sprite::Crumble(3) } else { Sprite::Star { earned: true } }, 56.0);
            ui.heading(if is_lost { "Game over" } else { "Well baked" });
        });
        ui.centred(score.to_string(), 44.0, palette::CREAM);
        if let Run::Endless(round) = session.run {
            ui.centred(format!("Round {round} of seed {}", session.setup.seed), 15.0, palette::MUTED);
        }
        if session.counts() {
            scores::table(ui, &entries, 5, Some(session.id));
        }
        ui.spawn(Node { height: px(4), ..default() });
        if has_placed {
            typing::field(ui, "Type your name");
        }
        ui.button("Try again", try_again);
        ui.button(leave, play::quit);
    });
}

/// A new go with fresh lives and no score: at the same level or, in the endless mode, the same seed.
fn try_again(world: &mut World) {
    let old = world.resource::<Session>().clone();
    let mut session = match old.run {
        Run::Endless(_) => Session::new(world, Run::Endless(1)).seeded(old.setup.seed),
        run => Session::new(world, run),
    };
    (session.bot, session.is_practice, session.shows_cards) = (old.bot, old.is_practice, old.shows_cards);
    play::begin(world, session);
}
