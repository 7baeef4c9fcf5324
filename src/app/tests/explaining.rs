use super::*;
use crate::app::editor::{BotTest, Replay};

/// Too quick for the bot, which is caught on its way to the far dot.
const CHASE: &str = "(maze: [\"#########\", \"#P......#\", \"#.#####.#\", \"#......G#\", \"#########\"], rules: (ghost_speed: 200))";

impl Desk {
    fn test_with_bot(&mut self, is_done: fn(&BotTest) -> bool) -> &mut Self {
        self.press(&[KeyCode::F6]).wait_for(|desk| is_done(desk.get::<BotTest>())).frames(3)
    }
}

#[test]
fn results_outlast_an_edit_stand_beside_the_next_and_replay_their_catches() {
    let mut desk = Desk::new();
    std::fs::write(desk.file(), CHASE).unwrap();
    desk.ask(OpenEditor(Some(desk.source(desk.file())))).frames(5).test_with_bot(|test| test.last.is_some());
    let first = desk.get::<BotTest>().last.as_ref().unwrap();
    let (summaries, (place, _)) = (first.summaries.clone(), first.places[0]);

    let keys =
        [vec![KeyCode::ArrowRight; place.x as usize - 1], vec![KeyCode::ArrowDown; place.y as usize - 1]];
    desk.press(&keys.concat())
        .press(&[KeyCode::Enter])
        .wait_for(|desk| !desk.get::<Replay>().moments.is_empty());
    let Replay { catch, moments, .. } = desk.get::<Replay>();
    let end = moments.last().unwrap();
    assert_eq!((catch.cell, end.clock.ticks.0 + 1), (place, catch.ticks.0));
    assert!(end.ghosts[catch.ghost].position.cell().distance_squared(place) <= 1);
    assert!(desk.frames(300).falls_asleep());

    desk.write(KeyCode::Digit4, "4").press(&[KeyCode::Enter]);
    assert!(!desk.app.world().contains_resource::<Replay>());
    assert_eq!(desk.get::<BotTest>().last.as_ref().unwrap().summaries, summaries);
    let test = desk.test_with_bot(|test| test.before.is_some()).get::<BotTest>();
    assert!(
        test.before.as_ref().unwrap().summaries == summaries
            && test.last.as_ref().unwrap().summaries != summaries
    );
}
