//! Jumping against Dijkstra's algorithm, on mazes whose sides straddle a byte and a word.

use mazebook::chapters::jump::{self, Limits, Searcher};
use mazebook::chapters::{dijkstra, making, random::seeded};
use mazebook::maze::Moves;
use mazebook::replay::{Frame, Mark};
use mazebook::{Grid, Maze, Path, Point, Step};
use rand::{Rng, RngExt};

use crate::any_maze;

/// Asserts that `path` is legal and as cheap as Dijkstra's, or that neither finds one.
#[track_caller]
fn assert_shortest(maze: &Maze, path: Option<Path>) {
    let cost = |path: &Path| maze.cost_of(path);
    let cheapest = dijkstra::search(maze, ());
    assert_eq!(path.as_ref().map(cost), cheapest.as_ref().map(cost), "on\n{maze}");
    let Some(path) = path else { return };
    assert_eq!((path[0], path[path.len() - 1]), (maze.start(), maze.goal()), "on\n{maze}");
    let is_move = |pair: &[Point]| maze.neighbors(pair[0]).any(|next| next == pair[1]);
    assert!(path.windows(2).all(is_move), "{path:?} on\n{maze}");
}

/// Every cell of a path that is given by its turns, each of which must be in line with the last.
fn filled_in(turns: Vec<Point>) -> Path {
    let mut path = vec![turns[0]];
    for leg in turns.windows(2) {
        let way = leg[0].direction_to(leg[1]).expect("no turn is given twice");
        while path[path.len() - 1] != leg[1] {
            let here = path[path.len() - 1];
            assert_eq!(here.direction_to(leg[1]), Some(way), "{leg:?} is bent");
            path.push(here.step(way));
        }
    }
    path
}

fn with_eight_moves(open: Grid<bool>) -> Maze {
    Maze::new(open, Point::default(), Point::default()).unwrap().with_moves(Moves::Eight)
}

/// Blocks of wall up to `block` on a side, scattered until about this `share` could be covered.
fn scattered(height: usize, width: usize, block: usize, share: f64, rng: &mut impl Rng) -> Maze {
    let mut open = Grid::new(height, width, true);
    for _ in 0..(share * (4 * height * width / (block + 1).pow(2)) as f64) as usize {
        let (top, left) = (rng.random_range(0..height), rng.random_range(0..width));
        let (rows, cols) = (rng.random_range(1..=block), rng.random_range(1..=block));
        for row in top..height.min(top + rows) {
            (left..width.min(left + cols)).for_each(|col| open[Point::new(row, col)] = false);
        }
    }
    with_eight_moves(open)
}

/// Asks for `count` paths between random cells, walls included, with ever more landmarks.
fn ask_many(maze: &Maze, limits: Limits, count: usize, rng: &mut impl Rng) {
    let (mut searcher, mut query) = (Searcher::with_limits(maze, limits), maze.clone());
    let (height, width) = (maze.height(), maze.width());
    let mut anywhere = || Point::new(rng.random_range(0..height), rng.random_range(0..width));
    for asked in 0..count {
        query.set_ends(anywhere(), anywhere()).unwrap();
        assert_shortest(&query, searcher.find(query.start(), query.goal()).map(filled_in));
        if asked >= count / 3 {
            searcher.add_landmark();
        }
    }
    assert!(searcher.landmarks() <= limits.landmarks);
}

#[test]
fn one_search_is_shortest_with_four_moves_and_with_eight() {
    for maze in any_maze::plain(300, 20) {
        for maze in [maze.clone(), maze.with_moves(Moves::Eight)] {
            assert_shortest(&maze, jump::search(&maze, ()));
        }
    }
}

#[test]
fn scanning_by_words_takes_the_steps_of_scanning_by_cells() {
    let (sides, mut rng) = ([1, 7, 8, 9, 63, 64, 65, 130], seeded(1));
    for (height, width) in sides.into_iter().flat_map(|height| sides.map(|width| (height, width))) {
        for (share, moves) in [(0.01, Moves::Eight), (0.2, Moves::Eight), (0.05, Moves::Four)] {
            let mut maze = scattered(height, width, 3, share, &mut rng).with_moves(moves);
            let goal = Point::new(rng.random_range(0..height), rng.random_range(0..width));
            maze.set_ends(Point::new(height / 2, width / 2), goal).unwrap();
            let (mut by_words, mut by_cells) = (Vec::<Step>::new(), Vec::new());
            jump::search(&maze, &mut by_words);
            jump::search_by_cells(&maze, &mut by_cells);
            assert_eq!(by_words, by_cells, "on\n{maze}");
        }
    }
}

