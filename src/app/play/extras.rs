//! The keys that work in any game: saving a GIF, and going back to the editor.

use bevy::prelude::*;

use super::flow::GIF_LENGTH;
use super::{Run, Session};
use crate::app::Frame;
use crate::app::editor::TRIAL_KEY;
use crate::app::input::Actions;
use crate::app::jobs::Pictures;
use crate::app::profile::Profile;
use crate::app::ui::Notices;
use crate::app::view::XRayView;
use crate::art;
use crate::game::{CurrentLevel, Recording};
use crate::storage::{Action, file_name_for};

pub(super) fn plugin(app: &mut App) {
    let ends_trial = |keys: Res<ButtonInput<KeyCode>>, session: Res<Session>| {
        keys.just_pressed(TRIAL_KEY) && matches!(session.run, Run::Trial(_))
    };
    let wants_gif = |actions: Res<Actions>| actions.was_pressed(Action::SaveGif);
    app.add_systems(
        Update,
        (save_gif.run_if(wants_gif), super::quit.run_if(ends_trial)).in_set(Frame::React),
    );
}

fn save_gif(
    (level, recording, xray, profile): (Res<CurrentLevel>, Res<Recording>, Res<XRayView>, Res<Profile>),
    (mut pictures, mut notices): (ResMut<Pictures>, ResMut<Notices>),
) {
    let (level, recording, xray) = (level.0.clone(), recording.clone(), xray.for_picture());
    notices.tell("Making a GIF of the last ten seconds…");
    pictures.save(&profile.store, file_name_for(&level.name), "gif", move || {
        art::replay_gif(&level, &recording, GIF_LENGTH, xray)
    });
}
