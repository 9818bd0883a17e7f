use mazebook::chapters::labyrinth::{Eswn, Laby, next_eswn};
use mazebook::{Maze, Path, Watch};

fn search(maze: &Maze, watch: impl Watch) -> Option<Path> {
    let mut laby = Laby::new(maze, watch);
    let mut path = vec![laby.start()?];
    while !path.is_empty() {
        let top = path[path.len() - 1];
        if laby.is_goal(top) {
            return Some(path);
        }
        if laby.probe(top, |_, tried| next_eswn(tried)) == Eswn::NoWay {
            laby.backtrack(top);
        } else {
            path.push(laby.advance(top));
        }
    }
    None
}

// The judge calls your code from here.
harness::judge!(|case, watch| search(&case.maze(), watch));