#[test]
fn a_searcher_is_shortest_at_every_size_and_within_any_limits() {
    let mut rng = seeded(2);
    let sizes = [(1, 70), (70, 2), (7, 9), (8, 64), (65, 8), (9, 129), (16, 17), (24, 23)];
    let few = |jumps, landmarks| Limits { jumps, landmarks };
    for (height, width) in sizes {
        for (block, share) in [(1, 0.0), (1, 0.1), (1, 0.45), (4, 0.15), (4, 0.5)] {
            let maze = scattered(height, width, block, share, &mut rng);
            for limits in [Limits::default(), few(0, 0), few(20, 1)] {
                ask_many(&maze, limits, 12, &mut rng);
            }
        }
    }
}

#[test]
fn a_searcher_is_shortest_in_winding_mazes() {
    let mut rng = seeded(3);
    for loops in [0.0, 0.05, 0.3] {
        let mut maze = making::perfect(21, 35, &mut rng, ()).unwrap();
        making::add_loops(&mut maze, loops, &mut rng);
        ask_many(&maze.with_moves(Moves::Eight), Limits::default(), 60, &mut rng);
    }
}

#[test]
fn only_many_long_queries_earn_a_landmark() {
    let maze = making::perfect(101, 101, &mut seeded(4), ()).unwrap().with_moves(Moves::Eight);
    let landmarks_after = |asked: usize, expected: Option<usize>, goal: Point| {
        let mut searcher = Searcher::new(&maze);
        expected.into_iter().for_each(|queries| searcher.expect(queries));
        (0..asked).for_each(|_| assert!(searcher.find(maze.start(), goal).is_some()));
        searcher.landmarks()
    };
    let (far, near) = (maze.goal(), Point::new(3, 3));
    assert_eq!(landmarks_after(4, None, far), 0);
    assert_eq!(landmarks_after(4, Some(4), far), 0);
    assert_eq!(landmarks_after(100, Some(1000), maze.neighbors(near).next().unwrap()), 0);
    assert!(landmarks_after(4, Some(1000), far) > 0);
    assert!(landmarks_after(100, None, far) > 0);
}

#[test]
fn landmarks_are_not_placed_where_the_octile_distance_is_nearly_right() {
    let maze = scattered(300, 300, 1, 0.04, &mut seeded(5));
    let mut searcher = Searcher::new(&maze);
    searcher.expect(100_000);
    (0..40).for_each(|row| _ = searcher.find(Point::new(row, 0), Point::new(row + 150, 299)));
    assert_eq!(searcher.landmarks(), 0);
}

#[test]
fn an_end_in_a_wall_or_outside_has_no_path() {
    let maze = "S#G".parse::<Maze>().unwrap().with_moves(Moves::Eight);
    let (mut searcher, open) = (Searcher::new(&maze), Point::new(0, 0));
    for end in [(0, 1), (0, 3), (1, 0), (usize::MAX, 99)].map(|(row, col)| Point::new(row, col)) {
        for (start, goal) in [(open, end), (end, open), (end, end)] {
            assert_eq!(searcher.find(start, goal), None);
        }
    }
    assert_eq!(searcher.find(open, open), Some(vec![open]));
}

#[test]
fn the_last_frame_shows_the_path_and_no_more() {
    for maze in any_maze::plain(100, 20).map(|maze| maze.with_moves(Moves::Eight)) {
        let mut frame = Frame::new(&maze);
        let mut path = jump::search(&maze, &mut frame).unwrap_or_default();
        for pair in path.windows(2) {
            assert_eq!(frame.cells[pair[1]].incoming, pair[1].direction_to(pair[0]));
        }
        path.sort();
        let drawn = maze.open().points().filter(|&cell| frame.cells[cell].mark == Mark::Route);
        assert_eq!(drawn.collect::<Path>(), path, "on\n{maze}");
    }
}
