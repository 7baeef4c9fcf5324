//! Drawing the art's list of figures with Bevy sprites. They are entities of their own, so the rules never
//! meet the renderer.

use bevy::prelude::*;

use super::Stage;
use super::effects::Effects;
use super::xray::XRayView;
use crate::app::menu::{SpriteImages, color, linear_alpha};
use crate::app::profile::Profile;
use crate::app::run::{LiveFile, Moment, Pace};
use crate::app::state::Frame;
use crate::art::Figure;
use crate::art::scene::{self, Staging};
use crate::game::CurrentLevel;

/// Idle sprites past this many are despawned.
const SPARE: usize = 96;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, list_figures.pipe(show).in_set(Frame::Finish));
}

/// A sprite's figure in the last frame, and that figure's place in the list.
#[derive(Component, Default, PartialEq)]
struct Showing(Option<(usize, Figure)>);

fn list_figures(
    level: Option<Res<CurrentLevel>>,
    moment: Option<Res<Moment>>,
    live: Option<Res<LiveFile>>,
    stage: Res<Stage>,
    pace: Res<Pace>,
    fixed: Res<Time<Fixed>>,
    profile: Res<Profile>,
    effects: Res<Effects>,
    mut view: ResMut<XRayView>,
) -> Vec<Figure> {
    let Some((level, moment)) = level.zip(moment).filter(|_| stage.is_shown) else { return Vec::new() };
    let seen = stage.viewport.visible(level.design.maze.area());
    let xray = view.is_on().then(|| view.xray.figures(&level, &moment, seen));
    let staging = Staging {
        seen,
        progress: pace.progress(&fixed),
        is_calm: profile.settings.reduced_motion,
        xray: xray.as_deref(),
    };
    let mut figures = scene::figures(&level, &moment, staging);
    figures.extend(live.iter().flat_map(|live| scene::problem_marks(live.errors.cells(), seen)));
    effects.add_figures(moment.clock.ticks, staging, &mut figures);
    figures
}

/// Touches a sprite only if its figure differs, so that what stands still costs nothing.
fn show(
    In(figures): In<Vec<Figure>>,
    stage: Res<Stage>,
    mut pool: Query<(Entity, &mut Showing, &mut Sprite, &mut Transform, &mut Visibility)>,
    mut cache: ResMut<SpriteImages>,
    mut images: ResMut<Assets<Image>>,
    mut commands: Commands,
) {
    let mut dress = |place: usize, figure: Figure| {
        let size = (figure.size * stage.viewport.cell_pixels as f32).round().max(Vec2::ONE);
        let image = figure.sprite.map_or_default(|sprite| cache.get(sprite, size.y as u32, &mut images));
        let tint = color(figure.color).with_alpha(linear_alpha(figure.color, figure.opacity));
        // On whole pixels a sprite is as sharp as it was drawn.
        let centre = (stage.world_at(figure.centre) - size / 2.0).round() + size / 2.0;
        let sprite = Sprite { image, color: tint, custom_size: Some(size), ..default() };
        (sprite, Transform::from_translation(centre.extend(1.0 + place as f32 * 1e-3)))
    };
    let mut wanted = figures.iter().copied().enumerate();
    for (number, (entity, mut showing, mut sprite, mut transform, mut visibility)) in
        pool.iter_mut().enumerate()
    {
        let next = wanted.next();
        if number >= figures.len() + SPARE {
            commands.entity(entity).despawn();
        } else if showing.set_if_neq(Showing(next)) || stage.is_changed() {
            visibility.set_if_neq(if next.is_some() { Visibility::Inherited } else { Visibility::Hidden });
            let Some((dressed, placed)) = next.map(|(place, figure)| dress(place, figure)) else { continue };
            if (&sprite.image, sprite.color, sprite.custom_size)
                != (&dressed.image, dressed.color, dressed.custom_size)
            {
                *sprite = dressed;
            }
            *transform = placed;
        }
    }
    for (place, figure) in wanted {
        commands.spawn((Showing(Some((place, figure))), dress(place, figure)));
    }
}
