//! A quick fade from the ground's colour whenever the whole picture changes.

use bevy::prelude::*;

use super::Screen;
use crate::app::Frame;
use crate::app::images::color;
use crate::app::profile::Profile;
use crate::app::ui::Awake;
use crate::art::palette;

const FADE_SECONDS: f32 = 0.22;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, (start, lift).chain().in_set(Frame::Present));
}

/// How much of the picture it still hides.
#[derive(Component)]
struct Curtain(f32);

fn start(
    mut changes: MessageReader<StateTransitionEvent<Screen>>,
    profile: Res<Profile>,
    mut commands: Commands,
) {
    // Pausing and resuming must not hide the game for even a moment.
    let is_cut = |change: &&StateTransitionEvent<Screen>| {
        change.exited.is_some()
            && change.exited != change.entered
            && ![change.exited, change.entered].contains(&Some(Screen::Paused))
    };
    if changes.read().filter(is_cut).count() > 0 && !profile.settings.reduced_motion {
        commands.spawn((
            Curtain(1.0),
            GlobalZIndex(20),
            Node {
                position_type: PositionType::Absolute,
                width: percent(100),
                height: percent(100),
                ..default()
            },
        ));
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
        background.0 = color(palette::GROUND).with_alpha(curtain.0.sqrt());
        curtain.0 -= time.delta_secs().min(0.05) / FADE_SECONDS;
        if curtain.0 <= 0.0 {
            commands.entity(entity).despawn();
        }
    }
}
