use super::*;
use crate::app::state::{NextLevel, RestartLevel};
use crate::bot::Skill;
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

    fn begin(&mut self, run: Run) -> &mut Self {
        self.ask(StartRun { seed: Some(0), is_guided: false, ..StartRun::chosen(run) })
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
    desk.until(|desk| desk.menu() == Menu::GameOver).frames(2);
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
    assert!(desk.until(|desk| desk.menu() == Menu::GameOver).frames(2).shows("Baker"));
    assert!(desk.falls_asleep());
}

#[test]
fn clearing_a_level_earns_stars_and_progress() {
    let mut desk = Desk::new();
    desk.begin(desk.campaign(Campaign::First, 2));
    let level = desk.app.world().resource::<CurrentLevel>().clone();
    // The bot takes the keyboard, but the go stays the player's.
    desk.app.insert_resource(run::Bots(vec![Some(crate::bot::Bot::new(
        crate::game::PlayerId(0),
        Skill::Expert,
        0,
    ))]));
    while desk.frame(TICK * 6).menu() == Menu::None {}
    let scores = desk.stored();
    assert_eq!(
        (
            desk.menu(),
            scores.stars(&Scores::level_key(&level)).cleared,
            scores.furthest_level(Campaign::First)
        ),
        (Menu::Cleared, true, 3)
    );

    let score = desk.state().players[0].tally.score;
    assert_eq!(desk.frames(3).press(&[KeyCode::Enter]).screen(), Screen::Interlude);
    assert!(matches!(desk.press(&[KeyCode::Enter]).get::<Session>().run, Run::Pack(_, 3)));
    assert_eq!(desk.state().players[0].tally.score, score);
}

#[test]
fn each_interlude_is_short_and_each_campaign_has_an_ending() {
    let mut desk = Desk::new();
    for (campaign, scenes, words) in [
        (Campaign::First, &[3, 6, 9][..], "The sun is up"),
        (Campaign::NightShift, &[0, 3, 6, 9], "The moon goes down"),
    ] {
        for &index in scenes {
            desk.begin(desk.campaign(campaign, index).with_scene());
            let tenths = (0..400).take_while(|_| desk.frame(TICK * 6).screen() == Screen::Interlude).count();
            assert!((50..200).contains(&tenths), "{index}: {tenths}");
        }
        desk.begin(desk.campaign(campaign, 11)).ask(NextLevel);
        assert!(desk.frames(3).screen() == Screen::Ending && desk.shows(words));
    }
}

#[test]
fn a_broken_level_is_listed_with_its_message() {
    let mut desk = Desk::new();
    let folder = desk.profile().store.levels_folder();
    std::fs::create_dir_all(&folder).unwrap();
    std::fs::write(folder.join("broken.ron"), "(maze: [\"P.\" \"..\"])").unwrap();
    desk.open(Menu::Levels).press(&[KeyCode::ArrowRight, KeyCode::ArrowRight, KeyCode::ArrowDown]);
    assert!(desk.shows("broken.ron, line 1: missing comma"));
}

#[test]
fn only_fresh_presses_without_control_type_a_name() {
    let mut desk = Desk::playing(DOOMED);
    desk.key(KeyCode::KeyJ, ButtonState::Pressed, Some("j"));
    let window = desk.lose().until(|desk| desk.menu() == Menu::GameOver).frames(2).window();
    desk.write(KeyCode::KeyO, "O").send(KeyboardInput {
        key_code: KeyCode::KeyJ,
        logical_key: Key::Character("j".into()),
        state: ButtonState::Pressed,
        text: Some("j".into()),
        repeat: true,
        window,
    });
    desk.chord(KeyCode::ControlLeft, KeyCode::KeyS, Some("s")).write(KeyCode::KeyK, "k");
    assert_eq!(desk.stored_table()[0].name, "Ok");
}

#[test]
fn a_score_is_kept_however_the_program_ends() {
    let mut desk = Desk::playing(HALL);
    desk.down(KeyCode::ArrowUp)
        .down(KeyCode::ArrowDown)
        .until(|desk| desk.state().players[0].tally.score > 0);
    let key = Scores::level_key(desk.frames(1).get::<CurrentLevel>());
    assert_eq!(desk.stored().table(&key), []);
    assert_eq!(desk.reopened().stored().table(&key)[0].score, 10);
}

#[test]
fn a_run_keeps_its_losses_through_a_restart() {
    let mut desk = Desk::new();
    desk.begin(desk.campaign(Campaign::First, 0)).until(|desk| desk.state().players[0].tally.lives == 2);
    let state = desk.frames(1).ask(RestartLevel).state();
    assert_eq!((state.clock.ticks, state.players[0].tally.lives), (Ticks::ZERO, 2));
}

#[test]
fn from_the_menus_a_level_waits_for_the_first_steering_press() {
    let mut desk = Desk::new();
    desk.press(&[KeyCode::Enter, KeyCode::Enter]).frames(400);
    assert!(desk.state().clock.ticks == Ticks::ZERO && desk.shows("Steer to start") && desk.falls_asleep());
    assert_eq!(desk.press(&[KeyCode::ArrowLeft]).state().phase, Phase::Playing);
}
