use bevy::input::gamepad::{
    GamepadConnection, GamepadConnectionEvent, RawGamepadAxisChangedEvent, RawGamepadButtonChangedEvent,
    RawGamepadEvent,
};
use bevy::input::keyboard::KeyboardFocusLost;
use bevy::window::WindowFocused;

use super::*;
use crate::app::input::Actions;
use crate::storage::Action;

impl Desk {
    fn plug_in(&mut self) -> Entity {
        let pad = self.app.world_mut().spawn_empty().id();
        self.send(GamepadConnectionEvent::new(
            pad,
            GamepadConnection::Connected { name: "Pad".into(), vendor_id: None, product_id: None },
        ))
        .frames(2);
        pad
    }

    fn push(&mut self, pad: Entity, buttons: &[GamepadButton]) -> &mut Self {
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
    assert_eq!(desk.push(pad, &[GamepadButton::DPadDown, GamepadButton::South]).screen(), Screen::Levels);
    assert!(!desk.shows("Enter"));
    desk.push(pad, &[GamepadButton::East, GamepadButton::DPadUp, GamepadButton::South]);
    assert_eq!(
        (desk.screen(), desk.push(pad, &[GamepadButton::South]).screen()),
        (Screen::Card, Screen::Playing)
    );
    assert_eq!(
        desk.frames(130).push(pad, &[GamepadButton::DPadRight]).state().players[0].heading.0,
        Direction::Right
    );
    assert_eq!(
        desk.send(GamepadConnectionEvent::new(pad, GamepadConnection::Disconnected)).frames(2).screen(),
        Screen::Paused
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
    assert_eq!((desk.frames(2).held(), desk.screen()), (None, Screen::Paused));
}

#[test]
fn a_key_can_be_rebound_with_conflicts_shown_and_a_way_back() {
    use KeyCode::{ArrowDown, ArrowUp, Enter, KeyX};
    let mut desk = Desk::new();
    screens::go(desk.app.world_mut(), Screen::Controls);
    desk.frames(3).press(&[Enter, KeyX]);
    assert_eq!(desk.profile().settings.bindings[&Action::Up].keys, ["KeyX", "KeyW"]);
    assert!(desk.shows("X is also bound to X-ray"));
    let before = desk.app.world().resource::<ui::Focus>().current;
    assert_eq!(desk.press(&[ArrowUp]).app.world().resource::<ui::Focus>().current, before);
    desk.press(&[ArrowDown; 15]).press(&[Enter]);
    assert!(desk.profile().settings.bindings.is_empty());
}

#[test]
fn a_setting_is_applied_and_stored_at_once() {
    let mut desk = Desk::playing(HALL);
    screens::go(desk.app.world_mut(), Screen::Settings);
    desk.frames(3).press(&[KeyCode::ArrowDown; 7]).press(&[KeyCode::ArrowLeft; 6]);
    assert_eq!(desk.profile().store.load::<crate::storage::Settings>(&mut Vec::new()).game_speed, 50);
    let before = desk.press(&[KeyCode::Escape, KeyCode::Escape]).frames(100).state().clock.ticks;
    assert_eq!(desk.frames(20).state().clock.ticks.0 - before.0, 10);
    assert!(desk.app.world().resource::<play::Session>().is_assisted);
}
