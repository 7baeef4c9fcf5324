//! The one check that needs the rules: whether a level's first second can be survived at all.

use std::collections::HashSet;
use std::sync::Arc;

use super::tuning::{CELL, FRIGHT_PLAYER_GAIN, RUSH_GAIN};
use super::{Game, Intent, Phase, Setup, Snapshot};
use crate::grid::Direction;
use crate::level::{Checked, GhostSpec, Kind, Level, Place, Ticks};

const OPENING: Ticks = Ticks(Ticks::PER_SECOND);
/// How long each key is tried for, which is quicker than any hand.
const KEY_TICKS: u32 = 3;
/// The most keys to try, times cells, times ghosts. Past it the start gets the benefit of the doubt.
const EFFORT: usize = 40_000_000;
/// Some ghosts go by chance, so a start must be hopeless under each of these.
const SEEDS: [u64; 3] = [0, 1, 2];

/// Adds a warning to `checked` if no steering survives its level's first second.
pub fn check_opening(mut checked: Checked) -> Checked {
    if let Some(level) = checked.level.as_ref().filter(|level| is_hopeless(level)) {
        checked.problems.add(Kind::HopelessStart, Place::Cell(level.player_start), || {
            let cause = "no steering survives the first second";
            (cause.into(), "start the ghosts further away, make them wait, or open a way out".into())
        });
    }
    checked
}

fn is_hopeless(level: &Level) -> bool {
    let grid = &level.layout.ghost_grid;
    let is_near = |ghost: &&GhostSpec| {
        let closing = ghost.speed.0 + 2 * RUSH_GAIN + level.rules.player_speed.0 + FRIGHT_PLAYER_GAIN;
        grid.estimate(ghost.start, level.player_start) <= closing as u32 * OPENING.0 / CELL as u32 + 1
    };
    let near: Vec<GhostSpec> = level.ghosts.iter().filter(is_near).cloned().collect();
    let Some(tries) = EFFORT.checked_div(grid.cells().len() * near.len()) else { return false };
    // With so few tries left, not even standing still could be played out.
    if tries < (OPENING.0 / KEY_TICKS) as usize {
        return false;
    }
    let mut level = level.clone();
    level.ghosts = near;
    let level = Arc::new(level);
    SEEDS.into_iter().all(|seed| {
        let game = Game::new(level.clone(), Setup { seed, lives: 1, ..Setup::default() });
        is_doomed(game, tries.min(20_000))
    })
}

/// Tries every run of keys, depth first, until one survives or `tries` are used up.
fn is_doomed(mut game: Game, mut tries: usize) -> bool {
    let mut waiting = vec![game.snapshot()];
    let mut seen = HashSet::new();
    while let Some(moment) = waiting.pop() {
        for held in Direction::ALL.map(Some).into_iter().chain([None]) {
            moment.restore(game.world_mut());
            (0..KEY_TICKS).for_each(|_| game.tick(Intent::keys(held, None)));
            tries -= 1;
            match game.phase() {
                _ if tries == 0 => return false,
                Phase::Lost => continue,
                Phase::Won => return false,
                _ if game.clock().ticks >= OPENING => return false,
                _ => {}
            }
            let next = game.snapshot();
            if seen.insert(essence(&next)) {
                waiting.push(next);
            }
        }
    }
    true
}

/// What tells one moment's future from another's.
fn essence(moment: &Snapshot) -> impl Eq + std::hash::Hash + use<> {
    let player = &moment.players[0];
    let ghosts: Vec<_> =
        moment.ghosts.iter().map(|one| (one.position.units(), one.route.path().end())).collect();
    let steering =
        (player.position.units(), player.heading.0, player.controls.is_moving, player.controls.spent);
    (moment.clock.ticks.0, moment.dots.left(), moment.walkable.revision(), steering, ghosts)
}
