//! Giving a ghost a new route when, and only when, it is due for one.

use bevy::prelude::*;

use super::chance::Chance;
use super::tuning::{CROWD, LONGEST_ROUTE};
use super::{
    Aim, Clock, Duty, GameEvent, Ghost, Heading, Mode, OutsidePlanner, Position, Question, Reason, Route,
    Router, TickEvents, WalkableCells, steering,
};
use crate::grid::{Cell, Direction};
use crate::level::{Replan, SearchKind, Target};
use crate::pathing::Algorithm;

/// The ghosts that plan in this tick, by index.
#[derive(Resource, Default, Deref)]
pub(super) struct Due(Vec<(usize, Entity, Reason)>);

impl Due {
    pub(super) fn with_room_for(ghosts: usize) -> Self {
        Self(Vec::with_capacity(ghosts))
    }
}

/// How a ghost comes by its next route.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Approach {
    Stand,
    GoHome,
    TurnRound(Direction),
    Flee,
    LeaveHouse,
    Steer,
    Search(Algorithm),
}

fn approach(
    walkable: &WalkableCells,
    search: SearchKind,
    mode: Mode,
    cell: Cell,
    heading: Direction,
) -> Approach {
    let turn = steering::turn_round(walkable, cell, heading).filter(|_| mode.must_turn);
    match (mode.duty, turn, search.algorithm()) {
        (Duty::Waiting | Duty::Recovering(_), ..) => Approach::Stand,
        (Duty::Eaten, ..) => Approach::GoHome,
        (_, Some(way), _) => Approach::TurnRound(way),
        _ if mode.is_frightened => Approach::Flee,
        (.., Some(algorithm)) => Approach::Search(algorithm),
        _ if walkable.is_in_house(cell) => Approach::LeaveHouse,
        _ => Approach::Steer,
    }
}

pub(super) fn find_who_is_due(
    walkable: Res<WalkableCells>,
    ghosts: Query<(Entity, &Ghost, &Position, &Mode, &Route)>,
    mut due: ResMut<Due>,
) {
    due.0.clear();
    for (entity, ghost, &position, &mode, route) in &ghosts {
        if let Some(reason) = route.reason_to_plan(position, walkable.grid_for(mode)) {
            due.0.push((ghost.index, entity, reason));
        }
    }
    due.0.sort_unstable_by_key(|&(index, ..)| index);
}

pub(super) fn ask_outside(
    walkable: Res<WalkableCells>,
    due: Res<Due>,
    ghosts: Query<(&Ghost, &Position, &Heading, &Mode, &Aim)>,
    questions: Option<ResMut<OutsidePlanner>>,
) {
    let Some(mut questions) = questions else { return };
    for &(index, entity, reason) in due.iter() {
        let Ok((ghost, position, heading, &mode, aim)) = ghosts.get(entity) else { continue };
        let cell = position.cell();
        if let Approach::Search(_) = approach(&walkable, ghost.spec.mind.search, mode, cell, heading.0) {
            let target = aim.target.unwrap_or(cell);
            questions.push(Question { ghost: index, cell, target, reason, answer: None });
        }
    }
}

/// Gives each ghost that is due for one a new route.
pub(super) fn plan_routes(
    walkable: Res<WalkableCells>,
    due: Res<Due>,
    clock: Res<Clock>,
    mut ghosts: Query<(&Ghost, &Position, &Heading, &Aim, &mut Mode, &mut Route)>,
    mut router: ResMut<Router>,
    mut chance: ResMut<Chance>,
    mut outside: Option<ResMut<OutsidePlanner>>,
    mut events: ResMut<TickEvents>,
) {
    let grid = &walkable.ghost_grid;
    let is_crowd = ghosts.iter().len() > CROWD;
    let mut answers = outside.iter_mut().flat_map(|questions| questions.drain(..));
    for &(index, entity, reason) in due.iter() {
        let Ok((ghost, position, &Heading(heading), aim, mut mode, mut route)) = ghosts.get_mut(entity)
        else {
            continue;
        };
        let (mind, cell) = (&ghost.spec.mind, position.cell());
        let target = aim.target.unwrap_or(ghost.spec.start);
        if !walkable.is_plain() && mode.is_roaming() && route.is_blocked(grid) {
            route.blocked_at = Some(clock.played);
        }
        route.is_from_outside = false;
        match approach(&walkable, mind.search, *mode, cell, heading) {
            Approach::Stand => {}
            Approach::GoHome => {
                let path = route.restart(Some(Algorithm::Bfs), Replan::AtEnd);
                router.go_home(&walkable, ghost.spec.start, path);
            }
            Approach::TurnRound(way) => route.steer(grid, Some(way)),
            Approach::Flee => route.steer(grid, steering::flee(&walkable, cell, heading, &mut **chance)),
            Approach::LeaveHouse => router.leave_house(&walkable, route.restart(None, Replan::AtEnd)),
            Approach::Steer => route.steer(grid, steering::towards(&walkable, cell, heading, target)),
            Approach::Search(algorithm) => {
                let answer = answers.next().and_then(|question| question.answer);
                route.is_from_outside = answer.is_some();
                let path = route.restart(Some(algorithm), mind.replan);
                if let Some(steps) = answer {
                    for way in steps {
                        path.push(grid, way);
                    }
                } else {
                    // A crowd shares a field only where its members share a goal.
                    let often = mind.replan != Replan::AtEnd || (is_crowd && mind.target != Target::Wander);
                    router.plan(&walkable, target, algorithm, often, path);
                    // Going straight back for its corner would make it twitch between two cells.
                    let came_by = (reason != Reason::Start).then_some(heading);
                    let turns_back = path.steps().first().is_none_or(|way| Some(way.opposite()) == came_by);
                    if mode.duty == Duty::Scatter && turns_back {
                        router.lap(&walkable, target, came_by, path);
                    }
                }
                path.truncate(grid, LONGEST_ROUTE);
                if let Some((way, _)) = grid.exits(cell).next().filter(|_| path.is_empty()) {
                    path.push(grid, way);
                }
            }
        }
        mode.must_turn = false;
        if route.is_freshly_searched() {
            events.push(GameEvent::Route { ghost: index, reason });
        }
    }
}
