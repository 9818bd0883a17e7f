//! # The project: a micromouse
//!
//! *An evening or two.* Your robot runs each maze twice. Both runs must reach the goal, by moves from a
//! cell to an open one beside it. It has `here`, `goal`, `look`, `go` and `grid_of`, as in `island`.
//!
//! `explore` is the first run. The robot must stand on the goal at some time, and may go on exploring after
//! that. Return whatever you want to remember: `Map` is yours to change.
//!
//! Then the robot is put back on the start, and `race` is the second run. It must end on the goal, in no
//! more moves than the best route through the cells that the robot stood on in the first run.
//!
//! A robot that does so passes, and gets a score out of 1,000, in which a move of the second run counts
//! as much as 30 of the first. The verdict shows the sum, and what bronze, silver and gold need.
//!
//! A maze has from 1 to 500 cells, in any shape, and there is always a way to the goal. The start may be the
//! goal. A robot that has made some 20 moves for each cell is taken to be lost, and is stopped.
//! So is one that thinks for seconds on a small maze. Short of that, time does not count.
//!
//! ```text
//! S....
//! .###.      A robot that sets out to the right comes to the goal in 8 moves.
//! .#...      Its second run may then take 8, though the shortest way has 6.
//! ...G.
//! ```
//!
//! Check it with `cargo learn check micromouse`.
//! Stuck? Try `cargo learn hint micromouse`.

use mazebook::{Grid, Robot};

/// Whether each cell is open, once it has been seen.
type Map = Grid<Option<bool>>;

fn explore(robot: &mut Robot) -> Map {
    todo!()
}

fn race(robot: &mut Robot, map: Map) {
    todo!()
}

// The judge calls your code from here.
harness::judge!(|case, watch| harness::given::two_runs(case, watch, explore, race));
