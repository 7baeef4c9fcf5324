//! The shapes that wall pieces come in.

use super::lattice::Block;

/// Each shape as rows of blocks, with the weight of each way to lay it. None may have a hole, or
/// it would wall corridors in.
const SHAPES: [(&[&str], u32); 9] = [
    (&["##"], 6),
    (&["###"], 6),
    (&["##", "#."], 6),
    (&["###", "#.."], 3),
    (&["###", ".#."], 8),
    (&["###", ".#.", ".#."], 3),
    (&[".#.", "###", ".#."], 8),
    (&["###", "#.#"], 1),
    (&["#####", "..#.."], 1),
];

/// One way to lay a shape over a chosen block.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Pose {
    /// Where its blocks lie, measured from the chosen one, in reading order.
    offsets: Vec<(i32, i32)>,
    pub(super) weight: u32,
    /// Whether it is its own reflection in the chosen block's column.
    pub(super) is_symmetric: bool,
}

impl Pose {
    /// Every turn and flip of every shape, held by each of its blocks.
    pub(super) fn all() -> Vec<Self> {
        let mut poses = Vec::new();
        for (rows, weight) in SHAPES {
            for blocks in orientations(rows) {
                for &(held_x, held_y) in &blocks {
                    let offsets: Vec<_> = blocks.iter().map(|&(x, y)| (x - held_x, y - held_y)).collect();
                    let is_symmetric = offsets.iter().all(|&(x, y)| offsets.contains(&(-x, y)));
                    let pose = Self { offsets, weight, is_symmetric };
                    if !poses.contains(&pose) {
                        poses.push(pose);
                    }
                }
            }
        }
        poses
    }

    /// The blocks that it covers when laid over `held`.
    pub(super) fn blocks(&self, held: Block) -> impl Iterator<Item = Block> {
        self.offsets.iter().map(move |&(x, y)| Block::new(held.x + x, held.y + y))
    }
}

/// The eight turns and flips of a shape, each in reading order so that equal ones compare equal.
fn orientations(rows: &[&str]) -> impl Iterator<Item = Vec<(i32, i32)>> {
    let marks =
        (0..).zip(rows).flat_map(|(y, row)| (0..).zip(row.chars()).map(move |(x, mark)| (x, y, mark)));
    let mut blocks: Vec<_> = marks.filter_map(|(x, y, mark)| (mark == '#').then_some((x, y))).collect();
    (0..8).map(move |step| {
        for (x, y) in &mut blocks {
            (*x, *y) = if step == 4 { (-*x, *y) } else { (-*y, *x) };
        }
        blocks.sort_unstable_by_key(|&(x, y)| (y, x));
        blocks.clone()
    })
}
