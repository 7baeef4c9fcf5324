//! Where in the window the maze goes. One world unit is one physical pixel.

use bevy::camera::ScalingMode;
use bevy::core_pipeline::tonemapping::{DebandDither, Tonemapping};
use bevy::prelude::*;
use bevy::ui::picking_backend::UiPickingCamera;

use crate::app::menu::{Metrics, color};
use crate::app::run::{Moment, Pace};
use crate::app::state::{Frame, Screen};
use crate::art::{Viewport, look, palette};
use crate::game::CurrentLevel;
use crate::grid::Area;

/// The least room for the HUD on each side of the maze, or above and below it.
pub(crate) const SIDE_WIDTH: f32 = 250.0;
const BAR_HEIGHTS: (f32, f32) = (70.0, 130.0);
/// What the bar above the maze needs besides, for a second line in a slim window and for the keys on screen.
const SECOND_LINE: f32 = 46.0;
const TOUCH_KEYS: f32 = 60.0;
/// The menu's share of the title screen.
const TITLE_WIDTH: f32 = 470.0;
/// The same in a tall window: the logo above the maze, and the buttons below.
const TITLE_BARS: (f32, f32) = (160.0, 330.0);
const MARGIN: f32 = 6.0;
/// With cells smaller than this the maze scrolls, and it never has larger ones than the second.
pub(super) const CELL_SIZES: (f32, f32) = (11.0, 64.0);

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(ClearColor(color(palette::GROUND))).init_resource::<Stage>();
    // The art is smoothed as it is drawn, so full-screen passes would add only cost.
    app.world_mut().spawn((Camera2d, Msaa::Off, Tonemapping::None, DebandDither::Disabled, UiPickingCamera));
    app.add_systems(
        Update,
        (arrange, stand_beside, aim_camera.run_if(resource_changed::<Metrics>))
            .chain()
            .in_set(Frame::Arrange),
    );
}

#[derive(Resource, Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Stage {
    /// The maze's part of the window, in physical pixels.
    pub(crate) region: IRect,
    pub(crate) viewport: Viewport,
    /// Whether the HUD goes above and below the maze, and not beside it.
    pub(crate) is_narrow: bool,
    pub(super) is_shown: bool,
    /// Whether each of several players has a pane, since the maze is too large to show whole.
    pub(crate) is_split: bool,
}

/// A panel that fills the room left of the maze or, in a narrow window, lies over all of it.
#[derive(Component)]
#[require(Node)]
pub(crate) struct Beside;

impl Stage {
    pub(crate) fn new(metrics: Metrics, screen: Screen, maze: Area, focus: Vec2) -> Self {
        let size = metrics.size();
        let is_narrow = size.x - 2.0 * SIDE_WIDTH < size.y - BAR_HEIGHTS.0 - BAR_HEIGHTS.1;
        let top_bar = BAR_HEIGHTS.0
            + if metrics.is_slim() { SECOND_LINE } else { 0.0 }
            + if metrics.is_touched { TOUCH_KEYS } else { 0.0 };
        let (before, after) = match screen {
            Screen::Title if metrics.is_tall() => {
                (Vec2::new(0.0, TITLE_BARS.0), Vec2::new(0.0, TITLE_BARS.1))
            }
            Screen::Title if is_narrow => (Vec2::ZERO, Vec2::ZERO),
            Screen::Title => (Vec2::new(TITLE_WIDTH, 14.0), Vec2::splat(14.0)),
            Screen::Interlude => (Vec2::new(40.0, 160.0), Vec2::new(40.0, 110.0)),
            _ if is_narrow => (Vec2::new(0.0, top_bar), Vec2::new(0.0, BAR_HEIGHTS.1)),
            _ => (Vec2::new(SIDE_WIDTH, 0.0), Vec2::new(SIDE_WIDTH, 0.0)),
        };
        let pixels = |point: Vec2| (point * metrics.scale).round().as_ivec2();
        let room = IRect::from_corners(pixels(before + MARGIN), pixels(size - after - MARGIN));
        let (cells, [smallest, largest]) = (
            IVec2::new(maze.width(), maze.height()),
            [CELL_SIZES.0, CELL_SIZES.1].map(|size| (size * metrics.scale) as i32),
        );
        let viewport = Viewport::following(
            maze,
            room.size().min(cells * largest).as_uvec2(),
            smallest.max(1) as u32,
            focus,
        );

        // Whatever room the maze does not fill is the HUD's.
        let used = viewport.size.as_ivec2().min(cells * viewport.cell_pixels as i32);
        let (corner, spare) = (room.min + (room.size() - used) / 2, (viewport.size.as_ivec2() - used) / 2);
        let viewport = Viewport { size: used.as_uvec2(), origin: viewport.origin - spare, ..viewport };
        Self {
            region: IRect::from_corners(corner, corner + used),
            viewport,
            is_narrow,
            is_shown: true,
            is_split: false,
        }
    }

