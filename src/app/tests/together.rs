use KeyCode::{ArrowLeft, ArrowRight, ArrowUp, Enter, KeyA, KeyD, KeyJ, KeyL, Numpad4};
use bevy::input::gamepad::{GamepadConnection, GamepadConnectionEvent};

use super::*;
use crate::app::state::{Controller, Seat};
use crate::app::view::Stage;
use crate::game::{PlayMode, Role};
use crate::storage::Scores;

const FIELD: &str = "(maze: [\"#.         P          .#\", \"########### ############\", \"###########.############\"], wrap: false)";

impl Desk {
    fn seated(&self) -> Vec<Controller> {
        self.get::<Session>().company.as_ref().unwrap().seats.iter().map(|seat| seat.controller).collect()
    }

    fn sit_down(&mut self, text: &str, controllers: &[Controller], mode: PlayMode) -> &mut Self {
        std::fs::write(self.file(), text).unwrap();
        let company = Company { seats: controllers.iter().copied().map(Seat::taken_by).collect(), mode };
        let run = Run::Single(self.source(self.file()));
        self.ask(StartRun { seed: Some(0), company: Some(company), ..StartRun::at_once(run) });
        self.until(|desk| desk.state().phase == Phase::Playing)
    }

    fn headings(&self) -> Vec<Option<Direction>> {
        self.state()
            .players
            .iter()
            .map(|player| player.controls.is_moving.then_some(player.heading.0))
            .collect()
    }
}

#[test]
fn one_press_joins_and_does_nothing_else() {
    let mut desk = Desk::new();
    let pad = desk.plug_in();
    desk.open(Menu::Together).press(&[ArrowUp, KeyJ, KeyJ, Numpad4]).push(pad, &[GamepadButton::South]);
    assert_eq!(desk.menu(), Menu::Together);
    assert_eq!(
        desk.press(&[Enter]).seated(),
        [Controller::Keys(0), Controller::Keys(2), Controller::Keys(3), Controller::Gamepad(pad)]
    );
}

#[test]
fn one_person_gets_a_bot_for_a_partner_and_an_assisted_score() {
    let mut desk = Desk::new();
    desk.open(Menu::Together).press(&[KeyA, Enter]);
    assert!(desk.seated()[1].is_bot() && desk.get::<Session>().is_assisted);
}

#[test]
fn people_share_a_keyboard_and_gamepads_are_kept_apart() {
    let mut desk = Desk::new();
    let pads = [desk.plug_in(), desk.plug_in()];
    let seats = [
        Controller::Keys(0),
        Controller::Keys(1),
        Controller::Gamepad(pads[0]),
        Controller::Gamepad(pads[1]),
    ];
    desk.sit_down(FIELD, &seats, PlayMode::Coop)
        .down(ArrowLeft)
        .down(KeyD)
        .push(pads[1], &[GamepadButton::DPadRight]);
    assert_eq!(
        desk.headings(),
        [Some(Direction::Left), Some(Direction::Right), None, Some(Direction::Right)]
    );
}

#[test]
fn a_lost_gamepad_pauses_and_is_named_and_free_keys_take_its_seat() {
    let mut desk = Desk::new();
    let pad = desk.plug_in();
    desk.sit_down(FIELD, &[Controller::Keys(0), Controller::Gamepad(pad)], PlayMode::Coop);
    desk.send(GamepadConnectionEvent::new(pad, GamepadConnection::Disconnected)).frames(3);
    assert!(
        desk.menu() == Menu::Pause && desk.shows("Player 2's gamepad is lost") && desk.shows("Gamepad lost")
    );
    assert_eq!(desk.press(&[ArrowRight, KeyL]).seated(), [Controller::Keys(0), Controller::Keys(2)]);
}

#[test]
fn co_op_has_tables_and_stars_of_its_own() {
    let mut desk = Desk::new();
    desk.sit_down(
        "(maze: [\"#.P .#\"], wrap: false)",
        &[Controller::Keys(0), Controller::Keys(1)],
        PlayMode::Coop,
    );
    desk.down(ArrowLeft).down(KeyD).until(|desk| desk.menu() == Menu::Cleared);
    let (alone, scores) = (Scores::level_key(desk.get::<CurrentLevel>()), &desk.get::<Profile>().scores);
    let together = Scores::key_for(2, alone.clone());
    assert_eq!((scores.table(&together)[0].score, scores.stars(&together).cleared), (20, true));
    assert!(scores.table(&alone).is_empty() && !scores.stars(&alone).cleared);
}

#[test]
fn a_click_sends_the_ghost_and_one_press_starts_the_rematch_with_the_other_roll() {
    let mut desk = Desk::new();
    desk.sit_down(FIELD, &[Controller::Keys(0), Controller::Keys(1)], PlayMode::Versus { goal: 1000 });
    let stage = *desk.get::<Stage>();
    let roll = stage.region.min.as_vec2() + stage.viewport.pixel_at(Vec2::new(11.0, 0.0));
    desk.click(roll.x, roll.y).until(|desk| desk.menu() == Menu::MatchOver);
    assert!(desk.frames(3).shows("Player 2 wins!"));
    let next = desk.press(&[Enter]).state();
    assert_eq!((desk.menu(), next.players[1].role, next.tally().score), (Menu::None, Role::Roll, 0));
}

#[test]
fn on_a_large_maze_each_has_a_pane_that_shows_them() {
    let mut desk = Desk::new();
    let text = crate::content::generate(1, 200, 200).unwrap().to_ron();
    desk.sit_down(&text, &[0, 1, 2].map(Controller::Keys), PlayMode::VERSUS).frames(3);
    let (stage, moment) = (*desk.get::<Stage>(), desk.state());
    let panes = crate::art::party::panes(
        &moment,
        moment.walkable.maze().area(),
        stage.region.size().as_uvec2(),
        11,
        1.0,
    );
    assert!(stage.is_split && panes.len() == 3);
    for ((rect, viewport), player) in panes.into_iter().zip(&moment.players) {
        let pixel = viewport.pixel_at(crate::art::party::place_of(&moment, player, 1.0)).as_ivec2();
        assert!(rect.contains(rect.min + pixel));
    }
}
