//! The search lab's panels and pointer handling. The steps come from [`crate::pathing::Trace`].

mod experiment;
mod explanation;
mod options;
mod panes;
mod picker;
mod top_bar;
mod transport;

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;

use super::input::pressed;
use super::state::{Frame, Menu, OpenLab, Screen, go};
use super::workbench::Panels;
use crate::storage::Action;
pub(super) use experiment::Experiment;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<picker::Picker>().init_resource::<panes::View>().add_observer(open);
    let leave = |mut commands: Commands| go(&mut commands, Screen::Title, Menu::Title);
    app.add_systems(
        Update,
        leave.run_if(in_state(Screen::Lab).and_then(pressed(Action::Back))).in_set(Frame::React),
    );
    // Each panel takes its room from what those before it have left.
    let panels = (top_bar::show, transport::show, options::show, explanation::show, panes::show);
    app.add_systems(EguiPrimaryContextPass, panels.chain().run_if(in_state(Screen::Lab)).in_set(Panels));
}

/// The experiment outlives the screen, so a drawn map is still there on return.
fn open(request: On<OpenLab>, mut commands: Commands) {
    match &request.0 {
        Some(draft) => commands.insert_resource(Experiment::on(draft.design_between_ends(), draft.ends())),
        None => commands.init_resource::<Experiment>(),
    }
    go(&mut commands, Screen::Lab, Menu::None);
}
