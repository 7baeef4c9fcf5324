//! The agents of a game: when each is asked, and what becomes of its answer.

use super::messages::{Message, PROTOCOL, Rows, Scene, SeenPlayer};
use super::process::Process;
use super::{Fault, Program, answers, routes};
use crate::bot::Host;
use crate::game::{Clock, Game, Intent, OutsidePlanner, Phase, Question, Snapshot};
use crate::grid::{Cell, Direction};
use crate::level::{Level, Ticks, Tile};

/// A player that stands still is asked this often.
const PATIENCE: Ticks = Ticks(8);

/// The agent that steers the player and the one that plans for the ghosts, either of which may be missing. It plays
/// any number of games, one after another.
///
/// Before each tick, and again if the tick stops halfway with questions, it is shown the game by
/// [`watch`](Crew::watch). If that says so, [`consult`](Crew::consult) then waits for the agents.
#[derive(Debug)]
pub struct Crew {
    player: Option<Process>,
    ghosts: Option<Process>,
    /// The score of the game that the agents were last told of, and whether it is cleared, until they hear its end.
    standing: Option<(u64, bool)>,
    /// Whether that game is no longer the one in play.
    is_outdated: bool,
    steering: Steering,
}

#[derive(Debug, Default)]
struct Steering {
    held: Option<Direction>,
    last_turn: Option<Turn>,
    eaten: Vec<Cell>,
    dots_left: u32,
}

#[derive(Clone, Copy, Debug)]
struct Turn {
    life: u32,
    cell: Cell,
    tick: Ticks,
    played: Ticks,
}

impl Turn {
    fn at(moment: &Snapshot) -> Self {
        let player = &moment.players[0];
        Self {
            life: player.tally.times_caught,
            cell: player.position.cell(),
            tick: moment.clock.unpaused(),
            played: moment.clock.played,
        }
    }
}

impl Crew {
    /// Starts the agents.
    ///
    /// # Errors
    ///
    /// If one cannot be started.
    pub fn start(player: Option<&Program>, ghosts: Option<&Program>) -> Result<Self, Fault> {
        let (player, ghosts) =
            (player.map(Process::start).transpose()?, ghosts.map(Process::start).transpose()?);
        Ok(Self { player, ghosts, standing: None, is_outdated: true, steering: Steering::default() })
    }

    /// Whether an agent plans for the ghosts, so that the game needs an [`OutsidePlanner`].
    pub const fn plans(&self) -> bool {
        self.ghosts.is_some()
    }

    /// Hears that the next moment will not follow from the last: it is another game, or a rewound one.
    pub const fn start_over(&mut self) {
        self.is_outdated = true;
    }

    /// Takes in `moment`, and tells whether the agents must be consulted before the game goes on.
    pub fn watch(&mut self, moment: &Snapshot, questions: &[Question]) -> bool {
        if self.is_outdated {
            return !moment.phase.is_over();
        }
        let (player, dots_left) = (&moment.players[0], moment.dots.left());
        if std::mem::replace(&mut self.steering.dots_left, dots_left) > dots_left && self.steers() {
            self.steering.eaten.push(player.position.cell());
        }
        self.standing = self.standing.map(|_| (moment.tally().score, dots_left == 0));
        match questions {
            _ if moment.phase.is_over() => self.standing.is_some(),
            [] => self.is_turn(moment),
            [first, ..] => first.answer.is_none(),
        }
    }

    /// What the player's agent wants `now`, if there is such an agent.
    pub fn intent(&self, now: Clock) -> Option<Intent> {
        let Steering { held, last_turn, .. } = self.steering;
        let is_fresh = last_turn.is_some_and(|turn| turn.tick == now.unpaused());
        self.steers().then_some(Intent::keys(held, held.filter(|_| is_fresh)))
    }

    /// Tells the agents what is new, and waits for whatever answers are due. Those of `questions` are filled in.
    ///
    /// # Errors
    ///
    /// With the first fault, after which the agents are gone.
    pub fn consult(
        &mut self,
        level: &Level,
        moment: Snapshot,
        questions: &mut [Question],
    ) -> Result<(), Fault> {
        if self.is_outdated || moment.phase.is_over() {
            self.finish();
        }
        let outcome = self.ask_all(level, &moment.into_upcoming(level), questions);
        if outcome.is_err() {
            self.agents().for_each(|(agent, _)| agent.kill());
        }
        outcome
    }

    /// Tells the agents that their game has ended, if they have not heard so.
    pub fn finish(&mut self) {
        if let Some((score, cleared)) = self.standing.take() {
            // One that has already left is missed only if another level follows.
            self.agents().for_each(|(agent, _)| _ = agent.tell(&Message::End { score, cleared }));
        }
    }

