//! The art's pixels as egui textures.

use std::collections::HashMap;

use bevy::prelude::*;
use bevy_egui::egui;

use crate::art::{self, Pixmap};

pub(super) fn color_image(pixels: &Pixmap) -> egui::ColorImage {
    egui::ColorImage::from_rgba_premultiplied(
        [pixels.width() as usize, pixels.height() as usize],
        pixels.data(),
    )
}

/// Small pictures for buttons, kept by name and size.
#[derive(Resource, Default)]
pub(crate) struct Icons(HashMap<(String, u32), egui::TextureHandle>);

impl Icons {
    /// An icon `size` points high. `draw` is given that in pixels.
    pub(crate) fn get(
        &mut self,
        ui: &egui::Ui,
        name: String,
        size: f32,
        draw: impl FnOnce(u32) -> Pixmap,
    ) -> egui::Image<'static> {
        // Dragging through a colour picker asks for a new icon in every frame.
        if self.0.len() > 200 {
            self.0.clear();
        }
        let pixels = (size * ui.pixels_per_point()).round() as u32;
        let texture = self
            .0
            .entry((name, pixels))
            .or_insert_with(|| ui.ctx().load_texture("icon", color_image(&draw(pixels)), default()));
        egui::Image::new((texture.id(), egui::Vec2::splat(size)))
    }

    pub(crate) fn sprite(&mut self, ui: &egui::Ui, sprite: art::Sprite, size: f32) -> egui::Image<'static> {
        self.get(ui, format!("{sprite:?}"), size, |pixels| sprite.draw(pixels))
    }
}
