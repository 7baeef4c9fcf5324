//! The lab's one maze or four, and drawing on them.

use bevy_egui::egui::{self, Rect};

use super::Lab;
use crate::app::workbench::{Gesture, Surface, ink};
use crate::art::{SearchPicture, palette};
use crate::editing::Edit;
use crate::grid::{Area, Cell};
use crate::level::{Rgb, Tile};

const CAPTION_HEIGHT: f32 = 44.0;

/// What the pointer has hold of.
#[derive(Clone, Copy)]
pub(super) enum Grip {
    End { is_goal: bool },
    Brush(Tile, Cell),
}

impl Lab {
    pub(super) fn panes(&mut self, ui: &mut egui::Ui) {
        let (whole, across) = (ui.available_rect_before_wrap(), if self.experiment.compares { 2 } else { 1 });
        let size = (whole.size() / across as f32).floor();
        let pane = |place: usize| {
            Rect::from_min_size(
                whole.min + size * egui::vec2((place % across) as f32, (place / across) as f32),
                size,
            )
        };
        let mazes: Vec<Rect> = (0..across * across)
            .map(|place| pane(place).with_min_y(pane(place).min.y + CAPTION_HEIGHT))
            .collect();
        let area = self.experiment.design.maze.area();

        let takes_pointer = self.dialog.is_none();
        let gestures: Vec<Gesture> = mazes
            .iter()
            .filter(|_| takes_pointer)
            .flat_map(|&rect| self.lens.follow(ui, rect, area, false))
            .collect();
        let cell_pixels = self.lens.viewport(ui, mazes[0], area).cell_pixels;
        if gestures.into_iter().filter(|&gesture| self.follow(gesture, cell_pixels)).count() > 0 {
            self.experiment.rerun();
            self.experiment.is_playing = true;
        }

        let now = Some((self.experiment.revision, self.experiment.progress(), self.labels));
        let is_stale = std::mem::replace(&mut self.shown, now) != now;
        for ((picture, surface), &rect) in
            self.experiment.pictures(self.labels).iter().zip(&mut self.surfaces).zip(&mazes)
        {
            let viewport = self.lens.viewport(ui, rect, area);
            surface.show(ui, rect, viewport, is_stale, |canvas| picture.draw(canvas));
            let hovered = self.lens.hovered(ui, rect, area);
            if let Some(cell) = hovered {
                Surface::outline(ui, rect, viewport, Area::between(cell, cell), ink(palette::CREAM));
            }

            let (figures, color) = figures(picture, self.experiment.shortest);
            let title = picture.trace.method().algorithm.name().to_owned();
            let pointer = hovered.map(|cell| format!("Pointer at {cell}")).unwrap_or_default();
            let corner = rect.left_top() + egui::vec2(10.0, -28.0);
            ui.painter().text(
                corner,
                egui::Align2::LEFT_CENTER,
                pointer,
                egui::FontId::proportional(12.0),
                ink(palette::MUTED),
            );
            for (words, size, rise, color) in
                [(title, 16.0, 28.0, palette::GOLD), (figures, 13.0, 9.0, color)]
            {
                let at = rect.center_top() - egui::vec2(0.0, rise);
                ui.painter().text(
                    at,
                    egui::Align2::CENTER_CENTER,
                    words,
                    egui::FontId::proportional(size),
                    ink(color),
                );
            }
        }
    }

    /// Tells whether the maze or an end may have changed.
    fn follow(&mut self, gesture: Gesture, cell_pixels: u32) -> bool {
        let lab = &mut self.experiment;
        let cell = match gesture {
            Gesture::Release => {
                self.grip = None;
                return false;
            }
            Gesture::Drag(cell) => cell,
            Gesture::Press { cell, is_secondary } => {
                let Some(tile) = lab.design.maze.get(cell) else { return false };
                // On a large map an end is drawn larger than its cell, and can be caught by all of that.
                let is_at = |end: Cell| cell.distance_squared(end) <= i64::from(6 / cell_pixels).pow(2);
                self.grip = Some(match (is_at(lab.ends.0), is_at(lab.ends.1)) {
                    (false, false) => Grip::Brush(
                        if is_secondary || tile == Tile::Wall { Tile::Floor } else { Tile::Wall },
                        cell,
                    ),
                    (_, is_goal) => Grip::End { is_goal },
                });
                cell
            }
        };
        match &mut self.grip {
            Some(Grip::End { is_goal }) => lab.move_end(*is_goal, cell),
            Some(Grip::Brush(tile, last)) => {
                lab.edit(&Edit::Line(std::mem::replace(last, cell), cell, *tile));
            }
            None => {}
        }
        self.grip.is_some()
    }
}

/// A search's counts so far, and the colour of its verdict.
fn figures(picture: &SearchPicture<'_>, shortest: Option<usize>) -> (String, Rgb) {
    let trace = picture.trace;
    let counts = format!("{} expanded  ·  frontier up to {}", trace.expanded(), trace.largest_frontier());
    match trace.outcome() {
        _ if picture.progress < trace.step_count() => {
            (format!("{} expanded so far", picture.progress), palette::MUTED)
        }
        Ok(path) if Some(path.len()) == shortest => {
            (format!("{counts}  ·  length {}, the shortest", path.len()), palette::GOOD)
        }
        Ok(path) => (format!("{counts}  ·  length {}, not the shortest", path.len()), palette::CREAM),
        Err(reason) => (format!("{counts}  ·  no route: {reason}"), palette::ERROR),
    }
}
