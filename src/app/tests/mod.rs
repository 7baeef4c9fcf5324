//! The whole app with no renderer, driven by Bevy's own input events.

#[cfg(unix)]
mod agents;
mod controls;
mod display;
mod editor;
mod explaining;
mod lab;
mod packs;
mod progress;
mod reloading;
mod sound;
mod timing;
mod together;
mod touch;

use std::path::PathBuf;
use std::time::Duration;

use bevy::app::TerminalCtrlCHandlerPlugin;
use bevy::input::ButtonState;
use bevy::input::keyboard::{Key, KeyboardInput, NativeKey};
use bevy::input::mouse::MouseButtonInput;
use bevy::render::RenderPlugin;
use bevy::render::settings::WgpuSettings;
use bevy::time::TimeUpdateStrategy;
use bevy::window::WindowEvent;
use tempfile::TempDir;

use super::run::Session;
use super::*;
use crate::game::{Clock, CurrentLevel, Phase, Snapshot};
use crate::grid::{Cell, Direction};
use crate::level::Ticks;
use crate::storage::{Disk, Source, Store};

const HALL: &str =
    "(maze: [\"#.       P       .#\", \"######### #########\", \"#########.#########\"], wrap: false)";
const TICK: Duration = Duration::from_nanos(16_666_667);

const COMMAND: KeyCode = if platform::has_command_key() { KeyCode::SuperLeft } else { KeyCode::ControlLeft };

struct Desk {
    app: App,
    folder: TempDir,
}

impl Desk {
    /// The title screen, with an empty data folder.
    fn new() -> Self {
        Self::in_folder(tempfile::tempdir().unwrap())
    }

    fn in_folder(folder: TempDir) -> Self {
        let all = (workbench::plugin, screens::plugin, super::editor::plugin, super::lab::plugin);
        Self::with(folder, all, Start::Title)
    }

    /// The title screen, with `text` in the data folder's file `name`.
    fn with_stored(name: &str, text: &str) -> Self {
        let folder = tempfile::tempdir().unwrap();
        std::fs::create_dir(folder.path().join("data")).unwrap();
        std::fs::write(folder.path().join("data").join(name), text).unwrap();
        Self::in_folder(folder)
    }

    fn with<M>(folder: TempDir, plugins: impl bevy::app::Plugins<M>, start: Start) -> Self {
        let mut app = App::new();
        let no_renderer = RenderPlugin {
            render_creation: WgpuSettings { backends: None, ..default() }.into(),
            ..default()
        };
        let engine = (platform::trimmed_plugins().set(no_renderer).disable::<bevy::log::LogPlugin>())
            .disable::<bevy::gilrs::GilrsPlugin>()
            .disable::<TerminalCtrlCHandlerPlugin>();
        app.add_plugins(engine).insert_resource(Profile::load(Store::new(Disk, folder.path().join("data"))));
        app.add_plugins((groundwork, audio::mixing)).add_plugins(plugins);
        app.add_systems(Startup, move |mut commands: Commands| {
            commands.run_system_cached_with(begin, start.clone());
        });
        platform::keep_to_one_thread(&mut app);
        app.finish();
        let mut desk = Self { app, folder };
        desk.frames(3);
        desk
    }

    /// Ends the program without another frame, as a lost GPU does, and starts it again.
    fn reopened(self) -> Self {
        drop(self.app);
        Self::in_folder(self.folder)
    }

    /// A level file in play, just as "ready" ends.
    fn playing(text: &str) -> Self {
        let mut desk = Self::new();
        std::fs::write(desk.file(), text).unwrap();
        desk.start(false);
        desk
    }

    fn start(&mut self, is_practice: bool) -> &mut Self {
        let run = Run::Single(self.source(self.file()));
        self.ask(StartRun { seed: Some(1), is_practice, ..StartRun::at_once(run) });
        self.until(|desk| desk.state().phase == Phase::Playing)
    }

