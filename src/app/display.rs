//! The real window: its settings, its icon, and drawing only when there is something to show.

use std::num::NonZero;
use std::time::Duration;

use bevy::ecs::system::NonSendMarker;
use bevy::prelude::*;
use bevy::window::{
    MonitorSelection, PresentMode, WindowCreated, WindowEvent, WindowMode, WindowResizeConstraints,
};
use bevy::winit::{UpdateMode, WINIT_WINDOWS, WinitSettings};

use super::input::Actions;
use super::play::Pace;
use super::profile::Profile;
use super::ui::Awake;
use super::{Frame, images};
use crate::art::Sprite;
use crate::storage::Settings;

/// How long an idle window sleeps. Gamepads cannot wake it, so with one it has to look oftener.
const NAP: Duration = Duration::from_secs(1);
const NAP_WITH_GAMEPAD: Duration = Duration::from_millis(80);
const ICON_PIXELS: u32 = 128;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (apply_settings.run_if(resource_changed::<Profile>), set_icon.run_if(on_message::<WindowCreated>))
            .in_set(Frame::Arrange),
    );
    app.add_systems(Last, save_power);
}

pub(super) fn window(settings: &Settings) -> Window {
    let mut window = Window {
        title: "Breadfirst".to_owned(),
        name: Some("breadfirst".to_owned()),
        resolution: settings.window_size.into(),
        resize_constraints: WindowResizeConstraints { min_width: 400.0, min_height: 360.0, ..default() },
        desired_maximum_frame_latency: NonZero::new(1),
        ..default()
    };
    set_modes(&mut window, settings);
    window
}

fn set_modes(window: &mut Window, settings: &Settings) {
    window.present_mode = if settings.vsync { PresentMode::AutoVsync } else { PresentMode::AutoNoVsync };
    window.mode = if settings.full_screen {
        WindowMode::BorderlessFullscreen(MonitorSelection::Current)
    } else {
        WindowMode::Windowed
    };
}

fn apply_settings(
    profile: Res<Profile>,
    mut window: Single<&mut Window>,
    mut applied_size: Local<Option<(u32, u32)>>,
) {
    set_modes(&mut window, &profile.settings);
    // Only a new choice resizes, so that a window dragged to another size stays that way.
    let (width, height) = profile.settings.window_size;
    if applied_size.replace((width, height)).is_some_and(|before| before != (width, height)) {
        window.resolution.set(width as f32, height as f32);
    }
}

fn set_icon(_main_thread: NonSendMarker) {
    let icon = winit::window::Icon::from_rgba(
        images::straight_rgba(&Sprite::Icon.draw(ICON_PIXELS)),
        ICON_PIXELS,
        ICON_PIXELS,
    )
    .ok();
    WINIT_WINDOWS.with_borrow(|windows| {
        windows.windows.values().for_each(|window| window.set_window_icon(icon.clone()));
    });
}

fn save_power(
    (time, pace, actions): (Res<Time<Real>>, Res<Pace>, Res<Actions>),
    gamepads: Query<(), With<Gamepad>>,
    mut window_events: MessageReader<WindowEvent>,
    mut awake: ResMut<Awake>,
    mut winit: ResMut<WinitSettings>,
) {
    if window_events.read().count() > 0 || actions.is_any_held() || pace.is_running() {
        awake.stay();
    }
    let nap = if gamepads.is_empty() { NAP } else { NAP_WITH_GAMEPAD };
    let mode =
        if awake.spend(time.delta()) { UpdateMode::Continuous } else { UpdateMode::reactive_low_power(nap) };
    *winit = WinitSettings { focused_mode: mode, unfocused_mode: mode };
}
