//! The maze, on `bevy_ecs_tilemap`. Only the cells near the window are tiles, however large it is.

use bevy::asset::RenderAssetUsages;
use bevy::prelude::*;
use bevy::render::render_resource::{Extent3d, TextureDimension, TextureFormat, TextureUsages};
use bevy_ecs_tilemap::prelude::*;

use super::Stage;
use crate::app::menu::Metrics;
use crate::app::profile::Profile;
use crate::app::run::Moment;
use crate::app::state::Frame;
use crate::art::{Decor, Figure, Pixmap, TileId, TileSet};
use crate::game::tuning::CLEARED_PAUSE;
use crate::game::{CurrentLevel, Dots, Phase};
use crate::grid::{Area, Cell};
use crate::level::{Design, Rgb, Tile};

/// How many cells beyond the window are tiled, so that scrolling seldom has to tile afresh.
const SPARE_CELLS: i32 = 8;

pub(super) fn plugin(app: &mut App) {
    let tiles = app.world().resource::<Assets<Image>>().reserve_handle();
    app.insert_resource(Tiled { tiles, drawn_for: None, area: Area::default() });
    let has_moved = resource_changed::<Stage>
        .or_eager(resource_exists_and_changed::<CurrentLevel>)
        .or_eager(resource_changed::<Metrics>);
    let systems = (
        (draw_tiles, lay_tiles, place).chain().run_if(has_moved),
        clear_eaten.run_if(resource_exists_and_changed::<Dots>),
        ripple,
    );
    app.add_systems(Update, systems.chain().run_if(resource_exists::<CurrentLevel>).in_set(Frame::Present));
}

/// What is tiled at the moment.
#[derive(Resource)]
struct Tiled {
    /// Always the same image, since the tilemap renderer keeps every one that it has ever seen.
    tiles: Handle<Image>,
    drawn_for: Option<(Decor, u32)>,
    area: Area,
}

#[derive(Component)]
struct Crumb(Cell);

#[derive(Component)]
struct Wall(Cell);

pub(super) fn decor_of(design: &Design, metrics: Metrics) -> Decor {
    if metrics.high_contrast { Decor::plain(design.color.mix(Rgb::WHITE, 0.85)) } else { Decor::of(design) }
}

fn draw_tiles(
    level: Res<CurrentLevel>,
    stage: Res<Stage>,
    metrics: Res<Metrics>,
    mut tiled: ResMut<Tiled>,
    mut images: ResMut<Assets<Image>>,
) {
    let decor = decor_of(&level.design, *metrics);
    let side = stage.viewport.cell_pixels;
    if tiled.drawn_for.replace((decor, side)) == Some((decor, side)) {
        return;
    }
    let tiles = TileSet::new(decor, side).tiles;
    let size = Extent3d { width: side, height: side, depth_or_array_layers: tiles.len() as u32 };
    let layers = tiles.iter().flat_map(Pixmap::data).copied().collect();
    let mut image = Image::new(
        size,
        TextureDimension::D2,
        layers,
        TextureFormat::Rgba8UnormSrgb,
        RenderAssetUsages::default(),
    );
    image.texture_descriptor.usage |= TextureUsages::COPY_SRC;
    let _: Result<(), _> = images.insert(&tiled.tiles, image);
}

fn lay_tiles(
    level: Res<CurrentLevel>,
    stage: Res<Stage>,
    dots: Res<Dots>,
    maps: Query<(Entity, &TilemapTileSize)>,
    mut tiled: ResMut<Tiled>,
    mut commands: Commands,
) {
    let (maze, side) = (&level.design.maze, stage.viewport.cell_pixels as f32);
    let whole = TileId::fringed(maze.area());
    let seen = stage.viewport.visible(whole);
    let is_current =
        !level.is_changed() && maps.iter().any(|(_, size)| size.x as u32 == stage.viewport.cell_pixels);
    if is_current && tiled.area.contains(seen.min) && tiled.area.contains(seen.max) {
        return;
    }
    // Tiles are children of their map, or despawning it would leave them behind.
    for (map, _) in &maps {
        commands.entity(map).despawn();
    }
    let grown = |cell: Cell, by: i32| whole.nearest(Cell::new(cell.x + by, cell.y + by));
    let area = Area::between(grown(seen.min, -SPARE_CELLS), grown(seen.max, SPARE_CELLS));
    tiled.area = area;

    let size = TilemapSize::new(area.width() as u32, area.height() as u32);
    let (map, mut storage) = (commands.spawn_empty().id(), TileStorage::empty(size));
    for cell in area.cells() {
        let is_dot = maze.get(cell) == Some(Tile::Dot);
        let Some(TileId(tile)) = TileId::at(maze, cell, is_dot && dots.at(cell).is_some()) else { continue };
        let position = TilePos::new((cell.x - area.min.x) as u32, (area.max.y - cell.y) as u32);
        let mut entity = commands.spawn((
            TileBundle {
                position,
                texture_index: TileTextureIndex(tile),
                tilemap_id: TilemapId(map),
                ..default()
            },
            ChildOf(map),
        ));
        if is_dot {
            entity.insert(Crumb(cell));
        } else if maze.get(cell) == Some(Tile::Wall) {
            entity.insert(Wall(cell));
        }
        storage.set(&position, entity.id());
    }
    commands.entity(map).insert(TilemapBundle {
        size,
        storage,
        texture: TilemapTexture::TextureContainer(tiled.tiles.clone()),
        tile_size: TilemapTileSize::new(side, side),
        grid_size: TilemapGridSize::new(side, side),
        ..default()
    });
}

fn place(
    stage: Res<Stage>,
    tiled: Res<Tiled>,
    map: Single<(&mut Transform, &mut Visibility), With<TileStorage>>,
) {
    let (mut transform, mut visibility) = map.into_inner();
    transform.translation =
        stage.world_at(Figure::point(Cell::new(tiled.area.min.x, tiled.area.max.y))).extend(0.0);
    visibility.set_if_neq(if stage.is_shown && !stage.is_split {
        Visibility::Inherited
    } else {
        Visibility::Hidden
    });
}

fn clear_eaten(
    level: Res<CurrentLevel>,
    dots: Res<Dots>,
    mut crumbs: Query<(&Crumb, &mut TileTextureIndex)>,
) {
    for (&Crumb(cell), mut shown) in &mut crumbs {
        if let Some(TileId(tile)) = TileId::at(&level.design.maze, cell, dots.at(cell).is_some())
            && shown.0 != tile
        {
            shown.0 = tile;
        }
    }
}

/// Sends one ring of light through the walls, outwards from the last crumb.
fn ripple(
    moment: If<Res<Moment>>,
    profile: Res<Profile>,
    tiled: Res<Tiled>,
    mut walls: Query<(&Wall, &mut TileColor)>,
) {
    let (Phase::Cleared(left), false) = (moment.phase, profile.settings.reduced_motion) else { return };
    let player =
        moment.players.iter().find(|player| player.role.is_standing()).unwrap_or(&moment.players[0]).position;
    let radius = (1.0 - left.seconds() / CLEARED_PAUSE.seconds())
        * (tiled.area.width() + tiled.area.height() + 12) as f32
        - 4.0;
    for (wall, mut tint) in &mut walls {
        let off_ring = (Figure::point(wall.0).distance(Figure::point(player.cell())) - radius).abs();
        let light = 1.0 + 3.0 * (1.0 - off_ring / 4.0).max(0.0);
        tint.0 = Color::linear_rgb(light, light, light);
    }
}
