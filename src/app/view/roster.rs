//! The HUD's list of ghosts.

use bevy::prelude::*;

use super::xray::XRayView;
use crate::app::menu::Metrics;
use crate::app::menu::prelude::*;
use crate::art::{Sprite, look, party};
use crate::game::{PlayerId, Snapshot};
use crate::level::{GhostSpec, Level, Rgb};

const MOST_LISTED: usize = 6;

/// The line that says how much the picked ghost's search expanded.
#[derive(Component)]
pub(super) struct Expanded;

/// How a ghost's picture and words are laid out.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Shape {
    Wide,
    Upright,
    Small,
}

/// Who takes the place of a ghost's own mind.
#[derive(Clone, Copy)]
enum Leader {
    Player(PlayerId),
    Agent,
}

impl Leader {
    fn of(moment: &Snapshot, index: usize, ghost: &GhostSpec, has_agent: bool) -> Option<Self> {
        let agent = (has_agent && ghost.mind.search.algorithm().is_some()).then_some(Self::Agent);
        moment.steerer_of(index).map(Self::Player).or(agent)
    }
}

pub(super) fn roster(
    level: &Level,
    moment: &Snapshot,
    view: &XRayView,
    has_agent: bool,
    is_narrow: bool,
    metrics: Metrics,
) -> impl Bundle + use<> {
    let shape = match (is_narrow, metrics.is_slim() || metrics.is_short()) {
        (_, true) => Shape::Small,
        (true, _) => Shape::Upright,
        _ => Shape::Wide,
    };
    let first = view.xray.picked.map_or(0, |picked| picked / MOST_LISTED * MOST_LISTED);
    let listed = level.ghosts.iter().enumerate().skip(first).take(MOST_LISTED);
    let is_crowd = level.ghosts.len() > MOST_LISTED;
    let key = |mark: fn(Rgb) -> Sprite, meaning| {
        (row(8.0), children![icon(mark(CREAM), 22.0), aside(meaning, 30, 13.0, MUTED)])
    };
    let legend = || {
        let keys = children![
            key(Sprite::Crosshair, "What it aims at"),
            key(Sprite::Diamond, "Where it thinks again")
        ];
        (Node { margin: UiRect::top(auto()), ..column(4.0) }, keys)
    };
    Children::spawn((
        all(listed.map(|(index, ghost)| {
            entry(
                &GhostSpec { color: party::ghost_color(moment, index, ghost), ..ghost.clone() },
                Leader::of(moment, index, ghost, has_agent),
                view.is_on(),
                view.xray.picked == Some(index),
                shape,
            )
        })),
        all(is_crowd.then(|| line(&format!("{} in all", level.ghosts.len()), 20, 13.0, MUTED))),
        all((view.is_on() && shape == Shape::Wide && !is_crowd).then(legend)),
    ))
}

fn entry(
    ghost: &GhostSpec,
    leader: Option<Leader>,
    shows_manner: bool,
    is_picked: bool,
    shape: Shape,
) -> impl Bundle + use<> {
    let (title, habit) = match leader {
        Some(Leader::Player(player)) => (format!("Player {}", player.0 + 1), "Quickens as it hunts"),
        Some(Leader::Agent) => (ghost.mind.title(), "Follows your agent"),
        None => (ghost.mind.title(), ghost.mind.habit()),
    };
    let words = Children::spawn((
        one(line(&ghost.name, 14, 18.0, ghost.color.mix(Rgb::WHITE, 0.15))),
        one(line(&title, 24, 12.0, MUTED)),
        one(aside(habit, 26, if shape == Shape::Wide { 14.0 } else { 12.0 }, CREAM)),
        all(is_picked.then(|| (Expanded, line("", 1, 12.0, GOLD)))),
        all((shows_manner && !is_picked && leader.is_none())
            .then(|| aside(&ghost.mind.manner(), 26, 12.0, GOOD))),
    ));
    let (outer, inner, size) = match shape {
        Shape::Wide => (row(8.0), column(0.0), 56.0),
        Shape::Upright => (stack(0.0), stack(0.0), 44.0),
        Shape::Small => (Node { width: px(226), ..row(6.0) }, column(0.0), 44.0),
    };
    (outer, children![icon(look::portrait(&ghost.mind, ghost.color), size), (inner, words)])
}

pub(super) fn update_expanded(view: Res<XRayView>, text: Single<&mut Text, With<Expanded>>) {
    let words = view
        .xray
        .picked_trace()
        .map(|trace| format!("{} expanded {} cells", trace.method().algorithm.name(), trace.expanded()));
    text.into_inner().set_if_neq(Text(words.unwrap_or_else(|| "Not searching now".to_owned())));
}
