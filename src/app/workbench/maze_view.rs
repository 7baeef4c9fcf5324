//! A maze inside egui: zooming, panning, the pointer's strokes, and the picture itself.

use bevy::math::{UVec2, Vec2};
use bevy_egui::egui::{self, PointerButton, Pos2, Rect};

use super::icons::color_image;
use crate::art::{Canvas, Figure, Painter, Viewport};
use crate::editing::Gesture;
use crate::grid::{Area, Cell};

const LARGEST_CELL: u32 = 160;
/// How much of the maze always stays in view, in pixels.
const KEPT_IN_VIEW: i32 = 40;

/// What part of the maze is being looked at.
#[derive(Default)]
pub(crate) struct MazeView {
    /// With none, the whole maze fits.
    chosen: Option<Viewport>,
    /// The button that began a stroke, the place where it did, and the cell that it is in.
    stroke: Option<(PointerButton, Rect, Cell)>,
    /// A finger's press, held back until it is known not to be the first of a pinch.
    held_back: Option<Gesture>,
    /// Turns of the wheel that have not yet added up to a whole pixel a cell.
    unspent_zoom: f32,
}

impl MazeView {
    pub(crate) const fn fit(&mut self) {
        self.chosen = None;
    }

    pub(crate) fn viewport(&self, ui: &egui::Ui, rect: Rect, maze: Area) -> Viewport {
        let size = pixels(ui, rect, rect.max).as_uvec2().max(UVec2::splat(16));
        let whole = Viewport::fitting(maze, size - 12);
        let viewport =
            Viewport { size, ..self.chosen.unwrap_or(Viewport { origin: whole.origin + 6, ..whole }) };
        viewport.zoomed(viewport.cell_pixels.min(LARGEST_CELL), size.as_vec2() / 2.0)
    }

    pub(crate) fn hovered(&self, ui: &egui::Ui, rect: Rect, maze: Area) -> Option<Cell> {
        let at = ui.ctx().pointer_latest_pos().filter(|_| ui.rect_contains_pointer(rect))?;
        Some(self.viewport(ui, rect, maze).cell_at(pixels(ui, rect, at))).filter(|&cell| maze.contains(cell))
    }

    /// Zooms and pans, and returns the frame's gestures. They come from the raw events, so that
    /// neither a quick click nor any point of a fast drag is lost.
    pub(crate) fn follow(
        &mut self,
        ui: &egui::Ui,
        rect: Rect,
        maze: Area,
        pans_with_space: bool,
    ) -> Vec<Gesture> {
        let mut viewport = self.viewport(ui, rect, maze);
        let (input, before) = (ui.input(Clone::clone), viewport);
        let is_panning = input.pointer.middle_down()
            || (pans_with_space && input.key_down(egui::Key::Space) && self.stroke.is_none());
        let pinch = input.multi_touch().filter(|pinch| rect.contains(pinch.start_pos));
        let pointer = input.pointer.latest_pos().filter(|_| ui.rect_contains_pointer(rect));
        if let Some(at) = pinch.map(|pinch| pinch.center_pos).or(pointer) {
            self.unspent_zoom += input.smooth_scroll_delta.y / 200.0 + input.zoom_delta().ln();
            let wanted = (viewport.cell_pixels as f32 * self.unspent_zoom.exp())
                .round()
                .clamp(1.0, LARGEST_CELL as f32) as u32;
            self.unspent_zoom =
                if wanted == viewport.cell_pixels { self.unspent_zoom.clamp(-0.5, 0.5) } else { 0.0 };
            viewport = viewport.zoomed(wanted, pixels(ui, rect, at));
            let dragged = (is_panning && input.pointer.any_down()).then(|| input.pointer.delta());
            if let Some(shift) = pinch.map(|pinch| pinch.translation_delta).or(dragged) {
                viewport.origin += pixels(ui, rect, rect.min + shift).as_ivec2();
            }
        }
        if viewport != before {
            let extent = (maze.max.x + 1, maze.max.y + 1).into();
            let extent = bevy::math::IVec2::splat(viewport.cell_pixels as i32).saturating_mul(extent);
            viewport.origin =
                viewport.origin.min(viewport.size.as_ivec2() - KEPT_IN_VIEW).max(KEPT_IN_VIEW - extent);
            self.chosen = Some(viewport);
        }

        let gestures = self.strokes(ui, &input, rect, viewport, is_panning);
        self.without_pinches(gestures, &input)
    }

    fn strokes(
        &mut self,
        ui: &egui::Ui,
        input: &egui::InputState,
        rect: Rect,
        viewport: Viewport,
        is_panning: bool,
    ) -> Vec<Gesture> {
        let cell_at = |at| viewport.cell_at(pixels(ui, rect, at));
        let is_free = |at| {
            rect.contains(at)
                && ui.ctx().layer_id_at(at).is_none_or(|layer| layer == ui.layer_id())
                && !egui::Popup::is_any_open(ui.ctx())
        };
        let mut gestures = Vec::new();
        for event in &input.events {
            match (event, &mut self.stroke) {
                (&egui::Event::PointerButton { pos, button, pressed: true, .. }, None)
                    if is_free(pos) && !is_panning && button != PointerButton::Middle =>
                {
                    self.stroke = Some((button, rect, cell_at(pos)));
                    gestures.push(Gesture::Press {
                        cell: cell_at(pos),
                        is_secondary: button == PointerButton::Secondary,
                    });
                }
                (&egui::Event::PointerMoved(at), Some((_, home, cell)))
                    if *home == rect && *cell != cell_at(at) =>
                {
                    *cell = cell_at(at);
                    gestures.push(Gesture::Drag(*cell));
                }
                (egui::Event::PointerButton { button, pressed: false, .. }, Some((held, home, _)))
                    if button == held && *home == rect =>
                {
                    self.stroke = None;
                    gestures.push(Gesture::Release);
                }
                _ => {}
            }
        }
        // The release may have gone to another window, or the stroke's pane may have moved.
        if self
            .stroke
            .take_if(|(button, ..)| !input.pointer.button_down(*button) && !input.pointer.any_released())
            .is_some()
        {
            gestures.push(Gesture::Release);
        }
        gestures
    }

