//! Showing the art's figures with Bevy sprites.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::Stage;
use crate::app::Frame;
use crate::app::images::{SpriteImages, color, linear_alpha};
use crate::art::Figure;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Figures>();
    app.add_systems(Update, show.in_set(Frame::Finish));
}

/// The figures asked for in this frame, each with its depth.
#[derive(Resource, Default)]
pub(super) struct Figures(Vec<(Figure, f32)>);

impl Figures {
    /// Shows `figures` for this frame, each in front of the last.
    pub(super) fn add(&mut self, depth: f32, figures: impl IntoIterator<Item = Figure>) {
        self.0.extend(
            figures.into_iter().enumerate().map(|(place, figure)| (figure, depth + place as f32 * 1e-5)),
        );
    }
}

/// A sprite entity, and the figure that it showed last.
#[derive(Component, Default)]
#[require(Sprite, Visibility::Hidden)]
pub(super) struct Showing(Option<(Figure, f32)>);

pub(super) type Slot<'a> = (&'a mut Showing, &'a mut Sprite, &'a mut Transform, &'a mut Visibility);

/// Makes sprite entities show figures.
#[derive(SystemParam)]
pub(super) struct Projector<'w> {
    pub(super) stage: Res<'w, Stage>,
    cache: ResMut<'w, SpriteImages>,
    images: ResMut<'w, Assets<Image>>,
}

impl Projector<'_> {
    /// Touches the entity only if the figure differs, so that what stands still costs nothing.
    pub(super) fn show(
        &mut self,
        figure: Option<(Figure, f32)>,
        slot: (Mut<'_, Showing>, Mut<'_, Sprite>, Mut<'_, Transform>, Mut<'_, Visibility>),
    ) {
        let (mut showing, mut sprite, mut transform, mut visibility) = slot;
        let figure = figure.filter(|_| self.stage.is_shown);
        if showing.0 == figure && !self.stage.is_changed() {
            return;
        }
        showing.0 = figure;
        visibility.set_if_neq(if figure.is_some() { Visibility::Inherited } else { Visibility::Hidden });
        let Some((figure, depth)) = figure else { return };
        let size = (figure.size * self.stage.viewport.cell_pixels as f32).round().max(Vec2::ONE);
        let image = figure
            .sprite
            .map(|sprite| self.cache.get(sprite, size.y as u32, &mut self.images))
            .unwrap_or_default();
        let tint = color(figure.color).with_alpha(linear_alpha(figure.color, figure.opacity));
        if (&sprite.image, sprite.color, sprite.custom_size) != (&image, tint, Some(size)) {
            (sprite.image, sprite.color, sprite.custom_size) = (image, tint, Some(size));
        }
        // On whole pixels a sprite is as sharp as it was drawn.
        transform.translation =
            ((self.stage.world_at(figure.centre) - size / 2.0).round() + size / 2.0).extend(depth);
    }
}

/// Marks the sprites that take turns at showing [`Figures`].
#[derive(Component)]
struct Pooled;

fn show(
    mut figures: ResMut<Figures>,
    mut projector: Projector,
    mut pool: Query<(Entity, Slot), With<Pooled>>,
    mut commands: Commands,
) {
    /// Idle sprites past this many are despawned.
    const SPARE: usize = 48;
    let (wanted, pooled) = (figures.0.len(), pool.iter().len());
    for (place, (entity, slot)) in pool.iter_mut().enumerate() {
        if place >= wanted + 2 * SPARE {
            commands.entity(entity).despawn();
        } else {
            projector.show(figures.0.get(place).copied(), slot);
        }
    }
    if wanted + SPARE / 4 > pooled {
        commands.spawn_batch((pooled..wanted + SPARE).map(|_| (Pooled, Showing::default())));
    }
    figures.0.clear();
}
