use bevy::input::gamepad::{
    GamepadConnection, GamepadConnectionEvent, RawGamepadAxisChangedEvent, RawGamepadButtonChangedEvent,
    RawGamepadEvent,
};
use bevy::input::keyboard::KeyboardFocusLost;
use bevy::window::WindowFocused;

use super::*;
use crate::app::input::Actions;
use crate::storage::Action;
use crate::testing::Memory;

impl Desk {
    pub(super) fn plug_in(&mut self) -> Entity {
        let pad = self.app.world_mut().spawn_empty().id();
        self.send(GamepadConnectionEvent::new(
            pad,
            GamepadConnection::Connected { name: "Pad".into(), vendor_id: None, product_id: None },
        ))
        .frames(2);
        pad
    }

    pub(super) fn push(&mut self, pad: Entity, buttons: &[GamepadButton]) -> &mut Self {
        for (&button, value) in buttons.iter().flat_map(|button| [(button, 1.0), (button, 0.0)]) {
            self.send(RawGamepadEvent::Button(RawGamepadButtonChangedEvent::new(pad, button, value)))
                .frames(2);
        }
        self
    }

    fn held(&self) -> Option<Direction> {
        self.app.world().resource::<Actions>().held_direction()
    }
}

#[test]
fn a_gamepad_goes_from_the_title_into_a_game_and_losing_it_pauses() {
    let mut desk = Desk::new();
    let pad = desk.plug_in();
    assert!(desk.shows("Enter"));
    assert_eq!(desk.push(pad, &[GamepadButton::DPadDown, GamepadButton::South]).menu(), Menu::Levels);
    assert!(!desk.shows("Enter"));
    desk.push(pad, &[GamepadButton::East, GamepadButton::DPadUp, GamepadButton::South]);
    assert_eq!(
        (desk.menu(), desk.push(pad, &[GamepadButton::South]).menu(), desk.screen()),
        (Menu::Card, Menu::None, Screen::Playing)
    );
    assert_eq!(desk.push(pad, &[GamepadButton::DPadRight]).state().players[0].heading.0, Direction::Right);
    assert_eq!(
        desk.send(GamepadConnectionEvent::new(pad, GamepadConnection::Disconnected)).frames(2).menu(),
        Menu::Pause
    );
}

#[test]
fn a_noisy_sweep_of_the_stick_gives_each_direction_once() {
    let mut desk = Desk::playing(HALL);
    let (pad, mut seen) = (desk.plug_in(), Vec::new());
    for degree in 0..360_u16 {
        let tilt =
            Vec2::from_angle((f32::from(degree) + if degree % 2 == 0 { 6.0 } else { -6.0 }).to_radians());
        for (axis, value) in [(GamepadAxis::LeftStickX, tilt.x), (GamepadAxis::LeftStickY, tilt.y)] {
            desk.send(RawGamepadEvent::Axis(RawGamepadAxisChangedEvent::new(pad, axis, value)));
        }
        seen.push(desk.frame(Duration::ZERO).held().unwrap());
    }
    seen.dedup();
    assert_eq!(seen, [Direction::Right, Direction::Up, Direction::Left, Direction::Down, Direction::Right]);
}

#[test]
fn movement_goes_by_position_and_no_key_sticks_after_focus_is_lost() {
    let mut desk = Desk::playing(HALL);
    // On a French keyboard the key in A's place prints a q.
    assert_eq!(
        desk.key(KeyCode::KeyA, ButtonState::Pressed, Some("q")).frames(1).held(),
        Some(Direction::Left)
    );
    let window = desk.window();
    desk.send(WindowFocused { window, focused: true })
        .frames(1)
        .send(WindowFocused { window, focused: false })
        .send(KeyboardFocusLost);
    assert_eq!((desk.frames(2).held(), desk.menu()), (None, Menu::Pause));
}

#[test]
fn a_key_can_be_rebound_with_conflicts_shown_and_a_way_back() {
    use KeyCode::{ArrowDown, ArrowUp, Enter, KeyX};
    let mut desk = Desk::new();
    desk.open(Menu::Controls);
    desk.frames(3).press(&[Enter, KeyX]);
    assert_eq!(desk.profile().settings.bindings[&Action::Up].keys, ["KeyX", "KeyW"]);
    assert!(desk.shows("X is also bound to X-ray"));
    // Up has lost its arrow, so the focus stays, and the note with it.
    assert!(desk.press(&[ArrowUp]).shows("X is also bound to X-ray"));
    desk.press(&[ArrowDown; 15]).press(&[Enter]);
    assert!(desk.profile().settings.bindings.is_empty());
}

#[test]
fn a_setting_is_applied_and_stored_at_once() {
    let mut desk = Desk::playing(HALL);
    desk.open(Menu::Settings);
    desk.frames(3).press(&[KeyCode::ArrowDown; 7]).press(&[KeyCode::ArrowLeft; 6]);
    assert_eq!(desk.profile().store.load::<crate::storage::Settings>(&mut Vec::new()).game_speed, 50);
    let before = desk.press(&[KeyCode::Escape, KeyCode::Escape]).frames(100).state().clock.ticks;
    assert_eq!(desk.frames(20).state().clock.ticks.0 - before.0, 10);
    assert!(desk.app.world().resource::<Session>().is_assisted);
}

