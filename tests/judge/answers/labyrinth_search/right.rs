use mazebook::chapters::labyrinth::{Eswn, Laby, next_eswn};
use mazebook::{Maze, Path, Point, Watch};

fn search(maze: &Maze, watch: impl Watch) -> Option<Path> {
    let mut laby = Laby::new(maze, watch);
    let mut here = laby.start()?;
    let back = |laby: &Laby<_>, cell: Point| Some(cell.step(laby.cell(cell).incoming.direction()?));
    while here != maze.goal() {
        if laby.probe(here, |_, eswn| next_eswn(eswn)) != Eswn::NoWay {
            here = laby.advance(here);
        } else {
            laby.backtrack(here);
            here = back(&laby, here)?;
        }
    }
    let backwards: Path = std::iter::successors(Some(here), |&cell| back(&laby, cell)).collect();
    Some(backwards.into_iter().rev().collect())
}

// The judge calls your code from here.
harness::judge!(|case, watch| search(&case.maze(), watch));
