use std::fs;

use super::*;
use crate::app::play::Trouble;
use crate::game::CurrentLevel;

fn named(name: &str) -> String {
    HALL.replacen('(', &format!("(name: {name:?}, "), 1)
}

impl Desk {
    /// Lets real time pass, since the watcher runs on a thread of its own.
    fn wait_for(&mut self, is_done: impl Fn(&World) -> bool) -> &mut Self {
        let happens = (0..2000).any(|_| {
            std::thread::sleep(Duration::from_millis(10));
            is_done(self.frame(Duration::ZERO).app.world())
        });
        assert!(happens, "it never happened");
        self
    }

    fn wait_for_level(&mut self, name: &str) -> &mut Self {
        self.wait_for(|world| world.resource::<CurrentLevel>().name == name)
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
    assert!(desk.wait_for(|world| world.resource::<Trouble>().0.has_errors()).shows("never closed"));
    fs::write(desk.file(), HALL).unwrap();
    assert!(!desk.wait_for(|world| !world.resource::<Trouble>().0.has_errors()).shows("never closed"));
    assert_eq!(desk.state(), before);
}
