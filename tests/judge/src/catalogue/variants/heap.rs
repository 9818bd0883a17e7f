//! A heap in an array, with a switch for each way of mending it wrongly.

use harness::lines::Call;

/// How a heap is mended after a call.
#[derive(Clone, Copy)]
pub struct Repairs {
    pub parent: fn(usize) -> usize,
    /// Which of its children, of which it has at least one, an item is compared with.
    pub child: fn(usize, &[usize]) -> Option<usize>,
    /// The most swaps upwards after a push, and up and down after a removal.
    pub swaps: [usize; 3],
}

impl Repairs {
    pub const SOUND: Self = Self {
        parent: |index| (index - 1) / 2,
        child: |_, children| (0..children.len()).min_by_key(|&side| children[side]),
        swaps: [usize::MAX; 3],
    };

    /// The array that the `calls` make of an empty one.
    pub fn after(self, calls: &[Call]) -> Vec<usize> {
        let mut heap = Vec::new();
        for &call in calls {
            match call {
                Call::Push(item) => {
                    let last = heap.len();
                    heap.push(item);
                    self.rise(&mut heap, last, self.swaps[0]);
                }
                Call::Remove(index) if index + 1 < heap.len() => {
                    heap.swap_remove(index);
                    self.rise(&mut heap, index, self.swaps[1]);
                    self.sink(&mut heap, index, self.swaps[2]);
                }
                Call::Remove(index) => heap.truncate(index),
            }
        }
        heap
    }

    fn rise(self, heap: &mut [usize], here: usize, swaps: usize) {
        if swaps > 0 && here > 0 && heap[here] < heap[(self.parent)(here)] {
            heap.swap(here, (self.parent)(here));
            self.rise(heap, (self.parent)(here), swaps - 1);
        }
    }

    fn sink(self, heap: &mut [usize], here: usize, swaps: usize) {
        let left = 2 * here + 1;
        if swaps > 0
            && left < heap.len()
            && let Some(side) = (self.child)(heap[here], &heap[left..heap.len().min(left + 2)])
            && heap[left + side] < heap[here]
        {
            heap.swap(here, left + side);
            self.sink(heap, left + side, swaps - 1);
        }
    }
}