    fn campaign(&self, campaign: Campaign, index: usize) -> Run {
        Run::campaign(&self.get::<Profile>().store, campaign, index)
    }

    fn source(&self, path: PathBuf) -> Source {
        Source::file(&self.get::<Profile>().store, path)
    }

    fn ask<'a>(&mut self, request: impl Event<Trigger<'a>: Default>) -> &mut Self {
        self.app.world_mut().trigger(request);
        self.app.world_mut().flush();
        self
    }

    fn open(&mut self, menu: Menu) -> &mut Self {
        self.app.world_mut().resource_mut::<NextState<Menu>>().set(menu);
        self.frames(4)
    }

    fn get<R: Resource>(&self) -> &R {
        self.app.world().resource()
    }

    /// Lets real time pass, for what runs on a thread of its own.
    fn wait_for(&mut self, is_done: impl Fn(&mut Self) -> bool) -> &mut Self {
        let happens = (0..3000).any(|_| {
            std::thread::sleep(Duration::from_millis(10));
            is_done(self.frame(Duration::ZERO))
        });
        assert!(happens, "it never happened");
        self
    }

    /// Whether the window soon stops asking for frames, and stays that way.
    fn falls_asleep(&mut self) -> bool {
        self.frames(60);
        (0..10).all(|_| {
            self.frame(TICK)
                .get::<Messages<bevy::window::RequestRedraw>>()
                .iter_current_update_messages()
                .len()
                == 0
                && self.get::<bevy::winit::WinitSettings>().focused_mode
                    != bevy::winit::UpdateMode::Continuous
        })
    }

    fn click(&mut self, x: f32, y: f32) -> &mut Self {
        let (window, position) = (self.window(), Vec2::new(x, y));
        self.app.world_mut().get_mut::<Window>(window).unwrap().set_cursor_position(Some(position));
        let moved = CursorMoved { window, position, delta: None };
        self.send(WindowEvent::from(moved.clone())).send(moved).frames(2);
        for state in [ButtonState::Pressed, ButtonState::Released] {
            let click = MouseButtonInput { button: MouseButton::Left, state, window };
            self.send(WindowEvent::from(click)).send(click).frames(2);
        }
        self
    }

    /// Presses and releases `key` within one frame, while `modifier` is held.
    fn chord(&mut self, modifier: KeyCode, key: KeyCode, text: Option<&str>) -> &mut Self {
        self.down(modifier).key(key, ButtonState::Pressed, text).key(key, ButtonState::Released, text);
        self.key(modifier, ButtonState::Released, None).frames(4)
    }

    fn write(&mut self, key: KeyCode, text: &str) -> &mut Self {
        self.key(key, ButtonState::Pressed, Some(text)).key(key, ButtonState::Released, Some(text)).frames(3)
    }

    fn menu(&self) -> Menu {
        **self.get::<State<Menu>>()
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
        let logical_key = match (key_code, text) {
            (_, Some(text)) => Key::Character(text.into()),
            (KeyCode::ControlLeft, _) => Key::Control,
            (KeyCode::SuperLeft, _) => Key::Super,
            (KeyCode::AltLeft, _) => Key::Alt,
            (KeyCode::ShiftLeft, _) => Key::Shift,
            _ => Key::Unidentified(NativeKey::Unidentified),
        };
        let window = self.window();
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

#[test]
fn the_screens_the_editor_and_the_lab_each_open_without_the_others() {
    let folder = || tempfile::tempdir().unwrap();
    assert!(Desk::with(folder(), screens::plugin, Start::Title).shows("Level editor"));
    let editor = Desk::with(folder(), (workbench::plugin, super::editor::plugin), Start::Edit(None));
    let lab = Desk::with(folder(), (workbench::plugin, super::lab::plugin), Start::Lab(default()));
    assert_eq!([editor.screen(), lab.screen()], [Screen::Editor, Screen::Lab]);
}
