use mazebook::{Maze, Point};

fn is_perfect(maze: &Maze) -> bool {
    let cells: Vec<Point> = maze.open().points().filter(|&cell| maze.is_open(cell)).collect();
    let Some(&first) = cells.first() else { return false };
    let mut marked = maze.grid_of(false);
    marked[first] = true;
    let mut stack = vec![first];
    let (mut reached, mut link_ends) = (0, 0);
    while let Some(here) = stack.pop() {
        reached += 1;
        for next in maze.neighbors(here) {
            link_ends += 1;
            if !marked[next] {
                marked[next] = true;
                stack.push(next);
            }
        }
    }
    reached == cells.len() && link_ends / 2 + 1 == reached
}

// The judge calls your code from here.
harness::judge!(|case, _| is_perfect(&case.maze()));
