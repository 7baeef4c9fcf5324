//! What Bevy leaves to winit. These work only on the main thread, where every system runs.

use bevy::prelude::*;
use bevy::window::{MonitorSelection, WindowMode};
use bevy::winit::WINIT_WINDOWS;

/// `rgba` is a square, `side` pixels across.
pub(crate) fn set_icon(rgba: Vec<u8>, side: u32) {
    let icon = winit::window::Icon::from_rgba(rgba, side, side).ok();
    WINIT_WINDOWS
        .with_borrow(|all| all.windows.values().for_each(|window| window.set_window_icon(icon.clone())));
}

/// Asks the desktop for a size in physical pixels. Setting the resolution instead would have Bevy draw
/// at that size even where the desktop refuses it.
pub(crate) fn resize_window(window: &mut Window, size: UVec2) {
    let wanted = winit::dpi::PhysicalSize::new(size.x, size.y);
    let granted = WINIT_WINDOWS.with_borrow(|all| {
        all.windows.values().next().map_or(Some(wanted), |real| real.request_inner_size(wanted))
    });
    // With no answer now, one comes as an event.
    if let Some(size) = granted {
        window.resolution.set_physical_resolution(size.width, size.height);
    }
}

pub(crate) fn set_full_screen(window: &mut Window, is_full: bool) {
    window.mode = if is_full {
        WindowMode::BorderlessFullscreen(MonitorSelection::Current)
    } else {
        WindowMode::Windowed
    };
}

/// Only a browser leaves full screen, or refuses it, of its own accord.
pub(crate) const fn take_full_screen_change() -> Option<bool> {
    None
}

/// There is no page around a desktop's window.
pub(crate) const fn tell_page(_name: &str, _value: &str) {}

pub(crate) const fn has_full_screen() -> bool {
    true
}
