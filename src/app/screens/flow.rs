//! Which screen and which menu follow from what becomes of a run.

use bevy::prelude::*;

use super::card::next_stranger;
use crate::app::input::Attention;
use crate::app::profile::Profile;
use crate::app::run::{RunNews, Session};
use crate::app::state::{Menu, PlaySound, Run, Screen, Sound, go};
use crate::game::CurrentLevel;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(follow_run);
}

fn follow_run(
    news: On<RunNews>,
    session: Option<Res<Session>>,
    level: Option<Res<CurrentLevel>>,
    profile: Res<Profile>,
    attention: Res<Attention>,
    menu: Res<State<Menu>>,
    mut commands: Commands,
) {
    let Some((session, level)) = session.zip(level) else { return go_home(*news, &mut commands) };
    let (screen, menu) = match (*news, &session.run) {
        (RunNews::Left { .. }, _) => return go_home(*news, &mut commands),
        (_, Run::Backdrop) => return,
        (_, Run::Interlude(..)) => (Screen::Interlude, Menu::Interlude),
        (RunNews::LevelBegan, _)
            if session.is_guided && !session.run.is_shared() && next_stranger(&level, &profile).is_some() =>
        {
            (Screen::Playing, Menu::Card)
        }
        (RunNews::LevelBegan, _) => {
            commands.trigger(PlaySound(Sound::Ready));
            (Screen::Playing, Menu::None)
        }
        (RunNews::LevelReloaded, _)
            if matches!(**menu, Menu::None | Menu::Settings | Menu::Controls | Menu::Help) =>
        {
            return;
        }
        // Whoever is still in their text editor is not ready to be chased.
        (RunNews::LevelReloaded, _) if attention.is_here() || !session.has_person() => {
            (Screen::Playing, Menu::None)
        }
        (RunNews::LevelReloaded, _) => (Screen::Playing, Menu::Pause),
        (RunNews::LevelCleared, _) => (Screen::Playing, Menu::Cleared),
        (RunNews::MatchOver, _) => (Screen::Playing, Menu::MatchOver),
        (RunNews::GameOver, _) => {
            commands.trigger(PlaySound(Sound::GameOver));
            (Screen::Playing, Menu::GameOver)
        }
        (RunNews::Completed, Run::Pack(pack, _)) if pack.campaign().is_some() => {
            (Screen::Ending, Menu::Ending)
        }
        (RunNews::Completed, _) => (Screen::Playing, Menu::GameOver),
    };
    go(&mut commands, screen, menu);
}

fn go_home(news: RunNews, commands: &mut Commands) {
    match news {
        RunNews::Left { to_editor: true } => go(commands, Screen::Editor, Menu::None),
        _ => go(commands, Screen::Title, Menu::Title),
    }
}
