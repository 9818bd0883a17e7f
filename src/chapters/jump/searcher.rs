//! Many queries on one maze. What one query works out is kept for the next, and no landmark is
//! placed unless the queries to come are likely to repay it.

use super::budget::Budget;
use super::corners::{Corner, Corners};
use super::explorer::Explorer;
use super::landmarks::{self, Landmarks};
use super::lanes::{Lanes, StopAt};
use super::sight::Sight;
use super::table::Table;
use super::ways::bend;
use crate::chapters::astar::octile;
use crate::{Cost, Maze, Point, maze::Moves};

/// How much a [`Searcher`] may keep. Less saves memory, and never changes a path's length.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Limits {
    /// Jumps in a table, at 8 bytes each. The default comes to 512 MiB.
    pub jumps: u32,
    /// Landmarks. The default is 8, which is the most that it places.
    pub landmarks: usize,
}

impl Default for Limits {
    fn default() -> Self {
        Self { jumps: 1 << 26, landmarks: landmarks::MOST }
    }
}

/// Finds shortest paths between any cells of one flat maze with eight moves.
///
/// ```
/// use mazebook::{Maze, Point, chapters::jump::Searcher, maze::Moves};
///
/// let maze = "S....\n.....\n....G".parse::<Maze>()?.with_moves(Moves::Eight);
/// let turns = Searcher::new(&maze).find(maze.start(), maze.goal());
/// assert_eq!(turns, Some(vec![Point::new(0, 0), Point::new(2, 2), Point::new(2, 4)]));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug)]
pub struct Searcher<'a> {
    maze: &'a Maze,
    limits: Limits,
    corners: Corners,
    table: Table<'a>,
    sight: Sight,
    explorer: Explorer,
    landmarks: Option<Landmarks<'a>>,
    budget: Budget,
}

impl<'a> Searcher<'a> {
    /// Finds the corners of `maze`. It searches nothing yet. Panics on weights or four moves.
    pub fn new(maze: &'a Maze) -> Self {
        Self::with_limits(maze, Limits::default())
    }

    /// The same, within other `limits`.
    pub fn with_limits(maze: &'a Maze, limits: Limits) -> Self {
        assert!(maze.moves() == Moves::Eight && maze.is_flat(), "it needs eight moves, no weights");
        let corners = Corners::of(maze);
        let table = Table::new(maze, &corners, StopAt::JumpPoints, limits.jumps);
        let (sight, explorer) = (Sight::new(&corners), Explorer::new(&corners));
        Self {
            maze,
            limits,
            corners,
            table,
            sight,
            explorer,
            landmarks: None,
            budget: Budget::default(),
        }
    }

    /// Says how many `queries` are coming, which helps it to judge what preparation will pay.
    pub fn expect(&mut self, queries: usize) {
        self.budget.expect(queries);
    }

    /// A shortest path, as its ends and the cells between at which it may turn. From each to the
    /// next it runs along a row, a column or a diagonal. An end that is not open has no path.
    pub fn find(&mut self, start: Point, goal: Point) -> Option<Vec<Point>> {
        if !self.maze.is_open(start) || !self.maze.is_open(goal) {
            return None;
        }
        if self.budget.affords_landmark(self.corners.count()) {
            self.add_landmark();
        }
        let mut examined = 0;
        let turns = self.turns(start, goal, &mut examined);
        self.budget.count_query(examined, turns.as_deref().map(cost_of), octile(start, goal));
        turns
    }

    /// Places a landmark without waiting for it to be earned, in the part of the maze that was
    /// searched last. It does nothing if no corner was reached there, or at the limit.
    pub fn add_landmark(&mut self) {
        self.budget.count_landmark();
        let has_room = self.landmarks() < self.limits.landmarks.min(landmarks::MOST);
        if has_room && let Some(&near) = self.explorer.reached().last() {
            let first = || Landmarks::new(self.maze, &self.corners, self.limits.jumps);
            self.landmarks.get_or_insert_with(first).add(near, &self.corners, &mut self.explorer);
        }
    }

    /// How many landmarks it has placed.
    pub fn landmarks(&self) -> usize {
        self.landmarks.as_ref().map_or(0, Landmarks::count)
    }

    fn turns(&mut self, start: Point, goal: Point, examined: &mut usize) -> Option<Vec<Point>> {
        self.sight.aim(goal, self.table.lanes());
        if self.sight.at_cell(start, self.table.lanes()) {
            return Some(with_bends(goal, [start]));
        }
        let last = self.search(start, goal, examined)?;
        let corners = self.explorer.retrace(last).map(|corner| self.corners.cell(corner));
        Some(with_bends(goal, corners.chain([start])))
    }

    /// The last corner of a shortest path. From a corner that has the goal in sight the estimate
    /// is exact, so the first such corner to be examined is that one.
    fn search(&mut self, start: Point, goal: Point, examined: &mut usize) -> Option<Corner> {
        let Self { corners, table, sight, explorer, landmarks, .. } = self;
        let is_last = |corner, lanes: &Lanes| {
            *examined += 1;
            sight.at_corner(corner, corners.cell(corner), lanes)
        };
        let octile = |corner| octile(corners.cell(corner), goal);
        if let Some(landmarks) = landmarks {
            let of_goal = landmarks.of_cell(goal, corners);
            let estimate = |corner| landmarks.of_corner(corner).gap(&of_goal).max(octile(corner));
            explorer.search(corners, table, start, estimate, is_last)
        } else {
            explorer.search(corners, table, start, octile, is_last)
        }
    }
}

/// The cost of a path that is given by its turns, as a [`Searcher`] gives it.
pub fn cost_of(turns: &[Point]) -> Cost {
    turns.windows(2).map(|leg| octile(leg[0], leg[1])).sum()
}

/// Where a path may turn, from its start on, given where its jumps begin, from the `goal` back.
fn with_bends(goal: Point, take_offs: impl IntoIterator<Item = Point>) -> Vec<Point> {
    let (mut turns, mut landing) = (vec![goal], goal);
    for take_off in take_offs {
        turns.extend([bend(take_off, landing), take_off]);
        landing = take_off;
    }
    turns.dedup();
    turns.reverse();
    turns
}
