//! Who owns each block, starting with the fixed parts: the house, the tunnels and the outline.

use rand::RngExt;
use rand_pcg::Pcg32;

use super::lattice::{Block, Lattice};
use super::set_both;
use crate::grid::{Area, Board};

/// Fewer rows of blocks than this leave no room between two tunnels.
const ROWS_FOR_TWO_TUNNELS: i32 = 8;

/// The wall that a block is part of.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Owner {
    Nobody,
    OuterWall,
    House,
    /// A piece shares its number with its reflection, which it either is or never touches.
    Piece(u32),
}

/// A way out through both side walls.
#[derive(Clone, Copy, Debug)]
pub(super) struct Tunnel {
    /// The horizontal lane that it follows.
    pub(super) lane: i32,
    /// How many blocks the outer wall reaches in above and below it.
    pub(super) depth: i32,
}

/// A maze at the scale of blocks, always mirrored.
pub(super) struct Plan {
    pub(super) owners: Board<Owner>,
    pub(super) tunnels: Vec<Tunnel>,
}

impl Plan {
    /// Places the house and shapes the outer wall. The other blocks are left to nobody.
    pub(super) fn new(lattice: &Lattice, rng: &mut Pcg32) -> Self {
        let owners = Board::from_fn(lattice.columns.block_count(), lattice.rows.block_count(), |block| {
            if lattice.house.contains(block) { Owner::House } else { Owner::Nobody }
        });
        let mut plan = Self { owners, tunnels: tunnels(lattice, rng) };
        for &Tunnel { lane, depth } in &plan.tunnels {
            for block in (0..depth).flat_map(|x| [Block::new(x, lane - 1), Block::new(x, lane)]) {
                set_both(&mut plan.owners, block, Owner::OuterWall);
            }
        }
        // With one column beside the house, a notch would take most of a side.
        if lattice.house.min.x > 1 {
            plan.notch_outline(rng);
        }
        plan
    }

    /// The column of blocks that is its own reflection.
    pub(super) const fn centre(&self) -> i32 {
        self.owners.width() / 2
    }

    /// Who owns `block`. Everything off the lattice is outer wall.
    pub(super) fn owner(&self, block: Block) -> Owner {
        self.owners.get(block).unwrap_or(Owner::OuterWall)
    }

    /// Whether `block` is on the lattice and has no owner yet.
    pub(super) fn is_free(&self, block: Block) -> bool {
        self.owner(block) == Owner::Nobody
    }

    /// Gives some edge blocks to the outer wall, to break up the long run round the outside.
    fn notch_outline(&mut self, rng: &mut Pcg32) {
        let (centre, bottom) = (self.centre(), self.owners.height() - 1);
        let favourites = [(centre, 0, 55), (centre, bottom, 25), (0, 0, 20), (0, bottom, 20)];
        let ends = (2..centre - 1).flat_map(|x| [(x, 0, 15), (x, bottom, 15)]);
        let side = (2..bottom - 1).map(|y| (0, y, 20));
        for (x, y, percent) in favourites.into_iter().chain(ends).chain(side) {
            // A notch that touched the house or another notch could pinch a corridor off.
            let mut around = Area::between(Block::new(x - 1, y - 1), Block::new(x + 1, y + 1)).cells();
            let is_clear = around.all(|block| matches!(self.owners.get(block), None | Some(Owner::Nobody)));
            if is_clear && rng.random_ratio(percent, 100) {
                set_both(&mut self.owners, Block::new(x, y), Owner::OuterWall);
            }
        }
    }
}

/// One tunnel about level with the house, or one above its middle and one below.
fn tunnels(lattice: &Lattice, rng: &mut Pcg32) -> Vec<Tunnel> {
    let (rows, middle) = (lattice.rows.block_count(), lattice.house.max.y);
    // These keep a row of blocks clear at the top and the bottom, and a column beside the house.
    let (highest, lowest, deepest) = (2, rows - 2, lattice.house.min.x - 1);
    if rows >= ROWS_FOR_TWO_TUNNELS && rng.random_ratio(2, 5) {
        let upper = rng.random_range(highest..middle);
        let lower = rng.random_range((upper + 3).max(middle + 1)..=lowest);
        [upper, lower].map(|lane| Tunnel { lane, depth: deepest.min(1) }).to_vec()
    } else {
        let lane = (middle + rng.random_range(-1..=1)).clamp(highest, lowest);
        vec![Tunnel { lane, depth: deepest.min(rng.random_range(1..=2)) }]
    }
}
