//! What the editor and the lab share: egui in the game's look, and a maze to point at.

mod cursor;
mod icons;
mod keys;
mod maze_view;
mod root;
mod theme;
mod widgets;

use bevy::prelude::*;

pub(crate) use cursor::KeyCursor;
pub(crate) use icons::Icons;
pub(crate) use keys::{pasted, pressed, take_keys};
pub(crate) use maze_view::{MazeView, Surface};
pub(crate) use root::{Panels, Root};
pub(crate) use theme::{bold, cover_scripts_of, ink};
pub(crate) use widgets::{built_in_levels, main_button, remark, scrolling, section};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins(root::plugin).init_resource::<Icons>();
}
