use mazebook::{Direction, Grid, Maze, Point};

fn worst_ends(height: usize, width: usize) -> (Point, Point) {
    let room = Grid::new(height, width, true);
    let pairs =
        room.points().flat_map(|goal| Direction::STRAIGHT.map(|way| (goal.step(way), goal)));
    let mut inside = pairs.filter(|&(start, _)| room.contains(start));
    let enters_all = |&(start, goal): &(Point, Point)| {
        let mut counters = mazebook::Counters::default();
        let maze = Maze::new(room.clone(), start, goal).unwrap();
        mazebook::chapters::labyrinth::search(&maze, &mut counters);
        counters.examined == height * width
    };
    inside.find(enters_all).unwrap()
}

// The judge calls your code from here.
harness::judge!(|case, _| worst_ends(case.height(), case.width()));
