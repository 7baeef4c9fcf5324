//! Waking an idle window, which sleeps until there is input.

use bevy::prelude::*;
use bevy::winit::{EventLoopProxy, EventLoopProxyWrapper, WinitUserEvent};

/// It works from any thread.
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
