//! Small scenes, played on the real schedule.

mod changing_maze;
mod coop;
mod fright;
mod ghost_pathing;
mod invariants;
mod minds;
mod opening;
mod outside_planner;
mod player;
mod scatter;
mod scoring;
mod scripts;
mod special_floor;
mod versus;

use super::*;
use crate::format::Draft;
use crate::grid::Cell;
use crate::grid::Direction::{self, Down, Left, Right, Up};
use crate::level::Ticks;

const fn cell(x: i32, y: i32) -> Cell {
    Cell::new(x, y)
}

/// One planned route: its tick, its reason and its cells.
type Plan = (u32, Reason, Vec<Cell>);

struct Scene {
    game: Game,
    intent: Intent,
    events: Vec<(u32, GameEvent)>,
    plans: Vec<(usize, Plan)>,
}

impl Scene {
    /// A level of these rows, with `settings` written after them as RON.
    fn new(rows: &[&str], settings: &str) -> Self {
        let level = Draft::parse("scene.ron", &format!("(maze: {rows:?}, {settings})"))
            .and_then(|draft| draft.level());
        let level = level.unwrap_or_else(|report| panic!("{report}"));
        Self {
            game: Game::new(level.into(), Setup::default()),
            intent: Intent::default(),
            events: Vec::new(),
            plans: Vec::new(),
        }
    }

    /// The same level for several players, who are steered by [`Scene::run_all`].
    fn with(mut self, players: usize, mode: PlayMode) -> Self {
        self.game.restart(Setup { players, mode, ..Setup::default() });
        self
    }

    /// Holds a key for each player, for so many ticks or until an event `is_wanted`.
    fn run_all(
        &mut self,
        keys: &[Option<Direction>],
        ticks: u32,
        is_wanted: fn(&GameEvent) -> bool,
    ) -> Snapshot {
        for _ in 0..ticks {
            let tick = self.now();
            self.game.tick_together(&keys.iter().map(|&held| Intent::keys(held, None)).collect::<Vec<_>>());
            self.events.extend(self.game.events().iter().map(|&event| (tick, event)));
            if self.game.events().iter().any(is_wanted) {
                break;
            }
        }
        self.game.snapshot()
    }

    fn has(&self, event: GameEvent) -> bool {
        self.events.iter().any(|&(_, other)| other == event)
    }

    fn hold(&mut self, direction: Direction) -> &mut Self {
        self.intent.held = Some(direction);
        self
    }

    fn release(&mut self) -> &mut Self {
        self.intent.held = None;
        self
    }

    fn tap(&mut self, direction: Direction) -> &mut Self {
        self.intent.tapped = Some(direction);
        self
    }

    fn run(&mut self, ticks: u32) -> &mut Self {
        for _ in 0..ticks {
            let tick = self.now();
            self.game.tick(self.intent);
            self.intent.tapped = None;
            for &event in self.game.events() {
                self.events.push((tick, event));
                if let GameEvent::Route { ghost, reason } = event {
                    let cells = self
                        .game
                        .route(ghost)
                        .unwrap()
                        .path()
                        .cells(&self.game.level().layout.unbarred().ghost_grid)
                        .collect();
                    self.plans.push((ghost, (tick, reason, cells)));
                }
            }
        }
        self
    }

    fn run_until(&mut self, is_done: impl Fn(&Self) -> bool) -> &mut Self {
        let limit = self.now() + 5000;
        while !is_done(self.run(1)) {
            assert!(
                self.now() < limit && !self.game.phase().is_over(),
                "it never happened: {:?}",
                self.events.last()
            );
        }
        self
    }

    fn run_until_event(&mut self, is_wanted: impl Fn(&GameEvent) -> bool) -> &mut Self {
        self.run_until(|scene| scene.game.events().iter().any(&is_wanted))
    }

    fn now(&self) -> u32 {
        self.game.clock().ticks.0
    }

    fn player(&self) -> PlayerState {
        self.game.snapshot().players.remove(0)
    }

    fn ghost(&self, index: usize) -> GhostState {
        self.game.snapshot().ghosts[index].clone()
    }

    fn plans_of(&self, ghost: usize) -> Vec<Plan> {
        self.plans.iter().filter(|plan| plan.0 == ghost).map(|plan| plan.1.clone()).collect()
    }

    fn modes_of(&self, index: usize) -> Vec<(u32, ModeName)> {
        let of_ghost = |&(tick, event): &(u32, GameEvent)| match event {
            GameEvent::Mode { ghost, mode } if ghost == index => Some((tick, mode)),
            _ => None,
        };
        self.events.iter().filter_map(of_ghost).collect()
    }

    fn cells_of(&self, index: usize) -> Vec<Cell> {
        let of_ghost = |&(_, event): &(u32, GameEvent)| match event {
            GameEvent::GhostCell { ghost, cell } if ghost == index => Some(cell),
            _ => None,
        };
        self.events.iter().filter_map(of_ghost).collect()
    }
}

fn speed_of(motion: Motion) -> i32 {
    motion.0.abs().element_sum()
}

fn is_pellet(event: &GameEvent) -> bool {
    matches!(event, GameEvent::Pellet { .. })
}

fn is_caught(event: &GameEvent) -> bool {
    matches!(event, GameEvent::Caught { .. })
}

fn is_ghost_eaten(event: &GameEvent) -> bool {
    matches!(event, GameEvent::GhostEaten { .. })
}

fn never(_: &GameEvent) -> bool {
    false
}

fn scores(moment: &Snapshot) -> Vec<u64> {
    moment.players.iter().map(|player| player.tally.score).collect()
}

fn roles(moment: &Snapshot) -> Vec<Role> {
    moment.players.iter().map(|player| player.role).collect()
}
