use mazebook::{Grid, Maze, Point};

fn jump_table(maze: &Maze) -> Grid<usize> {
    let open = |row: usize, col: usize| maze.is_open(Point::new(row, col));
    let mut table = maze.grid_of(0);
    for row in 0..maze.height() {
        let mut waiting = Vec::new();
        for col in 0..maze.width() {
            if !open(row, col) {
                waiting.clear();
                continue;
            }
            let sides = [row.wrapping_sub(1), row + 1];
            if col > 0 && sides.iter().any(|&side| open(side, col) && !open(side, col - 1)) {
                for from in waiting.drain(..) {
                    table[Point::new(row, from)] = col - from;
                }
            }
            waiting.push(col);
        }
    }
    table
}

// The judge calls your code from here.
harness::judge!(|case, _| jump_table(&case.maze()).cells().to_vec());
