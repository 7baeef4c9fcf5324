//! The keyboard's stand-in for the pointer. It has the keys while no control in a panel has the focus.

use bevy::prelude::*;
use bevy_egui::egui::{self, Key};

use super::command::Toolbox;
use super::questions::Questions;
use super::replay::{Replay, Watch};
use super::work::Work;
use crate::app::workbench::Root;
use crate::editing::{Gesture, Tool};
use crate::grid::{Area, Cell, Direction};

const ZOOM_STEP: f32 = 1.4;
/// How many ticks an arrow key moves a replay.
const REPLAY_STEP: f32 = 3.0;

/// The cell under the pointer, or under the keyboard's cursor.
#[derive(Resource, Default)]
pub(super) struct Hovered(pub(super) Option<Cell>);

#[derive(Resource, Default)]
pub(super) struct Cursor {
    cell: Option<Cell>,
    /// It hides when the pointer moves.
    is_shown: bool,
    is_dragging: bool,
    /// Esc has already taken the focus away by the time that it is seen here.
    was_in_panel: bool,
    /// What the maze panel has yet to do.
    pub(super) gestures: Vec<Gesture>,
    pub(super) zoom: Option<f32>,
}

impl Cursor {
    pub(super) fn shown(&self) -> Option<Cell> {
        self.cell.filter(|_| self.is_shown)
    }

    /// Takes one key, on a maze that fills `area`, and tells whether it had a use for it.
    fn take(&mut self, key: Key, has_shift: bool, start: Cell, area: Area) -> bool {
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
        self.cell = Some(next);
        self.is_shown = true;
        true
    }

    fn let_go(&mut self) {
        self.gestures.extend(std::mem::take(&mut self.is_dragging).then_some(Gesture::Release));
    }
}

pub(super) fn read(
    mut root: ResMut<Root>,
    mut cursor: ResMut<Cursor>,
    mut tools: ResMut<Toolbox>,
    mut replay: Option<ResMut<Replay>>,
    work: Res<Work>,
    hovered: Res<Hovered>,
    questions: Res<Questions>,
    mut commands: Commands,
) {
    let context = root.ui().ctx();
    let is_in_panel =
        context.memory(|memory| memory.focused().is_some()) || egui::Popup::is_any_open(context);
    let was_in_panel = std::mem::replace(&mut cursor.was_in_panel, is_in_panel);
    let area = work.design.maze.area();
    let start = hovered.0.or(cursor.cell).or(work.design.player()).unwrap_or(area.min);
    let mut take = |key: Key, has_shift: bool| match (key, &mut replay) {
        (Key::Escape, replay) if !was_in_panel => {
            cursor.let_go();
            match replay {
                Some(_) => commands.remove_resource::<Replay>(),
                None => tools.tool = Tool::Brush,
            }
            true
        }
        (Key::Space | Key::ArrowLeft | Key::ArrowRight | Key::Enter, Some(replay)) => {
            match key {
                Key::Space => replay.play_or_pause(),
                Key::Enter => commands.trigger(Watch(replay.catch.cell)),
                _ => replay.step_by(if key == Key::ArrowLeft { -REPLAY_STEP } else { REPLAY_STEP }),
            }
            true
        }
        _ => cursor.take(key, has_shift, start, area),
    };
    if !is_in_panel && questions.is_empty() {
        context.input_mut(|input| {
            input.events.retain(|event| match *event {
                egui::Event::Key { key, pressed: true, modifiers, .. }
                    if !modifiers.command && !modifiers.alt =>
                {
                    !take(key, modifiers.shift)
                }
                _ => true,
            });
        });
    }
    let (has_shift, has_moved) =
        context.input(|input| (input.modifiers.shift, input.pointer.delta() != egui::Vec2::ZERO));
    if !has_shift {
        cursor.let_go();
    }
    cursor.is_shown &= !has_moved || cursor.is_dragging;
}
