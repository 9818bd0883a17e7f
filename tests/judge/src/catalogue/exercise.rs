//! What the judge knows about an exercise.

use harness::{Case, Solver};

use crate::catalogue::EXERCISES;
use crate::catalogue::cases::Cases;
use crate::catalogue::checks::{AnswerCheck, steps::StepCheck};
use crate::catalogue::models::Frontier;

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
    pub asks: Asks,
    /// Says whatever about a case its picture does not show.
    pub caption: Option<fn(&Case) -> String>,
    pub answer: AnswerCheck,
    /// For a task that is written with a chapter's verbs.
    pub steps: Option<StepCheck>,
    /// The kind of search that the task asks for, if it asks for one.
    pub frontier: Option<Frontier>,
    /// The library's functions that would do the whole task.
    pub off_limits: &'static [&'static str],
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

/// What the answer to a task means.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Asks {
    /// A path from the start to a goal, or none.
    Path,
    /// The path that comes of predecessors which the learner's code has kept.
    Predecessors,
    /// Whether there is a path.
    Reachable,
    /// The cells that can be reached, or their number.
    Region,
    /// The fewest moves to a goal, or none.
    Moves,
    /// Every entry that BFS's queue has had.
    Queue,
    /// Whether there is a path, or that a queue of a fixed size is too small.
    Ring,
    /// The fewest walls that a route must go through.
    FewestWalls,
    /// How many shortest paths there are.
    ShortestPaths,
    /// The cells that are on all of them.
    Bottlenecks,
    /// The cost across an empty room.
    Estimate,
    /// How many ways there are to place the queens.
    Queens,
    /// How many paths stand on every cell once.
    Tours,
    /// Whether the open cells form a tree.
    IsPerfect,
    /// Items in a random order.
    Shuffle,
    /// A maze that meets some conditions.
    Design,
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
