//! What the judge knows about an exercise.

use harness::{Case, Solver};

use crate::catalogue::EXERCISES;
use crate::catalogue::cases::Cases;
use crate::catalogue::checks::{AnswerCheck, StepCheck};
use crate::catalogue::models::Frontier;
use crate::diagnose::mistakes::Mistake;

/// One exercise. Its words are in `book/en/exercises` and its code is in `tests/judge/answers`.
pub struct Exercise {
    /// The name of its files. It never changes.
    pub name: &'static str,
    /// The name of its chapter.
    pub chapter: &'static str,
    /// The model solution.
    pub(crate) solution: Solver,
    pub(crate) rules: Rules,
}

/// How an exercise is judged.
pub(crate) struct Rules {
    pub cases: Cases,
    pub given: Given,
    /// Says whatever about a case its picture does not show.
    pub caption: Option<fn(&Case) -> String>,
    pub answer: AnswerCheck,
    /// For a task that is written with a chapter's verbs.
    pub steps: Option<StepCheck>,
    /// The kind of search that the task asks for, if it asks for one of the first three.
    pub frontier: Option<Frontier>,
    /// Whether the search may go where no path leads.
    pub breaks_walls: bool,
    /// The library's functions that would do the whole task.
    pub off_limits: &'static [&'static str],
    /// The mistakes that could be made here. The first that the evidence supports is named.
    pub suspects: &'static [&'static Mistake],
}

/// Which parts of a case a task is about.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Given {
    /// The cells, a start and a goal.
    Ends,
    /// The cells and a start. The goals are the cells marked `E`.
    Exits,
    /// The cells and a start.
    Start,
    /// The cells alone.
    Plan,
    /// Only the height and the width.
    Size,
}

impl Exercise {
    /// The exercise called `name`.
    pub fn named(name: &str) -> Option<&'static Self> {
        EXERCISES.iter().find(|exercise| exercise.name == name)
    }

    /// The file that the learner edits, from the top of the repository.
    pub fn file(&self) -> String {
        format!("tests/exercises/src/bin/{}.rs", self.name)
    }
}
