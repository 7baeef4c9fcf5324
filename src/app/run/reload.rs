//! Starting the level again when its file is saved.

use bevy::prelude::*;

use super::flow::{self, RunNews};
use super::{LiveFile, Session, records};
use crate::app::platform::Waker;
use crate::app::profile::Profile;
use crate::app::state::Frame;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Waker>();
    app.add_systems(Update, reload.after(records::keep).in_set(Frame::React));
}

fn reload(
    mut live: If<ResMut<LiveFile>>,
    session: If<Res<Session>>,
    profile: Res<Profile>,
    mut commands: Commands,
) {
    if live.take_change()
        && let Some(level) = live.read_again()
    {
        // What was scored so far belongs to the old maze, so this is a new go.
        flow::load(
            &mut commands,
            Session::new(session.again(), &profile),
            level.into(),
            RunNews::LevelReloaded,
        );
    }
}
