use super::*;
use crate::app::play::{Run, Session};
use crate::bot::Skill;
use crate::game::CurrentLevel;
use crate::storage::{Entry, Scores};

const DOOMED: &str = "(maze: [\"#. .P G#\"], rules: (bonus_points: 0))";

impl Desk {
    fn stored(&mut self) -> Scores {
        self.profile().store.load(&mut Vec::new())
    }

    fn stored_table(&mut self) -> Vec<Entry> {
        let key = Scores::level_key(self.app.world().resource::<CurrentLevel>());
        self.stored().table(&key).to_vec()
    }

    fn lose(&mut self) -> &mut Self {
        self.tap(KeyCode::ArrowLeft)
            .frames(5)
            .tap(KeyCode::ArrowRight)
            .until(|desk| desk.state().players[0].tally.lives == 0)
    }
}

#[test]
fn a_score_is_on_disk_in_the_frame_of_game_over_and_its_name_as_it_is_typed() {
    let mut desk = Desk::playing(DOOMED);
    assert_eq!(desk.lose().stored_table()[0].score, 10);
    desk.until(|desk| desk.screen() == Screen::GameOver).frames(2);
    for (key, text) in [(KeyCode::KeyW, "W"), (KeyCode::KeyE, "é")] {
        desk.key(key, ButtonState::Pressed, Some(text)).frames(2);
    }
    assert_eq!(desk.stored_table()[0].name, "Wé");
}

#[test]
fn practice_sets_no_score() {
    let mut desk = Desk::playing(DOOMED);
    desk.start(true).lose().frames(200);
    assert!(desk.stored_table().is_empty() && desk.shows("Out of lives"));
}

#[test]
fn with_nowhere_to_save_the_player_is_told_and_play_goes_on() {
    let mut desk = Desk::playing(DOOMED);
    std::fs::write(desk.folder.path().join("data"), "a file in the folder's place").unwrap();
    assert!(desk.lose().frames(2).shows("Cannot save"));
    assert!(desk.until(|desk| desk.screen() == Screen::GameOver).frames(2).shows("Baker"));
}

#[test]
fn clearing_a_level_earns_stars_and_progress() {
    let mut desk = Desk::new();
    let session = Session::new(desk.app.world(), Run::Campaign(2)).seeded(0);
    play::begin(desk.app.world_mut(), Session { shows_cards: false, ..session });
    let level = desk.app.world().resource::<CurrentLevel>().clone();
    // The bot takes the keyboard, but the go stays the player's.
    desk.app.insert_resource(crate::bot::Bot::new(crate::game::PlayerId(0), Skill::Expert, 0));
    while desk.frame(TICK * 6).screen() == Screen::Playing {}
    let scores = desk.stored();
    assert_eq!(
        (desk.screen(), scores.stars(&Scores::level_key(&level)).cleared, play::furthest_level(&scores)),
        (Screen::Cleared, true, 3)
    );

    let score = desk.state().players[0].tally.score;
    assert_eq!(desk.frames(3).press(&[KeyCode::Enter]).screen(), Screen::Interlude);
    assert_eq!(desk.press(&[KeyCode::Enter]).app.world().resource::<Session>().run, Run::Campaign(3));
    assert_eq!(desk.state().players[0].tally.score, score);
}

#[test]
fn each_interlude_is_short_and_the_campaign_has_an_ending() {
    let mut desk = Desk::new();
    for index in [3, 6, 9] {
        let session = Session::new(desk.app.world(), Run::Interlude(index));
        play::begin(desk.app.world_mut(), session);
        let tenths = (0..400).take_while(|_| desk.frame(TICK * 6).screen() == Screen::Interlude).count();
        assert!((60..200).contains(&tenths), "{index}: {tenths}");
    }
    desk.app.world_mut().resource_mut::<Session>().run = Run::Campaign(11);
    play::next_level(desk.app.world_mut());
    assert_eq!(desk.frames(2).screen(), Screen::Ending);
}

#[test]
fn a_broken_level_is_listed_with_its_message() {
    let mut desk = Desk::new();
    let folder = desk.profile().store.levels_folder();
    std::fs::create_dir_all(&folder).unwrap();
    std::fs::write(folder.join("broken.ron"), "(maze: [\"P.\" \"..\"])").unwrap();
    desk.press(&[KeyCode::ArrowDown, KeyCode::Enter, KeyCode::ArrowRight, KeyCode::ArrowDown]);
    assert!(desk.shows("broken.ron, line 1: missing comma"));
}
