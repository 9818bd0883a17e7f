//! Small mazes that are worth tracing, each with what the chapter's own code does on it.

use std::collections::BTreeSet;
use std::iter;

use judge::WORDS;
use mazebook::chapters::{count::Levels, random::seeded};
use mazebook::course::{Lesson, Subject};
use mazebook::maze::Terrain;
use mazebook::words::{Language, Text};
use mazebook::{Grid, Maze, Path, Point, Step, say};
use rand::{Rng, RngExt};

const HEIGHT: usize = 5;
const WIDTH: usize = 6;
/// Every student has about as much to do.
const TURNS: std::ops::RangeInclusive<usize> = 13..=16;

/// A maze, and the answer.
pub struct Problem {
    pub lesson: &'static Lesson,
    pub maze: Maze,
    /// Each cell that has a turn, with the number to write in it: its turn, or its count of paths.
    pub numbers: Vec<(Point, usize)>,
    /// Empty if the lesson finds no path.
    pub path: Path,
}

/// What to do, if the lesson can be traced by hand. A sentence in the word files is all it takes.
pub fn instructions(lesson: &Lesson) -> Option<Text> {
    let key = format!("problem.{}", lesson.name);
    WORDS.entries(Language::English).any(|entry| entry.0 == key).then(|| say!(&key))
}

/// Problems without end, no two of which have the same answer.
pub fn all(lesson: &'static Lesson, seed: u64) -> impl Iterator<Item = Problem> {
    // A stream for each lesson, so that a problem does not depend on which others are set.
    let mut rng = seeded(seed);
    rng.set_stream(lesson.name.bytes().fold(0, |stream, byte| stream << 8 | u64::from(byte)));
    let mut answers = BTreeSet::new();
    iter::repeat_with(move || Problem::solved(lesson, random_maze(lesson, &mut rng)))
        .filter(Problem::is_worth_tracing)
        .filter(move |problem| answers.insert(problem.numbers.clone()))
}

/// It has tolls if the lesson heeds them. The start's is 1, so that A\*'s estimate is a count of moves.
fn random_maze(lesson: &Lesson, rng: &mut impl Rng) -> Maze {
    let [start, goal] =
        [(); 2].map(|()| Point::new(rng.random_range(0..HEIGHT), rng.random_range(0..WIDTH)));
    let mut open = Grid::new(HEIGHT, WIDTH, ()).map(|()| rng.random_ratio(3, 4));
    let mut tolls = open.map(|_| rng.random_range(1..=4));
    (open[start], open[goal], tolls[start]) = (true, true, 1);
    let flat = Maze::new(open, start, goal).expect("its ends are inside");
    let tolled = flat.clone().with_terrain(Terrain::Enter(tolls)).expect("the grids are alike");
    if (lesson.suits)(&tolled) { tolled } else { flat }
}

impl Problem {
    fn solved(lesson: &'static Lesson, maze: Maze) -> Self {
        let (mut steps, mut path) = (Vec::new(), None);
        match lesson.subject {
            Subject::Search(search) => path = search.run(&maze, 0, &mut steps),
            Subject::Analysis(analyse) => analyse(&maze, &mut steps),
            _ => unreachable!("a problem is set only for what runs on a maze"),
        }
        let mut numbers = Vec::new();
        for step in steps {
            numbers.extend(match step {
                Step::Examine { cell } | Step::Advance { cell, .. } => {
                    Some((cell, numbers.len() + 1))
                }
                Step::Tally { cell, paths } => Some((cell, paths as usize)),
                _ => None,
            });
        }
        if path.is_none() {
            // Which cells of the goal's own level are counted before it is of no interest.
            let levels = Levels::of(&maze);
            let goal = maze.goal();
            numbers.retain(|&(cell, _)| cell == goal || levels.level(cell) < levels.level(goal));
        }
        Self { lesson, maze, numbers, path: path.unwrap_or_default() }
    }

    /// The goal must be reached, neither at once nor without a wrong turn or a choice of paths.
    fn is_worth_tracing(&self) -> bool {
        let turns = self.numbers.len();
        let ends_well = |&(cell, number): &(Point, usize)| cell == self.maze.goal() && number > 2;
        TURNS.contains(&turns)
            && self.numbers.last().is_some_and(ends_well)
            && (self.path.is_empty() || (6..=turns - 3).contains(&self.path.len()))
    }
}
