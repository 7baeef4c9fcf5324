//! The level editor. What edits do is in [`crate::editing`].
//!
//! The panels only draw and send messages: a `Command`, or the `Answer` to a question. All that follows
//! from those is in [`logic`], which needs no window.

mod analysis;
mod answers;
mod bot_panel;
mod bot_test;
mod command;
mod cursor;
mod form;
mod ghost_panel;
mod key_sheet;
mod leaving;
mod maze_panel;
mod maze_picture;
mod pack_panel;
mod packing;
mod palette;
mod problems;
mod question_box;
mod questions;
mod replay;
mod replay_bar;
mod requests;
mod saving;
mod settings_panel;
mod shortcuts;
mod side_panel;
mod status_bar;
mod text_pane;
mod top_bar;
mod work;

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;

use super::state::Screen;
use super::workbench::Panels;
#[cfg(test)]
pub(super) use {
    bot_test::BotTest,
    command::Toolbox,
    packing::PackCommand,
    problems::advice,
    questions::{Answer, Questions},
    replay::Replay,
    work::Work,
};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((logic, maze_panel::plugin, text_pane::plugin))
        .init_resource::<key_sheet::KeySheet>()
        .init_resource::<cursor::Cursor>();
    // Each panel takes its room from what those before it have left.
    let panels = (
        key_sheet::show,
        shortcuts::follow,
        cursor::read,
        top_bar::show,
        palette::show,
        side_panel::show,
        status_bar::show,
        maze_panel::show,
        question_box::show,
    );
    let is_open = in_state(Screen::Editor).and_then(resource_exists::<work::Work>);
    app.add_systems(EguiPrimaryContextPass, panels.chain().run_if(is_open).in_set(Panels));
}

fn logic(app: &mut App) {
    app.add_plugins((work::plugin, command::plugin, leaving::plugin, saving::plugin, answers::plugin));
    app.add_plugins((bot_test::plugin, replay::plugin, packing::plugin, analysis::plugin));
}
