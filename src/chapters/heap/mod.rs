//! Chapter 6, inside the heap: a tree that is kept in an array.
//!
//! The searches use the standard library's `BinaryHeap`. This one is for reading, and it gives up
//! its least item first.

mod pop;
mod push;

use super::graphs::Vertex;
use crate::{Step, Watch};

/// A binary heap of numbers.
///
/// ```
/// use mazebook::chapters::heap::Heap;
///
/// let mut heap = Heap::of(&[5, 8], ());
/// heap.push(3);
/// assert_eq!(heap.items(), [3, 8, 5]);
/// assert_eq!([heap.pop(), heap.pop(), heap.pop(), heap.pop()], [Some(3), Some(5), Some(8), None]);
/// ```
pub struct Heap<W> {
    /// The children of index `i` are at `2 * i + 1` and `2 * i + 2`, and neither is less than it.
    items: Vec<usize>,
    watch: W,
}

impl<W: Watch> Heap<W> {
    /// The heap that comes of pushing `items` in turn. Only what happens next is watched.
    pub fn of(items: &[usize], watch: W) -> Self {
        let mut unwatched = Heap { items: Vec::new(), watch: () };
        items.iter().for_each(|&item| unwatched.push(item));
        Self { items: unwatched.items, watch }
    }

    /// The array: the root, and then each level of the tree from left to right.
    pub fn items(&self) -> &[usize] {
        &self.items
    }

    /// Puts `item` at the end, and returns its index.
    #[track_caller]
    fn append(&mut self, item: usize) -> usize {
        let index = self.items.len();
        self.items.push(item);
        self.watch.see(Step::Push { cell: index.id(), item });
        index
    }

    /// Takes out the root, if there is one, and fills the gap with the last item.
    #[track_caller]
    fn take_root(&mut self) -> Option<usize> {
        if self.items.is_empty() {
            return None;
        }
        self.watch.see(Step::Examine { cell: 0.id() });
        Some(self.items.swap_remove(0))
    }

    #[track_caller]
    fn swap(&mut self, from: usize, to: usize) {
        self.items.swap(from, to);
        self.watch.see(Step::Swap { cell: to.id(), from: from.id() });
    }

    /// Leaves the item at `index` where it is. After the last pop there is none to leave.
    #[track_caller]
    fn settle(&mut self, index: usize) {
        if index < self.items.len() {
            self.watch.see(Step::Found { cell: index.id() });
        }
    }
}
