//! Chapter 10 against breadth-first search, on mazes that straddle the edges of its tiles.

use mazebook::chapters::fast::{self, Searcher};
use mazebook::chapters::{bfs, making, random::seeded};
use mazebook::replay::{Frame, Mark};
use mazebook::{Grid, Maze, Path, Point};
use rand::{Rng, RngExt};

use crate::any_maze;

/// Asserts that `path` is legal and as short as BFS's, or that neither finds one.
#[track_caller]
fn assert_shortest(maze: &Maze, path: Option<Path>) {
    let length = bfs::search(maze, ()).map(|path| path.len());
    assert_eq!(path.as_ref().map(Vec::len), length, "on\n{maze}");
    let Some(path) = path else { return };
    assert_eq!((path[0], path[path.len() - 1]), (maze.start(), maze.goal()), "on\n{maze}");
    let is_move = |pair: &[Point]| maze.neighbors(pair[0]).any(|next| next == pair[1]);
    assert!(path.windows(2).all(is_move), "{path:?} on\n{maze}");
}

/// Asks one searcher for `count` paths between random cells, walls included.
fn ask_many(mut maze: Maze, count: usize, rng: &mut impl Rng) {
    let (mut searcher, height, width) = (Searcher::new(&maze), maze.height(), maze.width());
    let mut anywhere = || Point::new(rng.random_range(0..height), rng.random_range(0..width));
    for _ in 0..count {
        maze.set_ends(anywhere(), anywhere()).unwrap();
        assert_shortest(&maze, searcher.find(maze.start(), maze.goal(), ()));
    }
}

#[test]
fn every_size_round_the_tile_edges() {
    let (sides, mut rng) = ([1, 2, 7, 8, 9, 15, 16, 17, 23, 24, 25], seeded(1));
    for (height, width) in sides.into_iter().flat_map(|height| sides.map(|width| (height, width))) {
        for density in [0.0, 0.2, 0.35] {
            let open = Grid::new(height, width, ()).map(|()| !rng.random_bool(density));
            ask_many(Maze::new(open, Point::default(), Point::default()).unwrap(), 4, &mut rng);
        }
    }
}

#[test]
fn winding_mazes_take_many_rounds() {
    let mut rng = seeded(2);
    for loops in [0.0, 0.05, 0.3] {
        let mut maze = making::perfect(41, 59, &mut rng, ()).unwrap();
        making::add_loops(&mut maze, loops, &mut rng);
        ask_many(maze, 60, &mut rng);
    }
}

#[test]
fn a_detour_far_from_both_ends_is_found_and_forgotten() {
    let mut open = Grid::new(200, 30, true);
    (1..200).for_each(|row| open[Point::new(row, 12)] = false);
    let maze = Maze::new(open, Point::new(199, 11), Point::new(199, 13)).unwrap();
    let mut searcher = Searcher::new(&maze);
    for _ in 0..2 {
        assert_shortest(&maze, searcher.find(maze.start(), maze.goal(), ()));
    }
}

#[test]
fn a_sealed_goal_floods_all_that_the_start_can_reach() {
    for mut maze in any_maze::plain(60, 26).filter(|maze| maze.is_open(maze.goal())) {
        for wall in maze.goal().beside() {
            if maze.is_open(wall) {
                maze.set_open(wall, false);
            }
        }
        let (mut flooded, mut queued) = (Frame::new(&maze), Frame::new(&maze));
        assert_eq!(fast::search(&maze, &mut flooded), bfs::search(&maze, &mut queued));
        let marks = |frame: &Frame| (frame.cells.map(|look| look.mark), frame.counters.examined);
        assert_eq!(marks(&flooded), marks(&queued), "on\n{maze}");
    }
}

#[test]
fn an_end_in_a_wall_or_outside_has_no_path() {
    let mut searcher = Searcher::new(&"S#G".parse().unwrap());
    let open = Point::new(0, 0);
    let ends = [(0, 1), (0, 3), (1, 0), (0, 999), (999, 0), (usize::MAX, 99)];
    for end in ends.map(|(row, col)| Point::new(row, col)) {
        for (start, goal) in [(open, end), (end, open), (end, end)] {
            assert_eq!(searcher.find(start, goal, ()), None);
        }
    }
    assert_eq!(searcher.find(open, open, ()), Some(vec![open]));
}

#[test]
fn the_last_frame_shows_the_path_and_no_more() {
    for maze in any_maze::plain(100, 26) {
        let mut frame = Frame::new(&maze);
        let mut path = fast::search(&maze, &mut frame).unwrap_or_default();
        for pair in path.windows(2) {
            assert_eq!(frame.cells[pair[0]].outgoing, pair[0].direction_to(pair[1]));
            assert_eq!(frame.cells[pair[1]].incoming, pair[1].direction_to(pair[0]));
        }
        path.sort();
        let drawn = maze.open().points().filter(|&cell| frame.cells[cell].mark == Mark::Route);
        assert_eq!(drawn.collect::<Path>(), path, "on\n{maze}");
    }
}
