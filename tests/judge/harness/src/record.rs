//! What came of putting a case to an exercise.

use mazebook::{Maze, Point, Step};
use num_bigint::BigUint;

use crate::Case;

/// What an exercise did with one case.
#[derive(Debug, Clone, PartialEq)]
pub struct Record {
    /// How it ended.
    pub ending: Ending,
    /// Its steps, unless they were [digested](Steps::Digested).
    pub steps: Vec<Step>,
    /// For each step, the line of the exercise that took it, or 0 if the library's code did.
    pub lines: Vec<usize>,
    /// A number that differs if the digested steps do.
    pub digest: u64,
}

/// What is done with the steps of a run.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Steps {
    /// They are boiled down to one number.
    Digested,
    /// They are in the record.
    Kept,
    /// Each is sent as it is taken. They then fall between the lines that are printed, and outlive
    /// a crash.
    Traced,
}

impl Steps {
    /// This, unless `case` is too large to be followed step by step in a moment.
    pub fn unless_large(self, case: &Case) -> Self {
        if case.area() > Record::MAX_TRACED_CELLS { Self::Digested } else { self }
    }
}

impl Record {
    /// Above this size no run is drawn, and steps are checked only if they are not the expected ones.
    pub const MAX_TRACED_CELLS: usize = 10_000;

    /// A run of which nothing is known but how it ended.
    pub fn bare(ending: Ending) -> Self {
        Self { ending, steps: Vec::new(), lines: Vec::new(), digest: 0 }
    }

    /// The answer, if it got as far as one.
    pub fn answer(&self) -> Option<&Answer> {
        match &self.ending {
            Ending::Returned(answer) => Some(answer),
            _ => None,
        }
    }

    /// The answer, if it is a list of cells.
    pub fn points(&self) -> Option<&[Point]> {
        match self.answer()? {
            Answer::Points(points) => Some(points),
            _ => None,
        }
    }
}

/// How a run ended.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Ending {
    /// With an answer.
    Returned(Answer),
    /// With a panic: its message, and its file and line.
    Panicked(String, String),
    /// It used the heap, where the task allows none.
    Allocated,
    /// It copied a whole list again and again, where the task leaves no time for that.
    Copied,
    /// It shifted sets of cells more often than the task allows.
    OutOfShifts,
    /// Of the first cell, it was told the second as the predecessor, and gave back the third.
    Misloaded(Point, Point, Point),
    /// It took many more steps than the maze has cells.
    OutOfSteps,
    /// It used up its processor time, or stood still.
    OutOfTime {
        /// Whether it held far more memory by then than the maze could call for.
        hoarding: bool,
        /// Whether it had printed so often that the time may have gone on loops that only print.
        chattering: bool,
    },
    /// It asked for more memory than it may have.
    OutOfMemory,
    /// It overflowed its stack.
    OutOfStack,
    /// The process ended of its own accord.
    Exited,
}

/// Whatever an exercise can return.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Answer {
    /// `None`.
    Nothing,
    /// Yes or no.
    Bool(bool),
    /// A count or a cost.
    Number(usize),
    /// Several of them.
    Numbers(Vec<usize>),
    /// A path, or some other list of cells.
    Points(Vec<Point>),
    /// Several sets of cells, each in reading order.
    Sets(Vec<Vec<Point>>),
    /// Cells, each with the index of its predecessor.
    Entries(Vec<(Point, Option<usize>)>),
    /// A drawn maze, or a number that `Number` cannot hold.
    Text(String),
    /// What it does with every fall of the dice, for a case that has [`replays`](crate::Case).
    Odds(Box<Odds>),
    /// Mazes to test with, each with the number of moves that is expected of a search.
    Examples(Vec<(Maze, Option<usize>)>),
    /// For each of the case's [`answers`](crate::Case), the panic that a test met it with, if any.
    Checks(Vec<Option<Ending>>),
}

/// How likely each outcome is: a search's first advance from the middle cell, or else the answer.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Odds {
    /// The outcomes, each with the least that its chance can be, out of [`Odds::CERTAIN`].
    pub chances: Vec<(Answer, u64)>,
    /// How many faces each throw has, if it throws alike however the dice fall.
    pub fixed_throws: Option<Vec<usize>>,
    /// The faces of its dice, if it throws a limited number of times and none can make a third.
    pub thirdless_dice: Vec<usize>,
    /// Of a shuffle that always flips alike, and not too often to try: whether each flip changes it.
    pub telling_flips: Vec<bool>,
    /// Of a shuffle that reads its flips as many numbers: how many each has in the longest slice.
    pub flips_per_item: Option<usize>,
    /// Of a shuffle that takes a remainder, and draws again after some numbers: how many it keeps.
    pub numbers_kept: Option<u64>,
    /// Of a shuffle, a result to which one of its draws is unfair, if one was found.
    pub favourite: Option<Landing>,
}

/// How likely a shuffle is to put an item in a place.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Landing {
    /// The place that the item had at first.
    pub item: usize,
    /// The place that it has in the end.
    pub place: usize,
    /// Out of [`Odds::CERTAIN`].
    pub chance: u64,
}

impl Odds {
    /// The chance of what always happens.
    pub const CERTAIN: u64 = 1 << 60;

    /// A bias of less than one part in this many is forgiven.
    pub const BILLION: u64 = 1_000_000_000;

    /// The lengths of the runs of idle flips that part one number from the next.
    ///
    /// The flips that tell in a number lie side by side. Its others are idle: the low ones of a key
    /// to sort by, or the high ones of a number that is taken modulo 4.
    pub fn idle_runs(&self) -> impl Iterator<Item = usize> {
        let telling = &self.telling_flips;
        let last = telling.iter().rposition(|&tells| tells).unwrap_or(0);
        let runs = telling[..last].split(|&tells| tells).skip(1).map(<[bool]>::len);
        // The order of the bytes in one number can part its flips by less than a byte.
        runs.filter(|&length| length >= 8)
    }

    /// The most flips in a row that all tell.
    pub fn telling_run(&self) -> usize {
        self.telling_flips.split(|&tells| !tells).map(<[bool]>::len).max().unwrap_or(0)
    }
}

impl<T: Into<Answer>> From<Option<T>> for Answer {
    fn from(value: Option<T>) -> Self {
        // With `map_or`, every exercise would compile the code that drops each kind of answer.
        if let Some(value) = value { value.into() } else { Self::Nothing }
    }
}

macro_rules! answers {
    ($($from:ty => $convert:expr,)*) => {$(
        impl From<$from> for Answer {
            fn from(value: $from) -> Self {
                $convert(value)
            }
        }
    )*};
}

answers! {
    bool => Self::Bool,
    usize => Self::Number,
    Vec<usize> => Self::Numbers,
    Vec<Point> => Self::Points,
    Vec<Vec<Point>> => Self::Sets,
    // Adding zero turns -0 into 0.
    f64 => |number: f64| Self::Text(((number * 1e3).round() / 1e3 + 0.0).to_string()),
    Vec<(Point, Option<usize>)> => Self::Entries,
    String => Self::Text,
    Vec<(Maze, Option<usize>)> => Self::Examples,
    BigUint => |number: BigUint| Self::Text(number.to_string()),
    Vec<(usize, usize)> => |pairs: Vec<_>| {
        Self::Points(pairs.into_iter().map(|(row, col)| Point::new(row, col)).collect())
    },
}
