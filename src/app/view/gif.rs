//! Saving the last seconds of any game as a GIF.

use bevy::prelude::*;

use super::xray::XRayView;
use crate::app::input::pressed;
use crate::app::jobs::{self, Pictures};
use crate::app::profile::Profile;
use crate::app::state::{Frame, Notice};
use crate::art::{self, XRay};
use crate::game::{CurrentLevel, Recording};
use crate::storage::{Action, file_name_for};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, save.run_if(pressed(Action::SaveGif)).in_set(Frame::React));
}

fn save(
    level: If<Res<CurrentLevel>>,
    recording: If<Res<Recording>>,
    view: Res<XRayView>,
    profile: Res<Profile>,
    mut pictures: ResMut<Pictures>,
    mut commands: Commands,
) {
    let (level, recording) = (Clone::clone(&level.0.0), Recording::clone(&recording));
    let xray = view.is_on().then(|| XRay::picking(view.xray.picked));
    commands.trigger(Notice::News("Making a GIF of the last ten seconds…".to_owned()));
    pictures.save(&profile.store, file_name_for(&level.name), "gif", async move {
        jobs::gif(art::replay_frames(&level, &recording, Recording::GIF_LENGTH, xray)).await
    });
}
