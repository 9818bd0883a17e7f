//! What the judge knows about an exercise.

use harness::serve::STACK_BYTES;
use harness::{Case, Solver, lines};
use mazebook::maze::{Moves, Terrain};
use mazebook::words::{Language, Text};
use mazebook::{Maze, Path, say};

use super::cases::{self, Cases};
use super::lines::Format;

/// The most cells of a learner's own maze, where the task's method scales.
const MAX_OWN_CELLS: usize = 4_000_000;

/// One exercise. Its words are in `book/en/exercises` and its code is in `tests/judge/answers`.
pub struct Exercise {
    /// The name of its files. It never changes.
    pub name: &'static str,
    /// The name of its chapter.
    pub chapter: &'static str,
    /// What gives the expected run. It uses nothing in `src/chapters`.
    pub(crate) model: Solver,
    /// The maze of the task's example, with a word for each row, or its lines between slashes.
    pub(crate) example: &'static str,
    pub(crate) rules: Rules,
}

/// The facts about a task, from which its checks and its likely mistakes follow.
pub(crate) struct Rules {
    pub cases: Cases,
    pub given: Given,
    pub asks: Asks,
    /// Makes the [`Case::answers`], whenever a case is asked.
    pub answers: fn(&Case) -> Vec<Option<Path>>,
    /// Says whatever about a case its picture does not show.
    pub caption: Option<fn(&Case) -> Text>,
    pub accepts: Accepts,
    /// Whether the task is written with a chapter's verbs, whose steps are then judged too.
    pub has_verbs: bool,
    /// Whether the task tells the learner's code to call anything in `src/chapters`.
    pub uses_chapters: bool,
    /// Whether the task's sizes allow recursion.
    pub may_recurse: bool,
    /// The processor time allowed for each cell of a case. It is over five times what sound code
    /// needs, and well under what it takes to go through a list of the cells for each.
    pub micros_per_cell: usize,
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
    /// No maze, but lines of text.
    Lines(Format),
    /// Nothing at all.
    Nothing,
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
    /// A number for each cell.
    Table,
    /// How many cells random probing stands on, on average.
    Average,
    /// The cells of each round of chapter 10's flood.
    Rounds,
    /// Something about a graph or a heap, and no maze.
    OfGraph,
    /// Items in a random order.
    Shuffle,
    /// Nothing: what counts is how a robot moves in its two runs.
    Runs,
    /// A maze that meets some conditions.
    Design,
    /// A test of other code, or what such a test has found.
    Test,
}

