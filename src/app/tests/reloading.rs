use std::fs;

use super::*;
use crate::app::run::LiveFile;

fn named(name: &str) -> String {
    HALL.replacen('(', &format!("(name: {name:?}, "), 1)
}

impl Desk {
    fn wait_for_level(&mut self, name: &str) -> &mut Self {
        self.wait_for(|desk| desk.get::<CurrentLevel>().name == name)
    }
}

#[test]
fn every_way_of_saving_reloads() {
    let mut desk = Desk::playing(HALL);
    let (file, older, other) =
        (desk.file(), desk.folder.path().join("older"), desk.folder.path().join("other"));
    fs::write(&older, named("older")).unwrap();

    fs::write(&file, named("in place")).unwrap();
    assert_eq!(desk.wait_for_level("in place").state().clock.ticks, Ticks::ZERO);
    fs::write(&other, named("renamed")).and_then(|()| fs::rename(&other, &file)).unwrap();
    desk.wait_for_level("renamed");
    fs::rename(&file, &other).and_then(|()| fs::write(&file, named("created"))).unwrap();
    desk.wait_for_level("created");
    fs::rename(&older, &file).unwrap();
    desk.wait_for_level("older");
}

#[test]
fn a_half_written_file_leaves_the_last_good_level_and_identical_bytes_restart_nothing() {
    let mut desk = Desk::playing(HALL);
    let before = desk.state();
    fs::write(desk.file(), &HALL[..30]).unwrap();
    assert!(desk.wait_for(|desk| desk.get::<LiveFile>().errors.has_errors()).shows("never closed"));
    fs::write(desk.file(), HALL).unwrap();
    assert!(!desk.wait_for(|desk| !desk.get::<LiveFile>().errors.has_errors()).shows("never closed"));
    assert_eq!(desk.state(), before);
}

#[test]
fn it_still_reloads_after_the_folder_is_made_again() {
    let mut desk = Desk::playing(HALL);
    fs::remove_dir_all(desk.folder.path()).unwrap();
    desk.wait_for(|desk| desk.get::<LiveFile>().errors.has_errors());
    fs::create_dir(desk.folder.path()).and_then(|()| fs::write(desk.file(), named("again"))).unwrap();
    assert!(!desk.wait_for_level("again").get::<LiveFile>().errors.has_errors());
}

#[test]
fn a_game_reloaded_after_a_win_equals_a_first_game() {
    let mut desk = Desk::playing("(maze: [\"#P.#\"])");
    desk.down(KeyCode::ArrowRight).until(|desk| desk.menu() == Menu::Cleared);
    desk.key(KeyCode::ArrowRight, ButtonState::Released, None).frames(3).press(&[KeyCode::Enter]);
    assert!(desk.state().players[0].tally.score > 0);
    fs::write(desk.file(), named("second")).unwrap();
    desk.wait_for_level("second").until(|desk| desk.state().phase == Phase::Playing);
    assert_eq!(desk.state(), Desk::playing(&named("second")).state());
}

#[test]
fn a_file_dropped_on_the_title_is_played() {
    let mut desk = Desk::new();
    let (window, path_buf) = (desk.window(), desk.file());
    std::fs::write(&path_buf, HALL).unwrap();
    desk.send(FileDragAndDrop::DroppedFile { window, path_buf }).frames(4);
    assert_eq!((desk.screen(), desk.get::<CurrentLevel>().dot_count), (Screen::Playing, 3));
}
