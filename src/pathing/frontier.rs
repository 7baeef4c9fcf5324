//! Where found cells wait to be taken. This alone is what sets the four searches apart.

use std::collections::VecDeque;

use super::Ties;

/// The position of a found cell in the search's list of everything that it has found.
pub(super) type EntryId = u32;

/// A place for found cells to wait.
pub(super) trait Frontier {
    /// Whether a cell may wait more than once, so that some of its entries go stale.
    const HOLDS_REPEATS: bool;

    /// Adds an entry. Frontiers that take no notice of `priority` never work it out.
    fn put(&mut self, entry: EntryId, priority: impl FnOnce() -> u32);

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
    pub(super) fn new(storage: &'a mut Vec<EntryId>) -> Self {
        storage.clear();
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

/// Lowest priority first: A* and greedy. Priorities are small whole numbers, so a ring of buckets,
/// one for each priority, does a heap's job without its comparisons.
pub(super) struct Buckets<'a> {
    ring: &'a mut [VecDeque<EntryId>],
    lowest: u32,
    waiting: usize,
    ties: Ties,
}

impl<'a> Buckets<'a> {
    /// Buckets for priorities that are never more than `spread` apart at one time.
    pub(super) fn new(storage: &'a mut Vec<VecDeque<EntryId>>, spread: u32, ties: Ties) -> Self {
        let size = (spread as usize + 1).next_power_of_two();
        if storage.len() < size {
            storage.resize_with(size, VecDeque::new);
        }
        let ring = &mut storage[..size];
        ring.iter_mut().for_each(VecDeque::clear);
        Self { ring, lowest: u32::MAX, waiting: 0, ties }
    }

    #[inline]
    fn bucket(&mut self, priority: u32) -> &mut VecDeque<EntryId> {
        &mut self.ring[priority as usize & (self.ring.len() - 1)]
    }
}

impl Frontier for Buckets<'_> {
    const HOLDS_REPEATS: bool = true;

    #[inline]
    fn put(&mut self, entry: EntryId, priority: impl FnOnce() -> u32) {
        let priority = priority();
        self.bucket(priority).push_back(entry);
        self.lowest = self.lowest.min(priority);
        self.waiting += 1;
    }

    #[inline]
    fn take(&mut self, _: usize) -> Option<EntryId> {
        self.waiting = self.waiting.checked_sub(1)?;
        loop {
            let entry = match self.ties {
                Ties::Newest => self.bucket(self.lowest).pop_back(),
                Ties::Oldest => self.bucket(self.lowest).pop_front(),
            };
            if entry.is_some() {
                return entry;
            }
            self.lowest += 1;
        }
    }
}
