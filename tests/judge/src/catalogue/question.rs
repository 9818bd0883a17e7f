//! One case, and the answer that is expected for it.

use std::sync::OnceLock;

use harness::{Case, Record, Steps, reference, serve};
use mazebook::{Cost, Grid, Maze, Point};

use crate::catalogue::cases::SMALL_CELLS;
use crate::catalogue::exercise::{Exercise, Given};

/// A case, with all that is known about it before the learner's code runs.
#[derive(Clone)]
pub struct Question {
    pub exercise: &'static Exercise,
    pub case: Case,
    pub maze: Maze,
    /// A right run.
    pub expected: Record,
    /// What is done with the steps of that run, and of the learner's.
    pub steps: Steps,
    costs: OnceLock<Grid<Cost>>,
}

impl Question {
    pub fn new(exercise: &'static Exercise, mut case: Case) -> Self {
        case.answers = (exercise.rules.answers)(&case);
        Self::with(exercise, Steps::Kept.unless_large(&case), case)
    }

    /// The same question with every step kept, however many there are.
    pub fn in_full(&self) -> Self {
        Self::with(self.exercise, Steps::Kept, self.case.clone())
    }

    fn with(exercise: &'static Exercise, steps: Steps, case: Case) -> Self {
        let expected = serve::record(exercise.model, &case, "", steps);
        let question =
            Self { exercise, maze: case.maze(), case, expected, steps, costs: OnceLock::new() };
        if exercise.rules.has_verbs && !question.expected.steps.is_empty() {
            // Questions are made while the compiler runs, so work done now is free.
            question.costs();
        }
        question
    }

    /// The true cost of reaching each cell.
    pub fn costs(&self) -> &Grid<Cost> {
        self.costs.get_or_init(|| reference::costs(&self.maze, self.case.start))
    }

    /// The cells that can be reached from the start.
    pub fn region(&self) -> impl Iterator<Item = Point> {
        self.costs().points().filter(|&cell| self.costs()[cell] < Cost::INFINITE)
    }

    /// Whether a path may end at `cell`.
    pub fn is_goal(&self, cell: Point) -> bool {
        match self.exercise.rules.given {
            Given::Ends => cell == self.case.goal,
            Given::Exits => self.case.cells.get(cell) == Some(&b'E'),
            Given::Start | Given::Plan | Given::Size | Given::Lines(_) | Given::Nothing => false,
        }
    }

    /// The cost of the best path, with every door open.
    pub fn distance(&self) -> Option<Cost> {
        self.region().filter(|&cell| self.is_goal(cell)).map(|goal| self.costs()[goal]).min()
    }

    /// Whether the start is a goal, or an end is a wall.
    pub fn has_odd_ends(&self) -> bool {
        let start = self.case.start;
        match self.exercise.rules.given {
            Given::Ends => self.case.has_odd_ends(),
            Given::Exits | Given::Start => self.is_goal(start) || !self.case.is_open(start),
            Given::Plan | Given::Size | Given::Lines(_) | Given::Nothing => false,
        }
    }

    /// Whether there is more to the maze than its walls and goals.
    pub fn has_keys_or_doors(&self) -> bool {
        self.case.cells.cells().iter().any(|byte| matches!(byte, b'A'..=b'C' | b'a'..=b'c'))
    }

    /// Whether any sensible program answers it in a moment.
    pub fn is_small(&self) -> bool {
        self.case.area() <= SMALL_CELLS
    }

    /// Whether it is there to test speed.
    pub fn is_large(&self) -> bool {
        self.case.area() > 1000
    }

    /// The processor time that it may take on the standard computer: many times what a sound answer needs.
    pub fn millis(&self) -> usize {
        200 + self.case.replays + self.case.area() * self.exercise.rules.micros_per_cell / 1000
    }
}
