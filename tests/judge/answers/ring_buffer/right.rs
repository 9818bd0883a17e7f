use mazebook::{Grid, Maze, Point};

fn can_reach(maze: &Maze, marked: &mut Grid<bool>, ring: &mut [Point]) -> Option<bool> {
    let (mut taken, mut added) = (0, usize::from(maze.is_open(maze.start())));
    (ring[0], marked[maze.start()]) = (maze.start(), true);
    while taken < added && ring[taken % ring.len()] != maze.goal() {
        let around = maze.neighbors(ring[taken % ring.len()]);
        taken += 1;
        println!("{taken} taken from {ring:?}");
        for cell in around.filter(|&cell| !std::mem::replace(&mut marked[cell], true)) {
            ring[added % ring.len()] = cell;
            added += 1;
        }
        ring.len().checked_sub(added - taken)?;
    }
    Some(taken < added)
}

// The judge calls your code from here.
harness::judge!(|case, _| harness::given::with_ring(case, can_reach));
