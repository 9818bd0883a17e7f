//! The tasks that count something, each with its rules left open.

use harness::Case;
use mazebook::{Cost, Grid, Maze, Point};

use crate::catalogue::question::Question;

/// For a queen's column, falling diagonal and rising diagonal: whether something holds of it.
pub type Lines = [bool; 3];

/// The ways to place queens if only some lines are `checked`, and only some `freed` again.
pub fn queens(board: &Case, checked: Lines, freed: Lines) -> usize {
    fn from(row: usize, board: &Case, rules: [Lines; 2], taken: &mut Vec<[bool; 3]>) -> usize {
        let (width, [checked, freed]) = (board.width(), rules);
        if row == board.height() {
            return 1;
        }
        let mut ways = 0;
        for col in (0..width).filter(|&col| board.is_open(Point::new(row, col))) {
            let lines = [col, row + width - col, row + col].into_iter().enumerate();
            if !lines.clone().any(|(kind, line)| checked[kind] && taken[line][kind]) {
                lines.clone().for_each(|(kind, line)| taken[line][kind] = true);
                ways += from(row + 1, board, rules, taken);
                lines.for_each(|(kind, line)| taken[line][kind] &= !freed[kind]);
            }
        }
        ways
    }
    from(0, board, [checked, freed], &mut vec![[false; 3]; board.height() + board.width()])
}

/// A count of the paths that stand on every cell once.
#[derive(Clone, Copy)]
pub struct Tours {
    /// Whether a path counts, given whether it ends on the goal and how many cells it left out.
    pub counts: fn(bool, usize) -> bool,
    /// Whether a cell's mark is taken away again, given whether it is the goal.
    pub unmarks: fn(bool) -> bool,
}

impl Tours {
    pub const SOUND: Self =
        Self { counts: |at_goal, left| at_goal && left == 0, unmarks: |_| true };

    pub fn on(self, maze: &Maze) -> usize {
        let open = maze.open().cells().iter().filter(|&&open| open).count();
        self.from(maze, maze.start(), open - 1, &mut maze.grid_of(false))
    }

    fn from(self, maze: &Maze, here: Point, left: usize, marked: &mut Grid<bool>) -> usize {
        let at_goal = here == maze.goal();
        let mut ways = usize::from((self.counts)(at_goal, left));
        marked[here] = true;
        for next in maze.neighbors(here) {
            if !marked[next] && (!at_goal || (self.counts)(false, 0)) {
                ways += self.from(maze, next, left - 1, marked);
            }
        }
        marked[here] = !(self.unmarks)(at_goal);
        ways
    }
}

/// Into how many parts the open cells fall, with no path from one part to another.
pub fn parts(maze: &Maze) -> usize {
    let mut unseen = maze.open().clone();
    let is_new = |&first: &Point| {
        let (mut stack, is_new) = (vec![first], unseen[first]);
        while let Some(here) = stack.pop() {
            if std::mem::replace(&mut unseen[here], false) {
                stack.extend(maze.neighbors(here));
            }
        }
        is_new
    };
    maze.open().points().filter(is_new).count()
}

/// The neighbours of `cell` that are one move nearer to the start.
pub fn nearer(question: &Question, cell: Point) -> impl Iterator<Item = Point> {
    let levels = question.costs();
    question.maze.neighbors(cell).filter(move |&before| levels[before] < levels[cell])
}

/// How many shortest paths end at each cell, as far as a `usize` can count.
pub fn shortest_paths(question: &Question) -> Grid<usize> {
    let mut ways = question.maze.grid_of(0_usize);
    for cell in levels(question).concat() {
        let sum = nearer(question, cell).map(|before| ways[before]).reduce(usize::saturating_add);
        ways[cell] = sum.unwrap_or(1);
    }
    ways
}

/// The cells that can be reached, by their distance from the start.
pub fn levels(question: &Question) -> Vec<Vec<Point>> {
    let level = |&cell: &Point| -> Cost { question.costs()[cell] };
    let mut cells = Vec::from_iter(question.region());
    cells.sort_by_key(level);
    cells.chunk_by(|one, next| level(one) == level(next)).map(<[Point]>::to_vec).collect()
}
