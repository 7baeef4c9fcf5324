//! Choosing an exit: the nearest food along ways on which no ghost can get there first.

use rand::{Rng, RngExt};

use crate::game::tuning::{CELL, FRIGHTENED_PACE};
use crate::game::{Dots, Duty, Food, Mode, Position, RememberedFields, Route, WalkableCells};
use crate::grid::{Cell, Direction};
use crate::level::{GhostSpec, Rules, Ticks};
use crate::pathing::{Fields, Reached, Search, Visit};

/// How far along a ghost's route it reads.
const ROUTE_STEPS: usize = 40;
/// The berth that it gives a ghost, in cells.
const BERTH: f32 = 1.4;
/// After this long with nothing eaten it looks one step less far ahead, and so takes more risks.
const DARING: Ticks = Ticks::from_seconds(0.4);

/// Past half of its horizon, each further step takes this long.
const DESPERATION: Ticks = Ticks::from_seconds(6.0);

/// With so few dots left, it eats them rather than revive a partner.
const LAST_DOTS: u32 = 4;
/// How many steps further it goes to keep off a partner's dots.
const PARTNER_S_CLAIM: i32 = 10;

/// How much the bot can take in.
#[derive(Clone, Copy)]
pub(super) struct Foresight {
    /// How many steps ahead it makes sure that it has somewhere to go.
    pub(super) horizon: u32,
    /// How many of the nearest ghosts it keeps in mind.
    pub(super) attention: usize,
}

/// What the bot makes of a ghost.
pub(super) struct Sighting<'a> {
    pub(super) spec: &'a GhostSpec,
    pub(super) position: Position,
    pub(super) mode: Mode,
    pub(super) route: Option<&'a Route>,
}

#[derive(Clone, Copy)]
pub(super) struct Situation<'a> {
    pub(super) rules: &'a Rules,
    pub(super) walkable: &'a WalkableCells,
    pub(super) dots: &'a Dots,
    pub(super) bonus: Option<Cell>,
    /// Where the other rolls are: those on their feet, and those that are down.
    pub(super) partners: &'a [Cell],
    pub(super) fallen: &'a [Cell],
    pub(super) fright: Ticks,
    pub(super) position: Position,
    pub(super) going: Option<Direction>,
    pub(super) foresight: Foresight,
    pub(super) hunger: Ticks,
}

/// Where a ghost can be and when. Times are in ticks from now.
#[derive(Clone, Copy)]
struct Threat {
    /// Where it is next free to choose its way, and when.
    free_in: Cell,
    free_at: f32,
    ticks_a_cell: f32,
    /// Until then it is edible.
    deadly_at: f32,
}

/// A cell that a ghost is bound to cross, and the time for which that makes it deadly.
#[derive(Clone, Copy)]
struct Crossing {
    cell: Cell,
    from: f32,
    until: f32,
}

/// What lies beyond one exit.
#[derive(Clone, Copy)]
struct Prospect {
    /// How many steps it can safely go, up to the horizon.
    depth: u32,
    /// The steps to the best thing that it can safely eat, less that thing's allure.
    meal: Option<i32>,
}

pub(super) struct Lookahead {
    search: Search,
    dangers: Dangers,
}

struct Dangers {
    fields: RememberedFields,
    threats: Vec<Threat>,
    crossings: Vec<Crossing>,
    prey: Vec<Cell>,
}

impl Lookahead {
    pub(super) fn new(walkable: &WalkableCells) -> Self {
        let fields = RememberedFields::new(walkable, Fields::outward);
        Self {
            search: Search::default(),
            dangers: Dangers { fields, threats: Vec::new(), crossings: Vec::new(), prey: Vec::new() },
        }
    }

