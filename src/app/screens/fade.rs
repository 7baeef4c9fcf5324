//! A quick fade from the ground's colour whenever the whole picture changes.

use bevy::prelude::*;

use crate::app::menu::prelude::*;
use crate::app::profile::Profile;
use crate::app::state::{Awake, Frame, Menu, Screen};

const FADE_SECONDS: f32 = 0.22;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, (drop_curtain, lift).chain().in_set(Frame::Present));
}

/// How much of the picture it still hides.
#[derive(Component)]
struct Curtain(f32);

fn drop_curtain(
    screen: Res<State<Screen>>,
    menu: Res<State<Menu>>,
    profile: Res<Profile>,
    mut last: Local<(Screen, Menu)>,
    mut commands: Commands,
) {
    let before = std::mem::replace(&mut *last, (**screen, **menu));
    // Pausing and resuming must not hide the game for even a moment.
    let is_cut =
        before != *last && before.0 != Screen::Starting && ![before.1, **menu].contains(&Menu::Pause);
    if is_cut && !profile.settings.reduced_motion {
        commands.spawn((Curtain(1.0), layer(20, Node::default())));
    }
}

fn lift(
    time: Res<Time<Real>>,
    mut curtains: Query<(Entity, &mut Curtain, &mut BackgroundColor)>,
    mut awake: ResMut<Awake>,
    mut commands: Commands,
) {
    for (entity, mut curtain, mut background) in &mut curtains {
        awake.stay();
        background.0 = color(GROUND).with_alpha(curtain.0.sqrt());
        curtain.0 -= time.delta_secs().min(0.05) / FADE_SECONDS;
        if curtain.0 <= 0.0 {
            commands.entity(entity).despawn();
        }
    }
}
