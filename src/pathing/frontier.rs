//! Where found cells wait to be taken. This alone is what sets the searches apart.

use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::mem::replace;

use super::Ties;

/// The position of a found cell in the search's list of everything that it has found.
pub(super) type EntryId = u32;

/// A place for found cells to wait.
pub(super) trait Frontier<Priority = u32> {
    /// Whether a cell may wait more than once, so that some of its entries go stale.
    const HOLDS_REPEATS: bool;

    /// Adds an entry. Frontiers that take no notice of `priority` never work it out.
    fn put(&mut self, entry: EntryId, priority: impl FnOnce() -> Priority);

    /// Removes the next entry, given that `found` entries have been put in all.
    fn take(&mut self, found: usize) -> Option<EntryId>;
}

/// First in, first out: BFS. The search lists its entries in that order anyway, so a place in that
/// list is all the queue that it needs.
#[derive(Default)]
pub(super) struct Queue {
    front: EntryId,
}

impl Frontier for Queue {
    const HOLDS_REPEATS: bool = false;

    #[inline]
    fn put(&mut self, _: EntryId, _: impl FnOnce() -> u32) {}

    #[inline]
    fn take(&mut self, found: usize) -> Option<EntryId> {
        let entry = self.front;
        self.front += 1;
        ((entry as usize) < found).then_some(entry)
    }
}

/// Last in, first out: DFS.
pub(super) struct Stack<'a>(&'a mut Vec<EntryId>);

impl<'a> Stack<'a> {
    pub(super) fn new(storage: &'a mut Vec<EntryId>, most_entries: usize) -> Self {
        storage.clear();
        storage.reserve(most_entries);
        Self(storage)
    }
}

impl Frontier for Stack<'_> {
    const HOLDS_REPEATS: bool = true;

    #[inline]
    fn put(&mut self, entry: EntryId, _: impl FnOnce() -> u32) {
        self.0.push(entry);
    }

    #[inline]
    fn take(&mut self, _: usize) -> Option<EntryId> {
        self.0.pop()
    }
}

/// Lowest priority first: A*, greedy and Dijkstra. Priorities are small whole numbers, so a ring of buckets,
/// one for each priority, does a heap's job without its comparisons.
pub(super) struct Buckets<'a> {
    /// Each bucket is a linked list: its first entry, its last, and for each entry the next.
    firsts: &'a mut [EntryId],
    lasts: &'a mut [EntryId],
    nexts: &'a mut [EntryId],
    lowest: u32,
    waiting: usize,
    ties: Ties,
}

impl<'a> Buckets<'a> {
    const NONE: EntryId = EntryId::MAX;

    /// Buckets for priorities that are never more than `spread` apart at one time.
    pub(super) fn new(storage: &'a mut Vec<EntryId>, most_entries: usize, spread: u32, ties: Ties) -> Self {
        let size = (spread as usize + 1).next_power_of_two();
        if storage.len() < 2 * size + most_entries {
            storage.resize(2 * size + most_entries, 0);
        }
        let (ends, nexts) = storage.split_at_mut(2 * size);
        let (firsts, lasts) = ends.split_at_mut(size);
        firsts.fill(Self::NONE);
        Self { firsts, lasts, nexts, lowest: u32::MAX, waiting: 0, ties }
    }

    #[inline]
    const fn bucket(&self, priority: u32) -> usize {
        priority as usize & (self.firsts.len() - 1)
    }
}

impl Frontier for Buckets<'_> {
    const HOLDS_REPEATS: bool = true;

    #[inline]
    fn put(&mut self, entry: EntryId, priority: impl FnOnce() -> u32) {
        let priority = priority();
        let bucket = self.bucket(priority);
        if self.ties == Ties::Newest {
            self.nexts[entry as usize] = replace(&mut self.firsts[bucket], entry);
        } else {
            let last = replace(&mut self.lasts[bucket], entry);
            self.nexts[entry as usize] = Self::NONE;
            *(if self.firsts[bucket] == Self::NONE {
                &mut self.firsts[bucket]
            } else {
                &mut self.nexts[last as usize]
            }) = entry;
        }
        self.lowest = self.lowest.min(priority);
        self.waiting += 1;
    }

    #[inline]
    fn take(&mut self, _: usize) -> Option<EntryId> {
        self.waiting = self.waiting.checked_sub(1)?;
        while self.firsts[self.bucket(self.lowest)] == Self::NONE {
            self.lowest += 1;
        }
        let first = &mut self.firsts[self.bucket(self.lowest)];
        Some(replace(first, self.nexts[*first as usize]))
    }
}

/// A priority's bits, which sort as the number does since it is never negative, and then a rank among equals.
pub(super) type HeapStorage = BinaryHeap<Reverse<(u64, u32)>>;

/// Lowest priority first, where priorities are no small whole numbers: a tuned A*, and jump points.
pub(super) struct Heap<'a> {
    waiting: &'a mut HeapStorage,
    /// Turns an entry into its rank, and back.
    flip: u32,
}

impl<'a> Heap<'a> {
    pub(super) fn new(waiting: &'a mut HeapStorage, ties: Ties) -> Self {
        waiting.clear();
        Self { waiting, flip: if ties == Ties::Newest { u32::MAX } else { 0 } }
    }
}

impl Frontier<f64> for Heap<'_> {
    const HOLDS_REPEATS: bool = true;

    #[inline]
    fn put(&mut self, entry: EntryId, priority: impl FnOnce() -> f64) {
        self.waiting.push(Reverse((priority().to_bits(), entry ^ self.flip)));
    }

    #[inline]
    fn take(&mut self, _: usize) -> Option<EntryId> {
        self.waiting.pop().map(|Reverse((_, rank))| rank ^ self.flip)
    }
}
