use harness::Dice;
use mazebook::chapters::labyrinth::{Eswn, Laby};
use mazebook::{Maze, Path, Point, Watch};

fn search(maze: &Maze, dice: &mut Dice, watch: impl Watch) -> Option<Path> {
    // Drawing from a cell's untried directions is a shuffle, made one step at a time.
    let mut untried = maze.grid_of(([Eswn::East, Eswn::South, Eswn::West, Eswn::North], 4));
    let mut draw = |cell: Point, _| {
        let (directions, left) = &mut untried[cell];
        if *left == 0 {
            return Eswn::NoWay;
        }
        *left -= 1;
        directions.swap(*left, dice.below(*left + 1));
        directions[*left]
    };
    let mut laby = Laby::new(maze, watch);
    let mut path = vec![laby.start()?];
    while !laby.is_goal(*path.last()?) {
        let here = *path.last()?;
        match laby.probe(here, &mut draw) {
            Eswn::NoWay => laby.backtrack(path.pop()?),
            _ => path.push(laby.advance(here)),
        }
    }
    Some(path)
}

// The judge calls your code from here.
harness::judge!(|case, watch| search(&case.maze(), &mut Dice::of(case), watch));
