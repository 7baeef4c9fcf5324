//! The keyboard's stand-in for the pointer, on a maze.

use bevy_egui::egui::{self, Key};

use crate::editing::Gesture;
use crate::grid::{Area, Cell, Direction};

const ZOOM_STEP: f32 = 1.4;

#[derive(Default)]
pub(crate) struct KeyCursor {
    pub(crate) cell: Option<Cell>,
    is_shown: bool,
    is_dragging: bool,
    /// What the maze's panel has yet to do.
    pub(crate) gestures: Vec<Gesture>,
    pub(crate) zoom: Option<f32>,
}

impl KeyCursor {
    pub(crate) fn shown(&self) -> Option<Cell> {
        self.cell.filter(|_| self.is_shown)
    }

    /// Takes one key, on a maze that fills `area`, and tells whether it had a use for it.
    pub(crate) fn take(&mut self, key: Key, has_shift: bool, start: Cell, area: Area) -> bool {
        let cell = area.nearest(self.shown().unwrap_or(start));
        let way = [Key::ArrowUp, Key::ArrowRight, Key::ArrowDown, Key::ArrowLeft]
            .iter()
            .position(|&arrow| arrow == key);
        let mut next = cell;
        match (key, way.map(|way| Direction::ALL[way])) {
            (_, Some(way)) if has_shift => {
                next = area.nearest(cell.ahead(way, 1));
                if !std::mem::replace(&mut self.is_dragging, true) {
                    self.gestures.push(Gesture::Press { cell, is_secondary: false });
                }
                self.gestures.push(Gesture::Drag(next));
            }
            (_, Some(way)) => {
                self.let_go();
                next = area.nearest(cell.ahead(way, 1));
            }
            (Key::Enter, _) => {
                self.let_go();
                self.gestures.extend([Gesture::Press { cell, is_secondary: has_shift }, Gesture::Release]);
            }
            (Key::Plus | Key::Equals, _) => *self.zoom.get_or_insert(1.0) *= ZOOM_STEP,
            (Key::Minus, _) => *self.zoom.get_or_insert(1.0) /= ZOOM_STEP,
            _ => return false,
        }
        self.zoom.get_or_insert(1.0);
        self.place(next);
        true
    }

    /// Ends a drag once Shift is up, and hides when the pointer moves.
    pub(crate) fn settle(&mut self, context: &egui::Context) {
        let (has_shift, has_moved) =
            context.input(|input| (input.modifiers.shift, input.pointer.delta() != egui::Vec2::ZERO));
        if !has_shift {
            self.let_go();
        }
        self.is_shown &= !has_moved || self.is_dragging;
    }

    /// Shows it at `cell`.
    pub(crate) const fn place(&mut self, cell: Cell) {
        self.cell = Some(cell);
        self.is_shown = true;
    }

    pub(crate) fn let_go(&mut self) {
        self.gestures.extend(std::mem::take(&mut self.is_dragging).then_some(Gesture::Release));
    }
}
