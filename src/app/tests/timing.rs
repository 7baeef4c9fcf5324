use super::*;
use crate::game::{Controls, Intent, Script, Tick};

const CHASE: &str = include_str!("../../../levels/12-wedding-cake.ron");

#[test]
fn one_script_gives_one_state_at_any_frame_rate_and_after_a_stall() {
    #[derive(Resource)]
    struct Seen(Snapshot);

    let states = [(30, false), (60, false), (144, false), (240, false), (60, true)].map(|(rate, stalls)| {
        let mut desk = Desk::playing(CHASE);
        let script: Script = "0:left 170:up 200:right 240:down".parse().unwrap();
        let follow = move |clock: Res<Clock>, mut intent: Single<&mut Intent>| {
            **intent = script.intent_at(clock.ticks);
        };
        let note = |world: &mut World| {
            Snapshot::take(world)
                .filter(|now| now.clock.ticks == Ticks(300))
                .into_iter()
                .for_each(|now| world.insert_resource(Seen(now)));
        };
        // The script stands in for the keyboard, so it goes in after that has been read.
        let mut scripted = Schedule::new(Tick);
        let mut rules = desk.app.world_mut().resource_mut::<Schedules>().remove(Tick).unwrap();
        scripted.add_systems((follow, move |world: &mut World| rules.run(world), note).chain());
        desk.app.add_schedule(scripted);
        for frame in 0.. {
            desk.frame(if stalls && frame == 50 {
                Duration::from_secs(5)
            } else {
                Duration::from_secs(1) / rate
            });
            if let Some(Seen(state)) = desk.app.world_mut().remove_resource() {
                assert!(
                    (i64::from(frame) * 60 / i64::from(rate) - 178).abs() < 10,
                    "{frame} frames at {rate}"
                );
                return state;
            }
        }
        unreachable!()
    });
    assert!(states.iter().all(|state| *state == states[0]));
}

#[test]
fn a_tap_inside_a_frame_of_0_1_or_3_ticks_counts_once() {
    let aged = |controls: Controls| format!("{controls:?}");
    let states = [0, 1, 3].map(|ticks| {
        let mut desk = Desk::playing(HALL);
        desk.tap(KeyCode::ArrowUp).frame(TICK * ticks).frames(5 - ticks);
        aged(desk.state().players[0].controls)
    });
    assert!(
        states.iter().all(|state| *state == states[0] && state.contains("Some(Up), tap_left: Ticks(11)")),
        "{states:?}"
    );
}

#[test]
fn a_key_press_acts_on_the_next_tick_and_shows_in_that_frame() {
    let mut desk = Desk::playing(HALL);
    let images = |desk: &mut Desk| {
        let world = desk.app.world_mut();
        let quads = world.query::<&view::Quads>().single(world).unwrap();
        quads.0.iter().map(|quad| quad.image.id()).collect::<Vec<_>>()
    };
    let before = images(desk.frames(2));
    assert_eq!(desk.down(KeyCode::KeyD).frame(TICK).state().players[0].motion.0.x, 80);
    assert_ne!(images(&mut desk), before);
}

#[test]
fn a_pause_at_any_moment_changes_nothing() {
    let mut desk = Desk::playing("(maze: [\"#.P   G#\"])");
    let mut phases = Vec::new();
    for _ in 0..8 {
        let paused = desk.frames(22).tap(KeyCode::Escape).frames(2).state();
        assert_eq!((desk.frames(30).state(), desk.menu()), (paused.clone(), Menu::Pause));
        phases.push(paused.phase);
        desk.tap(KeyCode::Escape).until(|desk| desk.state() != paused);
    }
    assert!(phases.contains(&Phase::Playing) && phases.iter().any(|phase| matches!(phase, Phase::Dying(_))));
}

#[test]
fn resuming_counts_down() {
    let mut desk = Desk::playing(HALL);
    let paused = desk.press(&[KeyCode::KeyP, KeyCode::Enter]).state();
    assert!(desk.shows("3") && desk.frames(80).state() == paused && desk.frames(20).state() != paused);
}

#[test]
fn the_x_ray_never_changes_the_game() {
    let states = [&[][..], &[KeyCode::KeyX], &[KeyCode::KeyC]].map(|keys| {
        let mut desk = Desk::playing(CHASE);
        for &key in keys {
            desk.tap(key);
        }
        desk.down(KeyCode::ArrowLeft);
        let states: Vec<Snapshot> = (0..300).map(|_| desk.frame(TICK).state()).collect();
        let view = desk.get::<view::XRayView>();
        assert_eq!((view.is_on(), view.xray.picked.is_some()), (!keys.is_empty(), keys == [KeyCode::KeyC]));
        states
    });
    assert!(states[0] == states[1] && states[0] == states[2] && states[0][0] != states[0][299]);
}

#[test]
fn practice_steps_single_ticks_and_rewinds_a_minute_and_a_death() {
    let mut desk = Desk::playing("(maze: [\"#.P   1#\"], ghosts: {1: (wait: Seconds(60))})");
    let first = desk.start(true).state();
    let before = desk.press(&[KeyCode::KeyT]).state().clock.ticks;
    assert_eq!(desk.frames(10).press(&[KeyCode::KeyT]).frames(10).state().clock.ticks.0, before.0 + 1);

    desk.press(&[KeyCode::KeyF]);
    while desk.frame(TICK * 6).state().players[0].tally.times_caught == 0 {}
    desk.down(KeyCode::KeyR);
    (0..330).for_each(|_| _ = desk.frame(TICK * 6));
    assert_eq!(
        desk.key(KeyCode::KeyR, ButtonState::Released, None)
            .until(|desk| desk.state().phase == Phase::Playing)
            .state(),
        first
    );
}
