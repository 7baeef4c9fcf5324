use bevy::input::touch::TouchPhase;

use super::*;

impl Desk {
    fn finger(&mut self, phase: TouchPhase, position: Vec2) -> &mut Self {
        let touch = TouchInput { phase, position, window: self.window(), force: None, id: 7 };
        self.send(WindowEvent::from(touch)).send(touch)
    }

    /// Lands and lifts within one frame, as a quick tap on a slow phone does.
    fn touch(&mut self, position: Vec2) -> &mut Self {
        self.finger(TouchPhase::Started, position).finger(TouchPhase::Ended, position).frames(5)
    }

    fn swipe(&mut self, from: Vec2, by: Vec2) -> &mut Self {
        self.finger(TouchPhase::Started, from).frames(1).finger(TouchPhase::Moved, from + by).frames(1);
        self.finger(TouchPhase::Ended, from + by).frames(3)
    }

    fn place_of(&mut self, words: &str) -> Vec2 {
        self.texts().into_iter().find(|(text, _)| text == words).expect(words).1.center()
    }

    fn touch_words(&mut self, words: &str) -> &mut Self {
        let place = self.place_of(words);
        self.touch(place)
    }
}

#[test]
fn a_swipe_steers_until_the_next_and_keys_on_screen_do_the_rest() {
    let mut desk = Desk::playing(HALL);
    desk.swipe(Vec2::splat(400.0), Vec2::new(-9.0, 2.0)).frames(20);
    assert_eq!(desk.state().players[0].position.cell(), Cell::new(9, 0));
    desk.swipe(Vec2::splat(400.0), Vec2::new(-40.0, 12.0)).frames(30);
    assert!(desk.state().players[0].position.cell().x < 7);
    // The turn is asked for long before its opening.
    desk.swipe(Vec2::splat(400.0), Vec2::X * 40.0).swipe(Vec2::splat(400.0), Vec2::Y * 40.0).frames(60);
    assert_eq!(desk.state().players[0].position.cell(), Cell::new(9, 2));

    assert_eq!(desk.touch_words("Pause").menu(), Menu::Pause);
    assert_eq!(desk.touch_words("Resume").menu(), Menu::None);
}

#[test]
fn a_drag_scrolls_a_page_and_chooses_nothing() {
    let mut desk = Desk::new();
    desk.resize(844, 390, 1.0).touch(Vec2::ONE).touch_words("Settings");
    let (before, settings) = (desk.place_of("Mute"), desk.profile().settings.clone());
    desk.swipe(before, Vec2::Y * -60.0);
    assert!((desk.place_of("Mute").y - before.y + 60.0).abs() < 2.0);
    assert_eq!(desk.profile().settings, settings);

    assert!(desk.touch_words("Mute").profile().settings.mute);
    assert!((desk.place_of("Mute").y - before.y + 60.0).abs() < 2.0);
    assert!(!desk.touch_words("Mute").profile().settings.mute);
}

#[test]
fn no_page_is_wider_than_a_phone_either_way_up() {
    use Menu::{Card, Cleared, Controls, Ending, Endless, GameOver, Help, Levels, Pause, Scores, Settings};
    for (width, height) in [(390, 844), (844, 390)] {
        let mut desk = Desk::new();
        desk.resize(width, height, 1.0).touch(Vec2::ONE);
        let run = StartRun { is_practice: true, ..StartRun::chosen(desk.campaign(Campaign::First, 11)) };
        for menu in [
            Menu::Title,
            Levels,
            Endless,
            Scores,
            Help,
            Settings,
            Controls,
            Card,
            Menu::None,
            Pause,
            Cleared,
            GameOver,
            Ending,
        ] {
            if menu == Card {
                desk.ask(run.clone()).frames(3);
            }
            let window = Rect::new(0.0, 0.0, width as f32, height as f32);
            let scrolls = [Levels, Help, Settings, Controls, Scores, Ending].contains(&menu);
            for (words, place) in desk.open(menu).texts() {
                let is_inside = window.union(place) == window;
                let is_in_reach = scrolls && place.min.x >= 0.0 && place.max.x <= window.max.x;
                assert!(is_inside || is_in_reach, "{words:?} in {menu:?} at {width}: {place:?}");
            }
        }
    }
}

#[test]
fn a_tool_never_makes_a_picture_larger_than_its_window() {
    let mut desk = Desk::new();
    desk.resize(1920, 1080, 1.0).ask(OpenEditor(None));
    for _ in 0..5 {
        let images = desk.frames(1).get::<Assets<Image>>();
        assert_eq!(images.iter().map(|(_, image)| image.height()).find(|&height| height > 1080), None);
    }
    assert_eq!(desk.screen(), Screen::Editor);
}

#[test]
fn the_first_tap_presses_what_was_under_the_finger() {
    let mut desk = Desk::new();
    let place = desk.place_of("Scores");
    desk.finger(TouchPhase::Started, place).frames(6).finger(TouchPhase::Ended, place).frames(4);
    assert_eq!(desk.menu(), Menu::Scores);
}
