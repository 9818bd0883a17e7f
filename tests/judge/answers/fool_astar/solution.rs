use mazebook::{Grid, Maze, Point};

fn trap(height: usize, width: usize) -> Maze {
    // The short way starts by leading away from the goal. The long way starts towards it.
    let plan = [".......", ".#####.", ".S..#.G", "###.#.#", "###.#.#", "###.#.#", "###...#"];
    let mut open = Grid::new(height, width, false);
    for (row, cells) in plan.iter().enumerate() {
        for (col, cell) in cells.chars().enumerate() {
            open[Point::new(row, col)] = cell != '#';
        }
    }
    Maze::new(open, Point::new(2, 1), Point::new(2, 6)).expect("both ends are inside")
}

// The judge calls your code from here.
harness::judge!(|case, _| trap(case.height(), case.width()).to_string());