    pub(super) fn best_exit<'a>(
        &mut self,
        now: &Situation<'_>,
        ghosts: impl Iterator<Item = Sighting<'a>>,
        chance: &mut impl Rng,
    ) -> Option<Direction> {
        let (grid, here) = (&now.walkable.player_grid, now.position.cell());
        // It goes to the rescue, unless that is hopeless or the level is all but cleared.
        let is_rescuing =
            !now.fallen.is_empty() && now.dots.left() > LAST_DOTS && self.steps_to_food(now, here).is_some();
        let now = &Situation { fallen: if is_rescuing { now.fallen } else { &[] }, ..*now };
        let apart = |ghost: &Sighting<'_>| now.walkable.ghost_grid.estimate(here, ghost.position.cell());
        let mut near: Vec<Sighting<'_>> =
            ghosts.filter(|ghost| apart(ghost) <= 3 * now.foresight.horizon).collect();
        near.sort_by_key(apart);
        self.dangers.assess(now, &near[..near.len().min(now.foresight.attention)]);

        let horizon = now
            .foresight
            .horizon
            .saturating_sub(now.hunger.0 / DARING.0)
            .max(now.foresight.horizon / 2)
            .saturating_sub(now.hunger.0 / DESPERATION.0)
            .max(3);
        let mut best = None;
        for (way, first) in grid.exits(here) {
            let prospect = self.prospect(now, way, first, horizon);
            // With nothing safe to eat, it at least keeps near what is left.
            let meal = prospect.meal.unwrap_or_else(|| 1000 + self.steps_to_food(now, first).unwrap_or(0));
            let dithering = if Some(way.opposite()) == now.going { 3 } else { 0 };
            let rank = (prospect.depth, -(meal * 2 + dithering), chance.random::<u8>());
            if best.is_none_or(|(best, _)| rank > best) {
                best = Some((rank, way));
            }
        }
        best.map(|(_, way)| way)
    }

    fn prospect(&mut self, now: &Situation<'_>, way: Direction, first: Cell, horizon: u32) -> Prospect {
        let (walkable, dangers) = (now.walkable, &mut self.dangers);
        let here = now.position.cell();
        // One more tick for each cell, since there may be a dot in it.
        let ticks_a_cell = CELL as f32 / now.rules.player_speed.0 as f32 + 1.0;
        let delay = |cell| (walkable.player_grid.cost(cell) - 1) as f32;
        let first_step =
            1.0 - now.position.past_centre(way) as f32 / CELL as f32 + delay(here) / 2.0 + delay(first);
        let passages = walkable.passages();
        let (origin, start) =
            (passages.state(here, walkable.is_flipped()), passages.entering(first, walkable.is_flipped()));
        let is_hunted = dangers.threats.iter().any(|threat| {
            threat.deadly_at == 0.0
                && threat.free_at < 60.0
                && walkable.ghost_grid.estimate(here, threat.free_in) < 7
        });
        let mut prospect = Prospect { depth: 0, meal: None };
        let mut met_danger = false;

        self.search.explore_by_cost(passages.grid(), start, |Reached { cell: state, steps }| {
            let (cell, time) = (passages.cell(state), (steps as f32 + first_step) * ticks_a_cell);
            if state == origin {
                return Visit::Skip;
            }
            if steps < horizon && !dangers.is_safe(walkable, cell, time) {
                met_danger = true;
                return Visit::Skip;
            }
            prospect.depth = (steps + 1).min(horizon);
            let allure = match now.dots.at(cell) {
                _ if now.fallen.contains(&cell) => Some(12),
                None | Some(Food::Dot) if !now.fallen.is_empty() => None,
                _ if dangers.prey.contains(&cell) => Some(12),
                _ if now.bonus == Some(cell) => Some(6),
                Some(Food::Pellet) if now.fright > Ticks::ZERO => Some(-4),
                Some(Food::Pellet) if is_hunted => {
                    // Whatever lies beyond, the ghosts will be running by then.
                    if now.rules.fright > Ticks::from_seconds(1.0) {
                        prospect.depth = horizon;
                        met_danger = false;
                        prospect.meal = Some(prospect.meal.unwrap_or(i32::MAX).min(steps as i32 - 2));
                        return Visit::Stop;
                    }
                    Some(0)
                }
                // What a partner is nearer to is better left to them.
                food => food.map(|_| {
                    if now
                        .partners
                        .iter()
                        .any(|&partner| walkable.player_grid.estimate(partner, cell) <= steps + 1)
                    {
                        -PARTNER_S_CLAIM
                    } else {
                        0
                    }
                }),
            };
            if let Some(allure) = allure {
                prospect.meal =
                    Some(prospect.meal.unwrap_or(i32::MAX).min(steps as i32 + delay(first) as i32 - allure));
            }
            if prospect.depth == horizon && prospect.meal.is_some() { Visit::Stop } else { Visit::Expand }
        });

        // A dead end is as good as any other way, if there is time to get out of it again.
        let way_out = 2.0 * (prospect.depth as f32 + 1.0) * ticks_a_cell;
        if !met_danger
            && prospect.depth < horizon
            && prospect.meal.is_some()
            && dangers.is_safe(walkable, here, way_out)
        {
            prospect.depth = horizon;
        }
        prospect
    }

    fn steps_to_food(&mut self, now: &Situation<'_>, from: Cell) -> Option<i32> {
        let passages = now.walkable.passages();
        let start = passages.entering(from, now.walkable.is_flipped());
        let found = self.search.explore_by_cost(passages.grid(), start, |reached| {
            let cell = passages.cell(reached.cell);
            let is_wanted =
                if now.fallen.is_empty() { now.dots.at(cell).is_some() } else { now.fallen.contains(&cell) };
            if is_wanted { Visit::Stop } else { Visit::Expand }
        });
        found.map(|reached| reached.steps as i32)
    }
}

