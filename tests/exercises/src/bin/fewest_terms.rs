//! # The fewest terms
//!
//! *Hard.* Courses are numbered from 0 to `courses - 1`. A pair `(a, b)` in `needs` says that course `b`
//! must be taken in an earlier term than course `a`. You may take any number of courses in one term.
//! Return the fewest terms in which you can take them all, or `None` if that cannot be done.
//!
//! There are from 1 to 70,000 courses and at most 70,000 pairs, so a chain of needs can be too long for
//! recursion. A pair may be repeated, and a course may need itself.
//!
//! ```text
//! courses = 4, needs = [(0, 1), (0, 2), (1, 2), (3, 2)]      Some(3): 2, then 1 and 3, then 0
//! courses = 2, needs = [(0, 1), (1, 0)]                      None
//! ```
//!
//! Check it with `cargo learn check fewest_terms`.
//! Stuck? Try `cargo learn hint fewest_terms`.

fn fewest_terms(courses: usize, needs: &[(usize, usize)]) -> Option<usize> {
    todo!()
}

// The judge calls your code from here.
harness::judge!(|case, _| harness::lines::with_edges(case, fewest_terms));
