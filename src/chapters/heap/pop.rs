//! Chapter 6, out of the heap: the last item takes the root's place, and sinks.
//!
//! ```text
//! if the heap is empty, there is nothing to pop     [end]
//! take the root, and move the last item there       [examine]
//! while it has a child that is less than it:
//!     swap it with the lesser child                 [swap]
//! leave it there, and return the old root           [found]
//! ```

use super::Heap;
use crate::Watch;

impl<W: Watch> Heap<W> {
    /// Takes out the least item, with at most one swap for each level of the tree.
    pub fn pop(&mut self) -> Option<usize> {
        let least = self.take_root()?;
        let mut here = 0;
        while 2 * here + 1 < self.items.len() {
            let (left, right) = (2 * here + 1, 2 * here + 2);
            let is_right_less = right < self.items.len() && self.items[right] < self.items[left];
            let child = if is_right_less { right } else { left };
            if self.items[here] <= self.items[child] {
                break;
            }
            self.swap(here, child);
            here = child;
        }
        self.settle(here);
        Some(least)
    }
}
