use mazebook::{Grid, Maze, Point};

fn can_reach(maze: &Maze, marked: &mut Grid<bool>, ring: &mut [Point]) -> Option<bool> {
    let Some(s) = maze.open_start() else { return Some(false) };
    let (mut head, mut len) = (0, 1);
    ring[0] = s;
    marked[s] = true;
    while len > 0 {
        let c = ring[head];
        head = (head + 1) % ring.len();
        len -= 1;
        if c == maze.goal() {
            return Some(true);
        }
        for n in maze.neighbors(c).collect::<Vec<_>>() {
            if marked[n] {
                continue;
            }
            if len == ring.len() {
                return None;
            }
            marked[n] = true;
            ring[(head + len) % ring.len()] = n;
            len += 1;
        }
    }
    Some(false)
}

// The judge calls your code from here.
harness::judge!(|case, _| harness::given::with_ring(case, can_reach));
