//! Clicking or tapping a cell, which in a match sends a ghost there.

use bevy::prelude::*;

use super::{Stage, split};
use crate::app::input::Controllers;
use crate::app::menu::Metrics;
use crate::app::run::Moment;
use crate::app::state::{Frame, Menu, Screen};
use crate::game::CurrentLevel;

/// A finger that has gone further than this, in logical pixels, was swiping.
const SLIP: f32 = 12.0;

pub(super) fn plugin(app: &mut App) {
    let is_a_match = |moment: Option<Res<Moment>>| moment.is_some_and(|moment| moment.setup.goal().is_some());
    app.add_systems(
        PreUpdate,
        point
            .run_if(is_a_match.and_then(in_state(Screen::Playing)).and_then(in_state(Menu::None)))
            .in_set(Frame::Act),
    );
}

fn point(
    mouse: Res<ButtonInput<MouseButton>>,
    fingers: Res<Touches>,
    window: Single<&Window>,
    level: Res<CurrentLevel>,
    moment: Res<Moment>,
    stage: Res<Stage>,
    metrics: Res<Metrics>,
    mut controllers: ResMut<Controllers>,
) {
    let tap = fingers
        .iter_just_released()
        .find(|finger| finger.distance().length() < SLIP)
        .map(|finger| finger.position() * window.scale_factor());
    let click = window.physical_cursor_position().filter(|_| mouse.just_pressed(MouseButton::Left));
    let Some(pixel) = tap.or(click).map(|pixel| pixel.as_ivec2() - stage.region.min) else { return };
    let panes = if stage.is_split {
        split::panes(&stage, *metrics, &moment, level.design.maze.area(), 1.0)
    } else {
        vec![(IRect::from_corners(IVec2::ZERO, stage.region.size()), stage.viewport)]
    };
    if let Some((rect, viewport)) = panes.into_iter().find(|(rect, _)| rect.contains(pixel)) {
        controllers.pointed = Some((viewport.cell_at((pixel - rect.min).as_vec2()), tap.is_some()));
    }
}
