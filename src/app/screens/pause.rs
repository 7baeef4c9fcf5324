//! The pause menu. It stands beside the maze, so that the X-ray or a reloaded level can be studied at leisure.

use bevy::prelude::*;

use super::shared;
use crate::app::input::{Actions, Attention};
use crate::app::menu::Metrics;
use crate::app::menu::prelude::*;
use crate::app::run::{Moment, Session};
use crate::app::state::{Frame, Menu, QuitRun, RestartLevel, Screen};
use crate::app::view::{Beside, SIDE_WIDTH};
use crate::storage::Action;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(PreUpdate, pause_or_resume.run_if(in_state(Screen::Playing)).in_set(Frame::Act));
    app.add_systems(OnEnter(Menu::Pause), spawn_pause_menu);
}

fn pause_or_resume(
    actions: Res<Actions>,
    attention: Res<Attention>,
    session: If<Res<Session>>,
    menu: Res<State<Menu>>,
    mut next: ResMut<NextState<Menu>>,
) {
    let is_asked = actions.was_pressed(Action::Pause);
    match **menu {
        _ if !matches!(*next, NextState::Unchanged) => {}
        Menu::None if is_asked || (attention.was_lost && session.has_person()) => next.set(Menu::Pause),
        Menu::Pause if is_asked => next.set(Menu::None),
        _ => {}
    }
}

fn spawn_pause_menu(
    session: If<Res<Session>>,
    moment: If<Res<Moment>>,
    metrics: Res<Metrics>,
    mut commands: Commands,
) {
    let list = Children::spawn((
        one(heading("Paused")),
        all(session
            .setup
            .goal()
            .is_none()
            .then(|| centred(&format!("Score {}", moment.tally().score), 16.0, MUTED))),
        one(button("Resume", open(Menu::None))),
        one(button(
            if session.setup.goal().is_some() { "Restart match" } else { "Restart level" },
            ask(RestartLevel),
        )),
        // A phone on its side has no room for them.
        all(shared::offers(&session).filter(|_| !metrics.is_short())),
        one(button("Settings", open(Menu::Settings))),
        one(button("How to play", open(Menu::Help))),
        one(leave_button(&session)),
        one(menu_keys()),
    ));
    let frame = Node {
        width: px(SIDE_WIDTH - 20.0),
        margin: UiRect::horizontal(px(12)),
        padding: UiRect::all(px(14)),
        ..column(7.0)
    };
    let beside = (Beside, children![(card(frame, RAISED), list)]);
    commands.spawn((page(Menu::Pause), on_back(open(Menu::None)), children![beside]));
}

pub(super) fn leave_button(session: &Session) -> impl Bundle + use<> {
    button(if session.is_from_editor { "Back to editor" } else { "Quit to title" }, ask(QuitRun))
}

/// The menu that Settings and How to play are opened from on this screen.
pub(super) fn home_of(screen: Screen) -> Menu {
    if screen == Screen::Playing { Menu::Pause } else { Menu::Title }
}
