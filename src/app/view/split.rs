//! A pane for each player, on a maze too large to show whole. They are drawn on the CPU as one picture, at a cost
//! that follows its pixels, since one tilemap cannot be in several places.

use bevy::asset::RenderAssetUsages;
use bevy::prelude::*;
use bevy::render::render_resource::{Extent3d, TextureDimension, TextureFormat};

use super::Stage;
use super::scenery::Scenery;
use super::stage::CELL_SIZES;
use super::tilemap::decor_of;
use crate::app::menu::Metrics;
use crate::app::run::Moment;
use crate::app::state::Frame;
use crate::art::{Painter, Viewport, party, scene};
use crate::game::CurrentLevel;
use crate::grid::Area;

pub(super) fn plugin(app: &mut App) {
    let is_split = |stage: Res<Stage>| stage.is_split && stage.is_shown;
    let clear =
        |picture: Single<Entity, With<Panes>>, mut commands: Commands| commands.entity(*picture).despawn();
    app.add_systems(Update, (draw.run_if(is_split), clear.run_if(not(is_split))).in_set(Frame::Finish));
}

#[derive(Component)]
struct Panes;

/// Each pane's part of the stage's region, and its view.
pub(super) fn panes(
    stage: &Stage,
    metrics: Metrics,
    moment: &Moment,
    maze: Area,
    progress: f32,
) -> Vec<(IRect, Viewport)> {
    party::panes(
        moment,
        maze,
        stage.region.size().as_uvec2(),
        ((CELL_SIZES.0 * metrics.scale) as u32).max(1),
        progress,
    )
}

fn draw(
    level: If<Res<CurrentLevel>>,
    moment: If<Res<Moment>>,
    stage: Res<Stage>,
    metrics: Res<Metrics>,
    shown: Option<Single<(&ImageNode, &mut Node), With<Panes>>>,
    mut scenery: Scenery,
    mut painter: Local<Painter>,
    mut images: ResMut<Assets<Image>>,
    mut commands: Commands,
) {
    let (maze, size) = (&level.design.maze, stage.region.size().as_uvec2());
    let panes = panes(&stage, *metrics, &moment, maze.area(), scenery.progress());
    let pixels = scene::split(&mut painter, size, &panes, |canvas| {
        canvas.tiles(maze, decor_of(&level.design, *metrics), |cell| moment.dots.at(cell).is_some());
        canvas.figures(scenery.figures(canvas.viewport));
    });
    let extent = Extent3d { width: pixels.width(), height: pixels.height(), depth_or_array_layers: 1 };
    let image = Image::new(
        extent,
        TextureDimension::D2,
        pixels.take(),
        TextureFormat::Rgba8UnormSrgb,
        RenderAssetUsages::default(),
    );
    let [corner, size] =
        [stage.region.min, stage.region.size()].map(|pixels| pixels.as_vec2() / metrics.scale);
    let node = Node {
        position_type: PositionType::Absolute,
        left: px(corner.x),
        top: px(corner.y),
        width: px(size.x),
        height: px(size.y),
        ..default()
    };
    if let Some((picture, mut place)) = shown.map(Single::into_inner) {
        _ = images.insert(&picture.image, image);
        place.set_if_neq(node);
    } else {
        commands.spawn((Panes, ImageNode::new(images.add(image)), node, GlobalZIndex(0)));
    }
}
