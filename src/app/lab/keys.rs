//! Who has the arrow keys in the lab: the maze, the weight's slider, or else the clock.

use bevy::prelude::*;
use bevy_egui::egui::{self, Key, Modifiers};

use super::course::Course;
use super::experiment::Experiment;
use super::lessons::Turn;
use super::picker::Picker;
use crate::app::workbench::{KeyCursor, Root, pressed, take_keys};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Holder {
    Maze,
    Weight,
}

#[derive(Resource, Default)]
pub(super) struct Keys {
    pub(super) cursor: KeyCursor,
    /// Who had the focus in the last frame. Esc has already taken it away by the time that it is seen here.
    pub(super) holder: Option<Holder>,
    holder_now: Option<Holder>,
    /// Who is to be given the focus.
    wanted: Option<Holder>,
}

impl Keys {
    pub(super) fn begin_lesson(&mut self, turn: Turn) {
        self.cursor = KeyCursor::default();
        self.wanted = Some(if matches!(turn, Turn::Weigh { .. }) { Holder::Weight } else { Holder::Maze });
    }

    /// Follows the focus of the control that stands for `holder`.
    pub(super) fn follow(&mut self, holder: Holder, control: &egui::Response) {
        if self.wanted.take_if(|wanted| *wanted == holder).is_some() {
            control.request_focus();
        }
        if control.has_focus() {
            self.holder_now = Some(holder);
        }
    }
}

pub(super) fn read(
    mut root: ResMut<Root>,
    mut keys: ResMut<Keys>,
    mut lab: ResMut<Experiment>,
    course: Option<Res<Course>>,
    picker: Res<Picker>,
) {
    let context = root.ui().ctx();
    keys.holder = keys.holder_now.take().filter(|_| picker.is_closed());
    let walks_back = course.as_ref().is_some_and(|course| course.lesson().turn == Turn::WalkBack);
    let start = keys.cursor.cell.unwrap_or(if walks_back { lab.ends.1 } else { lab.ends.0 });
    if picker.is_closed() && pressed(context, Modifiers::NONE, Key::M) {
        keys.wanted = Some(Holder::Maze);
        keys.cursor.place(lab.grid.area().nearest(start));
    }
    if keys.holder == Some(Holder::Maze) {
        take_keys(context, |key, has_shift| match (key, keys.cursor.shown()) {
            (Key::S | Key::G, Some(cell)) if course.is_none() => {
                lab.remember();
                lab.move_end(key == Key::G, cell);
                lab.rerun();
                true
            }
            // The first Enter only shows where the cursor is.
            (Key::Enter, None) => {
                keys.cursor.place(lab.grid.area().nearest(start));
                true
            }
            _ => keys.cursor.take(key, has_shift, start, lab.grid.area()),
        });
    }
    keys.cursor.settle(context);
}

/// Makes the room of the mazes a control that Tab comes to, and that keeps the arrows once it has the focus.
pub(super) fn make_focusable(ui: &egui::Ui, room: egui::Rect, keys: &mut Keys, start: crate::grid::Cell) {
    let control = ui.interact(room, egui::Id::new("mazes"), egui::Sense::focusable_noninteractive());
    if control.gained_focus() && ui.input(|input| input.key_pressed(Key::Tab)) {
        keys.cursor.place(keys.cursor.cell.unwrap_or(start));
    }
    keys.follow(Holder::Maze, &control);
    let arrows =
        egui::EventFilter { horizontal_arrows: true, vertical_arrows: true, ..egui::EventFilter::default() };
    ui.memory_mut(|memory| memory.set_focus_lock_filter(control.id, arrows));
}
