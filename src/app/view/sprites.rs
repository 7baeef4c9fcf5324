//! Drawing the art's list of figures, so that the rules never meet the renderer.
//!
//! The list goes straight to Bevy's sprite batcher. A `Sprite` entity for each figure would need a material for each
//! size and opacity, which in play halves the frame rate and makes memory grow without end.

use std::any::TypeId;

use bevy::camera::visibility::{NoFrustumCulling, VisibilityClass};
use bevy::prelude::*;
use bevy::render::sync_world::SyncToRenderWorld;
use bevy::render::{Extract, RenderApp};
use bevy::sprite_render::{ExtractedSprite, ExtractedSpriteKind, ExtractedSprites, extract_text2d_sprite};

use super::Stage;
use super::scenery::Scenery;
use crate::app::menu::{SpriteImages, color, linear_alpha};
use crate::app::state::Frame;
use crate::art::Figure;

pub(super) fn plugin(app: &mut App) {
    // The batcher draws only what belongs to an entity that the camera counts among its sprites.
    let class = VisibilityClass([TypeId::of::<Sprite>()].into());
    app.world_mut().spawn((
        Quads::default(),
        Transform::default(),
        Visibility::Visible,
        class,
        NoFrustumCulling,
        SyncToRenderWorld::default(),
    ));
    app.add_systems(Update, list_figures.pipe(place).in_set(Frame::Finish));
    if let Some(render) = app.get_sub_app_mut(RenderApp) {
        // That system empties the batcher's list.
        render.add_systems(ExtractSchedule, extract.after(extract_text2d_sprite));
    }
}

/// The figures of this frame, from the back.
#[derive(Component, Default)]
pub(crate) struct Quads(pub(crate) Vec<Quad>);

/// A figure in the world's units.
pub(crate) struct Quad {
    pub(crate) image: Handle<Image>,
    tint: Color,
    centre: Vec2,
    size: Vec2,
}

fn list_figures(stage: Res<Stage>, mut scenery: Scenery) -> Vec<Figure> {
    if stage.is_shown && !stage.is_split { scenery.figures(stage.viewport) } else { Vec::new() }
}

fn place(
    In(figures): In<Vec<Figure>>,
    stage: Res<Stage>,
    mut quads: Single<&mut Quads>,
    mut cache: ResMut<SpriteImages>,
    mut images: ResMut<Assets<Image>>,
) {
    let quad = |figure: Figure| {
        let size = (figure.size * stage.viewport.cell_pixels as f32).round().max(Vec2::ONE);
        Quad {
            image: figure.sprite.map_or_default(|sprite| cache.get(sprite, size.y as u32, &mut images)),
            tint: color(figure.color).with_alpha(linear_alpha(figure.color, figure.opacity)),
            // On whole pixels a sprite is as sharp as it was drawn.
            centre: (stage.world_at(figure.centre) - size / 2.0).round() + size / 2.0,
            size,
        }
    };
    quads.0 = figures.into_iter().map(quad).collect();
}

/// Each quad needs an entity in the render world, and those are `kept` from frame to frame.
fn extract(
    lists: Extract<Query<(Entity, &Quads)>>,
    mut batcher: ResMut<ExtractedSprites>,
    mut kept: Local<Vec<Entity>>,
    mut commands: Commands,
) {
    let Ok((main_entity, Quads(quads))) = lists.single() else { return };
    let count = quads.len().max(kept.len());
    kept.resize_with(count, || commands.spawn_empty().id());
    let sprite = |(depth, (quad, &render_entity)): (usize, (&Quad, &Entity))| ExtractedSprite {
        main_entity,
        render_entity,
        transform: GlobalTransform::from_translation(quad.centre.extend(1.0 + depth as f32 * 1e-3)),
        color: quad.tint.into(),
        image_handle_id: quad.image.id(),
        flip_y: false,
        kind: ExtractedSpriteKind::Single { custom_size: quad.size },
    };
    batcher.sprites.extend(quads.iter().zip(kept.iter()).enumerate().map(sprite));
}
