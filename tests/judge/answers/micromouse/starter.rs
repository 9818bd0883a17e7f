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