#[test]
fn a_gamepad_does_nothing_while_another_program_has_the_focus() {
    let mut desk = Desk::playing(HALL);
    let (pad, window) = (desk.plug_in(), desk.window());
    for focused in [true, false] {
        desk.send(WindowFocused { window, focused }).frames(2);
    }
    assert_eq!(desk.push(pad, &[GamepadButton::South]).menu(), Menu::Pause);
    desk.send(WindowFocused { window, focused: true }).frames(2);
    assert_eq!(desk.push(pad, &[GamepadButton::South]).menu(), Menu::None);
}

#[test]
fn the_keypad_s_enter_chooses_and_alt_with_enter_only_fills_the_screen() {
    let mut desk = Desk::new();
    desk.chord(KeyCode::AltLeft, KeyCode::Enter, None);
    assert_eq!((desk.menu(), desk.profile().settings.full_screen), (Menu::Title, true));
    assert_eq!(desk.press(&[KeyCode::NumpadEnter]).menu(), Menu::Card);
}

#[test]
fn escape_calls_off_a_rebinding() {
    let mut desk = Desk::new();
    assert!(desk.open(Menu::Controls).press(&[KeyCode::Enter]).shows("Press it"));
    assert!(!desk.press(&[KeyCode::Escape]).shows("Press it"));
    assert!(desk.menu() == Menu::Controls && desk.profile().settings.bindings.is_empty());
}

#[test]
fn two_menu_actions_exchange_keys_and_never_share_one() {
    let mut desk = Desk::new();
    desk.open(Menu::Controls).press(&[KeyCode::Enter, KeyCode::ArrowDown]);
    let bindings = &desk.profile().settings.bindings.clone();
    assert_eq!(bindings[&Action::Up].keys, ["ArrowDown", "KeyW"]);
    assert_eq!(bindings[&Action::Down].keys, ["ArrowUp", "KeyS"]);
}

#[test]
fn a_bad_binding_is_named_with_its_line_and_leaves_the_menus_usable() {
    for (keys, cause) in [("\"Retrun\"", "\"Retrun\" is left out"), ("\"Escape\"", "cannot share Escape")] {
        let text = format!("(\n  version: 1,\n  bindings: {{Confirm: (keys: [{keys}], buttons: [])}},\n)");
        let mut desk = Desk::with_stored("settings.ron", &text);
        assert!(desk.shows(cause) && desk.shows("line 3"), "{keys}");
        assert_eq!(desk.press(&[KeyCode::Enter]).menu(), Menu::Card);
    }
}

#[test]
fn keys_are_named_by_what_they_print() {
    let mut desk = Desk::new();
    assert!(!desk.open(Menu::Controls).shows("Ц"));
    assert!(desk.write(KeyCode::KeyW, "ц").shows("Ц"));
}

#[test]
fn the_x_ray_is_suggested_only_while_it_is_off() {
    for is_on in [false, true] {
        let mut desk = Desk::playing(HALL);
        desk.press(if is_on { &[KeyCode::KeyX] } else { &[] });
        assert_eq!(desk.frames(260).shows("to see what the ghosts"), !is_on);
    }
}

#[test]
fn a_gamepad_can_leave_the_editor_and_the_lab() {
    let mut desk = Desk::new();
    let pad = desk.plug_in();
    assert_eq!(desk.ask(OpenEditor(None)).frames(3).screen(), Screen::Editor);
    assert_eq!(desk.push(pad, &[GamepadButton::East]).screen(), Screen::Title);
    assert_eq!(desk.ask(OpenLab::default()).frames(3).screen(), Screen::Lab);
    assert_eq!(desk.push(pad, &[GamepadButton::East]).screen(), Screen::Title);
}

/// Systems and observers meet states here that no other test puts them in.
#[test]
fn no_run_of_keys_and_clicks_makes_it_panic() {
    use KeyCode::{ArrowDown, ArrowLeft, ArrowRight, ArrowUp, Enter, Escape, F5, KeyC, KeyD, KeyP, KeyR};
    use rand::{RngExt, SeedableRng};
    let keys = [
        ArrowDown, ArrowDown, ArrowUp, ArrowLeft, ArrowRight, Enter, Enter, Escape, F5, KeyC, KeyD, KeyP,
        KeyR,
    ];
    let mut places = std::collections::HashSet::new();
    for seed in 0..6 {
        let (mut desk, mut chance) = (Desk::new(), rand_pcg::Pcg32::seed_from_u64(seed));
        // On a disk, the editor would find the checkout's own levels and save over them.
        *desk.profile() = Profile::load(Store::new(Memory::default(), desk.folder.path().to_owned()));
        for _ in 0..300 {
            match chance.random_range(0..8) {
                // Any other click there could have the file picker make folders.
                0 if desk.screen().is_workbench() => desk.click(35.0, 19.0),
                0 => desk.click(chance.random_range(130.0..800.0), chance.random_range(150.0..650.0)),
                // Two keys can fall in one frame.
                _ => desk.tap(keys[chance.random_range(0..keys.len())]).frames(chance.random_range(0..3)),
            };
            places.insert((desk.screen(), desk.menu()));
        }
    }
    assert!(places.len() >= 10, "{places:?}");
}
