//! Turning each actor's position, heading and mode into a sprite frame, and showing the props.

use bevy::prelude::*;

use super::figures::{Figures, Projector, Showing, Slot};
use super::tilemap::Tiled;
use super::{Stage, XRayView, depth};
use crate::app::Frame;
use crate::app::play::{Pace, Trouble};
use crate::app::profile::Profile;
use crate::art::look::{self, ACTOR_SIZE};
use crate::art::{self, Figure, scene};
use crate::game::{
    Bonus, Clock, Controls, CurrentLevel, Dots, Fright, Ghost, Heading, Mode, Motion, Phase, Position, Route,
};
use crate::level::{Level, Ticks};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (recast.run_if(resource_changed::<CurrentLevel>), animate_actors, show_props)
            .chain()
            .in_set(Frame::Present),
    );
}

/// The sprite of an actor. It is an entity of its own, so the rules never meet the renderer.
#[derive(Component)]
#[require(Showing)]
struct Depicts(Entity);

fn recast(
    actors: Query<Entity, With<Position>>,
    sprites: Query<Entity, With<Depicts>>,
    mut commands: Commands,
) {
    for sprite in &sprites {
        commands.entity(sprite).despawn();
    }
    commands.spawn_batch(actors.iter().map(Depicts).collect::<Vec<_>>());
}

fn animate_actors(
    (level, phase, clock, fright): (Res<CurrentLevel>, Res<Phase>, Res<Clock>, Res<Fright>),
    (pace, fixed): (Res<Pace>, Res<Time<Fixed>>),
    actors: Query<(&Position, &Motion, &Heading, Option<&Controls>, Option<(&Ghost, &Mode)>)>,
    mut sprites: Query<(&Depicts, Slot)>,
    mut projector: Projector,
) {
    for (actor, slot) in &mut sprites {
        let Ok((&position, &motion, &Heading(heading), controls, ghost)) = actors.get(actor.0) else {
            continue;
        };
        let (frame, depth) = match ghost {
            Some((ghost, &mode)) => (
                look::ghost(&ghost.spec, mode, heading, *fright, *phase, clock.ticks),
                depth::GHOSTS - ghost.index as f32 * 1e-4,
            ),
            None => (
                look::player(
                    heading,
                    controls.is_some_and(|controls| controls.is_moving),
                    *phase,
                    clock.played,
                ),
                depth::PLAYER,
            ),
        };
        let point = look::place(position, motion, pace.progress(&fixed));
        projector.show(frame.map(|frame| (actor_figure(&level, frame, point), depth)), slot);
    }
}

/// An actor fades out as it leaves by a tunnel, and in again on the other side.
fn actor_figure(level: &Level, frame: art::Sprite, point: Vec2) -> Figure {
    let outside = (-point).max(point - Figure::point(level.design.maze.area().max)).max_element();
    Figure::of(frame, point, ACTOR_SIZE).faded((1.0 - outside * 1.4).clamp(0.0, 1.0))
}

fn show_props(
    (level, phase, clock, dots, bonus): (Res<CurrentLevel>, Res<Phase>, Res<Clock>, Res<Dots>, Res<Bonus>),
    (tiled, stage, xray, trouble, profile): (
        Res<Tiled>,
        Res<Stage>,
        Res<XRayView>,
        Res<Trouble>,
        Res<Profile>,
    ),
    ghosts: Query<(&Ghost, &Mode, &Route)>,
    mut figures: ResMut<Figures>,
) {
    let now = if profile.settings.reduced_motion { Ticks::ZERO } else { clock.ticks };
    let pellets =
        tiled.pellets.iter().filter(|&&cell| dots.at(cell).is_some()).map(|&cell| look::pellet(cell, now));
    let flags = ghosts
        .iter()
        .filter(|_| !xray.is_on())
        .filter_map(|(ghost, &mode, route)| look::route_end(ghost.index, &ghost.spec, mode, route, *phase));
    let marks = scene::problem_marks(&trouble.0, stage.viewport.visible(level.design.maze.area()));
    figures.add(
        depth::PROPS + 0.9,
        pellets.chain(look::bonus(*bonus, level.rules.bonus_points)).chain(flags).chain(marks),
    );
}
