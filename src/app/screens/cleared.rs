//! The page after a cleared level, with its stars.

use bevy::prelude::*;

use super::pause::leave_button;
use crate::app::menu::prelude::*;
use crate::app::run::{Moment, Session, stars_earned};
use crate::app::state::{Menu, NextLevel, RestartLevel, Run};
use crate::art::Sprite;
use crate::game::CurrentLevel;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Menu::Cleared), spawn_cleared_menu);
}

fn spawn_cleared_menu(
    session: If<Res<Session>>,
    moment: If<Res<Moment>>,
    level: If<Res<CurrentLevel>>,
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
    let onward = if matches!(session.run, Run::Single(_)) { "Continue" } else { "Next level" };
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
        all(is_trial.then(|| leave_button(&session))),
        all((!is_trial).then(|| button(onward, ask(NextLevel)))),
        one(button("Play it again", ask(RestartLevel))),
    ));
    commands.spawn((dialog(Menu::Cleared, 480.0, content), on_back(open(Menu::GameOver))));
}
