use super::*;
use crate::app::lab::{Course, Experiment};
use crate::level::Tile;
use crate::start::LabStart;

impl Desk {
    fn in_lab() -> Self {
        let mut desk = Self::new();
        desk.ask(OpenLab::default()).frames(5);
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
    assert_eq!(desk.click(260.0, 19.0).press(&[KeyCode::Escape]).screen(), Screen::Lab);
    assert_eq!(desk.press(&[KeyCode::Escape]).screen(), Screen::Title);
    assert_eq!(desk.ask(OpenLab::default()).frames(3).get::<Experiment>().design, drawn);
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

#[test]
fn the_keyboard_draws_moves_an_end_and_takes_both_back() {
    use KeyCode::{ArrowDown, ArrowRight, Enter, Escape, KeyG, KeyM, KeyY, KeyZ};
    let mut desk = Desk::in_lab();
    let state = |desk: &Desk| {
        (desk.get::<Experiment>().design.maze.get(Cell::new(1, 0)), desk.get::<Experiment>().ends.1)
    };
    desk.press(&[KeyM, ArrowDown, KeyG]);
    let before = state(&desk);
    desk.press(&[KeyCode::ArrowUp, ArrowRight, Enter, ArrowDown, KeyG]);
    assert_eq!((before.1, state(&desk)), (Cell::new(0, 1), (Some(Tile::Wall), Cell::new(1, 1))));
    assert_eq!(state(desk.chord(COMMAND, KeyZ, None).chord(COMMAND, KeyZ, None)), before);
    assert_eq!(state(desk.chord(COMMAND, KeyY, None)), (Some(Tile::Wall), before.1));
    assert_eq!(
        [desk.press(&[Escape]).screen(), desk.press(&[Escape]).screen()],
        [Screen::Lab, Screen::Title]
    );
}

#[test]
fn a_lesson_is_done_by_keys_and_leaves_the_learner_s_own_map_as_it_was() {
    use KeyCode::{ArrowRight, Digit5, Enter, Escape, KeyL};
    let mut desk = Desk::in_lab();
    let own = desk.click(600.0, 400.0).get::<Experiment>().design.clone();
    desk.press(&[KeyL]).write(Digit5, "5").press(&[ArrowRight, ArrowRight, Enter]);
    assert_eq!(desk.get::<Course>().solved.iter().position(|&is_solved| is_solved), Some(4));
    assert_eq!((desk.press(&[Escape]).screen(), &desk.get::<Experiment>().design), (Screen::Lab, &own));
}

#[test]
fn the_arrows_move_the_weight_while_its_slider_has_the_focus() {
    let mut desk = Desk::new();
    desk.ask(OpenLab(LabStart { lesson: Some(6), ..default() })).frames(5);
    assert!(!desk.press(&[KeyCode::ArrowLeft; 2]).get::<Course>().solved[6]);
    assert_eq!(desk.get::<Experiment>().method.weight, "3.8".parse().unwrap());
    assert!(desk.press(&[KeyCode::ArrowLeft; 24]).get::<Course>().solved[6]);
}
