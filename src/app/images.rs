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
    Image::new(
        size,
        TextureDimension::D2,
        straight_rgba(pixels),
        TextureFormat::Rgba8UnormSrgb,
        RenderAssetUsages::default(),
    )
}

/// tiny-skia multiplies colours by their alpha; Bevy and winit expect them plain.
pub(super) fn straight_rgba(pixels: &Pixmap) -> Vec<u8> {
    pixels.clone().take_demultiplied()
}

pub(super) const fn color(Rgb([red, green, blue]): Rgb) -> Color {
    Color::srgb_u8(red, green, blue)
}
