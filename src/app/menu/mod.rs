//! The game's own interface: widgets as plain bundles, moving between them, and notices.

mod controls;
mod focus;
mod images;
mod layout;
mod metrics;
mod notices;
mod text;
mod touch;
mod typing;

use bevy::prelude::*;

pub(crate) use images::{SpriteImages, color, image, linear_alpha};
pub(crate) use metrics::Metrics;
pub(crate) use text::as_sentence;

/// What pages and the HUD are built from.
pub(crate) mod prelude {
    pub(crate) use bevy::ui_widgets::Activate;

    pub(crate) use super::controls::{
        ask, back_button, button, choice, control, focus_note, note, on_back, open, pointer_button, refresh,
        sized_button, touch_key,
    };
    pub(crate) use super::focus::Step;
    pub(crate) use super::images::{color, icon, picture, stars};
    pub(crate) use super::layout::{
        all, card, column, dialog, flow, gap, layer, menu_keys, one, page, row, spring, stack,
    };
    pub(crate) use super::text::{aside, centred, heading, line, prompt, text};
    pub(crate) use super::typing::{Typed, text_field};
    pub(crate) use crate::art::palette::{CREAM, ERROR, GOLD, GOOD, GROUND, MUTED, RAISED};
}

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((metrics::plugin, images::plugin, text::plugin, layout::plugin));
    app.add_plugins((focus::plugin, touch::plugin, typing::plugin, notices::plugin));
}
