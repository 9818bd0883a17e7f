use harness::Dice;
use mazebook::chapters::labyrinth::{Eswn, Laby, Status};
use mazebook::{Maze, Path, Watch};

fn search(maze: &Maze, dice: &mut Dice, watch: impl Watch) -> Option<Path> {
    let mut laby = Laby::new(maze, watch);
    let mut path = vec![laby.start()?];
    while let Some(here) = path.pop() {
        if here == maze.goal() {
            return Some([path, vec![here]].concat());
        }
        let mut ways = vec![Eswn::North, Eswn::West, Eswn::South, Eswn::East];
        ways.retain(|way| {
            let next = here.step(way.direction().unwrap());
            maze.is_open(next) && laby.cell(next).status == Status::Available
        });
        if ways.is_empty() {
            laby.backtrack(here);
        } else {
            laby.probe(here, |_, _| ways[dice.below(ways.len())]);
            path.extend([here, laby.advance(here)]);
        }
    }
    None
}

// The judge calls your code from here.
harness::judge!(|case, watch| search(&case.maze(), &mut Dice::of(case), watch));