impl Dangers {
    fn assess(&mut self, now: &Situation<'_>, ghosts: &[Sighting<'_>]) {
        let grid = &now.walkable.ghost_grid;
        self.threats.clear();
        self.crossings.clear();
        self.prey.clear();
        for ghost in ghosts.iter().filter(|ghost| ghost.mode.duty != Duty::Eaten) {
            let (cell, ticks_a_cell) = (ghost.position.cell(), CELL as f32 / ghost.spec.speed.0 as f32);
            let mut threat =
                Threat { free_in: cell, free_at: -0.5 * ticks_a_cell, ticks_a_cell, deadly_at: 0.0 };
            if ghost.mode.is_frightened {
                threat.deadly_at = now.fright.0 as f32;
                let (slower, faster) = FRIGHTENED_PACE;
                threat.free_at += threat.deadly_at * (faster - slower) as f32 / faster as f32;
                if now.fright > Ticks::from_seconds(1.5) {
                    self.prey.push(cell);
                }
            } else if let Duty::Recovering(left) = ghost.mode.duty {
                threat.free_at += left.0 as f32;
            } else if let Some((route, &way)) =
                ghost.route.and_then(|route| route.steps_left().first().map(|way| (route, way)))
            {
                let mut time =
                    -(ghost.position.past_centre(way).rem_euclid(CELL) as f32) / CELL as f32 * ticks_a_cell;
                let cells = route.cells_left(grid).take(1).chain(route.committed_cells(grid));
                for cell in cells.take(ROUTE_STEPS) {
                    // It may be slowed on the way, so the later the cell, the longer it is avoided.
                    let wading = (grid.cost(cell) - 1) as f32 * ticks_a_cell;
                    let berth = BERTH * ticks_a_cell + wading / 2.0;
                    time += if cell == ghost.position.cell() { 0.0 } else { wading / 2.0 };
                    self.crossings.push(Crossing { cell, from: time - berth, until: time * 1.3 + berth });
                    threat.free_in = cell;
                    threat.free_at = time;
                    time += ticks_a_cell + wading / 2.0;
                }
            }
            self.threats.push(threat);
        }
    }

    fn is_safe(&mut self, walkable: &WalkableCells, cell: Cell, time: f32) -> bool {
        let is_crossed = self
            .crossings
            .iter()
            .any(|crossing| crossing.cell == cell && (crossing.from..crossing.until).contains(&time));
        // A ghost is in a cell well before it has paid for all of it.
        let berth = BERTH + (walkable.ghost_grid.cost(cell) - 1) as f32;
        !is_crossed
            && self.threats.iter().all(|threat| {
                let reach = (time - threat.free_at) / threat.ticks_a_cell + berth;
                time + threat.ticks_a_cell < threat.deadly_at
                    || reach < 0.0
                    || self
                        .fields
                        .distance(walkable, cell, threat.free_in)
                        .is_none_or(|steps| steps as f32 > reach)
            })
    }
}