/// Which answers are right.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Accepts {
    /// The expected one alone.
    Same,
    /// The same number in every cell.
    SameTable,
    /// The same array, which is a heap.
    SameHeap,
    /// The same cells in every round.
    SameRounds,
    /// The one path that the task's order leads to.
    ThePath,
    /// Any path that costs no more than the expected one.
    BestPath,
    /// Any path, found by choosing evenly among the available neighbours.
    RandomPath,
    /// The expected one, from fewer looks than a search from one end needs.
    FewLooks,
    /// Any word ladder that is no longer than the expected one.
    BestLadder,
    /// The expected one, from a robot that has made few moves and is on the goal if it says so.
    FewMoves,
    /// Two runs to the goal, of which the second is as short as the first has shown it can be.
    TwoRuns,
    /// Every order, equally often.
    FairShuffle,
    /// Two ends side by side and a wall, with which Deng's search enters the whole room in vain.
    WorstRoom,
    /// A maze in which A* with ten times the estimate misses the shortest path.
    Trap,
    /// Rooms joined by doors into a tree, with no one pattern all over.
    PerfectMaze,
    /// Examples that every right search passes, and every wrong one fails.
    Examples,
    /// A panic for each wrong answer of a search, and for no right one.
    Checks,
    /// The first wrong step of each changed run.
    Review,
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
    /// All of its cases for `seed`. The small ones come first, and the seed's own last.
    pub fn cases(&self, seed: u64) -> Vec<Case> {
        [self.fixed_cases(), self.seeded_cases(seed)].concat()
    }

    /// The cases that every seed has. Any that a learner is scored on come last.
    pub(crate) fn fixed_cases(&self) -> Vec<Case> {
        self.rules.cases.fixed().into_iter().chain(self.contest(0)).collect()
    }

    /// The cases that `seed` adds, with any that are scored last. A learner's seed, 0, adds none.
    pub(crate) fn seeded_cases(&self, seed: u64) -> Vec<Case> {
        if seed == 0 {
            return Vec::new();
        }
        self.rules.cases.added_by(seed).into_iter().chain(self.contest(seed)).collect()
    }

    fn contest(&self, seed: u64) -> impl Iterator<Item = Case> {
        self.is_scored().then(|| cases::contest(seed)).into_iter().flatten()
    }

    /// Whether an answer that passes gets a [`Score`](crate::Score).
    pub fn is_scored(&self) -> bool {
        self.rules.accepts == Accepts::TwoRuns
    }

    /// Whether its code steers a robot.
    pub(crate) fn has_robot(&self) -> bool {
        matches!(self.rules.accepts, Accepts::FewMoves | Accepts::TwoRuns)
    }

    /// Whether `case` is within what the task states.
    pub fn admits(&self, case: &Case) -> bool {
        self.rules.cases.admit(case)
    }

    /// The example that the task shows.
    pub fn example(&self) -> Case {
        let read = if self.format().is_some() { cases::listed } else { cases::drawn };
        (self.rules.cases.adapt)(read(self.example))
    }

    /// Whether its example is its only case, so that it has no sizes to go to.
    pub fn has_one_case(&self) -> bool {
        matches!(self.rules.accepts, Accepts::Examples | Accepts::Review)
    }

    /// What the lines of its cases hold, if they are no mazes.
    pub fn format(&self) -> Option<Format> {
        if let Given::Lines(format) = self.rules.given { Some(format) } else { None }
    }

    /// The lines of `text` as a case, or why the task does not cover them.
    pub fn case_of_text(&self, text: &str) -> Result<Case, Text> {
        if self.is_in_own_letters(text) {
            let case = cases::drawn(&Vec::from_iter(text.split_whitespace()).join(" "));
            let outside = || say!("outside.task", rule = self.rule(&["size"]));
            return self.admits(&case).then_some(case).ok_or_else(outside);
        }
        // Filling out the lines must not turn a small file into a huge case.
        let longest = text.lines().map(str::len).max().unwrap_or(0);
        let fits = longest.saturating_mul(text.lines().count()) <= self.rules.cases.max_cells;
        let trimmed = Vec::from_iter(text.lines().map(str::trim)).join("\n");
        let case = fits.then(|| lines::case(&trimmed)).filter(|case| self.admits(case));
        case.map(self.rules.cases.adapt).ok_or_else(|| self.wants_lines())
    }

    /// Whether `text` is a maze that only the task's own letters can hold: one with keys, doors
    /// or several exits.
    pub fn is_in_own_letters(&self, text: &str) -> bool {
        let alphabet = if self.rules.asks == Asks::Moves { "#.SEabcABC" } else { "#.SE" };
        let rows = Vec::from_iter(text.split_whitespace());
        let is_row =
            |row: &&str| row.len() == rows[0].len() && row.chars().all(|it| alphabet.contains(it));
        let count = |letters| text.matches(|it| str::contains(letters, it)).count();
        self.rules.given == Given::Exits
            && rows.len() == text.trim().lines().count()
            && rows.iter().all(is_row)
            && count("S") == 1
            && count("EabcABC") > 1
    }

    fn wants_lines(&self) -> Text {
        let (file, size) = (say!(&format!("file.{}", self.name)), self.rule(&["size"]));
        say!("outside.lines", name = self.name, file, size)
    }

    /// `maze` as a case, or why the task does not cover it. Where the method scales, it may be
    /// larger than the task [`admits`](Self::admits).
    pub fn case_of(&self, maze: &Maze) -> Result<Case, Text> {
        if self.format().is_some() {
            return Err(self.wants_lines());
        }
        let Rules { cases, frontier, given, .. } = &self.rules;
        if *given == Given::Nothing {
            return Err(say!("outside.nothing"));
        }
        let mut case = Case { diagonal: maze.moves() == Moves::Eight, ..cases::flat(maze) };
        if case.diagonal && *frontier != Some(Frontier::GuidedHeap) {
            return Err(say!("outside.diagonals"));
        }
        match maze.terrain() {
            Terrain::Flat => {}
            _ if !matches!(frontier, Some(Frontier::Heap | Frontier::GuidedHeap)) => {
                return Err(say!("outside.weights"));
            }
            Terrain::Climb(heights) if heights.cells().iter().all(|&height| height <= 9) => {
                for cell in heights.points().filter(|&cell| maze.is_open(cell) && heights[cell] > 0)
                {
                    case.cells[cell] = b'0' + heights[cell] as u8;
                }
            }
            _ => return Err(say!("outside.heights")),
        }
        let scales = !self.rules.may_recurse && *given != Given::Size;
        if case.area() <= if scales { MAX_OWN_CELLS } else { cases.max_cells } {
            let case = (cases.adapt)(case);
            if (cases.allows)(&case) {
                return Ok(case);
            }
        }
        Err(say!("outside.task", rule = self.rule(&["size"])))
    }

    /// Whether its task leaves no time to copy a whole list at each step.
    pub(crate) fn forbids_copying(&self) -> bool {
        self.rules.accepts == Accepts::SameHeap
    }

    /// The call stack that its code begins with, so that recursion fails on every system or on none.
    pub fn stack_bytes(&self) -> usize {
        // No call's frame is as small as 48 bytes.
        let cells = self.format().map_or(self.rules.cases.max_cells, |_| cases::MOST_VERTICES);
        let without_recursion = (48 * cells).max(1 << 20);
        if self.rules.may_recurse { STACK_BYTES / 2 } else { without_recursion }
    }

    /// The first of the `clauses` that the task has, or else its sentence about what to return.
    pub fn rule(&self, clauses: &[&str]) -> Text {
        let key = |clause: &&str| format!("task.{}.{clause}", self.name);
        let exists = |key: &String| crate::WORDS.entries(Language::English).any(|it| it.0 == key);
        say!(&clauses.iter().map(key).find(exists).unwrap_or_else(|| key(&"answer")))
    }

    /// The file that the learner edits, from the top of the repository.
    pub fn file(&self) -> String {
        format!("tests/exercises/src/bin/{}.rs", self.name)
    }
}
