//! The end of the campaign, with a bow from each kind of ghost.

use std::collections::HashSet;
use std::ops::Range;

use bevy::prelude::*;

use super::card::traits;
use crate::app::menu::prelude::*;
use crate::app::state::{Menu, Screen, go};
use crate::art::{Sprite, look};
use crate::content::campaign;
use crate::grid::Direction;
use crate::level::GhostSpec;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Menu::Ending), spawn_ending);
}

fn spawn_ending(mut commands: Commands) {
    let levels = campaign::levels().into_iter().filter_map(|level| level.draft().ok()?.level().ok());
    let mut met = HashSet::new();
    let is_new = |ghost: &GhostSpec| traits(ghost).map(|one| met.insert(one)).contains(&true);
    let cast = levels.flat_map(|level| level.ghosts).filter(is_new).map(|ghost| {
        let parts = children![
            icon(look::portrait(&ghost.mind, ghost.color), 62.0),
            line(&ghost.mind.title(), 20, 12.0, MUTED)
        ];
        (Node { width: px(112), ..stack(0.0) }, parts)
    });
    let pastries = |kinds: Range<u8>| all(kinds.map(|kind| icon(Sprite::Pastry(kind), 56.0)));
    let thanks = centred("Thank you for playing. The endless ovens and the editor await.", 16.0, GOLD);
    let content = children![
        (flow(0.0), children![icon(Sprite::Logo, 80.0)]),
        heading("The sun is up, and the shop is open."),
        centred("Not a crumb is left. The flour settles, having searched everywhere.", 18.0, CREAM),
        (
            flow(8.0),
            Children::spawn((
                pastries(0..4),
                one(icon(Sprite::Roll(2, Direction::Right), 130.0)),
                pastries(4..8)
            ))
        ),
        (flow(4.0), Children::spawn(all(cast))),
        (thanks, Node { margin: UiRect::vertical(px(8)), ..default() }),
        (flow(0.0), children![button("See your score", see_score)]),
    ];
    commands.spawn((dialog(Menu::Ending, 860.0, content), on_back(see_score)));
}

fn see_score(_: On<Activate>, mut commands: Commands) {
    go(&mut commands, Screen::Playing, Menu::GameOver);
}
