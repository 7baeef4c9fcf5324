//! The level editor. What edits do is in [`crate::editing`].
//!
//! The panels only draw and send messages: a `Command`, or the `Answer` to a question. All that follows
//! from those is in [`logic`], which needs no window.

mod analysis;
mod answers;
mod bot_test;
mod command;
mod form;
mod ghost_panel;
mod leaving;
mod maze_panel;
mod palette;
mod problems;
mod question_box;
mod questions;
mod requests;
mod saving;
mod settings_panel;
mod shortcuts;
mod status_bar;
mod top_bar;
mod work;

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;

use super::state::Screen;
use super::workbench::Panels;
#[cfg(test)]
pub(super) use {
    command::Toolbox,
    problems::advice,
    questions::{Answer, Questions},
    work::Work,
};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((logic, maze_panel::plugin));
    // Each panel takes its room from what those before it have left.
    let panels = (
        shortcuts::follow,
        top_bar::show,
        palette::show,
        settings_panel::show,
        status_bar::show,
        maze_panel::show,
        question_box::show,
    );
    let is_open = in_state(Screen::Editor).and_then(resource_exists::<work::Work>);
    app.add_systems(EguiPrimaryContextPass, panels.chain().run_if(is_open).in_set(Panels));
}

fn logic(app: &mut App) {
    app.add_plugins((work::plugin, command::plugin, leaving::plugin, saving::plugin, answers::plugin));
    app.add_plugins((bot_test::plugin, analysis::plugin));
}
