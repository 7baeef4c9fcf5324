//! Switching the X-ray on, and picking a ghost in it.

use bevy::prelude::*;

use crate::app::input::{Actions, Bindings, Device, KeyNames};
use crate::app::profile::Profile;
use crate::app::run::{Moment, Session};
use crate::app::state::{Frame, Notice, Run};
use crate::art::XRay;
use crate::game::CurrentLevel;
use crate::level::Ticks;
use crate::storage::Action;

/// The entry in the player's `seen` that says they know about the key.
const TIP: &str = "tip: x-ray";
const TIP_AFTER: Ticks = Ticks::from_seconds(4.0);

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<XRayView>();
    app.add_systems(
        Update,
        (follow_keys, tell_newcomer)
            .chain()
            .distributive_run_if(resource_exists::<Moment>)
            .in_set(Frame::Arrange),
    );
}

#[derive(Resource, Default)]
pub(crate) struct XRayView {
    is_wanted: bool,
    /// An interlude about one ghost always shows it.
    is_forced: bool,
    pub(crate) xray: XRay,
}

impl XRayView {
    pub(crate) const fn is_on(&self) -> bool {
        self.is_wanted || self.is_forced
    }
}

fn follow_keys(
    actions: Res<Actions>,
    level: Res<CurrentLevel>,
    session: Res<Session>,
    profile: Res<Profile>,
    mut view: ResMut<XRayView>,
) {
    view.is_forced = matches!(session.run, Run::Interlude(..)) && level.ghosts.len() == 1;
    if level.is_changed() {
        view.xray = XRay::default();
    }
    view.xray.is_calm = profile.settings.reduced_motion;
    if actions.was_pressed(Action::XRay) {
        view.is_wanted ^= true;
        view.xray.picked = None;
    }
    if actions.was_pressed(Action::PickGhost) {
        view.is_wanted = true;
        view.xray.picked =
            Some(view.xray.picked.map_or(0, |picked| picked + 1)).filter(|&next| next < level.ghosts.len());
    }
}

fn tell_newcomer(
    moment: Res<Moment>,
    session: Res<Session>,
    view: Res<XRayView>,
    bindings: Res<Bindings>,
    device: Res<Device>,
    names: Res<KeyNames>,
    mut profile: ResMut<Profile>,
    mut commands: Commands,
) {
    let is_due = moment.clock.played >= TIP_AFTER && session.has_person() && !session.is_a_show();
    if !is_due || profile.scores.seen.contains(TIP) {
        return;
    }
    profile.scores.seen.insert(TIP.to_owned());
    if !view.is_on() {
        let key = bindings.prompt(Action::XRay, *device, &names);
        commands.trigger(Notice::News(format!("Press {key} to see what the ghosts are thinking")));
    }
}
