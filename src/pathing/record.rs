//! The one loop behind five of the searches and every field, and what any search writes down.

use super::frontier::{EntryId, Frontier};
use super::{Order, Path};
use crate::grid::{Direction, Grid, Node, WALL};

/// The mark of a cell that any route may enter.
pub(super) const UNSEEN: u32 = u32::MAX;
/// The mark of a cell that no route may enter: a wall, or one that has been taken.
pub(super) const CLOSED: u32 = 0;

/// One finding of a cell: how it was reached, and from which earlier finding.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Entry {
    pub(super) node: Node,
    /// From the start: in steps or, for a search that weighs them, in costs.
    pub(super) distance: u32,
    /// Itself, where a search sets out.
    pub(super) parent: EntryId,
    pub(super) via: Direction,
}

/// What a search does with the cell that it has just taken.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Visit {
    /// Look at its neighbours.
    Expand,
    /// Go no further this way.
    Skip,
    /// End the search here.
    Stop,
}

/// What all searches are told, whatever their frontier.
pub(super) struct Run<'a, V> {
    /// Each node's neighbours.
    pub(super) links: &'a [[Node; 4]],
    pub(super) start: Node,
    pub(super) order: Order,
    pub(super) visit: V,
}

/// Everything that a search found and took, in order. Routes are read from it and so are the lab's
/// steps, which is why showing a search needs no second implementation.
#[derive(Clone, Debug, Default)]
pub(super) struct Record {
    /// For each node, the number that a route must come under in order to enter it.
    pub(super) marks: Vec<u32>,
    entries: Vec<Entry>,
    found: usize,
    taken: Vec<EntryId>,
    taken_count: usize,
    pub(super) stopped_at: Option<EntryId>,
}

impl Record {
    /// The search itself. `mark` gives what a cell is marked with when found at some distance.
    #[expect(clippy::inline_always, reason = "as a call of its own, it makes A* a third slower")]
    #[inline(always)]
    pub(super) fn fill<Priority, F: Frontier<Priority>>(
        &mut self,
        mut run: Run<'_, impl FnMut(Entry) -> Visit>,
        mut frontier: F,
        cost: impl Fn(Node) -> u32,
        mark: impl Fn(u32) -> u32,
        priority: impl Fn(Node, u32) -> Priority,
    ) {
        let (marks, entries, taken) = (&mut self.marks[..], &mut self.entries[..], &mut self.taken[..]);
        let (mut found, mut taken_count) = (1, 0);
        entries[0] = Entry { node: run.start, ..Entry::default() };
        marks[run.start as usize] = mark(0);
        frontier.put(0, || priority(run.start, 0));

        while let Some(parent) = frontier.take(found) {
            let entry = entries[parent as usize];
            if F::HOLDS_REPEATS {
                if parent != 0 && marks[entry.node as usize] == CLOSED {
                    continue;
                }
                marks[entry.node as usize] = CLOSED;
            }
            taken[taken_count] = parent;
            taken_count += 1;

            match (run.visit)(entry) {
                Visit::Expand => {}
                Visit::Skip => continue,
                Visit::Stop => {
                    self.stopped_at = Some(parent);
                    break;
                }
            }

            let neighbours = &run.links[entry.node as usize];
            // Every neighbour is written down, and only a new one is kept. That spares the processor
            // a branch that it would get wrong at every bend.
            let room: &mut [Entry; 4] =
                entries[found..].first_chunk_mut().expect("there is room for every link");
            let mut kept = 0;
            for via in run.order.0 {
                let node = neighbours[via as usize];
                let distance = entry.distance + cost(node);
                let (old, new) = (marks[node as usize], mark(distance));
                room[kept % 4] = Entry { node, distance, parent, via };
                marks[node as usize] = old.min(new);
                if distance < old {
                    frontier.put((found + kept) as EntryId, || priority(node, distance));
                }
                kept += usize::from(distance < old);
            }
            found += kept;
        }
        (self.found, self.taken_count) = (found, taken_count);
    }

    /// Writes down a finding, for a search with a loop of its own.
    #[inline]
    pub(super) fn add(&mut self, entry: Entry) -> EntryId {
        match self.entries.get_mut(self.found) {
            Some(room) => *room = entry,
            None => self.entries.push(entry),
        }
        self.found += 1;
        self.found as EntryId - 1
    }

    /// Writes down that such a search takes an entry from its frontier.
    #[inline]
    pub(super) fn take(&mut self, entry: EntryId) -> Entry {
        self.taken[self.taken_count] = entry;
        self.taken_count += 1;
        self.entries[entry as usize]
    }

    /// The entry `id`, its parent and so on, up to but without the one where the search set out.
    pub(super) fn lineage(&self, id: EntryId) -> impl Iterator<Item = &Entry> {
        let parent = |entry: &&Entry| Some(&self.entries[entry.parent as usize]);
        std::iter::successors(Some(&self.entries[id as usize]), parent).take_while(|entry| entry.distance > 0)
    }

    /// Follows parents from where the search stopped back to its start.
    pub(super) fn walk_back(&self, grid: &Grid, path: &mut Path) -> Option<()> {
        let last = self.stopped_at?;
        let mut entry = self.entries[last as usize];
        path.end = grid.cell(entry.node);
        let counted = || self.lineage(last).count();
        path.steps.resize(if grid.has_costs() { counted() } else { entry.distance as usize }, Direction::Up);
        for step in path.steps.iter_mut().rev() {
            *step = entry.via;
            entry = self.entries[entry.parent as usize];
        }
        Some(())
    }

    /// Forgets the last search, at a cost that follows its size and not the grid's.
    pub(super) fn reset(&mut self, grid: &Grid) {
        let nodes = grid.node_count();
        if self.marks.len() < nodes {
            self.marks = vec![UNSEEN; nodes];
            self.taken = vec![0; nodes];
            // Each link between two cells adds one entry at most, and a cell has two links of its own.
            self.entries = vec![Entry::default(); 2 * nodes + 4];
        } else if self.found > self.marks.len() / 16 {
            self.marks.fill(UNSEEN);
        } else {
            for entry in &self.entries[..self.found] {
                self.marks[entry.node as usize] = UNSEEN;
            }
        }
        self.marks[WALL as usize] = CLOSED;
        (self.found, self.taken_count, self.stopped_at) = (0, 0, None);
    }

    /// The most entries that a search can make.
    pub(super) const fn room(&self) -> usize {
        self.entries.len()
    }

    /// Everything found, in the order of finding.
    pub(super) fn entries(&self) -> &[Entry] {
        &self.entries[..self.found]
    }

    /// The entries taken from the frontier, in the order of taking, less the stale ones.
    pub(super) fn taken(&self) -> &[EntryId] {
        &self.taken[..self.taken_count]
    }

    /// After a BFS, whether it came to `node`.
    pub(super) fn has_found(&self, node: Node) -> bool {
        self.marks[node as usize] != UNSEEN
    }

    /// After a BFS, how many steps `node` is from the start. Meaningless for a wall.
    pub(super) fn steps_to(&self, node: Node) -> u32 {
        self.marks[node as usize]
    }
}
