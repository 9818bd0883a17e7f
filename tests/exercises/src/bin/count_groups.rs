//! # Groups of friends
//!
//! *Twenty minutes.* People are numbered from 0 to `people - 1`. Each pair in `friends` are friends of
//! each other, and a group is a person with their friends, their friends' friends, and so on. Return
//! the number of groups, where someone with no friends is a group of one.
//!
//! There are from 1 to 70,000 people and at most 70,000 pairs, so a chain of friends can be too long for
//! recursion. A pair may be repeated, either way round, or name one person twice.
//!
//! ```text
//! people = 6, friends = [(0, 1), (2, 1), (3, 4)]      3: {0, 1, 2}, {3, 4} and {5}
//! ```
//!
//! Check it with `cargo learn check count_groups`.
//! Stuck? Try `cargo learn hint count_groups`.

fn count_groups(people: usize, friends: &[(usize, usize)]) -> usize {
    todo!()
}

// The judge calls your code from here.
harness::judge!(|case, _| harness::lines::with_edges(case, count_groups));
