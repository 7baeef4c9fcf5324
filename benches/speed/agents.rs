//! What a question to an agent costs. The agent is this program again, and answers at once, so the time is the
//! game's side of the protocol and the pipes.

use std::io::{BufRead, Write};
use std::sync::Arc;

use breadfirst::agent::{Crew, Program, Searcher};
use breadfirst::bot::Host;
use breadfirst::content::generate;
use breadfirst::game::{Game, GameEvent, Intent, Setup};
use breadfirst::grid::Cell;
use breadfirst::level::Level;
use breadfirst::pathing::{Method, Path, Search};

use crate::{race, table};

const ROLE: &str = "--as-agent";
const TICKS: usize = 4000;
const SEARCHES: usize = 500;

fn level() -> Level {
    generate(20_270_108, 32, 32).unwrap().level().unwrap()
}

fn ends(level: &Level) -> (Cell, Cell) {
    (level.ghosts[0].start, level.player_start)
}

/// It stands still as the player, steps to any neighbour as a ghost, and knows the one route that it is asked for.
pub fn run_as_agent_if_asked() {
    if !std::env::args().any(|argument| argument == ROLE) {
        return;
    }
    let (level, mut path) = (level(), Path::default());
    let (grid, (start, goal)) = (&level.layout.ghost_grid, ends(&level));
    Search::default().find(grid, start, goal, Method::default(), &mut path).unwrap();
    let route = serde_json::to_string(&path.cells(grid).collect::<Vec<_>>()).unwrap();
    for line in std::io::stdin().lock().lines().map(Result::unwrap) {
        let answer = match line.split('"').nth(3) {
            Some("turn") => "{\"move\":\"none\"}\n".to_owned(),
            Some("plan") => format!(
                "{{\"route\":[{}]]}}\n",
                line.split("\"cell\":").nth(1).unwrap().split(']').next().unwrap()
            ),
            Some("search") => format!("{{\"route\":{route}}}\n"),
            _ => continue,
        };
        std::io::stdout().write_all(answer.as_bytes()).unwrap();
    }
    std::process::exit(0);
}

pub fn report() {
    table(&["Question", "There and back"]);
    let program: Program =
        shlex::try_join([std::env::current_exe().unwrap().to_str().unwrap(), ROLE]).unwrap().parse().unwrap();
    let level = Arc::new(level());
    let setup = Setup { endless_lives: true, ..Setup::default() };
    for (kind, player, ghosts) in [("turn", Some(&program), None), ("plan", None, Some(&program))] {
        let (mut crew, mut game, mut plans) =
            (Crew::start(player, ghosts).unwrap(), Game::new(level.clone(), setup), 0);
        let [seconds] = race([&mut || {
            game.restart(setup);
            plans = 0;
            for _ in 0..TICKS {
                crew.tick(&mut game, &mut [Intent::default()]).unwrap();
                plans +=
                    game.events().iter().filter(|event| matches!(event, GameEvent::Route { .. })).count();
            }
            crew.end(&game);
        }]);
        // One who stands still is asked every 8 ticks.
        let questions = if player.is_some() { TICKS / 8 } else { plans };
        println!("| `{kind}`, with the ticks until the next | {:.0} µs |", seconds * 1e6 / questions as f64);
    }
    let mut searcher = Searcher::start(&program).unwrap();
    let [seconds] = race([&mut || {
        for _ in 0..SEARCHES {
            assert!(
                searcher.ask(&level.design, &level.layout.ghost_grid, ends(&level)).route.unwrap().is_some()
            );
        }
    }]);
    println!("| `search` | {:.0} µs |", seconds * 1e6 / SEARCHES as f64);
}
