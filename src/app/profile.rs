//! The player's settings and scores, saved in the very frame in which they change.

use bevy::prelude::*;

use super::Frame;
use super::input::Actions;
use super::ui::Notices;
use crate::storage::{Action, Scores, Settings, Store};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, toggle_by_key.in_set(Frame::React));
    app.add_systems(Last, save.run_if(resource_changed::<Profile>));
}

#[derive(Resource)]
pub(super) struct Profile {
    pub(super) store: Store,
    pub(super) settings: Settings,
    pub(super) scores: Scores,
    saved: (Settings, Scores),
}

pub(super) fn load(world: &mut World, store: Store) {
    let mut troubles = Vec::new();
    let (settings, scores) =
        (store.load::<Settings>(&mut troubles).clamped(), store.load::<Scores>(&mut troubles));
    for trouble in troubles {
        world.get_resource_or_init::<Notices>().warn(trouble);
    }
    world.insert_resource(Profile { store, saved: (settings.clone(), scores.clone()), settings, scores });
}

fn save(mut profile: ResMut<Profile>, mut notices: ResMut<Notices>) {
    // Saving must not count as a change, or it would call for another in every frame.
    let (Profile { store, settings, scores, saved }, mut troubles) =
        (profile.bypass_change_detection(), Vec::new());
    if *settings != saved.0 {
        store.save(settings, &mut saved.0, &mut troubles);
    }
    if *scores != saved.1 {
        store.save(scores, &mut saved.1, &mut troubles);
    }
    for trouble in troubles {
        notices.warn(trouble);
    }
}

fn toggle_by_key(actions: Res<Actions>, mut profile: ResMut<Profile>, mut notices: ResMut<Notices>) {
    if actions.was_pressed(Action::Mute) {
        profile.settings.mute ^= true;
        notices.tell(if profile.settings.mute { "Sound off" } else { "Sound on" });
    }
    if actions.was_pressed(Action::FullScreen) {
        profile.settings.full_screen ^= true;
    }
}
