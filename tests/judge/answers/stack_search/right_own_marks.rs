use mazebook::chapters::dfs::Trail;
use mazebook::{Direction, Maze, Path, Watch};

fn search(maze: &Maze, watch: impl Watch) -> Option<Path> {
    let s = maze.open_start()?;
    let mut prev = std::collections::HashMap::from([(s, s)]);
    let mut st = vec![s];
    while let Some(c) = st.pop() {
        if c == maze.goal() {
            let mut p = vec![c];
            while p[p.len() - 1] != s {
                p.push(prev[&p[p.len() - 1]]);
            }
            p.reverse();
            return Some(p);
        }
        for n in maze.neighbors(c) {
            if !prev.contains_key(&n) {
                prev.insert(n, c);
                st.push(n);
            }
        }
    }
    None
}

// The judge calls your code from here.
harness::judge!(|case, watch| search(&case.maze(), watch));
