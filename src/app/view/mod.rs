//! Drawing a game. It reads the run's `Moment` and the game's events, and never writes them.

mod banner;
mod effects;
mod gif;
mod hud;
mod keys;
mod pointing;
mod roster;
mod scenery;
mod split;
mod sprites;
mod stage;
mod standings;
mod tilemap;
mod xray;

use bevy::prelude::*;

pub(crate) use stage::{Beside, SIDE_WIDTH, Stage};
#[cfg(test)]
pub(crate) use {sprites::Quads, xray::XRayView};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((stage::plugin, tilemap::plugin, sprites::plugin, effects::plugin, xray::plugin));
    app.add_plugins((hud::plugin, banner::plugin, gif::plugin, split::plugin, pointing::plugin));
}
