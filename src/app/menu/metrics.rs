//! What the interface's size and colours depend on.

use bevy::prelude::*;

use crate::app::input::Device;
use crate::app::profile::Profile;
use crate::app::state::Frame;

/// Measures are in pixels of a window this large. Other windows scale them.
const DESIGN_SIZE: Vec2 = Vec2::new(900.0, 720.0);
/// Where that would make text too small, as on a phone, they grow to this many logical pixels each, as far as
/// the window still has room for a maze and for the HUD beside it, or above and below it.
const LEGIBLE_SCALE: f32 = 0.8;
const MAZE_SIDE: f32 = 490.0;
const HUD_ROOM: Vec2 = Vec2::new(520.0, 260.0);

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(Metrics {
        window: UVec2::ONE,
        scale: 1.0,
        tool_scale: 1.0,
        high_contrast: false,
        is_touched: false,
    });
    app.add_systems(Startup, measure).add_systems(PreUpdate, measure.in_set(Frame::Read));
}

#[derive(Resource, Clone, Copy, Debug, PartialEq)]
pub(crate) struct Metrics {
    /// The window in physical pixels.
    pub(crate) window: UVec2,
    /// Physical pixels to one of the interface's.
    pub(crate) scale: f32,
    /// The same for the editor and the lab, whose panels need the whole design size.
    pub(crate) tool_scale: f32,
    pub(crate) high_contrast: bool,
    /// Whether the player is using the screen, and not keys or a gamepad.
    pub(crate) is_touched: bool,
}

impl Metrics {
    /// The window in the interface's pixels.
    pub(crate) fn size(self) -> Vec2 {
        self.window.as_vec2() / self.scale
    }

    /// Whether it has the shape of an upright phone.
    pub(crate) fn is_slim(self) -> bool {
        self.size().x < 700.0
    }

    /// Whether it is upright, with room for a menu under a maze.
    pub(crate) fn is_tall(self) -> bool {
        self.size().y >= (1.3 * self.size().x).max(880.0)
    }

    /// Whether it has the shape of a phone on its side.
    pub(crate) fn is_short(self) -> bool {
        self.size().y < 600.0
    }
}

fn measure(
    window: Single<&Window>,
    profile: Res<Profile>,
    device: Res<Device>,
    mut metrics: ResMut<Metrics>,
    ui_scale: ResMut<UiScale>,
) {
    // A minimised window has no size. Everything stays as it was until it is back.
    if window.physical_size().min_element() < 16 {
        return;
    }
    let size = window.physical_size().as_vec2();
    let fit = (size / DESIGN_SIZE).min_element();
    let hud_fit = ((size - size.min_element()) / HUD_ROOM).max_element();
    let legible = (LEGIBLE_SCALE * window.scale_factor()).min(size.min_element() / MAZE_SIDE).min(hud_fit);
    // In steps, since every scale needs its own glyphs and sprites.
    let stepped =
        |fit: f32| ((fit * profile.settings.interface_scale as f32 / 100.0 * 20.0).floor() / 20.0).max(0.3);
    let scale = stepped(fit.max(legible));
    metrics.set_if_neq(Metrics {
        window: window.physical_size(),
        scale,
        tool_scale: stepped(fit),
        high_contrast: profile.settings.high_contrast,
        is_touched: *device == Device::Touch,
    });
    ui_scale.map_unchanged(|ui_scale| &mut ui_scale.0).set_if_neq(scale / window.scale_factor());
}
