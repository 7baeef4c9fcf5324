//! The window itself: its size, its icon, closing it, and drawing only when there is something to show.

use std::num::NonZero;
use std::time::Duration;

use bevy::diagnostic::FrameCount;
use bevy::prelude::*;
use bevy::window::{
    Monitor, MonitorSelection, OnMonitor, PresentMode, WindowCloseRequested, WindowEvent, WindowMode,
    WindowResizeConstraints,
};
use bevy::winit::{UpdateMode, WinitSettings};

use super::input::{Actions, Attention};
use super::platform;
use super::profile::Profile;
use super::run::Pace;
use super::state::{AsksBeforeQuitting, Awake, Frame, Menu, Quit, Screen};
use crate::art::Sprite;
use crate::storage::Settings;

/// How long an idle window sleeps. Gamepads cannot wake it, so with one it has to look oftener.
const NAP: Duration = Duration::from_secs(1);
const NAP_WITH_GAMEPAD: Duration = Duration::from_millis(80);
/// The frame by which the window has been shown. Under Wayland, full screen before that is drawn off centre.
const SETTLED: u32 = 3;
const ICON_PIXELS: u32 = 128;
/// The share of its monitor that a window takes at most, which leaves room for its frame and a task bar.
const MOST_OF_MONITOR: f32 = 0.88;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<WinitSettings>().add_observer(outlive_monitor).add_observer(quit);
    app.add_systems(Startup, || {
        platform::set_icon(Sprite::Icon.draw(ICON_PIXELS).take_demultiplied(), ICON_PIXELS);
    });
    app.add_systems(PreUpdate, notice_full_screen.after(Frame::Read).before(Frame::Act));
    let has_just_settled = |frame: Res<FrameCount>| frame.0 == SETTLED;
    let close = |mut commands: Commands| commands.trigger(Quit);
    app.add_systems(PreUpdate, close.run_if(on_message::<WindowCloseRequested>).in_set(Frame::Act));
    app.add_systems(
        Update,
        (follow_size, follow_modes.run_if(resource_changed::<Profile>.or_eager(has_just_settled)))
            .chain()
            .in_set(Frame::Arrange),
    );
    app.add_systems(
        Last,
        (save_power, describe.run_if(state_changed::<Screen>.or_eager(state_changed::<Menu>))),
    );
}

/// It always opens as a window, so that there is a size to come back to from full screen.
pub(super) fn window(settings: &Settings) -> Window {
    Window {
        title: "Breadfirst".to_owned(),
        name: Some("breadfirst".to_owned()),
        resolution: settings.window_size.into(),
        resize_constraints: WindowResizeConstraints { min_width: 400.0, min_height: 360.0, ..default() },
        desired_maximum_frame_latency: NonZero::new(1),
        ..default()
    }
}

fn follow_modes(profile: Res<Profile>, frame: Res<FrameCount>, mut window: Single<&mut Window>) {
    window.present_mode =
        if profile.settings.vsync { PresentMode::AutoVsync } else { PresentMode::AutoNoVsync };
    platform::set_full_screen(&mut window, profile.settings.full_screen && frame.0 >= SETTLED);
}

fn notice_full_screen(mut profile: ResMut<Profile>, mut attention: ResMut<Attention>) {
    if let Some(is_full) = platform::take_full_screen_change() {
        // A browser keeps the Esc that leaves full screen, which was meant to pause too.
        attention.was_lost |= profile.settings.full_screen && !is_full;
        profile.settings.full_screen = is_full;
    }
}

/// The page takes away its loading screen by these, and knows which keys are the game's.
fn describe(screen: Res<State<Screen>>, menu: Res<State<Menu>>) {
    platform::tell_page("screen", &format!("{:?}", **screen));
    platform::tell_page("menu", &format!("{:?}", **menu));
}

/// Only a new choice resizes, so that a window dragged to another size stays that way.
fn follow_size(
    profile: Res<Profile>,
    monitors: Query<&Monitor>,
    mut window: Single<&mut Window>,
    mut applied: Local<Option<(u32, u32)>>,
) {
    let chosen = profile.settings.window_size;
    if *applied == Some(chosen) {
        return;
    }
    let position = if let WindowPosition::At(corner) = window.position { corner } else { IVec2::ZERO };
    let is_under = |monitor: &&Monitor| {
        let corner = monitor.physical_position;
        IRect::from_corners(corner, corner + monitor.physical_size().as_ivec2())
            .contains(position + window.physical_size().as_ivec2() / 2)
    };
    let monitor =
        monitors.iter().find(is_under).or(monitors.iter().next()).map_or(UVec2::MAX, Monitor::physical_size);
    // A choice made in full screen waits until the desktop has given the window back.
    if applied.is_some() && (window.mode != WindowMode::Windowed || window.physical_size() == monitor) {
        return;
    }
    *applied = Some(chosen);
    let wanted = UVec2::from(chosen).as_vec2() * window.scale_factor();
    let shrink = (monitor.as_vec2() * MOST_OF_MONITOR / wanted).min_element().min(1.0);
    platform::resize_window(&mut window, (wanted * shrink).round().as_uvec2());
    if shrink < 1.0 {
        window.position = WindowPosition::Centered(MonitorSelection::Current);
    }
}

/// Bevy despawns a window along with the monitor that it is tied to, as when a lid is closed.
fn outlive_monitor(tie: On<Insert<OnMonitor>>, mut commands: Commands) {
    commands.entity(tie.entity).remove::<OnMonitor>();
}

fn quit(_: On<Quit>, asker: Option<Res<AsksBeforeQuitting>>, mut exits: MessageWriter<AppExit>) {
    if asker.is_none() {
        exits.write(AppExit::Success);
    }
}

fn save_power(
    time: Res<Time<Real>>,
    pace: Res<Pace>,
    actions: Res<Actions>,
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
