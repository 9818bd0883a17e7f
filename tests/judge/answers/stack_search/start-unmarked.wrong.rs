use mazebook::chapters::dfs::Trail;
use mazebook::{Direction, Maze, Path, Watch};

fn search(maze: &Maze, watch: impl Watch) -> Option<Path> {
    let mut t = Trail::new(maze, watch);
    let mut todo = Vec::new();
    todo.push(maze.open_start()?);
    while !todo.is_empty() {
        let c = todo.pop().unwrap();
        println!("at {c}");
        if t.is_goal(c) {
            return Some(t.path_to(c));
        }
        for d in Direction::STRAIGHT {
            let n = c.step(d);
            if t.is_available(n) {
                t.visit(n, c);
                todo.push(n);
            }
        }
    }
    None
}

// The judge calls your code from here.
harness::judge!(|case, watch| search(&case.maze(), watch));
