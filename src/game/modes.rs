//! Waiting, scattering, chasing, fright, and the way home.

use bevy::prelude::*;
use serde::Serialize;

use super::tuning::{FRIGHT_WARNING, IMPATIENCE, RECOVERY, RECOVERY_CLEARANCE};
use super::{
    Cast, CurrentLevel, Dots, GameEvent, Ghost, Position, Reason, Role, Route, TickEvents, WalkableCells,
};
use crate::grid::{Cell, Grid};
use crate::level::{Release, Rules, SearchKind, Ticks};

/// What a ghost is about, fright aside.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Duty {
    #[default]
    Waiting,
    Scatter,
    Chase,
    /// On its way home.
    Eaten,
    /// At home, for at least this much longer.
    Recovering(Ticks),
}

/// A ghost's state. Fright lies over its duty, since even a waiting ghost turns edible.
#[derive(Component, Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Mode {
    pub duty: Duty,
    /// Whether it is edible. The view draws from this same flag.
    pub is_frightened: bool,
    /// Whether it turns round at the next cell centre.
    pub(super) must_turn: bool,
}

/// A [`Mode`] in one word.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum ModeName {
    Waiting,
    Scatter,
    Chase,
    Frightened,
    Eaten,
    Recovering,
}

impl Mode {
    /// The one word for it.
    pub const fn name(self) -> ModeName {
        match self.duty {
            _ if self.is_frightened => ModeName::Frightened,
            Duty::Waiting => ModeName::Waiting,
            Duty::Scatter => ModeName::Scatter,
            Duty::Chase => ModeName::Chase,
            Duty::Eaten => ModeName::Eaten,
            Duty::Recovering(_) => ModeName::Recovering,
        }
    }

    /// Whether it is out in the maze, frightened or not.
    pub const fn is_roaming(self) -> bool {
        matches!(self.duty, Duty::Scatter | Duty::Chase)
    }

    /// Whether the player passes through it.
    pub const fn is_harmless(self) -> bool {
        matches!(self.duty, Duty::Eaten | Duty::Recovering(_))
    }
}

/// The time that fright has left, and how many ghosts the pellet has yielded.
#[derive(Resource, Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Fright {
    pub left: Ticks,
    pub(super) ghosts_eaten: usize,
}

impl Fright {
    /// Whether it is on.
    pub fn is_on(self) -> bool {
        self.left > Ticks::ZERO
    }

    /// Whether it is about to end.
    pub fn is_ending(self) -> bool {
        self.left <= FRIGHT_WARNING
    }
}

/// The clocks that ghosts go by. They restart with each life.
#[derive(Resource, Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Waves {
    wave: usize,
    in_wave: Ticks,
    /// Ticks of this life so far, the current one included.
    pub(super) life: Ticks,
    dots_this_life: u32,
    since_last_dot: Ticks,
}

impl Waves {
    pub(super) const fn note_dot(&mut self) {
        self.dots_this_life += 1;
        self.since_last_dot = Ticks::ZERO;
    }

    fn releases(&mut self, release: Release) -> bool {
        match release {
            Release::After(wait) => self.life > wait,
            Release::AfterDots(dots) if self.dots_this_life >= dots => true,
            Release::AfterDots(_) => {
                self.since_last_dot > IMPATIENCE && {
                    self.since_last_dot = Ticks(1);
                    true
                }
            }
        }
    }
}

fn run_timers(rules: &Rules, waves: &mut Waves, fright: &mut Fright) {
    waves.life.count_up();
    waves.since_last_dot.count_up();
    if fright.left.count_down() {
        return;
    }
    while rules.waves.get(waves.wave).is_some_and(|&length| waves.in_wave >= length) {
        waves.wave += 1;
        waves.in_wave = Ticks::ZERO;
    }
    waves.in_wave.count_up();
}

/// Runs the clocks, and moves each ghost on to the mode that they and its place call for.
pub(super) fn update_ghosts(
    level: Res<CurrentLevel>,
    walkable: Res<WalkableCells>,
    cast: Res<Cast>,
    mut fright: ResMut<Fright>,
    dots: Res<Dots>,
    mut waves: ResMut<Waves>,
    players: Query<(&Position, &Role)>,
    mut ghosts: Query<(&Ghost, &Position, &mut Mode, &mut Route)>,
    mut events: ResMut<TickEvents>,
) {
    run_timers(&level.rules, &mut waves, &mut fright);
    let is_scatter = waves.wave < level.rules.waves.len() && waves.wave.is_multiple_of(2);
    let roaming = |ghost: &Ghost| {
        if is_scatter && dots.rush_stage(&level.rules, ghost) == 0 { Duty::Scatter } else { Duty::Chase }
    };
    // Most ticks change no mode, and finding that out needs no order.
    if ghosts
        .iter()
        .all(|(ghost, _, mode, _)| mode.duty == roaming(ghost) && (fright.is_on() || !mode.is_frightened))
    {
        return;
    }
    for (ghost, position, mut mode, mut route) in ghosts.iter_many_unique_mut(&cast.ghosts).matched() {
        let is_near = |(player, role): (&Position, &Role)| {
            role.is_standing()
                && is_within(&walkable.ghost_grid, position.cell(), player.cell(), RECOVERY_CLEARANCE - 1)
        };
        let before = *mode;
        mode.is_frightened &= fright.is_on();
        mode.duty = match before.duty {
            Duty::Waiting if !waves.releases(ghost.spec.release) => Duty::Waiting,
            Duty::Eaten if *position == Position::centre_of(ghost.spec.start) => Duty::Recovering(RECOVERY),
            Duty::Eaten => Duty::Eaten,
            Duty::Recovering(Ticks(left)) if left > 1 => Duty::Recovering(Ticks(left - 1)),
            Duty::Recovering(_) if players.iter().any(is_near) => before.duty,
            _ => roaming(ghost),
        };
        if mode.name() == before.name() && mode.is_roaming() == before.is_roaming() {
            continue;
        }
        if mode.is_roaming() {
            route.due = Some(if before.duty == Duty::Waiting { Reason::Start } else { Reason::Mode });
            // A ghost that searches is turned by its new route, if at all. One that steers has none.
            mode.must_turn |= ghost.spec.mind.search == SearchKind::Arcade
                && before.is_roaming()
                && before.duty != mode.duty;
        }
        if mode.name() != before.name() {
            events.push(GameEvent::Mode { ghost: ghost.index, mode: mode.name() });
        }
    }
}

/// Whether `to` is at most a few steps from `from`.
fn is_within(grid: &Grid, from: Cell, to: Cell, steps: u32) -> bool {
    from == to || (steps > 0 && grid.exits(from).any(|(_, next)| is_within(grid, next, to, steps - 1)))
}
