//! Where actors are and how they move, in whole units.

use bevy::prelude::*;

use super::tuning::CELL;
use crate::grid::{Cell, Direction, Grid};

/// An actor's place: the nearest cell, and how many units it is off that cell's centre.
#[derive(Component, Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Position {
    cell: Cell,
    offset: IVec2,
}

impl Position {
    /// The centre of `cell`.
    pub const fn centre_of(cell: Cell) -> Self {
        Self { cell, offset: IVec2::ZERO }
    }

    /// The nearest cell.
    pub const fn cell(self) -> Cell {
        self.cell
    }

    /// Whether it is exactly on a cell's centre, where ghosts turn.
    pub fn is_centred(self) -> bool {
        self.offset == IVec2::ZERO
    }

    /// How many units past its cell's centre it is, going in `direction`.
    pub fn past_centre(self, direction: Direction) -> i32 {
        self.offset.dot(unit(direction))
    }

    /// Units from the centre of cell (0,0).
    pub fn units(self) -> IVec2 {
        IVec2::new(self.cell.x, self.cell.y) * CELL + self.offset
    }

    /// Moves `distance` towards the neighbour in `direction` and, by as much, back into that lane. A portal
    /// turns `direction`, and the motion that is returned with it. The cell only ever changes by
    /// [`Grid::step`], so no actor can enter a wall, defy an arrow or skip a tunnel.
    pub(super) fn advance(&mut self, grid: &Grid, direction: &mut Direction, distance: i32) -> IVec2 {
        let (forward, past) = (unit(*direction), self.past_centre(*direction));
        let next = grid.step(self.cell, *direction);
        // A gate may shut on someone who is already past the centre before it, and push them back.
        let along = if next.is_some() { distance } else { (-past).clamp(-distance, distance) };
        let sideways = (forward * past - self.offset).clamp(IVec2::splat(-distance), IVec2::splat(distance));
        let mut moved = forward * along + sideways;
        self.offset += moved;
        if let Some(next) = next.filter(|_| past + along >= CELL / 2) {
            self.offset -= forward * CELL;
            let facing = grid.facing_after(self.cell, *direction);
            if facing != *direction {
                *direction = facing;
                self.offset = unit(facing) * (past + along - CELL);
                moved = unit(facing) * along;
            }
            self.cell = next;
        }
        moved
    }

    /// The way from here to `other`, and `other`'s motion, as they look from here: through a portal, if the
    /// two are at its ends. Nothing for two in portals that only a wall joins.
    pub(super) fn view_of(self, other: Self, motion: IVec2, grid: &Grid) -> Option<(IVec2, IVec2)> {
        if let Some([here, twin]) = grid.portal_at(self.cell).filter(|_| other.cell != self.cell) {
            let onward = unit(here.onward);
            if other.cell == twin.cell {
                let gap = onward * (CELL - other.past_centre(twin.onward)) - self.offset;
                return Some((gap, -onward * motion.dot(unit(twin.onward))));
            }
            if grid.portal_at(other.cell).is_some()
                && grid.exits(self.cell).all(|(_, next)| next != other.cell)
            {
                return None;
            }
        }
        Some((self.gap_to(other, grid), motion))
    }

    /// The shortest way from here to `other`, through a tunnel if that is shorter.
    pub(super) fn gap_to(self, other: Self, grid: &Grid) -> IVec2 {
        let (gap, area, (wraps_x, wraps_y)) = (other.units() - self.units(), grid.area(), grid.wraps());
        let shortest = |gap: i32, cells: i32, wraps: bool| {
            if wraps && gap.abs() * 2 > cells * CELL { gap - gap.signum() * cells * CELL } else { gap }
        };
        IVec2::new(shortest(gap.x, area.width(), wraps_x), shortest(gap.y, area.height(), wraps_y))
    }
}

fn unit(direction: Direction) -> IVec2 {
    direction.offset().into()
}

/// The way that an actor faces.
#[derive(Component, Clone, Copy, Debug, PartialEq, Eq)]
pub struct Heading(pub Direction);

/// How many units an actor moved in the last tick. A tunnel or a respawn adds nothing to it, so
/// collisions and the view's smoothing can both trust it.
#[derive(Component, Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Motion(pub IVec2);
