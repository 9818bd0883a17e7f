use mazebook::{Maze, Point};

fn filled_queue(maze: &Maze) -> Vec<(Point, Option<usize>)> {
    let Some(start) = maze.open_start() else { return Vec::new() };
    let mut marked = maze.grid_of(false);
    marked[start] = true;
    let mut queue = vec![(start, None)];
    let mut head = 0;
    while head < queue.len() && queue[head].0 != maze.goal() {
        for next in maze.neighbors(queue[head].0) {
            if !marked[next] {
                marked[next] = true;
                queue.push((next, Some(head)));
            }
        }
        head += 1;
    }
    queue
}

// The judge calls your code from here.
harness::judge!(|case, _| filled_queue(&case.maze()));
