use mazebook::{Direction, Grid, Maze, Point};

fn jump_table(maze: &Maze) -> Grid<usize> {
    let mut table = maze.grid_of(0);
    for row in 0..maze.height() {
        for col in (0..maze.width()).rev() {
            let (cell, next) = (Point::new(row, col), Point::new(row, col + 1));
            if !maze.is_open(cell) || !maze.is_open(next) {
                continue;
            }
            let wall_ends = |side| maze.is_open(next.step(side)) && !maze.is_open(cell.step(side));
            if wall_ends(Direction::Up) || wall_ends(Direction::Down) {
                table[cell] = 1;
            } else if table[next] > 0 {
                table[cell] = table[next] + 1;
            }
        }
    }
    table
}

// The judge calls your code from here.
harness::judge!(|case, _| jump_table(&case.maze()).cells().to_vec());