    /// A second finger ends the first one's stroke, which leaves no mark unless it had moved.
    fn without_pinches(&mut self, mut gestures: Vec<Gesture>, input: &egui::InputState) -> Vec<Gesture> {
        if input.multi_touch().is_some() {
            let is_unseen =
                self.held_back.take().is_some() || matches!(gestures[..], [Gesture::Press { .. }, ..]);
            let had_stroke = self.stroke.take().is_some() || !gestures.is_empty();
            return (had_stroke && !is_unseen).then_some(Gesture::Release).into_iter().collect();
        }
        if input.any_touches() && matches!(gestures[..], [Gesture::Press { .. }]) {
            self.held_back = gestures.pop();
        } else if !gestures.is_empty() {
            gestures.splice(..0, self.held_back.take());
        }
        gestures
    }

    /// Zooms by `factor` round `cell`, and pans if that is then out of view.
    pub(crate) fn zoom_to(&mut self, ui: &egui::Ui, rect: Rect, maze: Area, cell: Cell, factor: f32) {
        let before = self.viewport(ui, rect, maze);
        let wanted = before.cell_pixels as f32 * factor;
        let wanted =
            if factor > 1.0 { wanted.ceil() } else { wanted.floor() }.clamp(1.0, LARGEST_CELL as f32);
        let mut viewport = before.zoomed(wanted as u32, before.pixel_at(Figure::point(cell)));
        let (at, margin) = (viewport.pixel_at(Figure::point(cell)), Vec2::splat(wanted / 2.0));
        viewport.origin += (at.min(viewport.size.as_vec2() - margin).max(margin) - at).as_ivec2();
        if viewport != before {
            self.chosen = Some(viewport);
        }
    }

    /// Brings `cell` to the middle, if the view is zoomed.
    pub(crate) fn look_at(&mut self, cell: Cell) {
        if let Some(viewport) = &mut self.chosen {
            viewport.origin +=
                (viewport.size.as_vec2() / 2.0 - viewport.pixel_at(Figure::point(cell))).as_ivec2();
        }
    }
}

fn pixels(ui: &egui::Ui, rect: Rect, at: Pos2) -> Vec2 {
    (Vec2::new(at.x - rect.min.x, at.y - rect.min.y) * ui.pixels_per_point()).round()
}

/// A picture made by the art, and made again only when it has changed.
#[derive(Default)]
pub(crate) struct Surface {
    painter: Painter,
    drawn: Option<(Viewport, egui::TextureHandle)>,
}

impl Surface {
    pub(crate) fn show(
        &mut self,
        ui: &egui::Ui,
        rect: Rect,
        viewport: Viewport,
        is_stale: bool,
        draw: impl FnOnce(&mut Canvas<'_>),
    ) {
        if is_stale || self.drawn.as_ref().is_none_or(|(drawn, _)| *drawn != viewport) {
            let mut canvas = self.painter.canvas(viewport);
            draw(&mut canvas);
            let (image, sharp) = (color_image(&canvas.pixels), egui::TextureOptions::NEAREST);
            match &mut self.drawn {
                Some((drawn, texture)) => {
                    *drawn = viewport;
                    texture.set(image, sharp);
                }
                None => self.drawn = Some((viewport, ui.ctx().load_texture("maze", image, sharp))),
            }
        }
        if let Some((_, texture)) = &self.drawn {
            let whole = Rect::from_min_max(Pos2::ZERO, Pos2::new(1.0, 1.0));
            ui.painter().image(
                texture.id(),
                Self::on_screen(ui, rect, Vec2::ZERO, viewport.size.as_vec2()),
                whole,
                egui::Color32::WHITE,
            );
        }
    }

    /// Outlines `area` over the picture, which is cheaper than making the picture again.
    pub(crate) fn outline(ui: &egui::Ui, rect: Rect, viewport: Viewport, area: Area, color: egui::Color32) {
        let (min, max) = (
            viewport.pixel_at(Figure::point(area.min) - 0.5),
            viewport.pixel_at(Figure::point(area.max) + 0.5),
        );
        ui.painter_at(rect).rect_stroke(
            Self::on_screen(ui, rect, min, max),
            2.0,
            (1.5, color),
            egui::StrokeKind::Outside,
        );
    }

    fn on_screen(ui: &egui::Ui, rect: Rect, min: Vec2, max: Vec2) -> Rect {
        let scale = ui.pixels_per_point();
        let point = |pixel: Vec2| ((rect.min * scale).round() + egui::vec2(pixel.x, pixel.y)) / scale;
        Rect::from_min_max(point(min), point(max))
    }
}
