//! What the judge knows about an exercise.

use fastrand::Rng;
use harness::{Case, Solver};
use mazebook::words::Text;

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

/// The facts about a task, from which its checks and its likely mistakes follow.
pub(crate) struct Rules {
    pub cases: fn(&mut Rng) -> Vec<Case>,
    pub given: Given,
    pub asks: Asks,
    /// Says whatever about a case its picture does not show.
    pub caption: Option<fn(&Case) -> Text>,
    pub accepts: Accepts,
    /// Whether the task is written with a chapter's verbs, whose steps are then judged too.
    pub has_verbs: bool,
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

/// Which answers are right.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Accepts {
    /// The expected one alone.
    Same,
    /// The one path that the task's order leads to.
    ThePath,
    /// Any path that costs no more than the expected one.
    BestPath,
    /// Any path, found by choosing evenly among the available neighbours.
    RandomPath,
    /// The expected one, from fewer looks than a search from one end needs.
    FewLooks,
    /// Every order, equally often.
    FairShuffle,
    /// Two ends side by side and a wall, with which Deng's search enters the whole room in vain.
    WorstRoom,
    /// A maze in which A* with ten times the estimate misses the shortest path.
    Trap,
    /// Rooms joined by doors into a tree, with no one pattern all over.
    PerfectMaze,
}

/// Which cell a search turns to next.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Frontier {
    /// The newest, marked when it was pushed: chapter 1.
    Stack,
    /// A neighbour of the end of the path, marked as it is entered: chapter 2, and recursion.
    Path,
    /// The oldest, marked when it was pushed: chapter 3.
    Queue,
    /// The cheapest: chapter 6.
    Heap,
    /// The one with the least cost plus estimate: chapter 7.
    GuidedHeap,
    /// As `Path`, with the neighbour chosen by dice: chapter 4.
    RandomPath,
}

impl Exercise {
    /// The file that the learner edits, from the top of the repository.
    pub fn file(&self) -> String {
        format!("tests/exercises/src/bin/{}.rs", self.name)
    }
}
