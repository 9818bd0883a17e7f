//! Every search in the race, behind one interface.
//!
//! Each gets the maze in the form that suits it best, made before the clock starts. The clock
//! stops when it has the whole path in its own types.

use std::time::{Duration, Instant};

use grid_pathfinding::PathingGrid;
use grid_util::grid::ValueGrid;
use mazebook::chapters::fast::Searcher;
use mazebook::{Maze, Path, Point};
use pathfinding::prelude::{astar, bfs, bfs_bidirectional};

use crate::flat::{self, Padded};

/// Takes a start and a goal, and gives the time taken and the path.
pub type Runner = Box<dyn FnMut(Point, Point) -> (Duration, Option<Path>)>;

/// Makes a search ready for one maze.
pub type Prepare = fn(&Maze) -> Runner;

/// The searches with four moves, by name.
pub const FOUR_MOVES: &[(&str, Prepare)] = &[
    ("fast", tiles),
    ("flat-bfs", flat_bfs),
    ("flat-astar", flat_astar),
    ("pathfinding-bfs", pathfinding_bfs),
    ("pathfinding-bidirectional", pathfinding_bidirectional),
    ("pathfinding-astar", pathfinding_astar),
    ("grid_pathfinding", jump_points),
];

fn timed<T>(work: impl FnOnce() -> T) -> (Duration, T) {
    let began = Instant::now();
    let result = std::hint::black_box(work());
    (began.elapsed(), result)
}

fn tiles(maze: &Maze) -> Runner {
    let mut searcher = Searcher::new(maze);
    Box::new(move |start, goal| timed(|| searcher.find(start, goal, ())))
}

/// Runs a search that knows cells by their index. For `pathfinding`, which keeps its cells in a
/// hash table, one small integer is the cheapest key there is.
fn by_index(
    maze: &Maze,
    mut find: impl FnMut(&Padded, u32, u32) -> Option<Vec<u32>> + 'static,
) -> Runner {
    let grid = Padded::new(maze);
    Box::new(move |start, goal| {
        let (time, path) = timed(|| find(&grid, grid.index(start), grid.index(goal)));
        (time, path.map(|path| path.into_iter().map(|cell| grid.point(cell)).collect()))
    })
}

fn flat_bfs(maze: &Maze) -> Runner {
    let mut search = flat::Bfs::new(Padded::new(maze));
    by_index(maze, move |_, start, goal| search.find(start, goal))
}

fn flat_astar(maze: &Maze) -> Runner {
    let mut search = flat::Astar::new(Padded::new(maze));
    by_index(maze, move |_, start, goal| search.find(start, goal))
}

fn straight(grid: &Padded, cell: u32) -> impl Iterator<Item = u32> + use<'_> {
    grid.around(cell).into_iter().filter(|&next| grid.is_open(next))
}

fn pathfinding_bfs(maze: &Maze) -> Runner {
    by_index(maze, |grid, start, goal| bfs(&start, |&at| straight(grid, at), |&at| at == goal))
}

fn pathfinding_bidirectional(maze: &Maze) -> Runner {
    by_index(maze, |grid, start, goal| {
        let moves = |&at: &u32| straight(grid, at);
        bfs_bidirectional(&start, &goal, moves, moves)
    })
}

fn pathfinding_astar(maze: &Maze) -> Runner {
    by_index(maze, |grid, start, goal| {
        let moves = |&at: &u32| straight(grid, at).map(|next| (next, 1));
        Some(astar(&start, moves, |&at| grid.manhattan(at, goal), |&at| at == goal)?.0)
    })
}

/// Set up as in that crate's own benchmark, with its tables of jump points and of regions.
fn jump_points(maze: &Maze) -> Runner {
    let mut grid = PathingGrid::new(maze.width(), maze.height(), true);
    for cell in maze.open().points() {
        grid.grid.set(cell.col as i32, cell.row as i32, !maze.is_open(cell));
    }
    grid.allow_diagonal_move = false;
    grid.initialize();
    grid.generate_components();
    Box::new(move |start, goal| {
        let [start, goal] = [start, goal]
            .map(|cell| grid_util::point::Point::new(cell.col as i32, cell.row as i32));
        let (time, path) = timed(|| grid.get_path_single_goal(start, goal, false));
        let point = |cell: grid_util::point::Point| Point::new(cell.y as usize, cell.x as usize);
        (time, path.map(|path| path.into_iter().map(point).collect()))
    })
}