    /// The world position of `point`, which is in cells. The world's y points up, the maze's down.
    pub(crate) fn world_at(&self, point: Vec2) -> Vec2 {
        (self.region.min.as_vec2() + self.viewport.pixel_at(point)) * Vec2::new(1.0, -1.0)
    }

    /// Whether some of the maze lies outside its region.
    pub(super) fn scrolls(&self, maze: Area) -> bool {
        (IVec2::new(maze.width(), maze.height()) * self.viewport.cell_pixels as i32)
            .cmpgt(self.region.size())
            .any()
    }
}

fn arrange(
    level: Option<Res<CurrentLevel>>,
    moment: Option<Res<Moment>>,
    metrics: Res<Metrics>,
    screen: Res<State<Screen>>,
    pace: Res<Pace>,
    fixed: Res<Time<Fixed>>,
    mut stage: ResMut<Stage>,
) {
    let player = moment.as_ref().map(|moment| &moment.players[0]);
    let focus = player.map(|player| look::place(player.position, player.motion, pace.progress(&fixed)));
    let maze = level.map_or_default(|level| level.design.maze.area());
    let is_shown = focus.is_some() && matches!(**screen, Screen::Title | Screen::Playing | Screen::Interlude);
    let placed = Stage::new(*metrics, **screen, maze, focus.unwrap_or_default());
    let is_split = moment.is_some_and(|moment| moment.players.len() > 1) && placed.scrolls(maze);
    // The tiles are hidden then, and need not follow anyone.
    let viewport =
        if is_split { Viewport { origin: IVec2::ZERO, ..placed.viewport } } else { placed.viewport };
    stage.set_if_neq(Stage { viewport, is_shown, is_split, ..placed });
}

fn stand_beside(
    stage: Res<Stage>,
    metrics: Res<Metrics>,
    panel: Single<(&mut Node, &mut BackgroundColor), With<Beside>>,
) {
    let (mut node, mut background) = panel.into_inner();
    let width = if stage.is_narrow { percent(100) } else { px(stage.region.min.x as f32 / metrics.scale) };
    let justify_content = if stage.is_narrow { JustifyContent::Center } else { JustifyContent::End };
    node.set_if_neq(Node {
        width,
        height: percent(100),
        justify_content,
        align_items: AlignItems::Center,
        ..default()
    });
    background.set_if_neq(BackgroundColor(color(palette::GROUND).with_alpha(if stage.is_narrow {
        0.96
    } else {
        1.0
    })));
}

fn aim_camera(metrics: Res<Metrics>, mut projection: Single<&mut Projection>) {
    let scaling_mode = ScalingMode::Fixed { width: metrics.window.x as f32, height: metrics.window.y as f32 };
    **projection = Projection::Orthographic(OrthographicProjection {
        scaling_mode,
        viewport_origin: Vec2::Y,
        ..OrthographicProjection::default_2d()
    });
}
