//! The caption over a scene that the bot acts out.

use bevy::prelude::*;

use crate::app::menu::prelude::*;
use crate::app::state::{Menu, NextLevel};
use crate::game::CurrentLevel;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Menu::Interlude), spawn_caption);
}

fn spawn_caption(level: If<Res<CurrentLevel>>, mut commands: Commands) {
    let frame = Node {
        width: percent(100),
        height: percent(100),
        padding: UiRect::axes(px(20), px(44)),
        ..stack(8.0)
    };
    let parts = children![
        centred(&level.name, 38.0, GOLD),
        centred(level.design.advice().unwrap_or_default(), 19.0, CREAM),
        spring(),
        button("Skip", ask(NextLevel)),
    ];
    commands.spawn((page(Menu::Interlude), on_back(ask(NextLevel)), children![(frame, parts)]));
}
