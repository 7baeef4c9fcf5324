//! Waiting for agents' answers on another thread, so that the window stays alive.

use std::sync::mpsc::{self, Receiver};
use std::sync::{Arc, Mutex};
use std::time::Duration;

use bevy::prelude::*;
use bevy::tasks::IoTaskPool;

use super::Pace;
use crate::app::state::{Awake, Notice};
use crate::game::{Clock, CurrentLevel, Intent, OutsidePlanner, Question, Snapshot};
use crate::start::Agents;

/// How long a frame waits for an answer, so that a quick agent costs no tick.
const BRIEF_WAIT: Duration = Duration::from_millis(4);
/// After this long the player is told why nothing moves.
const LONG_WAIT: Duration = Duration::from_secs(1);

/// There while agents take part in the game.
#[derive(Resource)]
pub(super) struct Consultation {
    agents: Arc<Agents>,
    /// Gives the questions back, answered.
    pending: Option<Mutex<Receiver<Vec<Question>>>>,
    /// Whether the game has been replaced or rewound since the agents last saw it.
    pub(super) is_outdated: bool,
    /// When to say that an answer is long in coming.
    remark_at: Option<Duration>,
}

impl Consultation {
    /// Has `agents` take part in the game that is about to be loaded, in place of any others.
    pub(super) fn arrange(agents: Option<&Arc<Agents>>, world: &mut World) {
        let pending = world.remove_resource::<Self>().and_then(|earlier| earlier.pending);
        world.remove_resource::<OutsidePlanner>();
        if let Some(agents) = agents {
            world.insert_resource(Self {
                agents: agents.clone(),
                pending,
                is_outdated: true,
                remark_at: None,
            });
            if agents.plans {
                world.init_resource::<OutsidePlanner>();
            }
        }
    }

    /// What the player's agent wants, if there is one.
    pub(super) fn intent(&self, now: Clock) -> Option<Intent> {
        self.agents.crew.lock().ok()?.intent(now)
    }

    /// Moves the consultation on, and tells whether the game must wait.
    fn advance(&mut self, world: &mut World) -> bool {
        if self.pending.is_some() && !self.collect(Duration::ZERO, world) {
            return true;
        }
        let (Some(moment), None) = (Snapshot::take(world), self.agents.fault.get()) else { return true };
        let mut questions = world.get_resource::<OutsidePlanner>().map_or_default(|open| open.to_vec());
        let is_due = self.agents.crew.try_lock().map(|mut crew| {
            if std::mem::take(&mut self.is_outdated) {
                crew.start_over();
            }
            crew.watch(&moment, &questions)
        });
        if !matches!(is_due, Ok(true)) {
            return is_due.is_err();
        }
        drop(is_due);
        let (agents, level, (sender, receiver)) =
            (self.agents.clone(), world.resource::<CurrentLevel>().0.clone(), mpsc::channel());
        let ask = async move {
            let outcome = agents.crew.lock().map(|mut crew| crew.consult(&level, moment, &mut questions));
            if let Ok(Err(fault)) = outcome {
                _ = agents.fault.set(fault);
            }
            _ = sender.send(questions);
        };
        IoTaskPool::get().spawn(ask).detach();
        self.pending = Some(receiver.into());
        self.remark_at = Some(world.resource::<Time<Real>>().elapsed() + LONG_WAIT);
        !self.collect(BRIEF_WAIT, world) || self.agents.fault.get().is_some()
    }

    /// Tells whether the answers have come.
    fn collect(&mut self, wait: Duration, world: &mut World) -> bool {
        let answered =
            self.pending.as_mut().and_then(|pending| pending.get_mut().ok()?.recv_timeout(wait).ok());
        let Some(answered) = answered else { return false };
        self.pending = None;
        self.remark_at = None;
        if let Some(mut open) = world.get_resource_mut::<OutsidePlanner>().filter(|_| !self.is_outdated) {
            **open = answered;
        }
        true
    }
}

/// Asks what is due, and holds the game up until it is answered. An agent's fault ends the program.
pub(super) fn consult(world: &mut World) {
    world.resource_scope(|world, mut consultation: Mut<'_, Consultation>| {
        let must_wait = consultation.advance(world);
        world.resource_mut::<Pace>().is_held_up = must_wait;
        if must_wait {
            world.resource_mut::<Awake>().stay();
        }
        let now = world.resource::<Time<Real>>().elapsed();
        if consultation.remark_at.take_if(|due| now >= *due).is_some() {
            world.trigger(Notice::News("Waiting for the agent…".to_owned()));
        }
        if consultation.agents.fault.get().is_some() {
            world.write_message(AppExit::Success);
        }
    });
}
