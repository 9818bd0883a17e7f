use mazebook::Maze;

fn maze(rows: &str) -> Maze {
    rows.replace(' ', "\n").parse().unwrap_or_else(|error| panic!("{rows:?}: {error}"))
}

fn examples() -> Vec<(Maze, Option<usize>)> {
    let mut same_cell = maze("SG");
    same_cell.set_ends(same_cell.start(), same_cell.start()).expect("the start is inside");
    let mut walled_start = maze("SG");
    walled_start.set_open(walled_start.start(), false);
    vec![
        (same_cell, Some(0)),
        (walled_start, None),
        // A wall to go round, a move to the left, the last row, and a short cut off the edge.
        (maze(".#S G#. ..."), Some(5)),
        (maze("S.G ..."), Some(2)),
        (maze("S...............................G"), Some(32)),
        // The way that leads towards the goal winds, and is the longer.
        (maze("....... .#####. .S..#.G ###.#.# ###.#.# ###.#.# ###...#"), Some(11)),
    ]
}

// The judge calls your code from here.
harness::judge!(|_, _| examples());
