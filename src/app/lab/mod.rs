//! The search lab's panels and pointer handling. The steps come from [`crate::pathing::Trace`].

mod agent;
mod captions;
mod course;
mod experiment;
mod explanation;
mod files;
mod history;
mod keys;
mod lesson_panel;
mod lessons;
mod options;
mod panes;
mod picker;
mod saved;
mod story;
mod top_bar;
mod transport;

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;

use super::input::pressed;
use super::platform::IN_BROWSER;
use super::state::{Frame, Menu, OpenLab, Screen, go};
use super::workbench::Panels;
use crate::storage::Action;

pub(super) use course::Course;
pub(super) use experiment::Experiment;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<picker::Picker>().init_resource::<panes::View>().init_resource::<keys::Keys>();
    app.add_message::<files::FileCommand>().add_observer(open);
    let leave = |mut commands: Commands| go(&mut commands, Screen::Title, Menu::Title);
    app.add_systems(
        Update,
        leave.run_if(in_state(Screen::Lab).and_then(pressed(Action::Back))).in_set(Frame::React),
    );
    let is_free = || not(resource_exists::<Course>);
    if !IN_BROWSER {
        app.add_systems(
            Update,
            agent::ask.run_if(in_state(Screen::Lab).and_then(is_free())).in_set(Frame::React),
        );
    }
    // Each panel takes its room from what those before it have left.
    let panels = (
        keys::read,
        top_bar::show,
        files::follow,
        transport::show,
        lesson_panel::show,
        options::show.run_if(is_free()),
        explanation::show,
        panes::show,
    );
    app.add_systems(EguiPrimaryContextPass, panels.chain().run_if(in_state(Screen::Lab)).in_set(Panels));
}

/// The experiment outlives the screen, so a drawn map is still there on return.
fn open(
    request: On<OpenLab>,
    earlier: Option<Res<Experiment>>,
    mut keys: ResMut<keys::Keys>,
    mut commands: Commands,
) {
    let mut lab = earlier.map_or_default(|earlier| earlier.clone());
    if let Some(draft) = &request.0.map {
        files::open(&mut lab, draft, &mut commands);
        lab.history = default();
    }
    if let Some(searcher) = &request.0.agent {
        lab.searches.truncate(experiment::MOST_PANES - 1);
        lab.rerun();
        lab.replay();
        commands.insert_resource(agent::LabAgent::new(searcher.clone()));
    }
    if let Some(index) = request.0.lesson {
        let course = Course::begin(index, &mut lab);
        keys.begin_lesson(course.lesson().turn);
        commands.insert_resource(course);
    }
    commands.insert_resource(lab);
    go(&mut commands, Screen::Lab, Menu::None);
}
