//! The game's own interface: widgets, moving between them, and notices.

mod focus;
mod notices;
mod widgets;

use std::time::Duration;

use bevy::prelude::*;

use super::Frame;
use super::profile::Profile;
pub(super) use focus::{Control, Focus, Stale};
pub(super) use notices::{Notices, as_sentence};
pub(super) use widgets::Ui;

/// Measures are in pixels of a window this large. Other windows scale them.
const DESIGN_SIZE: Vec2 = Vec2::new(900.0, 720.0);

pub(super) fn plugin(app: &mut App) {
    let font =
        app.world_mut().resource_mut::<Assets<Font>>().add(Font::from_bytes(ttf_inter::REGULAR.to_vec()));
    app.insert_resource(Typeface(font)).init_resource::<Metrics>().init_resource::<Awake>();
    app.add_plugins((focus::plugin, notices::plugin));
    app.add_systems(Update, measure.before(Frame::React));
}

#[derive(Resource)]
struct Typeface(Handle<Font>);

/// What the interface's size and colours depend on. When it changes, everything is built again.
#[derive(Resource, Clone, Copy, Debug, PartialEq)]
pub(super) struct Metrics {
    /// The window in physical pixels.
    pub(super) window: UVec2,
    /// Physical pixels to one of the interface's.
    pub(super) scale: f32,
    pub(super) high_contrast: bool,
}

impl Default for Metrics {
    fn default() -> Self {
        Self { window: UVec2::ONE, scale: 1.0, high_contrast: false }
    }
}

impl Metrics {
    /// The window in the interface's pixels.
    pub(super) fn size(self) -> Vec2 {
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

/// How much longer the window must keep drawing. At zero it sleeps until there is input.
#[derive(Resource, Default)]
pub(super) struct Awake {
    time: Duration,
    frames: u32,
}

impl Awake {
    /// Keeps it drawing for long enough that whatever just changed is laid out, faded in and shown.
    pub(super) const fn stay(&mut self) {
        (self.time, self.frames) = (Duration::from_millis(250), 4);
    }

    /// Counts one frame off, and tells whether more are needed.
    pub(super) fn spend(&mut self, frame: Duration) -> bool {
        (self.time, self.frames) =
            (self.time.saturating_sub(frame.min(Duration::from_millis(50))), self.frames.saturating_sub(1));
        !self.time.is_zero() || self.frames > 0
    }
}
