use mazebook::chapters::labyrinth::{Eswn, Laby, next_eswn};
use mazebook::{Maze, Path, Watch};

fn search(maze: &Maze, watch: impl Watch) -> Option<Path> {
    let mut laby = Laby::new(maze, watch);
    let mut path = vec![laby.start()?];
    loop {
        // An empty path means that even the start was given up.
        let here = *path.last()?;
        if laby.is_goal(here) {
            return Some(path);
        }
        match laby.probe(here, |_, tried| next_eswn(tried)) {
            Eswn::NoWay => laby.backtrack(path.pop()?),
            _ => path.push(laby.advance(here)),
        }
    }
}

// The judge calls your code from here.
harness::judge!(|case, watch| search(&case.maze(), watch));
