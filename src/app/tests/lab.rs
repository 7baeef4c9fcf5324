use super::*;
use crate::app::lab::Experiment;

impl Desk {
    fn in_lab() -> Self {
        let mut desk = Self::new();
        desk.ask(OpenLab(None)).frames(5);
        desk
    }

    fn steps_shown(&self) -> u32 {
        self.get::<Experiment>().progress().0
    }
}

#[test]
fn escape_leaves_a_field_first_and_the_map_is_there_on_return() {
    let mut desk = Desk::in_lab();
    let blank = desk.get::<Experiment>().design.clone();
    let drawn = desk.click(600.0, 400.0).get::<Experiment>().design.clone();
    assert_ne!(drawn, blank);
    assert_eq!(desk.click(205.0, 19.0).press(&[KeyCode::Escape]).screen(), Screen::Lab);
    assert_eq!(desk.press(&[KeyCode::Escape]).screen(), Screen::Title);
    assert_eq!(desk.ask(OpenLab(None)).frames(3).get::<Experiment>().design, drawn);
}

#[test]
fn the_arrows_and_home_move_the_search_while_a_button_has_the_focus() {
    let mut desk = Desk::in_lab();
    desk.press(&[KeyCode::Tab, KeyCode::Tab, KeyCode::ArrowRight, KeyCode::Home, KeyCode::ArrowLeft]);
    assert_eq!(desk.steps_shown(), 0);
    assert_eq!(desk.press(&[KeyCode::ArrowRight, KeyCode::ArrowRight]).steps_shown(), 2);
}

#[test]
fn it_sleeps_unless_a_search_is_playing() {
    let mut desk = Desk::in_lab();
    assert!(!desk.falls_asleep());
    assert!(desk.press(&[KeyCode::ArrowRight]).falls_asleep());
}
