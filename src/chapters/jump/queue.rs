//! A radix heap: a heap for sums that never fall, as A\*'s do not with a consistent estimate.
//!
//! It compares nothing on the way in, and most entries never come out.

use std::mem;

use crate::Cost;

/// Items by their sums, lowest first. Among equal sums the newest goes first.
#[derive(Debug)]
pub struct Queue<T> {
    /// The last sum taken out. Nothing lower may be put in.
    last: u64,
    /// Bucket `n` has the sums that agree with `last` in all but their lowest `n` bits.
    buckets: [Vec<(u64, T)>; 64],
    /// A bit for each bucket that may have something in it.
    used: u64,
}

impl<T> Queue<T> {
    pub fn new() -> Self {
        Self { last: 0, buckets: std::array::from_fn(|_| Vec::new()), used: 0 }
    }

    #[inline]
    pub fn push(&mut self, sum: Cost, item: T) {
        debug_assert!(sum.units() >= self.last, "the estimate is not consistent");
        let bucket = u64::BITS - (sum.units() ^ self.last).leading_zeros();
        self.buckets[bucket as usize].push((sum.units(), item));
        self.used |= 1 << bucket;
    }

    #[inline]
    pub fn pop(&mut self) -> Option<T> {
        if self.buckets[0].is_empty() {
            // The lowest sum is in the first bucket that has any. Once it is `last`, the rest of
            // that bucket agree with it in more bits, and move down.
            self.used &= !1;
            let first = self.take_first_used()?;
            let mut entries = mem::take(&mut self.buckets[first]);
            self.last = entries.iter().map(|&(sum, _)| sum).min()?;
            entries.drain(..).for_each(|(sum, item)| self.push(Cost::from_units(sum), item));
            self.buckets[first] = entries;
        }
        self.buckets[0].pop().map(|(_, item)| item)
    }

    pub fn clear(&mut self) {
        while let Some(bucket) = self.take_first_used() {
            self.buckets[bucket].clear();
        }
        self.last = 0;
    }

    fn take_first_used(&mut self) -> Option<usize> {
        let first = (self.used != 0).then(|| self.used.trailing_zeros())?;
        self.used ^= 1 << first;
        Some(first as usize)
    }
}