    fn agents(&mut self) -> impl Iterator<Item = (&mut Process, &'static str)> {
        let roles = [(&mut self.player, "the player's agent"), (&mut self.ghosts, "the ghosts' agent")];
        roles.into_iter().filter_map(|(agent, role)| Some((agent.as_mut()?, role)))
    }

    fn is_turn(&self, moment: &Snapshot) -> bool {
        let (now, is_still) = (Turn::at(moment), !moment.players[0].controls.is_moving);
        let is_due = self.steering.last_turn.is_none_or(|last| {
            (last.life, last.cell) != (now.life, now.cell)
                || (is_still && now.played.0 >= last.played.0 + PATIENCE.0)
        });
        is_due
            && self.steers()
            && (moment.phase.is_in_play() || matches!(moment.phase, Phase::Starting | Phase::Ready(_)))
    }

    fn ask_all(&mut self, level: &Level, moment: &Snapshot, questions: &mut [Question]) -> Result<(), Fault> {
        let (tick, seed) = (moment.clock.unpaused(), moment.setup.seed);
        let blame = |agent: &Process, role: &str, asked: String, fault: Fault| Fault {
            heading: format!(
                "{role} `{}` failed at tick {} of the game with seed {seed}",
                agent.program, tick.0
            ),
            asked: Some(asked),
            ..fault
        };
        if std::mem::take(&mut self.is_outdated) {
            let is_eaten = |&cell: &Cell| moment.dots.at(cell).is_none();
            let eaten = level.design.maze.cells_where(Tile::is_food).filter(is_eaten).collect();
            self.steering = Steering { eaten, dots_left: moment.dots.left(), ..Steering::default() };
            self.standing = Some((moment.tally().score, false));
            let message = Message::Level { protocol: PROTOCOL, maze: &Rows::of(&level.design), seed };
            for (agent, role) in self.agents() {
                agent
                    .tell(&message)
                    .map_err(|fault| blame(agent, role, "to read a level".to_owned(), fault))?;
            }
        }
        let (is_turn, scene) = (questions.is_empty() && self.is_turn(moment), &Scene::of(moment));
        if let Some(agent) = self.player.as_mut().filter(|_| is_turn) {
            let (player, turn) = (&moment.players[0], Turn::at(moment));
            let message = Message::Turn {
                tick,
                player: SeenPlayer::of(player),
                legal: moment.walkable.player_grid.exits(turn.cell).map(|(way, _)| way.name()).collect(),
                scene,
                eaten: &self.steering.eaten,
                score: player.tally.score,
                lives: player.tally.lives,
            };
            self.steering.held = (agent.ask(&message, answers::of_turn)).map_err(|fault| {
                blame(agent, "the player's agent", format!("for a move at {}", turn.cell), fault)
            })?;
            self.steering.last_turn = Some(turn);
            self.steering.eaten.clear();
        }
        let Some(agent) = &mut self.ghosts else { return Ok(()) };
        let players: &Vec<SeenPlayer> =
            &moment.players.iter().filter(|one| one.role.is_standing()).map(SeenPlayer::of).collect();
        for question in questions {
            let Question { ghost, cell, target, reason, .. } = *question;
            let read = |line: &[u8]| {
                let stuck = || {
                    Fault::new("a ghost's route cannot be null")
                        .advising("with nowhere to go, give its own cell alone")
                };
                let cells = answers::of_route(line)?.route.ok_or_else(stuck)?;
                routes::walk(moment.walkable.maze(), &moment.walkable.ghost_grid, cell, &cells)
            };
            let path = agent
                .ask(&Message::Plan { tick, ghost, cell, target, reason, players, scene }, read)
                .map_err(|fault| {
                    blame(
                        agent,
                        "the ghosts' agent",
                        format!("for a route for ghost {ghost} from {cell}, with the target {target}"),
                        fault,
                    )
                })?;
            question.answer = Some(path.steps().to_vec());
        }
        Ok(())
    }
}

impl Host for Crew {
    type Fault = Fault;

    fn steers(&self) -> bool {
        self.player.is_some()
    }

    fn tick(&mut self, game: &mut Game, intents: &mut [Intent]) -> Result<(), Fault> {
        if self.is_outdated || self.steers() {
            let moment = game.snapshot();
            let now = moment.clock;
            if self.watch(&moment, &[]) {
                self.consult(game.level(), moment, &mut [])?;
            }
            intents[0] = self.intent(now).unwrap_or(intents[0]);
        }
        if self.plans() {
            game.world_mut().init_resource::<OutsidePlanner>();
        }
        game.tick_together(intents);
        if OutsidePlanner::is_waiting(game.world()) {
            let (level, moment) = (game.level().clone(), game.snapshot());
            self.consult(&level, moment, &mut game.world_mut().resource_mut::<OutsidePlanner>())?;
            game.tick_together(&[]);
        }
        Ok(())
    }

    fn end(&mut self, game: &Game) {
        self.watch(&game.snapshot(), &[]);
        self.finish();
        self.start_over();
    }
}
