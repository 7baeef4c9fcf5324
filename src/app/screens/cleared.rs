//! The page after a cleared level, with its stars.

use bevy::prelude::*;

use super::pause::leave_button;
use crate::app::menu::prelude::*;
use crate::app::profile::Profile;
use crate::app::run::{Moment, Session, stars_earned};
use crate::app::state::{Menu, NextLevel, RestartLevel, Run, StartRun};
use crate::art::Sprite;
use crate::game::CurrentLevel;
use crate::storage::{Library, Source};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Menu::Cleared), spawn_cleared_menu);
}

fn spawn_cleared_menu(
    session: If<Res<Session>>,
    moment: If<Res<Moment>>,
    level: If<Res<CurrentLevel>>,
    profile: Res<Profile>,
    mut commands: Commands,
) {
    let goals = ["Cleared".to_owned(), "No life lost".to_owned(), format!("Under {}", level.rules.par)];
    let stars = stars_earned(&level, &moment).each().into_iter().zip(goals).map(|(earned, goal)| {
        let parts = children![
            icon(Sprite::Star { earned }, 84.0),
            line(&goal, 16, 15.0, if earned { GOLD } else { MUTED })
        ];
        (Node { width: px(120), margin: UiRect::vertical(px(8)), ..stack(0.0) }, parts)
    });
    let is_trial = matches!(session.run, Run::Trial(_));
    let neighbour =
        if let Run::Single(source) = &session.run { Library(&profile.store).after(source) } else { None };
    let onward = match &session.run {
        Run::Single(_) if neighbour.is_some() => "Stop here",
        Run::Single(_) => "Continue",
        Run::Pack(pack, index) if index + 1 == pack.levels.len() => "Continue",
        _ => "Next level",
    };
    let offer = |next: Source| {
        let label = format!("Next: {}", next.draft().map_or_else(|_| next.file_name(), |draft| draft.name()));
        button(&label, ask(StartRun { run: Run::Single(next), seed: None, ..session.again() }))
    };
    let content = Children::spawn((
        one(heading("Not a crumb left!")),
        one(centred(&level.name, 18.0, CREAM)),
        one((flow(14.0), Children::spawn(all(stars)))),
        one(centred(
            &format!("Time {}  ·  Score {}", moment.clock.played, moment.tally().score),
            21.0,
            CREAM,
        )),
        one(gap(6.0)),
        all(neighbour.map(offer)),
        all(is_trial.then(|| leave_button(&session))),
        all((!is_trial).then(|| button(onward, ask(NextLevel)))),
        one(button("Play it again", ask(RestartLevel))),
    ));
    commands.spawn((dialog(Menu::Cleared, 480.0, content), on_back(open(Menu::GameOver))));
}
