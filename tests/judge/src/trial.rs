//! One case, what the model solution makes of it, and what the learner's code did.

use std::sync::OnceLock;

use harness::{Case, Ending, Run, serve};
use mazebook::{Cost, Grid, Maze, Point};

use crate::checks::{self, Fault, Kind, Misstep};
use crate::exercise::{Exercise, Given};
use crate::models;

/// A case, with all that is known about it before the learner's code runs.
#[derive(Clone)]
pub struct Question {
    pub exercise: &'static Exercise,
    pub case: Case,
    pub maze: Maze,
    /// The model solution's run.
    pub expected: Run,
    costs: OnceLock<Grid<Cost>>,
}

impl Question {
    pub fn new(exercise: &'static Exercise, case: Case) -> Self {
        let expected = serve::record(exercise.solution, &case, "");
        let question = Self { exercise, maze: case.maze(), case, expected, costs: OnceLock::new() };
        if exercise.rules.steps.is_some() && !question.expected.steps.is_empty() {
            // Questions are made while the compiler runs, so work done now is free.
            question.costs();
        }
        question
    }

    /// The true cost of reaching each cell.
    pub fn costs(&self) -> &Grid<Cost> {
        self.costs.get_or_init(|| models::costs(&self.maze))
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
            Given::Start | Given::Plan | Given::Size => false,
        }
    }

    /// The cost of the best path, with every door open.
    pub fn distance(&self) -> Option<Cost> {
        self.region().filter(|&cell| self.is_goal(cell)).map(|goal| self.costs()[goal]).min()
    }

    /// Whether the start is a goal, or an end is a wall.
    pub fn has_odd_ends(&self) -> bool {
        let Case { start, goal, .. } = self.case;
        match self.exercise.rules.given {
            Given::Ends => start == goal || !self.case.is_open(start) || !self.case.is_open(goal),
            Given::Exits | Given::Start => self.is_goal(start) || !self.case.is_open(start),
            Given::Plan | Given::Size => false,
        }
    }

    /// Whether there is more to the maze than its walls and goals.
    pub fn has_keys_or_doors(&self) -> bool {
        self.case.cells.cells().iter().any(|byte| matches!(byte, b'A'..=b'C' | b'a'..=b'c'))
    }

    /// Whether any sensible program answers it in a moment.
    pub fn is_small(&self) -> bool {
        self.case.area() <= 256
    }

    /// Whether it is there to test speed.
    pub fn is_large(&self) -> bool {
        self.case.area() > 1000
    }

    /// Whether the answer of `run` is a right one.
    pub fn accepts(&self, run: &Run) -> bool {
        run.answer().is_some() && (self.exercise.rules.answer)(self, run).is_ok()
    }
}

/// A question, put to the learner's code and marked.
pub struct Trial {
    pub question: Question,
    pub run: Run,
    /// The beginning of what the code printed.
    pub printed: String,
    /// The first step that breaks the rules of the task.
    pub misstep: Option<Misstep>,
    /// Why it failed, if it did.
    pub fault: Option<Fault>,
}

impl Trial {
    pub fn new(question: Question, run: Run, printed: String) -> Self {
        let rules = &question.exercise.rules;
        let is_traced = !question.expected.steps.is_empty() && !question.has_odd_ends();
        let misstep = rules.steps.filter(|_| is_traced).and_then(|check| check(&question, &run));
        let is_endless = run.ending == Ending::OutOfSteps;
        let misstep =
            misstep.or_else(|| is_endless.then(|| checks::steps::repeated(&question, &run))?);
        let fault = checks::ending(&run.ending).and_then(|()| (rules.answer)(&question, &run));
        let by_steps = || Fault::new(Kind::Steps, "The answer is right, but a step is not.");
        let fault = fault.err().or_else(|| misstep.is_some().then(by_steps));
        Self { question, run, printed, misstep, fault }
    }

    pub fn case(&self) -> &Case {
        &self.question.case
    }

    pub fn kind(&self) -> Option<Kind> {
        self.fault.as_ref().map(|fault| fault.kind)
    }

    pub fn failed(&self) -> bool {
        self.fault.is_some()
    }

    /// Whether it got as far as an answer, right or wrong.
    pub fn answered(&self) -> bool {
        self.run.answer().is_some()
    }

    /// Whether it ran out of time on a large maze while printing, which may be all that it did wrong.
    pub fn may_have_printed_too_long(&self) -> bool {
        matches!(self.run.ending, Ending::OutOfTime { .. })
            && self.question.is_large()
            && !self.printed.is_empty()
    }

    /// Whether it had to be stopped.
    pub fn ran_away(&self) -> bool {
        matches!(self.kind(), Some(Kind::Endless | Kind::Runaway | Kind::Overflow))
    }

    /// Roughly what it cost to run, counted without a clock so that every machine stops alike.
    pub fn work(&self) -> usize {
        let restart = match self.kind() {
            Some(Kind::Runaway) => 10_000,
            Some(Kind::Overflow | Kind::Exit) => 2000,
            _ => 0,
        };
        self.case().area() + self.run.steps.len() + restart
    }

    /// The message of its panic, or nothing.
    pub fn panic_message(&self) -> &str {
        match &self.run.ending {
            Ending::Panicked(message, _) => message,
            _ => "",
        }
    }
}
