//! Keys, buttons, sticks and fingers, turned into actions.

mod actions;
mod attention;
mod bindings;
mod controllers;
mod gamepad;
mod keyboard;
mod touch;
mod trigger;
mod usual;

use bevy::prelude::*;

use super::profile::Profile;
use super::state::{Frame, Notice};
use crate::storage::Action;
pub(crate) use actions::{Actions, Listening, pressed};
pub(crate) use attention::Attention;
pub(crate) use bindings::Bindings;
pub(crate) use controllers::Controllers;
pub(crate) use keyboard::{Keystroke, Keystrokes};
pub(crate) use touch::{Pointers, TouchKey};
pub(crate) use trigger::{Device, KeyNames, Modifiers, Trigger};
pub(crate) use usual::ACTIONS;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Actions>()
        .init_resource::<Listening>()
        .init_resource::<Attention>()
        .init_resource::<Controllers>();
    app.init_resource::<Bindings>()
        .init_resource::<Device>()
        .init_resource::<KeyNames>()
        .init_resource::<Keystrokes>();
    let read = (
        bindings::follow_settings.run_if(resource_changed::<Profile>),
        attention::follow,
        keyboard::read,
        keyboard::act,
        gamepad::read,
        touch::read,
        controllers::read_keys,
        controllers::read_gamepads,
    );
    app.add_systems(PreUpdate, (read.chain().in_set(Frame::Read), switch_settings.in_set(Frame::Act)));
}

/// The two settings that have keys of their own.
fn switch_settings(actions: Res<Actions>, mut profile: ResMut<Profile>, mut commands: Commands) {
    if actions.was_pressed(Action::Mute) {
        profile.settings.mute ^= true;
        commands
            .trigger(Notice::News(if profile.settings.mute { "Sound off" } else { "Sound on" }.to_owned()));
    }
    if actions.was_pressed(Action::FullScreen) {
        profile.settings.full_screen ^= true;
    }
}
