//! A run as one line of text, which is how it gets into a web page.
//!
//! The line is the lesson's name and then whole numbers: whether its own code ran, the maze, and
//! seven for each step. Only the same version of the library need read it.

use std::iter;

use super::{Logged, Run};
use crate::course::Lesson;
use crate::maze::{Moves, Terrain};
use crate::{Grid, Maze, Point, Step};

impl Run {
    /// The run as a line of letters, digits, minus signs and spaces.
    ///
    /// ```
    /// use mazebook::{course::Algorithm, maze::samples, replay::Run};
    ///
    /// let run = Run::record(Algorithm::Astar, &samples::song(), 0)?;
    /// assert_eq!(Run::from_tape(&run.to_tape()), Some(run));
    /// # Ok::<(), mazebook::replay::Refusal>(())
    /// ```
    pub fn to_tape(&self) -> String {
        let steps = self.steps().iter().flat_map(|&logged| write_step(logged));
        let numbers = iter::once(self.is_own().into()).chain(write_maze(self.maze())).chain(steps);
        numbers.fold(self.lesson().name.to_owned(), |tape, it| tape + " " + &it.to_string())
    }

    /// Reads what [`to_tape`](Self::to_tape) wrote. `None` if `tape` is anything else.
    pub fn from_tape(tape: &str) -> Option<Self> {
        let mut words = tape.split(' ');
        let lesson = Lesson::named(words.next()?)?;
        let numbers: Vec<i64> = words.map(|word| word.parse().ok()).collect::<Option<_>>()?;
        let (&is_own, rest) = numbers.split_first()?;
        let (maze, rest) = read_maze(rest)?;
        let (steps, []) = rest.as_chunks() else { return None };
        let steps = steps.iter().map(read_step).collect::<Option<_>>()?;
        let run = Self::new(lesson, maze, steps).ok()?;
        Some(if is_own == 1 { run.of_own_code() } else { run })
    }
}

fn write_maze(maze: &Maze) -> Vec<i64> {
    let ground = match maze.terrain() {
        Terrain::Flat => 0,
        Terrain::Enter(_) => 1,
        Terrain::Climb(_) => 2,
    };
    let size = Point::new(maze.height(), maze.width());
    let mut numbers =
        [size, maze.start(), maze.goal()].map(|it| [it.row as i64, it.col as i64]).concat();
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
    let point = |row, col| Point::new(row as usize, col as usize);
    let (start, goal) = (point(start_row, start_col), point(goal_row, goal_col));
    let maze = Maze::new(cells.map(|cell| cell % 2 == 1), start, goal).ok()?;
    Some((maze.with_terrain(terrain).ok()?.with_moves(moves), rest))
}

fn write_step(Logged { step, line }: Logged) -> impl Iterator<Item = i64> {
    iter::once(line.into()).chain(step.to_numbers())
}

fn read_step(&[line, ref step @ ..]: &[i64; 7]) -> Option<Logged> {
    Some(Logged { step: Step::from_numbers(*step)?, line: line.try_into().ok()? })
}
