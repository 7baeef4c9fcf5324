//! What Bevy leaves to winit. These work only on the main thread, where every system runs.

use bevy::prelude::*;
use bevy::winit::{EventLoopProxy, EventLoopProxyWrapper, WINIT_WINDOWS, WinitUserEvent};

/// Wakes the window from another thread, since an idle one sleeps.
#[derive(Resource, Clone)]
pub(crate) struct Waker(Option<EventLoopProxy<WinitUserEvent>>);

impl FromWorld for Waker {
    fn from_world(world: &mut World) -> Self {
        Self(world.get_resource::<EventLoopProxyWrapper>().map(|proxy| (**proxy).clone()))
    }
}

impl Waker {
    pub(crate) fn wake(&self) {
        // It fails only once the window has gone.
        let _: Option<_> = self.0.as_ref().map(|window| window.send_event(WinitUserEvent::WakeUp));
    }
}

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
