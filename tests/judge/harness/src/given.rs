//! What some exercises are handed besides a maze.

use std::fmt;

use mazebook::{Grid, Maze, Path, Point, Robot, Step, Watch};

use crate::{Answer, Case, Coin, Ending, reference, serve};

/// A maze in the dark, where every look round is counted.
pub struct Scout<'a> {
    maze: Maze,
    watch: &'a mut dyn Watch,
}

impl<'a> Scout<'a> {
    /// A scout in the maze of `case`.
    pub fn new(case: &Case, watch: &'a mut dyn Watch) -> Self {
        Self { maze: case.maze(), watch }
    }

    /// The start and the goal, or `None` if either is a wall.
    pub fn ends(&self) -> Option<(Point, Point)> {
        let goal = self.maze.goal();
        self.maze.open_start().zip(self.maze.is_open(goal).then_some(goal))
    }

    /// A grid of the maze's shape with `value` in every cell.
    pub fn grid_of<T: Clone>(&self, value: T) -> Grid<T> {
        self.maze.grid_of(value)
    }

    /// The open cells beside `cell`. This is one look.
    #[track_caller]
    pub fn look(&mut self, cell: Point) -> Vec<Point> {
        self.watch.see(Step::Examine { cell });
        self.maze.neighbors(cell).collect()
    }
}

impl fmt::Debug for Scout<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Scout").field("ends", &self.ends()).finish_non_exhaustive()
    }
}

/// Lets a robot `explore`, then puts one on the start to `race` with whatever the first returned.
/// Their steps are all that is judged.
pub fn two_runs<T>(
    case: &Case,
    watch: &mut dyn Watch,
    explore: impl FnOnce(&mut Robot) -> T,
    race: impl FnOnce(&mut Robot, T),
) -> Answer {
    let maze = case.maze();
    let memory = explore(&mut Robot::new(&maze, watch));
    watch.see(Step::Start { cell: maze.start() });
    race(&mut Robot::new(&maze, watch), memory);
    Answer::Nothing
}

/// Each cell that chapter 1's search reaches, with its predecessor, and the path that it finds.
fn visits(case: &Case) -> (Vec<(Point, Point)>, Option<Path>) {
    let mut steps = Vec::new();
    let path = reference::with_stack(&case.maze(), &mut steps);
    let visits = steps.into_iter().filter_map(|step| match step {
        Step::Visit { cell, from } => Some((cell, from)),
        _ => None,
    });
    (visits.collect(), path)
}

/// The predecessors that chapter 1's search leaves behind.
pub fn predecessors(case: &Case) -> Grid<Option<Point>> {
    let mut predecessors = case.cells.map(|_| None);
    visits(case).0.into_iter().for_each(|(cell, from)| predecessors[cell] = Some(from));
    predecessors
}

/// Chapter 1's path, if `load` gives back every predecessor that `store` has kept in two bits.
pub fn path_through(
    case: &Case,
    store: fn(&mut [u8], usize, Point, Point),
    load: fn(&[u8], usize, Point) -> Point,
) -> Option<Path> {
    let mut bytes = vec![0; case.area().div_ceil(4)];
    let (visits, path) = visits(case);
    visits.iter().for_each(|&(cell, from)| store(&mut bytes, case.width(), cell, from));
    for (cell, from) in visits {
        let loaded = load(&bytes, case.width(), cell);
        if loaded != from {
            serve::stop(Ending::Misloaded(cell, from, loaded));
        }
    }
    path
}

/// Every cell that chapter 2's search stands on, going and coming back. Empty with no path.
pub fn walk(case: &Case) -> Vec<Point> {
    let (mut steps, mut path, mut walk) = (Vec::new(), Vec::new(), Vec::new());
    if reference::probing(&case.maze(), &mut |_| 0, &mut steps).is_none() {
        return walk;
    }
    for step in steps {
        match step {
            Step::Advance { cell, .. } => path.push(cell),
            Step::Backtrack { .. } => _ = path.pop(),
            _ => continue,
        }
        walk.extend(path.last());
    }
    walk
}

/// Runs `search` with as many slots as the case says, and no other memory. Spells out the result.
pub fn with_ring(
    case: &Case,
    search: fn(&Maze, &mut Grid<bool>, &mut [Point]) -> Option<bool>,
) -> String {
    let (maze, mut ring) = (case.maze(), vec![Point::default(); case.slots]);
    let mut marked = maze.grid_of(false);
    format!("{:?}", serve::without_allocating(|| search(&maze, &mut marked, &mut ring)))
}

/// Shuffles `0..width` once for each row of the case, and joins the results.
pub fn shuffles(case: &Case, shuffle: fn(&mut [usize], &mut Coin)) -> Vec<usize> {
    let mut coin = Coin::of(case);
    let mut items: Vec<usize> = (0..case.area()).map(|index| index % case.width()).collect();
    items.chunks_mut(case.width()).for_each(|row| shuffle(row, &mut coin));
    items
}

/// Runs `flood` on a case that fits a tile, and lists the cells of the bits that it returns.
pub fn flooded(case: &Case, flood: fn(u64, u64) -> u64) -> Vec<Point> {
    let bit = |cell: Point| 1 << (8 * cell.row + cell.col);
    let open = case.cells.points().filter(|&cell| case.is_open(cell)).map(bit).sum();
    let wet = flood(open, bit(case.start));
    Grid::new(8, 8, ()).points().filter(|&cell| wet & bit(cell) != 0).collect()
}

/// A floor plan as rows of `#` and `.`.
pub fn drawn(open: &Grid<bool>) -> String {
    let cells = open.map(|&open| if open { '.' } else { '#' });
    cells.rows().map(|row| String::from_iter(row) + "\n").collect()
}
