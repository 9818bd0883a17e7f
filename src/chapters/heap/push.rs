//! Chapter 6, into the heap: a new item starts at the bottom, and rises.
//!
//! ```text
//! put the item at the end of the array              [push]
//! while it is less than its parent:
//!     swap it with the parent                       [swap]
//! leave it there                                    [found]
//! ```

use super::Heap;
use crate::Watch;

impl<W: Watch> Heap<W> {
    /// Adds `item`, with at most one swap for each level of the tree.
    pub fn push(&mut self, item: usize) {
        let mut here = self.append(item);
        while here > 0 {
            let parent = (here - 1) / 2;
            if self.items[parent] <= item {
                break;
            }
            self.swap(here, parent);
            here = parent;
        }
        self.settle(here);
    }
}
