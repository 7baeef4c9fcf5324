//! The cards that introduce ghosts, the interludes' captions, and the ending.

use bevy::prelude::*;

use super::{Screen, dialog, to};
use crate::app::play;
use crate::app::profile::Profile;
use crate::app::ui::Ui;
use crate::art::{Sprite, look, palette};
use crate::content::campaign;
use crate::game::CurrentLevel;
use crate::grid::Direction;
use crate::level::{GhostSpec, Rgb};

/// A ghost in the level with a target, a search or a way of replanning that the player has not met.
pub(in crate::app) fn next_stranger(world: &World) -> Option<GhostSpec> {
    let seen = &world.resource::<Profile>().scores.seen;
    world
        .resource::<CurrentLevel>()
        .ghosts
        .iter()
        .find(|ghost| traits(ghost).iter().any(|one| !seen.contains(one)))
        .cloned()
}

fn traits(ghost: &GhostSpec) -> [String; 3] {
    let mind = &ghost.mind;
    [
        format!("target: {}", mind.target.outline()),
        format!("search: {:?}", mind.search),
        format!("replan: {:?}", mind.replan),
    ]
}

pub(super) fn dismiss_card(world: &mut World) {
    let met = next_stranger(world).iter().flat_map(traits).collect::<Vec<_>>();
    world.resource_mut::<Profile>().scores.seen.extend(met);
    play::carry_on(world);
}

pub(super) fn card(ui: &mut Ui<'_>) {
    let Some(ghost) = next_stranger(ui.world) else { return play::carry_on(ui.world) };
    dialog(ui, 500.0, |ui| {
        ui.centred("NEW IN THE BAKERY", 13.0, palette::MUTED);
        ui.flow(0.0, |ui| ui.sprite(look::portrait(&ghost.mind, ghost.color), 190.0));
        ui.centred(
            format!("{} the {}", ghost.name, ghost.mind.title()),
            30.0,
            ghost.color.mix(Rgb::WHITE, 0.15),
        );
        ui.centred(ghost.mind.habit(), 19.0, palette::CREAM);
        ui.centred(format!("How it searches: {}", ghost.mind.manner()), 15.0, palette::MUTED);
        ui.centred(ghost.mind.advice(), 16.0, palette::GOLD)
            .insert(Node { margin: UiRect::vertical(px(10)), ..default() });
        ui.button("Got it", dismiss_card);
    });
}

pub(super) fn interlude(ui: &mut Ui<'_>) {
    let level = ui.world.resource::<CurrentLevel>().clone();
    let frame = Node {
        width: percent(100),
        height: percent(100),
        flex_direction: FlexDirection::Column,
        align_items: AlignItems::Center,
        ..default()
    };
    ui.nest(Node { row_gap: px(8), padding: UiRect::axes(px(20), px(44)), ..frame }, |ui| {
        ui.centred(&level.name, 38.0, palette::GOLD);
        ui.centred(level.design.hint.as_deref().unwrap_or_default(), 19.0, palette::CREAM);
        ui.spawn(Node { flex_grow: 1.0, ..default() });
        ui.button("Skip", play::next_level);
    });
}

pub(super) fn ending(ui: &mut Ui<'_>) {
    let mut cast: Vec<GhostSpec> = Vec::new();
    for ghost in campaign::levels()
        .into_iter()
        .filter_map(|level| level.draft().ok()?.level().ok())
        .flat_map(|level| level.ghosts)
    {
        if traits(&ghost).iter().any(|one| !cast.iter().any(|other| traits(other).contains(one))) {
            cast.push(ghost);
        }
    }
    dialog(ui, 860.0, |ui| {
        ui.flow(0.0, |ui| ui.sprite(Sprite::Logo, 80.0));
        ui.heading("The sun is up, and the shop is open.");
        ui.centred(
            "Not a crumb is left. The flour settles, having searched everywhere.",
            18.0,
            palette::CREAM,
        );
        ui.flow(8.0, |ui| {
            (0..4).for_each(|kind| ui.sprite(Sprite::Pastry(kind), 56.0));
            ui.sprite(Sprite::Roll(2, Direction::Right), 130.0);
            (4..8).for_each(|kind| ui.sprite(Sprite::Pastry(kind), 56.0));
        });
        ui.flow(4.0, |ui| {
            for ghost in &cast {
                ui.nest(
                    Node {
                        width: px(112),
                        flex_direction: FlexDirection::Column,
                        align_items: AlignItems::Center,
                        ..default()
                    },
                    |ui| {
                        ui.sprite(look::portrait(&ghost.mind, ghost.color), 62.0);
                        ui.line(&ghost.mind.title(), 20, 12.0, palette::MUTED);
                    },
                );
            }
        });
        ui.centred("Thank you for playing. The endless ovens and the editor await.", 16.0, palette::GOLD)
            .insert(Node { margin: UiRect::vertical(px(8)), ..default() });
        ui.flow(0.0, |ui| ui.button("See your score", to(Screen::GameOver)));
    });
}
