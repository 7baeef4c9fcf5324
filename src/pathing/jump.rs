//! Jump-point search, for four-way moves.
//!
//! Of equally short routes it keeps only the one that goes up or down as early as it can. Such a route turns out
//! of a row only just past the corner of a wall, and out of a column only into a row that leads to such a corner
//! or to the goal. Those cells are the jump points, and A* runs over them alone.

use super::frontier::{Frontier, Heap};
use super::record::{CLOSED, Entry, Record};
use super::{Order, Path};
use crate::grid::{Cell, Direction, Grid, Node, WALL};

const UNKNOWN: u32 = 0;
const NEVER: u32 = u32::MAX;

/// For each node and direction, the steps to the next jump point, as far as this search has worked them out. So no
/// stretch of floor is scanned twice.
#[derive(Clone, Debug, Default)]
pub(super) struct Jumps {
    lengths: Vec<[u32; 4]>,
    known: Vec<Node>,
}

impl Jumps {
    /// Fills `path`, which stands at its start, with a route to `goal`, if there is one.
    pub(super) fn find(
        &mut self,
        record: &mut Record,
        mut frontier: Heap<'_>,
        grid: &Grid,
        goal: Cell,
        order: Order,
        path: &mut Path,
    ) -> Option<()> {
        self.known.drain(..).for_each(|node| self.lengths[node as usize] = [UNKNOWN; 4]);
        self.lengths.resize(grid.node_count(), [UNKNOWN; 4]);
        let (area, goal_node) = (grid.area(), grid.node(goal));
        frontier.put(record.add(Entry { node: grid.node(path.start), ..Entry::default() }), || 0.0);
        let last = loop {
            let parent = frontier.take(record.entries().len())?;
            let entry = record.entries()[parent as usize];
            if std::mem::replace(&mut record.marks[entry.node as usize], CLOSED) == CLOSED {
                continue;
            }
            if record.take(parent).node == goal_node {
                break parent;
            }
            for via in order.0.into_iter().filter(|&via| parent == 0 || via != entry.via.opposite()) {
                let Some(length) = self.length(grid, entry.node, via, goal_node) else { continue };
                let Cell { x, y } = grid.cell(entry.node).ahead(via, length as i32);
                let cell = Cell::new(x.rem_euclid(area.width()), y.rem_euclid(area.height()));
                let (node, distance) = (grid.node(cell), entry.distance + length);
                if distance < record.marks[node as usize] {
                    record.marks[node as usize] = distance;
                    let id = record.add(Entry { node, distance, parent, via });
                    frontier.put(id, || (distance + grid.direct_estimate(cell, goal)).into());
                }
            }
        };
        record.stopped_at = Some(last);
        for entry in record.lineage(last) {
            let length = entry.distance - record.entries()[entry.parent as usize].distance;
            path.steps.extend(std::iter::repeat_n(entry.via, length as usize));
        }
        path.steps.reverse();
        path.end = goal;
        Some(())
    }

    /// The steps from `from` to the next jump point in a straight line, if one comes before a wall.
    fn length(&mut self, grid: &Grid, from: Node, way: Direction, goal: Node) -> Option<u32> {
        let (mut node, mut scanned) = (from, 0);
        let beyond = loop {
            let (known, next) = (self.lengths[node as usize][way as usize], grid.link(node, way));
            if known != UNKNOWN {
                break known;
            }
            scanned += 1;
            if next != WALL && (next == goal || self.may_turn(grid, node, way, goal)) {
                break 0;
            }
            // A row with a tunnel may have no wall at all.
            if next == WALL || next == from {
                break NEVER;
            }
            node = next;
        };
        node = from;
        for steps in (1..=scanned).rev() {
            let lengths = &mut self.lengths[node as usize];
            self.known.extend((*lengths == [UNKNOWN; 4]).then_some(node));
            lengths[way as usize] = beyond.saturating_add(steps);
            node = grid.link(node, way);
        }
        Some(beyond.saturating_add(scanned)).filter(|&length| length != NEVER)
    }

    /// Whether a route that takes this step may have to turn after it.
    #[inline]
    fn may_turn(&mut self, grid: &Grid, from: Node, way: Direction, goal: Node) -> bool {
        let to = grid.link(from, way);
        match way {
            Direction::Left | Direction::Right => [Direction::Up, Direction::Down]
                .into_iter()
                .any(|side| grid.link(from, side) == WALL && grid.link(to, side) != WALL),
            Direction::Up | Direction::Down => [Direction::Left, Direction::Right]
                .into_iter()
                .any(|side| self.length(grid, to, side, goal).is_some()),
        }
    }
}
