//! What the editor and the lab share: egui in the game's look, and a maze to point at.

mod keys;
mod maze_view;
mod theme;

use std::collections::HashMap;
use std::path::PathBuf;

use bevy::prelude::*;
use bevy_egui::{
    EguiContext, EguiGlobalSettings, EguiPlugin, EguiPostUpdateSet, EguiPreUpdateSet, PrimaryEguiContext,
    egui,
};
use egui_file_dialog::{DialogState, FileDialog};

use super::screens::Screen;
use super::ui::Metrics;
use crate::art::{self, Pixmap, palette};
use crate::content::campaign::{self, BuiltIn};
use crate::format::is_level_file;
use crate::level::Rgb;
use crate::storage::Source;
pub(super) use keys::pressed;
pub(super) use maze_view::{Gesture, Lens, Surface};
pub(super) use theme::cover_scripts_of;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins(EguiPlugin {
        bindless_mode_array_size: None,
        ui_render_order: bevy_egui::UiRenderOrder::BevyUiAboveEgui,
    });
    // Until a tool is opened there is no context, so play pays nothing for egui.
    app.world_mut().resource_mut::<EguiGlobalSettings>().auto_create_primary_context = false;
    app.configure_sets(
        PreUpdate,
        (EguiPreUpdateSet::InitContexts, EguiPreUpdateSet::ProcessInput, EguiPreUpdateSet::BeginPass)
            .run_if(any_with_component::<EguiContext>),
    );
    app.configure_sets(
        PostUpdate,
        (EguiPostUpdateSet::EndPass, EguiPostUpdateSet::ProcessOutput, EguiPostUpdateSet::PostProcessOutput)
            .run_if(any_with_component::<EguiContext>),
    );
    app.add_plugins(keys::plugin);
    let is_open = |screen: Res<State<Screen>>| screen.is_workbench();
    // A context that missed `InitContexts` would lay its first frame out for a 10,000-point screen.
    app.add_systems(
        PreUpdate,
        (add_context, follow_scale).chain().run_if(is_open).before(EguiPreUpdateSet::InitContexts),
    );
}

fn add_context(camera: Single<Entity, (With<Camera>, Without<EguiContext>)>, mut commands: Commands) {
    let mut context = EguiContext::default();
    theme::apply(context.get_mut());
    commands.entity(*camera).insert((context, PrimaryEguiContext));
}

fn follow_scale(metrics: Res<Metrics>, window: Single<&Window>, mut context: Single<&mut EguiContext>) {
    context.get_mut().set_zoom_factor(metrics.scale / window.scale_factor());
}

/// The whole window, to put panels in.
pub(super) fn root(world: &mut World) -> Option<egui::Ui> {
    let context = world.query::<&mut EguiContext>().single_mut(world).ok()?.get_mut().clone();
    let builder =
        egui::UiBuilder::new().layer_id(egui::LayerId::background()).max_rect(context.viewport_rect());
    Some(egui::Ui::new(context, "root".into(), builder))
}

pub(super) const fn ink(Rgb([red, green, blue]): Rgb) -> egui::Color32 {
    egui::Color32::from_rgb(red, green, blue)
}

/// A small title over a group of controls.
pub(super) fn section(ui: &mut egui::Ui, title: &str) {
    ui.add_space(6.0);
    ui.label(egui::RichText::new(title.to_uppercase()).size(11.0).color(ink(palette::MUTED)));
}

pub(super) fn remark(ui: &mut egui::Ui, words: impl Into<String>) {
    ui.label(egui::RichText::new(words).size(12.0).color(ink(palette::MUTED)));
}

/// The button for what people have come to do.
pub(super) fn main_button(words: &str) -> egui::Button<'static> {
    egui::Button::new(egui::RichText::new(words).color(ink(palette::GROUND))).fill(ink(palette::GOLD))
}

/// Shows `dialog`, and tells whether it has ended, by a choice or by Escape.
pub(super) fn has_ended(dialog: &mut FileDialog, context: &egui::Context) -> bool {
    let is_escaped = context.input(|input| input.key_pressed(egui::Key::Escape));
    *dialog.update(context).state() != DialogState::Open || is_escaped
}

/// A menu's worth of buttons for the built-in levels, and the one that was chosen.
pub(super) fn built_in_levels(ui: &mut egui::Ui) -> Option<Source> {
    let title =
        |level: &BuiltIn| level.draft().map_or_else(|_| level.stem().to_owned(), |draft| draft.name());
    campaign::levels()
        .into_iter()
        .filter(|level| ui.button(title(level)).clicked())
        .last()
        .map(Source::BuiltIn)
}

pub(super) fn file_dialog(title: &str, folder: PathBuf) -> FileDialog {
    let dialog = FileDialog::new()
        .title(title)
        .initial_directory(folder)
        .anchor(egui::Align2::CENTER_CENTER, egui::Vec2::ZERO);
    dialog.default_size([720.0, 420.0]).show_search(false).show_devices(false).show_removable_devices(false)
}

/// A dialog that picks a level or map.
pub(super) fn open_dialog(folder: PathBuf) -> FileDialog {
    let filter = egui_file_dialog::Filter::new(|path: &std::path::Path| is_level_file(path));
    let mut dialog = file_dialog("Open a level or map", folder)
        .add_file_filter("Levels and maps", filter)
        .default_file_filter("Levels and maps");
    dialog.pick_file();
    dialog
}

/// A file that was dropped on the window in this frame.
pub(super) fn dropped_file(world: &mut World) -> Option<PathBuf> {
    let mut drops = world.resource_mut::<Messages<FileDragAndDrop>>();
    drops
        .drain()
        .filter_map(|event| {
            if let FileDragAndDrop::DroppedFile { path_buf, .. } = event { Some(path_buf) } else { None }
        })
        .last()
}

fn color_image(pixels: &Pixmap) -> egui::ColorImage {
    egui::ColorImage::from_rgba_premultiplied(
        [pixels.width() as usize, pixels.height() as usize],
        pixels.data(),
    )
}

/// Small pictures for buttons, kept by name and size.
#[derive(Default)]
pub(super) struct Icons(HashMap<(String, u32), egui::TextureHandle>);

impl Icons {
    /// An icon `size` points high. `draw` is given that in pixels.
    pub(super) fn get(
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

    pub(super) fn sprite(&mut self, ui: &egui::Ui, sprite: art::Sprite, size: f32) -> egui::Image<'static> {
        self.get(ui, format!("{sprite:?}"), size, |pixels| sprite.draw(pixels))
    }
}
