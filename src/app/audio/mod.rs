//! Sound effects for what happens, and the loops that suit the moment.

mod clip;
mod effects;
mod loops;
mod output;
mod sound;
mod synth;
mod tune;

use bevy::prelude::*;

use super::platform::{Speakers, Waker};
#[cfg(test)]
pub(crate) use output::Output;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins(mixing);
    app.add_systems(Startup, |speakers: Res<Speakers>, waker: Res<Waker>| speakers.keep_open(waker.clone()));
}

/// All but the opening of a real device.
pub(super) fn mixing(app: &mut App) {
    app.add_plugins((output::plugin, effects::plugin, loops::plugin));
}
