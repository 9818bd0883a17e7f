//! # A heap that can forget
//!
//! *Half an hour.* Write a heap that can take out any of its items, and not just the least. With one of
//! those, and a table of where each cell's entry is, a search need leave no stale entries behind.
//!
//! `heap` is the chapter's array, and begins empty. `push` puts its item at the end. `remove` takes out
//! the item at `index`, and fills the gap with the last item. If there is no such index, it does
//! nothing. After each call, no child may be less than its parent. Mend the heap only by swapping the
//! item that you have just placed with a parent or a child, as often as it takes. The judge looks at the
//! array itself, so sorting it will not do.
//!
//! There are from 1 to 70,000 calls, so there is no time to read the whole array in each. Items are less
//! than a billion, and none is pushed twice.
//!
//! ```text
//! push 4, push 6, push 5, push 1      [1, 4, 5, 6]
//! then remove 0                       [4, 6, 5]
//! ```
//!
//! Check it with `cargo learn check array_heap`.
//! Stuck? Try `cargo learn hint array_heap`.

fn push(heap: &mut Vec<usize>, item: usize) {
    todo!()
}

fn remove(heap: &mut Vec<usize>, index: usize) {
    todo!()
}

// The judge calls your code from here.
harness::judge!(|case, _| harness::lines::with_calls(case, push, remove));
