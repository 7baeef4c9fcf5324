//! Shares the free blocks out among small wall pieces.

use rand::RngExt;
use rand_pcg::Pcg32;

use super::lattice::Block;
use super::plan::{Owner, Plan};
use super::set_both;
use super::shapes::Pose;
use crate::grid::Direction;

/// Gives every free block to a piece. One that no shape fits becomes a piece by itself.
pub(super) fn fill(plan: &mut Plan, rng: &mut Pcg32) {
    let (poses, centre, rows) = (Pose::all(), plan.centre(), plan.owners.height());
    // The centre goes first, as only symmetric pieces fit there and they need room on both sides.
    let spine = (0..rows).map(|y| Block::new(centre, y));
    let left = (0..rows).flat_map(|y| (0..centre).map(move |x| Block::new(x, y)));
    for (number, held) in (0..).zip(spine.chain(left)) {
        if !plan.is_free(held) {
            continue;
        }
        let pose = choose(plan, &poses, held, rng);
        for block in pose.into_iter().flat_map(|pose| pose.blocks(held)).chain([held]) {
            set_both(&mut plan.owners, block, Owner::Piece(number));
        }
    }
}

/// A pose that fits over `held`, by weight from those that strand the fewest blocks.
fn choose<'a>(plan: &Plan, poses: &'a [Pose], held: Block, rng: &mut Pcg32) -> Option<&'a Pose> {
    let fitting: Vec<_> = (poses.iter())
        .filter(|pose| pose.is_symmetric || held.x != plan.centre())
        .filter(|pose| pose.blocks(held).all(|block| plan.is_free(block)))
        .map(|pose| (pose, stranded(plan, pose, held)))
        .collect();
    let fewest = fitting.iter().map(|&(_, stranded)| stranded).min()?;
    let mut total = 0;
    // Each in turn takes over with its share of the weight so far, which is fair to all of them.
    fitting.into_iter().filter(|&(_, stranded)| stranded == fewest).fold(None, |chosen, (pose, _)| {
        total += pose.weight;
        if rng.random_ratio(pose.weight, total) { Some(pose) } else { chosen }
    })
}

/// How many of the pose's sides face a block that it would leave with no free neighbour.
fn stranded(plan: &Plan, pose: &Pose, held: Block) -> usize {
    let neighbours = |block: Block| Direction::ALL.map(|way| block.ahead(way, 1));
    let stays_free = |block| plan.is_free(block) && pose.blocks(held).all(|covered| covered != block);
    (pose.blocks(held).flat_map(neighbours))
        .filter(|&block| stays_free(block) && !neighbours(block).into_iter().any(stays_free))
        .count()
}
