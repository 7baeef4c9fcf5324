//! Drawing a game. It reads the rules' state and events, and never writes them.

mod animation;
mod banner;
mod effects;
mod figures;
mod hud;
mod stage;
mod tilemap;
mod xray;

use bevy::prelude::*;

pub(super) use stage::{SIDE_WIDTH, Stage};
pub(super) use xray::XRayView;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        stage::plugin,
        tilemap::plugin,
        animation::plugin,
        figures::plugin,
        effects::plugin,
        xray::plugin,
        hud::plugin,
        banner::plugin,
    ));
}

/// Depths, from the back.
mod depth {
    pub(super) const MAZE: f32 = 0.0;
    pub(super) const PROPS: f32 = 1.0;
    pub(super) const PLAYER: f32 = 3.0;
    pub(super) const GHOSTS: f32 = 4.0;
    pub(super) const EFFECTS: f32 = 6.0;
}
