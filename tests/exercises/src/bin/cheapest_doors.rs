//! # The cheapest maze
//!
//! *Half an hour.* The rock is harder in some places than in others, so each door has a price. Dig the
//! perfect maze that costs least.
//!
//! Rooms are numbered from 0 to `rooms - 1`, and need not lie in a grid. An entry `(a, b, price)` in
//! `doors` is a door that could be dug between rooms `a` and `b`. Return the lowest total price of doors
//! that join every room to every other. Return `None` if even all the doors together do not.
//!
//! There are from 1 to 70,000 rooms and at most 70,000 doors, so there is no time for a search or a long
//! climb at each door, and a chain of rooms can be too long for recursion. A price is from 0 to a million.
//! Two rooms may have several doors between them, and a door may lead back into its own room.
//!
//! ```text
//! rooms = 3, doors = [(0, 1, 5), (1, 2, 3), (0, 2, 4)]      Some(7): all but the first
//! rooms = 3, doors = [(0, 1, 5)]                            None
//! ```
//!
//! Check it with `cargo learn check cheapest_doors`.
//! Stuck? Try `cargo learn hint cheapest_doors`.

fn cheapest(rooms: usize, doors: &[(usize, usize, usize)]) -> Option<usize> {
    todo!()
}

// The judge calls your code from here.
harness::judge!(|case, _| harness::lines::with_doors(case, cheapest));
