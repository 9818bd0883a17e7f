//! Where cells wait, lowest priority first.

use std::cmp::Ordering;
use std::collections::{BinaryHeap, VecDeque};

use crate::{Cost, Point};

/// A cell that waits in the heap.
#[derive(Debug, Clone, Copy, Eq)]
pub struct Entry {
    /// The cell.
    pub cell: Point,
    /// The cell's cost when it was pushed.
    pub cost: Cost,
    /// That cost plus the estimate.
    priority: Cost,
}

impl Entry {
    /// An entry for `cell`, reached at `cost` with about `estimate` still to pay.
    #[inline]
    pub fn new(cell: Point, cost: Cost, estimate: Cost) -> Self {
        Self { cell, cost, priority: cost + estimate }
    }
}

/// A heap pops its greatest item, so the cheaper entry must count as the greater.
impl Ord for Entry {
    #[inline]
    fn cmp(&self, other: &Self) -> Ordering {
        self.priority.cmp(&other.priority).reverse()
    }
}

impl PartialOrd for Entry {
    #[inline]
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl PartialEq for Entry {
    fn eq(&self, other: &Self) -> bool {
        self.priority == other.priority
    }
}

/// A `BinaryHeap` with a short cut for items that arrive in order, as in a maze most do.
pub struct Heap<T> {
    /// Sorted, greatest first. An item goes here if it belongs at either end.
    line: VecDeque<T>,
    /// The items that would have had to push into the middle of the line.
    rest: BinaryHeap<T>,
}

impl<T: Ord> Heap<T> {
    /// A heap that holds one item.
    pub fn with(first: T) -> Self {
        Self { line: VecDeque::from([first]), rest: BinaryHeap::new() }
    }

    /// Adds `item`. If it ties for first place it takes it, so a search presses on.
    #[inline]
    pub fn push(&mut self, item: T) {
        if self.line.front().is_none_or(|first| item >= *first) {
            self.line.push_front(item);
        } else if self.line.back().is_some_and(|last| item <= *last) {
            self.line.push_back(item);
        } else {
            self.rest.push(item);
        }
    }

    /// Takes out a greatest item.
    #[inline]
    pub fn pop(&mut self) -> Option<T> {
        // `None` is less than any `Some`, so an empty side never wins.
        if self.line.front() >= self.rest.peek() { self.line.pop_front() } else { self.rest.pop() }
    }
}

#[cfg(test)]
mod tests {
    use rand::RngExt;

    use super::*;
    use crate::chapters::random::seeded;

    #[test]
    fn it_pops_as_a_binary_heap_does() {
        let mut rng = seeded(0);
        let (mut ours, mut plain) = (Heap::with(5), BinaryHeap::from([5]));
        for _ in 0..5000 {
            if rng.random_bool(0.5) {
                let item = rng.random_range(0..20);
                ours.push(item);
                plain.push(item);
            } else {
                assert_eq!(ours.pop(), plain.pop());
            }
        }
    }

    #[test]
    fn items_that_arrive_in_order_take_the_short_cut() {
        let mut heap = Heap::with(5);
        [4, 4, 5, 6, 2].into_iter().for_each(|item| heap.push(item));
        assert_eq!(heap.line, [6, 5, 5, 4, 4, 2]);
    }
}
