//! Choosing one exit with no search, as frightened and `Arcade` ghosts do.

use rand::Rng;
use rand::seq::IteratorRandom;

use super::WalkableCells;
use crate::grid::{Cell, Direction};

/// The arcade machine's order of preference among exits that are equally near the target.
const ARCADE_TIES: [Direction; 4] = [Direction::Up, Direction::Left, Direction::Down, Direction::Right];

/// The way back, unless that is through a door.
pub(super) fn turn_round(walkable: &WalkableCells, cell: Cell, heading: Direction) -> Option<Direction> {
    Some(heading.opposite()).filter(|&way| leads_to_floor(walkable, cell, way))
}

/// An exit at random.
pub(super) fn flee(
    walkable: &WalkableCells,
    cell: Cell,
    heading: Direction,
    chance: &mut impl Rng,
) -> Option<Direction> {
    let is_in_doorway = !walkable.player_grid.is_walkable(cell);
    best_exits(walkable, cell, heading)
        .filter(|&way| is_in_doorway || leads_to_floor(walkable, cell, way))
        .choose(chance)
}

/// The exit that is nearest to `target` in a straight line.
pub(super) fn towards(
    walkable: &WalkableCells,
    cell: Cell,
    heading: Direction,
    target: Cell,
) -> Option<Direction> {
    best_exits(walkable, cell, heading).min_by_key(|&way| cell.ahead(way, 1).distance_squared(target))
}

/// The exits worth taking: a door only if there is nothing else, and the way back only in a dead end.
fn best_exits(walkable: &WalkableCells, cell: Cell, heading: Direction) -> impl Iterator<Item = Direction> {
    let drawback = move |way: Direction| (!leads_to_floor(walkable, cell, way), way == heading.opposite());
    let open = ARCADE_TIES.into_iter().filter(move |&way| walkable.ghost_grid.step(cell, way).is_some());
    let least = open.clone().map(drawback).min();
    open.filter(move |&way| Some(drawback(way)) == least)
}

fn leads_to_floor(walkable: &WalkableCells, cell: Cell, way: Direction) -> bool {
    walkable.ghost_grid.step(cell, way).is_some_and(|next| walkable.player_grid.is_walkable(next))
}
