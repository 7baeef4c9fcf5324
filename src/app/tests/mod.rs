//! The whole app with no renderer, driven by Bevy's own input events.

mod controls;
mod display;
mod progress;
mod reloading;
mod timing;

use std::path::PathBuf;
use std::time::Duration;

use bevy::app::TerminalCtrlCHandlerPlugin;
use bevy::input::ButtonState;
use bevy::input::keyboard::{Key, KeyboardInput, NativeKey};
use bevy::render::RenderPlugin;
use bevy::render::settings::WgpuSettings;
use bevy::time::TimeUpdateStrategy;
use tempfile::TempDir;

use super::screens::Screen;
use super::*;
use crate::game::{Clock, Phase, Snapshot};
use crate::grid::{Cell, Direction};
use crate::level::Ticks;
use crate::storage::Source;

const HALL: &str =
    "(maze: [\"#.       P       .#\", \"######### #########\", \"#########.#########\"], wrap: false)";
const TICK: Duration = Duration::from_nanos(16_666_667);

struct Desk {
    app: App,
    folder: TempDir,
}

impl Desk {
    /// The title screen, with an empty data folder.
    fn new() -> Self {
        let (mut app, folder) = (App::new(), tempfile::tempdir().unwrap());
        profile::load(app.world_mut(), Store::at(folder.path().join("data")));
        let no_renderer = RenderPlugin {
            render_creation: WgpuSettings { backends: None, ..default() }.into(),
            ..default()
        };
        let engine = (DefaultPlugins
            .set(no_renderer)
            .disable::<bevy::winit::WinitPlugin>()
            .disable::<bevy::log::LogPlugin>())
        .disable::<bevy::audio::AudioPlugin>()
        .disable::<bevy::gilrs::GilrsPlugin>()
        .disable::<TerminalCtrlCHandlerPlugin>();
        app.add_plugins((engine, game_plugin));
        engine::keep_to_one_thread(&mut app);
        play::show_title(app.world_mut());
        app.finish();
        let mut desk = Self { app, folder };
        desk.frames(3);
        desk
    }

    /// A level file in play, just as "ready" ends.
    fn playing(text: &str) -> Self {
        let mut desk = Self::new();
        std::fs::write(desk.file(), text).unwrap();
        desk.start(false);
        desk
    }

    fn start(&mut self, is_practice: bool) -> &mut Self {
        let source = Source::File(self.file());
        play::start_at_once(self.app.world_mut(), Some(source), Some(1), None, is_practice);
        self.until(|desk| desk.state().phase == Phase::Playing)
    }

    fn file(&self) -> PathBuf {
        self.folder.path().join("level.ron")
    }

    fn frame(&mut self, length: Duration) -> &mut Self {
        self.app.insert_resource(TimeUpdateStrategy::ManualDuration(length)).update();
        self
    }

    fn frames(&mut self, count: u32) -> &mut Self {
        (0..count).for_each(|_| _ = self.frame(TICK));
        self
    }

    fn until(&mut self, is_done: impl Fn(&Self) -> bool) -> &mut Self {
        assert!((0..3000).any(|_| is_done(self.frame(TICK))), "it never happened");
        self
    }

    fn send(&mut self, message: impl Message) -> &mut Self {
        self.app.world_mut().write_message(message);
        self
    }

    fn key(&mut self, key_code: KeyCode, state: ButtonState, text: Option<&str>) -> &mut Self {
        let (logical_key, window) = (
            text.map_or(Key::Unidentified(NativeKey::Unidentified), |text| Key::Character(text.into())),
            self.window(),
        );
        self.send(KeyboardInput {
            key_code,
            logical_key,
            state,
            text: text.map(Into::into),
            repeat: false,
            window,
        })
    }

    fn down(&mut self, key: KeyCode) -> &mut Self {
        self.key(key, ButtonState::Pressed, None)
    }

    fn tap(&mut self, key: KeyCode) -> &mut Self {
        self.down(key).key(key, ButtonState::Released, None)
    }

    /// Taps each key, and lets the menus settle after each.
    fn press(&mut self, keys: &[KeyCode]) -> &mut Self {
        for &key in keys {
            self.tap(key).frames(3);
        }
        self
    }

    fn window(&mut self) -> Entity {
        self.app.world_mut().query_filtered::<Entity, With<Window>>().single(self.app.world()).unwrap()
    }

    fn state(&self) -> Snapshot {
        Snapshot::take(self.app.world()).unwrap()
    }

    fn screen(&self) -> Screen {
        **self.app.world().resource::<State<Screen>>()
    }

    fn profile(&mut self) -> Mut<'_, Profile> {
        self.app.world_mut().resource_mut()
    }

    fn shows(&mut self, words: &str) -> bool {
        self.app.world_mut().query::<&Text>().iter(self.app.world()).any(|text| text.contains(words))
    }
}
