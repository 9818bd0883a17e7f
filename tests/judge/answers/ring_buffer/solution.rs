use mazebook::{Grid, Maze, Point};

fn can_reach(maze: &Maze, marked: &mut Grid<bool>, ring: &mut [Point]) -> Option<bool> {
    let Some(start) = maze.open_start() else { return Some(false) };
    marked[start] = true;
    ring[0] = start;
    let (mut head, mut waiting) = (0, 1);
    while waiting > 0 {
        let here = ring[head];
        (head, waiting) = ((head + 1) % ring.len(), waiting - 1);
        if here == maze.goal() {
            return Some(true);
        }
        for next in maze.neighbors(here) {
            if !marked[next] {
                if waiting == ring.len() {
                    return None;
                }
                marked[next] = true;
                ring[(head + waiting) % ring.len()] = next;
                waiting += 1;
            }
        }
    }
    Some(false)
}

// The judge calls your code from here.
harness::judge!(|case, _| harness::given::with_ring(case, can_reach));
