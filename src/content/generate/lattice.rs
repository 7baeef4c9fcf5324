//! The lanes that corridors may follow, and the blocks between them.

use rand::seq::SliceRandom;
use rand_pcg::Pcg32;

use crate::grid::{Area, Cell};

/// A block's column and row, counted in blocks. Block `(x, y)` lies right of lane `x` and below
/// lane `y`.
pub(super) type Block = Cell;

/// The usual gap from one lane to the next, which leaves a wall two cells thick.
const GAP: i32 = 3;
/// The gap that leaves a wall one cell thick, for where there is no room for more.
const TIGHT_GAP: i32 = 2;

/// Where the lanes lie. A column of blocks straddles the centre, so that no lane runs down it.
pub(super) struct Lattice {
    pub(super) columns: Lanes,
    pub(super) rows: Lanes,
    /// The blocks that the house takes: three by two, in the middle.
    pub(super) house: Area,
}

impl Lattice {
    /// Spreads lanes over a maze of this size, just inside its outer wall.
    pub(super) fn new(width: i32, height: i32, rng: &mut Pcg32) -> Self {
        let centre_gap = GAP + width % 2;
        let half = (Lanes::span(width) - centre_gap) / 2;
        let house_gap = GAP.min(half - TIGHT_GAP);
        let side = gaps(half - house_gap, rng);
        let across =
            side.iter().copied().chain([house_gap, centre_gap, house_gap]).chain(side.iter().copied().rev());

        let others = gaps(Lanes::span(height) - 2 * GAP, rng);
        let (above, below) = others.split_at(others.len() / 2);
        let down = above.iter().chain(&[GAP, GAP]).chain(below).copied();

        let corner = Block::new(side.len() as i32, above.len() as i32);
        let house = Area::between(corner, Block::new(corner.x + 2, corner.y + 1));
        Self { columns: Lanes::new(across), rows: Lanes::new(down), house }
    }

    /// The cells of `blocks` and of the lanes round them.
    pub(super) fn cells_around(&self, blocks: Area) -> Area {
        let crossing = |x, y| Cell::new(self.columns.lane(x), self.rows.lane(y));
        Area::between(crossing(blocks.min.x, blocks.min.y), crossing(blocks.max.x + 1, blocks.max.y + 1))
    }

    /// The blocks that `cell` touches: one inside a block, two on a lane and four at a crossing.
    pub(super) fn blocks_at(&self, cell: Cell) -> Area {
        let ((left, right), (top, bottom)) = (self.columns.sides(cell.x), self.rows.sides(cell.y));
        Area { min: Block::new(left, top), max: Block::new(right, bottom) }
    }
}

/// The lanes along one axis.
pub(super) struct Lanes {
    positions: Vec<i32>,
    /// For each cell, the block before it and the block after it. They differ only on a lane.
    sides: Vec<(i32, i32)>,
}

impl Lanes {
    fn new(gaps: impl Iterator<Item = i32>) -> Self {
        let (mut positions, mut sides) = (Vec::new(), vec![(-1, -1)]);
        // The outer wall counts as a thin block beyond each end.
        for (block, gap) in (0..).zip(gaps.chain([TIGHT_GAP])) {
            positions.push(sides.len() as i32);
            sides.push((block - 1, block));
            sides.extend((1..gap).map(|_| (block, block)));
        }
        Self { positions, sides }
    }

    /// The distance from the first lane to the last on an axis of `length` cells.
    const fn span(length: i32) -> i32 {
        length - 3
    }

    /// How many cells the axis has.
    pub(super) const fn length(&self) -> i32 {
        self.sides.len() as i32
    }

    /// How many blocks lie between its lanes.
    pub(super) const fn block_count(&self) -> i32 {
        self.positions.len() as i32 - 1
    }

    /// The column or row of cells that lane number `index` follows.
    pub(super) fn lane(&self, index: i32) -> i32 {
        self.positions[index as usize]
    }

    fn sides(&self, position: i32) -> (i32, i32) {
        self.sides[position as usize]
    }
}

/// Splits `span` into usual gaps, with the odd cells given to some of them at random.
fn gaps(span: i32, rng: &mut Pcg32) -> Vec<i32> {
    // A short span takes a tight gap rather than one that is two cells too wide.
    let count = (span / GAP).max((span + GAP) / (GAP + 1));
    let mut gaps: Vec<_> = (0..count).map(|index| (span + index) / count).collect();
    gaps.shuffle(rng);
    gaps
}
