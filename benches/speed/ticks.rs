//! A whole tick against empty systems, and games against real time.

use std::sync::Arc;

use bevy::ecs::schedule::SingleThreadedExecutor;
use bevy::prelude::*;
use breadfirst::bot::Playtest;
use breadfirst::content::{campaign, generate};
use breadfirst::game::{Game, Intent, Setup, Tick, tick_schedule};
use breadfirst::grid::Direction;
use breadfirst::level::{Level, Ticks};

use crate::scale::crowded;
use crate::{race, table};

const TICKS: usize = 20_000;

pub fn report() {
    table(&["What", "Time", "Against", "Ratio"]);
    let systems = tick_schedule().systems_len();
    let mut schedule = Schedule::new(Tick);
    schedule.set_executor(SingleThreadedExecutor::new());
    (0..systems).for_each(|_| _ = schedule.add_systems(|| {}));
    let mut empty = World::new();

    let mut game = immortal(generate(20_270_102, 32, 32).unwrap().level().unwrap());
    let [tick, floor] =
        race([&mut || play(&mut game, TICKS), &mut || (0..TICKS).for_each(|_| schedule.run(&mut empty))])
            .map(|seconds| seconds * 1e9 / TICKS as f64);
    println!(
        "| A tick with four ghosts and scripted keys | {tick:.0} ns | {systems} empty systems, {floor:.0} ns | {:.1}× the time |",
        tick / floor
    );

    let levels: Vec<Arc<Level>> =
        campaign::levels().iter().map(|level| level.draft().unwrap().level().unwrap().into()).collect();
    let (one_core, mut ticks) = (rayon::ThreadPoolBuilder::new().num_threads(1).build().unwrap(), 0);
    let test = Playtest { games: 10, seed: 9000, ..Playtest::default() };
    let [seconds] = race([&mut || {
        ticks = one_core.install(|| levels.iter().map(|level| test.run(level, || true).ticks).sum::<u64>());
    }]);
    against_real_time("`playtest` with the expert, the whole campaign, one core", seconds, ticks as usize);

    let mut game = immortal(crowded(320, 256).level().unwrap());
    let [seconds] = race([&mut || play(&mut game, 1800)]);
    against_real_time("320×320 with 256 `EveryCell` BFS ghosts", seconds, 1800);
}

fn against_real_time(what: &str, seconds: f64, ticks: usize) {
    let tick = seconds / ticks as f64;
    println!(
        "| {what} | {:.1} µs a tick | real time | {:.0}× faster |",
        tick * 1e6,
        1.0 / f64::from(Ticks::PER_SECOND) / tick
    );
}

fn immortal(level: Level) -> Game {
    Game::new(level.into(), Setup { endless_lives: true, ..Setup::default() })
}

fn play(game: &mut Game, ticks: usize) {
    game.restart(Setup { endless_lives: true, ..Setup::default() });
    (0..ticks).for_each(|tick| game.tick(Intent::holding(Direction::ALL[(tick / 23).pow(2) % 7 % 4])));
    assert!(!game.phase().is_over());
}
