//! A run as one line of text, which is how it gets into a web page.
//!
//! The line is the chapter's name and then whole numbers: the maze, and six for each step.
//! Only the same version of the library need read it.

use super::{Logged, Run, place};
use crate::course::Chapter;
use crate::maze::{Moves, Terrain};
use crate::{Cost, Grid, Maze, Point, Step};

impl Run {
    /// The run as a line of letters, digits, minus signs and spaces.
    ///
    /// ```
    /// use mazebook::{course::Algorithm, maze::samples, replay::Run};
    ///
    /// let run = Run::record(Algorithm::Astar.chapter(), &samples::song(), 0)?;
    /// assert_eq!(Run::from_tape(&run.to_tape()), Some(run));
    /// # Ok::<(), mazebook::replay::Refusal>(())
    /// ```
    pub fn to_tape(&self) -> String {
        let steps = self.steps().iter().flat_map(|&logged| write_step(logged));
        let numbers = write_maze(self.maze()).into_iter().chain(steps);
        numbers.fold(self.chapter().name.to_owned(), |tape, it| tape + " " + &it.to_string())
    }

    /// Reads what [`to_tape`](Self::to_tape) wrote. `None` if `tape` is anything else.
    pub fn from_tape(tape: &str) -> Option<Self> {
        let mut words = tape.split(' ');
        let chapter = Chapter::named(words.next()?)?;
        let numbers: Vec<i64> = words.map(|word| word.parse().ok()).collect::<Option<_>>()?;
        let (maze, rest) = read_maze(&numbers)?;
        let (steps, []) = rest.as_chunks() else { return None };
        Self::new(chapter, maze, steps.iter().map(read_step).collect::<Option<_>>()?).ok()
    }
}

/// Signed and within 32 bits, so that a cell outside the maze is outside in WebAssembly too.
fn write_point(Point { row, col }: Point) -> [i64; 2] {
    [row, col].map(|part| (part as isize as i64).clamp(i32::MIN.into(), i32::MAX.into()))
}

fn read_point(row: i64, col: i64) -> Point {
    Point::new(row as usize, col as usize)
}

fn write_maze(maze: &Maze) -> Vec<i64> {
    let ground = match maze.terrain() {
        Terrain::Flat => 0,
        Terrain::Enter(_) => 1,
        Terrain::Climb(_) => 2,
    };
    let size = Point::new(maze.height(), maze.width());
    let mut numbers = [size, maze.start(), maze.goal()].map(write_point).concat();
    numbers.extend([ground, i64::from(maze.moves() == Moves::Eight)]);
    let weight = |cell| maze.terrain().weights().map_or(0, |weights| i64::from(weights[cell]));
    numbers.extend(maze.open().points().map(|it| 2 * weight(it) + i64::from(maze.is_open(it))));
    numbers
}

fn read_maze(numbers: &[i64]) -> Option<(Maze, &[i64])> {
    let (&[height, width, start_row, start_col, goal_row, goal_col, ground, diagonals], rest) =
        numbers.split_first_chunk()?;
    let (cells, rest) = rest.split_at_checked(height.checked_mul(width)?.try_into().ok()?)?;
    let cells = Grid::from_cells(width as usize, cells.to_vec())?;
    let weights = cells.map(|cell| (cell / 2) as u16);
    let terrain = match ground {
        0 => Terrain::Flat,
        1 => Terrain::Enter(weights),
        _ => Terrain::Climb(weights),
    };
    let moves = if diagonals == 0 { Moves::Four } else { Moves::Eight };
    let (start, goal) = (read_point(start_row, start_col), read_point(goal_row, goal_col));
    let maze = Maze::new(cells.map(|cell| cell % 2 == 1), start, goal).ok()?;
    Some((maze.with_terrain(terrain).ok()?.with_moves(moves), rest))
}

/// The line and the variant share the first number, and the last holds the step's own number.
fn write_step(Logged { step, line }: Logged) -> [i64; 6] {
    let (variant, bits) = match step {
        Step::Start { .. } => (0, 0),
        Step::Visit { .. } => (1, 0),
        Step::Relax { cost, .. } => (2, cost.units()),
        Step::Examine { .. } => (3, 0),
        Step::Skip { .. } => (4, 0),
        Step::Advance { from, .. } => (5, u64::from(from.is_some())),
        Step::Backtrack { .. } => (6, 0),
        Step::Tally { paths, .. } => (7, paths.to_bits()),
        Step::Flood { cells, .. } => (8, cells),
        Step::Retrace { .. } => (9, 0),
        Step::Found { .. } => (10, 0),
    };
    let (cell, from) = place(step);
    let [[row, col], [from_row, from_col]] = [cell, from.unwrap_or_default()].map(write_point);
    [i64::from(line) * 100 + variant, row, col, from_row, from_col, bits as i64]
}

fn read_step(&[head, row, col, from_row, from_col, bits]: &[i64; 6]) -> Option<Logged> {
    let (cell, from, bits) = (read_point(row, col), read_point(from_row, from_col), bits as u64);
    let step = match head % 100 {
        0 => Step::Start { cell },
        1 => Step::Visit { cell, from },
        2 => Step::Relax { cell, from, cost: Cost::from_units(bits) },
        3 => Step::Examine { cell },
        4 => Step::Skip { cell },
        5 => Step::Advance { cell, from: (bits == 1).then_some(from) },
        6 => Step::Backtrack { cell },
        7 => Step::Tally { cell, paths: f64::from_bits(bits) },
        8 => Step::Flood { corner: cell, cells: bits },
        9 => Step::Retrace { cell, from },
        10 => Step::Found { cell },
        _ => return None,
    };
    Some(Logged { step, line: (head / 100).try_into().ok()? })
}
