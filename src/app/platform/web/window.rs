//! The canvas, which the page sizes and decorates.

use bevy::prelude::*;
use bevy::winit::WinitPlugin;
use bevy_ecs_tilemap::TilemapPlugin;
use bevy_egui::egui::FontData;

use super::page;
use crate::app::platform::engine::{EngineError, trimmed_plugins};

/// Adds the engine and the tilemap renderer.
///
/// # Errors
///
/// None: the page has checked for WebGL 2.
pub fn add_engine(app: &mut App, window: Window) -> Result<(), EngineError> {
    let window = Window { canvas: Some("canvas".to_owned()), fit_canvas_to_parent: true, ..window };
    let windows = WindowPlugin { primary_window: Some(window), ..default() };
    app.add_plugins((WinitPlugin::default(), trimmed_plugins().set(windows), TilemapPlugin));
    app.insert_resource(Alive);
    Ok(())
}

/// Goes with the world, as after a fault in the graphics driver, when the canvas would just stand still.
#[derive(Resource)]
struct Alive;

impl Drop for Alive {
    fn drop(&mut self) {
        page::tell_page("ended", "true");
    }
}

/// The whole page goes full screen and not just the canvas, so that its messages can still be seen.
pub(crate) fn set_full_screen(_: &mut Window, is_full: bool) {
    page::set_full_screen(is_full);
}

pub(crate) const fn resize_window(_: &mut Window, _: UVec2) {}

pub(crate) fn set_icon(_rgba: Vec<u8>, _side: u32) {}

/// A key's letter is known only once it has been pressed.
pub(crate) const fn key_letters() -> Vec<(KeyCode, char)> {
    Vec::new()
}

/// A page cannot read the system's fonts.
pub(crate) const fn fonts_for_other_scripts() -> Vec<(String, FontData)> {
    Vec::new()
}
