//! What the interface's size and colours depend on.

use bevy::prelude::*;

use crate::app::profile::Profile;
use crate::app::state::Frame;

/// Measures are in pixels of a window this large. Other windows scale them.
const DESIGN_SIZE: Vec2 = Vec2::new(900.0, 720.0);

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(Metrics { window: UVec2::ONE, scale: 1.0, high_contrast: false });
    app.add_systems(Startup, measure).add_systems(PreUpdate, measure.in_set(Frame::Read));
}

#[derive(Resource, Clone, Copy, Debug, PartialEq)]
pub(crate) struct Metrics {
    /// The window in physical pixels.
    pub(crate) window: UVec2,
    /// Physical pixels to one of the interface's.
    pub(crate) scale: f32,
    pub(crate) high_contrast: bool,
}

impl Metrics {
    /// The window in the interface's pixels.
    pub(crate) fn size(self) -> Vec2 {
        self.window.as_vec2() / self.scale
    }
}

fn measure(
    window: Single<&Window>,
    profile: Res<Profile>,
    mut metrics: ResMut<Metrics>,
    ui_scale: ResMut<UiScale>,
) {
    // A minimised window has no size. Everything stays as it was until it is back.
    if window.physical_size().min_element() < 16 {
        return;
    }
    let fit = (window.physical_size().as_vec2() / DESIGN_SIZE).min_element();
    // In steps, since every scale needs its own glyphs and sprites.
    let scale = ((fit * profile.settings.interface_scale as f32 / 100.0 * 20.0).floor() / 20.0).max(0.3);
    metrics.set_if_neq(Metrics {
        window: window.physical_size(),
        scale,
        high_contrast: profile.settings.high_contrast,
    });
    ui_scale.map_unchanged(|ui_scale| &mut ui_scale.0).set_if_neq(scale / window.scale_factor());
}
