use mazebook::{Maze, Point};

fn maze(rows: &str) -> Maze {
    rows.replace(' ', "\n").parse().unwrap_or_else(|error| panic!("{rows:?}: {error}"))
}

fn examples() -> Vec<(Maze, Option<usize>)> {
    vec![(maze("S. .G"), Some(2))]
}

// The judge calls your code from here.
harness::judge!(|_, _| examples());
