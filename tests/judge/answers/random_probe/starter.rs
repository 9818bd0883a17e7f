use harness::Dice;
use mazebook::chapters::labyrinth::{Eswn, Laby};
use mazebook::{Maze, Path, Watch};

fn search(maze: &Maze, dice: &mut Dice, watch: impl Watch) -> Option<Path> {
    todo!()
}

// The judge calls your code from here.
harness::judge!(|case, watch| search(&case.maze(), &mut Dice::of(case), watch));
