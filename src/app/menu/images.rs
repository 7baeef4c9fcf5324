//! The art's pixels as Bevy images, and as widgets.

use std::collections::HashMap;

use bevy::asset::RenderAssetUsages;
use bevy::prelude::*;
use bevy::render::render_resource::{Extent3d, TextureDimension, TextureFormat};

use super::Metrics;
use crate::app::state::Frame;
use crate::art::{self, Pixmap};
use crate::level::Rgb;

/// Resizing the window asks for ever new sizes, so past this many the cache starts afresh.
const MOST_IMAGES: usize = 1000;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<SpriteImages>().add_systems(Update, draw_icons.in_set(Frame::Finish));
}

/// Each sprite at each height in physical pixels that it has been needed at.
#[derive(Resource, Default)]
pub(crate) struct SpriteImages(HashMap<(art::Sprite, u32), Handle<Image>>);

impl SpriteImages {
    pub(crate) fn get(
        &mut self,
        sprite: art::Sprite,
        height: u32,
        images: &mut Assets<Image>,
    ) -> Handle<Image> {
        if self.0.len() > MOST_IMAGES {
            self.0.clear();
        }
        self.0.entry((sprite, height)).or_insert_with(|| images.add(image(&sprite.draw(height)))).clone()
    }
}

#[derive(Component)]
struct Icon {
    sprite: art::Sprite,
    height: f32,
}

pub(crate) fn icon(sprite: art::Sprite, height: f32) -> impl Bundle {
    (Icon { sprite, height }, picture(default(), Vec2::splat(height)))
}

pub(crate) fn picture(image: Handle<Image>, size: Vec2) -> impl Bundle {
    (ImageNode::new(image), Node { width: px(size.x), height: px(size.y), flex_shrink: 0.0, ..default() })
}

pub(crate) fn stars(stars: [bool; 3], size: f32) -> impl Bundle {
    let icons = stars.map(|earned| icon(art::Sprite::Star { earned }, size));
    (Node { column_gap: px(size / 10.0), ..default() }, Children::spawn(SpawnIter(icons.into_iter())))
}

fn draw_icons(
    metrics: Res<Metrics>,
    mut icons: Query<(Ref<Icon>, &mut ImageNode, &mut Node)>,
    mut cache: ResMut<SpriteImages>,
    mut images: ResMut<Assets<Image>>,
) {
    for (icon, mut shown, mut node) in
        icons.iter_mut().filter(|(icon, ..)| icon.is_added() || metrics.is_changed())
    {
        shown.image = cache.get(icon.sprite, (icon.height * metrics.scale).round() as u32, &mut images);
        let size = images.get(&shown.image).map_or(Vec2::ONE, Image::size_f32);
        node.width = px(icon.height * size.x / size.y);
    }
}

pub(crate) fn image(pixels: &Pixmap) -> Image {
    let size = Extent3d { width: pixels.width(), height: pixels.height(), depth_or_array_layers: 1 };
    // tiny-skia multiplies colours by their alpha, and Bevy expects them plain.
    let mut data = pixels.clone().take_demultiplied();
    for pixel in data.as_chunks_mut::<4>().0.iter_mut().filter(|pixel| (1..255).contains(&pixel[3])) {
        let alpha = linear_alpha(Rgb([pixel[0], pixel[1], pixel[2]]), f32::from(pixel[3]) / 255.0);
        pixel[3] = (alpha * 255.0).round() as u8;
    }
    Image::new(size, TextureDimension::D2, data, TextureFormat::Rgba8UnormSrgb, RenderAssetUsages::default())
}

/// The art is made for blending sRGB values, and the GPU blends light, which favours whichever of
/// two layers is brighter. This is the alpha that makes `ink` look as it was meant to.
pub(crate) fn linear_alpha(Rgb(ink): Rgb, alpha: f32) -> f32 {
    if ink.iter().any(|&channel| channel > 96) { alpha.powf(1.7) } else { 1.0 - (1.0 - alpha).powi(2) }
}

pub(crate) const fn color(Rgb([red, green, blue]): Rgb) -> Color {
    Color::srgb_u8(red, green, blue)
}
