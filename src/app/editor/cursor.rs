//! The keyboard's stand-in for the pointer. It has the keys while no control in a panel has the focus.

use bevy::prelude::*;
use bevy_egui::egui::{self, Key};

use super::command::Toolbox;
use super::questions::Questions;
use super::replay::{Replay, Watch};
use super::work::Work;
use crate::app::workbench::{KeyCursor, Root, take_keys};
use crate::editing::Tool;
use crate::grid::Cell;

/// How many ticks an arrow key moves a replay.
const REPLAY_STEP: f32 = 3.0;

/// The cell under the pointer, or under the keyboard's cursor.
#[derive(Resource, Default)]
pub(super) struct Hovered(pub(super) Option<Cell>);

#[derive(Resource, Default, Deref, DerefMut)]
pub(super) struct Cursor {
    #[deref]
    keys: KeyCursor,
    /// Esc has already taken the focus away by the time that it is seen here.
    was_in_panel: bool,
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
    let take = |key: Key, has_shift: bool| match (key, &mut replay) {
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
        take_keys(context, take);
    }
    cursor.settle(context);
}
