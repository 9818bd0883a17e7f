use mazebook::chapters::{random::seeded, testing};
use mazebook::{Grid, Maze, Point};

/// The mazes are made by code, and the oracle supplies what is expected.
fn examples() -> Vec<(Maze, Option<usize>)> {
    let corner = Point::new(0, 0);
    let one_cell = |open| Maze::new(Grid::new(1, 1, open), corner, corner).unwrap();
    let corridor = Maze::new(Grid::new(1, 100, true), Point::new(0, 99), corner).unwrap();
    let lure = "...........\n.#########.\nS..#...#..G\n##.#.#.#.##\n##...#...##";
    let mut mazes = vec![one_cell(true), one_cell(false), corridor, lure.parse().unwrap()];
    mazes.extend(["#S\nG#", "S.G\n..."].map(|rows| rows.parse::<Maze>().unwrap()));
    mazes.extend((0..2).map(|seed| testing::any_maze(10, &mut seeded(seed))));
    mazes.into_iter().map(|maze| (maze.clone(), testing::fewest_moves(&maze))).collect()
}

// The judge calls your code from here.
harness::judge!(|_, _| examples());
