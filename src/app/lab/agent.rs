//! An agent's search, in a pane beside the game's. It is asked again whenever the maze or an end changes.

use std::sync::{Arc, Mutex, PoisonError};

use bevy::prelude::*;
use bevy::tasks::futures::check_ready;
use bevy::tasks::{IoTaskPool, Task};

use super::experiment::Experiment;
use crate::agent::{Fault, Searcher};
use crate::app::state::Awake;
use crate::pathing::{NoRoute, Trace};

#[derive(Resource)]
pub(super) struct LabAgent {
    searcher: Arc<Mutex<Searcher>>,
    /// The question that it was last asked, which may no longer be the one on screen.
    asked: Option<u64>,
    answer: Option<Task<(Trace, Option<Fault>)>>,
    must_restart: bool,
    /// What is wrong with its last answer.
    pub(super) fault: Option<Fault>,
}

impl LabAgent {
    pub(super) const fn new(searcher: Arc<Mutex<Searcher>>) -> Self {
        Self { searcher, asked: None, answer: None, must_restart: false, fault: None }
    }

    pub(super) const fn is_thinking(&self) -> bool {
        self.answer.is_some()
    }

    /// Starts it afresh, so that changes to its code count.
    pub(super) const fn restart(&mut self) {
        self.must_restart = true;
    }
}

pub(super) fn ask(mut agent: If<ResMut<LabAgent>>, mut lab: ResMut<Experiment>, mut awake: ResMut<Awake>) {
    let is_current = agent.asked == Some(lab.question);
    let unreachable = Err(NoRoute::OutOfReach(lab.ends.1));
    if let Some(task) = &mut agent.answer {
        awake.stay();
        let Some((trace, fault)) = check_ready(task) else { return };
        agent.answer = None;
        if is_current {
            lab.show_reported(trace);
        }
        agent.fault = fault;
    }
    if is_current && !agent.must_restart {
        return;
    }
    let blank = Trace::reported(&lab.grid, &[], unreachable.clone());
    lab.show_reported(blank);
    agent.asked = Some(lab.question);
    let must_restart =
        std::mem::take(&mut agent.must_restart) || agent.fault.take_if(|fault| fault.is_final).is_some();
    let (searcher, design, grid, ends) =
        (agent.searcher.clone(), lab.design.clone(), lab.grid.clone(), lab.ends);
    agent.answer = Some(IoTaskPool::get().spawn(async move {
        let mut searcher = searcher.lock().unwrap_or_else(PoisonError::into_inner);
        if must_restart && let Err(fault) = searcher.restart() {
            return (Trace::reported(&grid, &[], unreachable), Some(fault));
        }
        let reply = searcher.ask(&design, &grid, ends);
        let outcome = reply.route.clone().ok().flatten().map_or(unreachable, Ok);
        (Trace::reported(&grid, &reply.visited, outcome), reply.route.err())
    }));
    awake.stay();
}
