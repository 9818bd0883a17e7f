//! A run as one line of text, which is how it gets into a web page.
//!
//! The line is the lesson's name and then whole numbers: whether its own code ran, the maze, any
//! graph, and seven for each step. Only the same version of the library need read it.

use std::iter;

use super::{Logged, Run};
use crate::course::Lesson;
use crate::graph::{Graph, Node};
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
        let numbers = iter::once(self.is_own().into()).chain(write_maze(self.maze()));
        let numbers = numbers.chain(write_graph(self.graph())).chain(steps);
        numbers.fold(self.lesson().name.to_owned(), |tape, it| tape + " " + &it.to_string())
    }

    /// Reads what [`to_tape`](Self::to_tape) wrote. `None` if `tape` is anything else.
    pub fn from_tape(tape: &str) -> Option<Self> {
        let mut words = tape.split(' ');
        let lesson = Lesson::named(words.next()?)?;
        let numbers: Vec<i64> = words.map(|word| word.parse().ok()).collect::<Option<_>>()?;
        let (&is_own, rest) = numbers.split_first()?;
        let (maze, rest) = read_maze(rest)?;
        let (graph, rest) = read_graph(&maze, rest)?;
        let (steps, []) = rest.as_chunks() else { return None };
        let steps = steps.iter().map(read_step).collect::<Option<_>>()?;
        let run = Self::new(lesson, maze, steps).ok()?;
        let run = graph.into_iter().fold(run, Self::on_graph);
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

/// 0 for no graph, or else one more than it has vertices. Four lists follow for each vertex, and
/// each begins with its length.
fn write_graph(graph: Option<&Graph>) -> Vec<i64> {
    let Some(graph) = graph else { return vec![0] };
    let mut numbers = vec![graph.nodes().len() + 1];
    for (node, neighbors) in iter::zip(graph.nodes(), graph.neighbors()) {
        let facts = vec![node.cell.row, node.cell.col, node.is_goal.into(), node.estimate];
        let [name, label] =
            [&node.name, &node.label].map(|it| it.bytes().map(usize::from).collect());
        for list in [facts, name, label, neighbors.clone()] {
            numbers.extend(iter::once(list.len()).chain(list));
        }
    }
    numbers.into_iter().map(|number| number as i64).collect()
}

fn read_graph<'a>(maze: &Maze, numbers: &'a [i64]) -> Option<(Option<Graph>, &'a [i64])> {
    let (&count, mut rest) = numbers.split_first()?;
    let mut list = || {
        let (&length, after) = rest.split_first()?;
        let (items, after) = after.split_at_checked(length.try_into().ok()?)?;
        rest = after;
        Some(Vec::from_iter(items.iter().map(|&item| item as usize)))
    };
    let text = |bytes: Vec<usize>| String::from_utf8(bytes.iter().map(|&it| it as u8).collect());
    let (mut nodes, mut neighbors) = (Vec::new(), Vec::new());
    for _ in 1..count {
        let [row, col, is_goal, estimate] = list()?.try_into().ok()?;
        let (name, label) = (text(list()?).ok()?, text(list()?).ok()?);
        nodes.push(Node {
            cell: Point::new(row, col),
            name,
            label,
            is_goal: is_goal == 1,
            estimate,
        });
        neighbors.push(list()?);
    }
    let graph = if count == 0 { None } else { Some(Graph::new(maze.clone(), nodes, neighbors)?) };
    Some((graph, rest))
}

fn write_step(Logged { step, line }: Logged) -> impl Iterator<Item = i64> {
    iter::once(line.into()).chain(step.to_numbers())
}

fn read_step(&[line, ref step @ ..]: &[i64; 7]) -> Option<Logged> {
    Some(Logged { step: Step::from_numbers(*step)?, line: line.try_into().ok()? })
}
