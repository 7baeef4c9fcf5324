//! Switching the X-ray on, and showing what the art makes of it.

use bevy::prelude::*;

use super::figures::Figures;
use super::{Stage, depth};
use crate::app::Frame;
use crate::app::input::{Actions, Bindings, Device};
use crate::app::play::{Run, Session};
use crate::app::profile::Profile;
use crate::app::screens::Screen;
use crate::app::ui::Notices;
use crate::art::XRay;
use crate::game::{Clock, CurrentLevel, Snapshot};
use crate::level::Ticks;
use crate::storage::Action;

/// The entry in the player's `seen` that says they know about the key.
const TIP: &str = "tip: x-ray";
const TIP_AFTER: Ticks = Ticks::from_seconds(4.0);

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<XRayView>();
    app.add_systems(
        Update,
        (follow_keys, tell_newcomer.run_if(in_state(Screen::Playing))).in_set(Frame::React),
    );
    app.add_systems(Update, show.run_if(|view: Res<XRayView>| view.is_on()).in_set(Frame::Present));
}

#[derive(Resource, Default)]
pub(in crate::app) struct XRayView {
    is_wanted: bool,
    /// An interlude about one ghost always shows it.
    is_forced: bool,
    pub(super) xray: XRay,
}

impl XRayView {
    pub(in crate::app) const fn is_on(&self) -> bool {
        self.is_wanted || self.is_forced
    }

    /// An X-ray of its own for a GIF, set up like this one.
    pub(in crate::app) fn for_picture(&self) -> Option<XRay> {
        self.is_on().then(|| XRay::picking(self.xray.picked))
    }
}

fn follow_keys(
    (actions, level, session, profile): (Res<Actions>, Res<CurrentLevel>, Res<Session>, Res<Profile>),
    mut view: ResMut<XRayView>,
) {
    view.is_forced = matches!(session.run, Run::Interlude(_)) && level.ghosts.len() == 1;
    if level.is_changed() {
        view.xray = XRay::default();
    }
    view.xray.is_calm = profile.settings.reduced_motion;
    if actions.was_pressed(Action::XRay) {
        (view.is_wanted, view.xray.picked) = (!view.is_wanted, None);
    }
    if actions.was_pressed(Action::PickGhost) {
        let next = view.xray.picked.map_or(0, |picked| picked + 1);
        (view.is_wanted, view.xray.picked) = (true, Some(next).filter(|&next| next < level.ghosts.len()));
    }
}

fn tell_newcomer(
    (clock, session, bindings, device): (Res<Clock>, Res<Session>, Res<Bindings>, Res<Device>),
    mut profile: ResMut<Profile>,
    mut notices: ResMut<Notices>,
) {
    if clock.played >= TIP_AFTER && session.bot.is_none() && !profile.scores.seen.contains(TIP) {
        profile.scores.seen.insert(TIP.to_owned());
        notices.tell(format!(
            "Press {} to see what the ghosts are thinking",
            bindings.prompt(Action::XRay, *device)
        ));
    }
}

fn show(world: &mut World) {
    let Some(moment) = Snapshot::take(world) else { return };
    let level = world.resource::<CurrentLevel>().clone();
    let seen = world.resource::<Stage>().viewport.visible(level.design.maze.area());
    let figures = world.resource_mut::<XRayView>().xray.figures(&level, &moment, seen);
    world.resource_mut::<Figures>().add(depth::PROPS, figures);
}
