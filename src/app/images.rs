//! The art's pixels as Bevy images.

use std::collections::HashMap;

use bevy::asset::RenderAssetUsages;
use bevy::prelude::*;
use bevy::render::render_resource::{Extent3d, TextureDimension, TextureFormat};

use crate::art::{self, Pixmap};
use crate::level::Rgb;

/// Resizing the window asks for ever new sizes, so past this many the cache starts afresh.
const MOST_IMAGES: usize = 1000;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<SpriteImages>();
}

/// Each sprite at each height in physical pixels that it has been needed at.
#[derive(Resource, Default)]
pub(super) struct SpriteImages(HashMap<(art::Sprite, u32), Handle<Image>>);

impl SpriteImages {
    pub(super) fn get(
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

pub(super) fn image(pixels: &Pixmap) -> Image {
    let size = Extent3d { width: pixels.width(), height: pixels.height(), depth_or_array_layers: 1 };
    let mut data = straight_rgba(pixels);
    for pixel in data.chunks_exact_mut(4).filter(|pixel| (1..255).contains(&pixel[3])) {
        pixel[3] = (linear_alpha(Rgb([pixel[0], pixel[1], pixel[2]]), f32::from(pixel[3]) / 255.0) * 255.0)
            .round() as u8;
    }
    Image::new(size, TextureDimension::D2, data, TextureFormat::Rgba8UnormSrgb, RenderAssetUsages::default())
}

/// tiny-skia multiplies colours by their alpha; Bevy and winit expect them plain.
pub(super) fn straight_rgba(pixels: &Pixmap) -> Vec<u8> {
    pixels.clone().take_demultiplied()
}

/// The art is made for blending sRGB values, and the GPU blends light, which favours whichever of
/// two layers is brighter. This is the alpha that makes `ink` look as it was meant to.
pub(super) fn linear_alpha(Rgb(ink): Rgb, alpha: f32) -> f32 {
    if ink.iter().any(|&channel| channel > 96) { alpha.powf(1.7) } else { 1.0 - (1.0 - alpha).powi(2) }
}

pub(super) const fn color(Rgb([red, green, blue]): Rgb) -> Color {
    Color::srgb_u8(red, green, blue)
}
