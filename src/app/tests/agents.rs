use std::sync::{Arc, Mutex};

use super::*;
use crate::agent::{Crew, Program, Searcher};
use crate::app::lab::Experiment;
use crate::game::{Game, Script, Setup};
use crate::start::{Agents, Guests, LabStart};

const YARD: &str = "(maze: [\"#########\", \"#G.....o#\", \"#.#####.#\", \"#...P...#\", \"#########\", \"#########\"], rules: (fright_seconds: 9))";

/// An agent that runs `answer` for each question, and `between` for each other line.
fn shell(answer: &str, between: &str) -> Program {
    let script = format!(
        r#"while read -r line; do case "$line" in *'"type":"level"'*|*'"type":"end"'*) {between};; *) {answer};; esac; done"#
    );
    shlex::try_join(["sh", "-c", &script]).unwrap().parse().unwrap()
}

fn playing_with(guests: Guests, is_practice: bool) -> Desk {
    let mut desk = Desk::new();
    std::fs::write(desk.file(), YARD).unwrap();
    let run = Run::Single(desk.source(desk.file()));
    desk.ask(StartRun { seed: Some(0), guests, is_practice, ..StartRun::at_once(run) });
    desk
}

/// Plays in real time, as far as an agent needs that.
fn play_until(desk: &mut Desk, is_done: impl Fn(&Desk) -> bool) {
    let is_reached = (0..60_000).any(|_| {
        std::thread::sleep(Duration::from_micros(300));
        is_done(desk.frame(TICK))
    });
    assert!(is_reached, "it never happened");
}

#[test]
fn a_script_plays_the_same_game_with_the_window_s_pauses_as_without() {
    let keys: Script = "0:right 20:up 45:left 130:down 200:right 260:up".parse().unwrap();
    let mut desk = playing_with(Guests { keys: Some([keys.clone()].into()), agents: None }, false);
    play_until(&mut desk, |desk| desk.state().phase.is_over());
    let mut game = Game::new(desk.get::<CurrentLevel>().0.clone(), Setup::default());
    while !game.phase().is_over() {
        game.tick(keys.intent_at(game.clock().ticks));
    }
    assert!(game.clock().ticks > game.clock().played, "no ghost was eaten");
    assert_eq!(
        (desk.state().players[0].tally, desk.state().clock.unpaused()),
        (game.tally(), game.clock().ticks)
    );
    assert!(!desk.get::<Session>().counts());
}

#[test]
fn slow_agents_play_the_same_game_in_the_window_and_a_rewind_tells_them_afresh() {
    let notes = tempfile::NamedTempFile::new().unwrap();
    let player =
        shell(r#"sleep 0.006; echo '{"move": "left"}'"#, &format!("echo >> '{}'", notes.path().display()));
    let ghosts = shell(r#"cell=${line#*'"cell":'}; sleep 0.006; echo "{\"route\": [${cell%%]*}]]}""#, ":");
    let crew = || Crew::start(Some(&player), Some(&ghosts)).unwrap();
    let agents = Arc::new(Agents::from(crew()));
    let mut desk = playing_with(Guests { keys: None, agents: Some(agents.clone()) }, true);
    play_until(&mut desk, |desk| desk.state().clock.played >= Ticks(60));
    desk.down(KeyCode::KeyR).frames(10).key(KeyCode::KeyR, ButtonState::Released, None);
    assert!(desk.state().clock.played < Ticks(50));
    play_until(&mut desk, |desk| desk.state().clock.played >= Ticks(90));
    assert_eq!((agents.fault.get(), std::fs::read(notes.path()).unwrap().len()), (None, 3));
    let (mut game, mut crew) = (Game::new(desk.get::<CurrentLevel>().0.clone(), Setup::default()), crew());
    let shown = desk.get::<run::Moment>();
    while game.clock().played < shown.clock.played {
        crate::bot::Host::tick(&mut crew, &mut game, &mut [default()]).unwrap();
    }
    let places =
        |moment: &Snapshot| (moment.players[0].position, moment.ghosts[0].position, moment.dots.left());
    assert_eq!(places(shown), places(&game.snapshot()));
}

#[test]
fn the_window_lives_while_an_agent_thinks_and_ends_when_it_fails() {
    let agents = Arc::new(Agents::from(Crew::start(Some(&shell("sleep 1; echo oops", ":")), None).unwrap()));
    let mut desk = playing_with(Guests { keys: None, agents: Some(agents.clone()) }, false);
    assert_eq!(desk.frames(5).state().clock.ticks, Ticks(0));
    play_until(&mut desk, |desk| desk.app.should_exit().is_some());
    assert_eq!(agents.fault.get().unwrap().answer.as_deref(), Some("oops"));
}

#[test]
fn the_lab_shows_what_an_agent_visited_beside_its_own_search() {
    let searcher =
        Searcher::start(&shell(r#"echo '{"route": null, "visited": [[0, 0], [3, 3]]}'"#, ":")).unwrap();
    let mut desk = Desk::new();
    desk.ask(OpenLab(LabStart { agent: Some(Arc::new(Mutex::new(searcher))), ..default() }));
    desk.wait_for(|desk| desk.get::<Experiment>().traces.get(1).is_some_and(|trace| trace.step_count() == 2));
    assert_eq!(desk.get::<Experiment>().traces[1].taken(2).unwrap().cell, Cell::new(3, 3));
}
