//! All that is drawn over the tiles in this frame.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::effects::Effects;
use super::xray::XRayView;
use crate::app::profile::Profile;
use crate::app::run::{LiveFile, Moment, Pace};
use crate::art::scene::{self, Staging};
use crate::art::{Figure, Viewport};
use crate::game::CurrentLevel;

#[derive(SystemParam)]
pub(super) struct Scenery<'w> {
    level: Option<Res<'w, CurrentLevel>>,
    moment: Option<Res<'w, Moment>>,
    live: Option<Res<'w, LiveFile>>,
    pace: Res<'w, Pace>,
    fixed: Res<'w, Time<Fixed>>,
    profile: Res<'w, Profile>,
    effects: Res<'w, Effects>,
    view: ResMut<'w, XRayView>,
}

impl Scenery<'_> {
    /// How much of the last tick to show.
    pub(super) fn progress(&self) -> f32 {
        self.pace.progress(&self.fixed)
    }

    /// What `viewport` shows, from the back.
    pub(super) fn figures(&mut self, viewport: Viewport) -> Vec<Figure> {
        let progress = self.progress();
        let (Some(level), Some(moment)) = (&self.level, &self.moment) else { return Vec::new() };
        let seen = viewport.visible(level.design.maze.area());
        let xray = self.view.is_on().then(|| self.view.xray.figures(level, moment, seen));
        let staging =
            Staging { seen, progress, is_calm: self.profile.settings.reduced_motion, xray: xray.as_deref() };
        let mut figures = scene::figures(level, moment, staging);
        figures.extend(self.live.iter().flat_map(|live| scene::problem_marks(live.errors.cells(), seen)));
        self.effects.add_figures(moment.clock.ticks, staging, &mut figures);
        figures
    }
}
