//! BFS from both ends. One queue holds both sides, so they take turns ring by ring, and the first cell that both
//! have found lies on a shortest route.

use super::frontier::EntryId;
use super::record::{Entry, Record, UNSEEN};
use super::{Order, Path};
use crate::grid::{Direction, Grid, Node, WALL};

/// A found cell's mark: its entry, and in the lowest bit whether the goal's side found it.
const fn mark(entry: EntryId, is_far: bool) -> u32 {
    entry << 1 | is_far as u32
}

/// Fills `path`, which stands at its start, with a route to `goal`, if there is one. The last cell taken is
/// the one where the two sides meet.
pub(super) fn find(
    record: &mut Record,
    grid: &Grid,
    goal: Node,
    order: Order,
    path: &mut Path,
) -> Option<()> {
    let start = grid.node(path.start);
    let mut waiting = [1_u32, 1];
    for (node, is_far) in [(start, false), (goal, true)] {
        let id = record.add(Entry { node, parent: is_far.into(), ..Entry::default() });
        record.marks[node as usize] = mark(id, is_far);
        if start == goal {
            record.take(id);
            record.stopped_at = Some(id);
            return Some(());
        }
    }
    for parent in 0.. {
        let Entry { node: here, distance, .. } = record.take(parent);
        let is_far = record.marks[here as usize] & 1 == 1;
        waiting[usize::from(is_far)] -= 1;
        for via in order.0 {
            let node = if is_far { leading_to(grid, here, via) } else { grid.link(here, via) };
            match record.marks[node as usize] {
                _ if node == WALL => {}
                UNSEEN => {
                    let id = record.add(Entry { node, distance: distance + 1, parent, via });
                    record.marks[node as usize] = mark(id, is_far);
                    waiting[usize::from(is_far)] += 1;
                }
                other if (other & 1 == 1) != is_far => {
                    let meeting = other >> 1;
                    record.take(meeting);
                    record.stopped_at = Some(meeting);
                    let (near, far) = if is_far { (meeting, parent) } else { (parent, meeting) };
                    return join(record, grid, near, far, goal, path);
                }
                _ => {}
            }
        }
        // A side with nothing left has seen all that it can reach.
        if waiting[usize::from(is_far)] == 0 {
            break;
        }
    }
    None
}

/// The neighbour of `node` on this `side`, unless an arrow keeps it from stepping to `node`.
fn leading_to(grid: &Grid, node: Node, side: Direction) -> Node {
    let other = grid.two_way_links()[node as usize][side as usize];
    if !grid.has_arrows() || grid.links(other).contains(&node) { other } else { WALL }
}

/// Walks from the start to `near`, across to `far`, and on to the goal.
fn join(
    record: &Record,
    grid: &Grid,
    near: EntryId,
    far: EntryId,
    goal: Node,
    path: &mut Path,
) -> Option<()> {
    path.steps.extend(record.lineage(near).map(|entry| entry.via));
    path.steps.reverse();
    path.end = grid.cell(record.entries()[near as usize].node);
    for node in record.lineage(far).map(|entry| entry.node).chain([goal]) {
        path.push(grid, grid.way_between(path.end, grid.cell(node))?);
    }
    Some(())
}
