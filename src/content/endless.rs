//! The endless mode's rounds: a new maze each time, and a cast that grows.
//!
//! Speeds, waves, fright, rush and bonuses follow the arcade machine's curve, as measured by Jamey
//! Pittman in The Pac-Man Dossier.

use super::campaign::Campaign;
use super::{Extra, add_extras, generate};
use crate::level::{
    Design, GhostSettings, Layout, Mind, Number, Replan, RuleSettings, SearchKind, Target, Tile, USUAL_SIDE,
    Venue,
};

/// By round, from 1. The last entry holds for all later rounds.
const FRIGHT_SECONDS: [u16; 19] = [6, 5, 4, 3, 2, 5, 2, 2, 1, 5, 2, 1, 1, 3, 1, 1, 0, 1, 0];
const RUSH_DOTS: [u16; 19] =
    [20, 30, 40, 40, 40, 50, 50, 50, 60, 60, 60, 80, 80, 80, 100, 100, 100, 100, 120];
const BONUS_POINTS: [u16; 13] = [100, 300, 500, 500, 700, 700, 1000, 1000, 2000, 2000, 3000, 3000, 5000];

/// Round `number`, counted from 1, of the run that `seed` names.
///
/// ```
/// use breadfirst::content::endless;
///
/// assert!(endless::round(7, 5).level()?.ghosts.len() > endless::round(7, 1).level()?.ghosts.len());
/// # Ok::<(), breadfirst::level::Problems>(())
/// ```
#[expect(clippy::missing_panics_doc, reason = "the usual size is always a good one")]
pub fn round(seed: u64, number: u32) -> Design {
    let mut design =
        generate(maze_seed(seed, number), USUAL_SIDE, USUAL_SIDE).expect("the usual size is in range");
    design.name = Some(format!("Round {number}"));
    design.hint = None;
    design.rules = rules(number);

    let minds = cast(number);
    let places = design.ghost_starts().into_iter().map(|(cell, _)| cell);
    let house = Layout::new(&design);
    let spare = design.maze.cells_where(|tile| tile == Tile::Floor).filter(|&cell| house.is_in_house(cell));
    for (index, cell) in places.chain(spare).collect::<Vec<_>>().into_iter().enumerate() {
        design
            .maze
            .set(cell, if index < minds.len() { Tile::Ghost(Some(index as u8 + 1)) } else { Tile::Floor });
    }
    design.ghosts = (1..)
        .zip(minds)
        .map(|(number, mind)| (number, GhostSettings { mind, ..GhostSettings::default() }))
        .collect();
    design
}

/// The same round at night. Each of the first four has one kind of special floor, the next four have two, and
/// all later ones have every kind.
pub fn night_round(seed: u64, number: u32) -> Design {
    const KINDS: [Extra; 4] = [Extra::Costs, Extra::Arrows, Extra::Portals, Extra::Gates];
    let (mut design, turn) = (round(!seed, number), number as usize - 1);
    let extras: Vec<Extra> = KINDS.into_iter().cycle().skip(turn % 4).take(1 << (turn / 4).min(2)).collect();
    add_extras(&mut design, maze_seed(!seed, number), &extras);
    design.place = [Venue::Pantry, Venue::Yard, Venue::Cellar, Venue::Roof][turn % 4];
    for ghost in design.ghosts.values_mut().filter(|ghost| ghost.mind.search == SearchKind::AStar) {
        ghost.mind.search = SearchKind::Dijkstra;
    }
    design
}

/// That round as it is played after `campaign`. By day, every second round moves on to another place.
pub fn round_of(campaign: Campaign, seed: u64, number: u32) -> Design {
    match campaign {
        Campaign::First => Design { place: Venue::ALL[(number as usize - 1) / 2 % 4], ..round(seed, number) },
        Campaign::NightShift => night_round(seed, number),
    }
}

/// Spreads the rounds far apart, so that runs with neighbouring seeds share no mazes.
fn maze_seed(seed: u64, round: u32) -> u64 {
    seed.wrapping_add(u64::from(round - 1).wrapping_mul(0x9e37_79b9_7f4a_7c15))
}

/// The seed that everyone shares on one day: the date's digits, such as 20270102.
pub fn daily_seed(now: jiff::Timestamp) -> u64 {
    let date = now.to_zoned_datetime(jiff::tz::TimeZone::UTC).date();
    date.year() as u64 * 10_000 + date.month() as u64 * 100 + date.day() as u64
}

fn rules(round: u32) -> RuleSettings {
    let (player, ghost, waves): (f64, f64, &[f64]) = match round {
        0..=1 => (80.0, 75.0, &[7.0, 20.0, 7.0, 20.0, 5.0, 20.0, 5.0]),
        2..=4 => (90.0, 85.0, &[7.0, 20.0, 7.0, 20.0, 5.0]),
        5..=20 => (100.0, 95.0, &[5.0, 20.0, 5.0, 20.0, 5.0]),
        _ => (90.0, 95.0, &[5.0, 20.0, 5.0, 20.0, 5.0]),
    };
    let by_round = |table: &[u16]| Number(table[(round as usize).clamp(1, table.len()) - 1].into());
    RuleSettings {
        player_speed: Number(player),
        ghost_speed: Number(ghost),
        fright_seconds: by_round(&FRIGHT_SECONDS),
        waves: waves.iter().copied().map(Number).collect(),
        rush_dots: by_round(&RUSH_DOTS),
        bonus_points: by_round(&BONUS_POINTS),
        par_seconds: None,
    }
}

fn cast(round: u32) -> Vec<Mind> {
    // Target, search, the round in which it joins, and the one from which it plans at junctions.
    [
        (Target::Player, SearchKind::Bfs, 1, 4),
        (Target::Ahead(4), SearchKind::AStar, 1, 7),
        (Target::Wander, SearchKind::Dfs, 1, u32::MAX),
        (Target::Flank, SearchKind::Greedy, 2, 10),
        (Target::Shy(8), SearchKind::Arcade, 5, u32::MAX),
        (Target::Cutoff, SearchKind::Bfs, 8, 13),
    ]
    .into_iter()
    .filter(|&(_, _, joins, _)| round >= joins)
    .map(|(target, search, _, keen)| Mind {
        target,
        search,
        replan: if round >= keen { Replan::AtJunction } else { Replan::AtEnd },
    })
    .collect()
}
