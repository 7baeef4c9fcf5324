//! The settings. Each takes effect, and is saved, as it is changed.

use bevy::prelude::*;

use super::pause::home_of;
use crate::app::menu::prelude::*;
use crate::app::platform::{IN_BROWSER, has_full_screen};
use crate::app::profile::Profile;
use crate::app::state::{Menu, Screen};
use crate::storage::{Lives, Settings};

const WINDOW_SIZES: [(u32, u32); 7] =
    [(960, 600), (1280, 720), (1366, 768), (1600, 900), (1920, 1080), (2560, 1440), (720, 960)];
const LIVES: [Lives; 4] = [Lives::Three, Lives::Five, Lives::Nine, Lives::Endless];

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Menu::Settings), spawn_settings_menu);
    app.add_systems(Update, refresh(Menu::Settings).run_if(resource_changed::<Profile>));
}

#[derive(Clone, Copy)]
enum Setting {
    Percent(fn(&mut Settings) -> &mut u32),
    Switch(fn(&mut Settings) -> &mut bool),
    /// A switch that only some platforms have.
    SwitchIf(fn() -> bool, fn(&mut Settings) -> &mut bool),
    WindowSize,
    Lives,
}

/// Each setting with its name and its note.
const ROWS: [(&str, Setting, &str); 11] = {
    use Setting::{Percent, Switch, SwitchIf};
    [
        ("Music", Percent(|all| &mut all.music), ""),
        ("Effects", Percent(|all| &mut all.effects), ""),
        ("Mute", Switch(|all| &mut all.mute), ""),
        ("Full screen", SwitchIf(has_full_screen, |all| &mut all.full_screen), ""),
        ("Window size", Setting::WindowSize, "You can also drag the window to any size"),
        (
            "Vsync",
            SwitchIf(|| !IN_BROWSER, |all| &mut all.vsync),
            "Off answers a little sooner, but may tear",
        ),
        ("Interface scale", Percent(|all| &mut all.interface_scale), "The size of menus and the HUD"),
        ("Game speed", Percent(|all| &mut all.game_speed), "Under 100%, scores are marked as assisted"),
        ("Lives", Setting::Lives, "From the next game. Over three, scores are marked as assisted"),
        ("High contrast", Switch(|all| &mut all.high_contrast), "White walls and white text"),
        ("Reduced motion", Switch(|all| &mut all.reduced_motion), "No particles, ripples, waves or fades"),
    ]
};

impl Setting {
    fn is_offered(self) -> bool {
        match self {
            Self::SwitchIf(is_offered, _) => is_offered(),
            Self::WindowSize => !IN_BROWSER,
            _ => true,
        }
    }

    fn shown(self, mut settings: Settings) -> String {
        match self {
            Self::Percent(field) => format!("{}%", field(&mut settings)),
            Self::Switch(field) | Self::SwitchIf(_, field) => {
                if *field(&mut settings) { "On" } else { "Off" }.to_owned()
            }
            Self::WindowSize => format!("{} × {}", settings.window_size.0, settings.window_size.1),
            Self::Lives => format!("{:?}", settings.lives),
        }
    }

    fn stepped(self, mut settings: Settings, step: &Step) -> Settings {
        match self {
            Self::Percent(field) => {
                *field(&mut settings) = field(&mut settings).saturating_add_signed(step.by * 10);
            }
            Self::Switch(field) | Self::SwitchIf(_, field) => *field(&mut settings) ^= true,
            Self::WindowSize => settings.window_size = step.among(&WINDOW_SIZES, settings.window_size),
            Self::Lives => settings.lives = step.among(&LIVES, settings.lives),
        }
        settings.clamped()
    }
}

fn spawn_settings_menu(screen: Res<State<Screen>>, profile: Res<Profile>, mut commands: Commands) {
    let rows = ROWS.into_iter().filter(|(_, setting, _)| setting.is_offered());
    let rows = rows.map(|(name, setting, words)| {
        let change = move |step: On<Step>, mut profile: ResMut<Profile>| {
            profile.settings = setting.stepped(profile.settings.clone(), &step);
        };
        (choice(name, &setting.shown(profile.settings.clone()), change), note(words))
    });
    let controls = (button("Controls", open(Menu::Controls)), note("Rebind any key or button"));
    let buttons = (flow(10.0), children![controls, back_button(home_of(**screen))]);
    let content = Children::spawn((one(heading("Settings")), all(rows), one(buttons), one(focus_note())));
    commands.spawn(dialog(Menu::Settings, 560.0, content));
}
