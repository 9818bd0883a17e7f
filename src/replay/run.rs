//! A run that has been kept, so that it can be walked forwards and back.

use std::{error::Error, fmt, panic::Location};

use super::{Kind, Scene};
use crate::chapters::{count::count, making, queens::queens, random::seeded};
use crate::course::{Chapter, Subject};
use crate::maze::MazeError;
use crate::{Grid, Maze, Point, Step, Watch};

/// A step, and where in the source it was taken.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Logged {
    /// What was done.
    pub step: Step,
    /// The number of the line that did it, from 1. Zero if that is not known.
    pub line: u32,
}

/// Every step that some code took on one maze.
///
/// A *position* in a run is a number of steps taken, from 0 to [`end`](Self::end).
#[derive(Debug, Clone, PartialEq)]
pub struct Run {
    chapter: &'static Chapter,
    maze: Maze,
    steps: Vec<Logged>,
}

impl Run {
    /// The most steps that a run may have.
    pub const MAX_STEPS: usize = 500_000;
    /// The most cells that its maze may have.
    pub const MAX_CELLS: usize = 512 * 512;
    /// The most queens whose run stays within [`MAX_STEPS`](Self::MAX_STEPS).
    pub const MAX_QUEENS: usize = 11;

    /// Runs the code of `chapter` on `maze`.
    ///
    /// The queens get a board as high as the maze, and the digger rock of the maze's size.
    /// Only random probing and the digger use the `seed`.
    pub fn record(chapter: &'static Chapter, maze: &Maze, seed: u64) -> Result<Self, Refusal> {
        let (height, width) = (maze.height(), maze.width());
        Self::check_size(height, width)?;
        let mut recorder = Recorder::default();
        let maze = match chapter.subject {
            Subject::Search(algorithm) => {
                algorithm.run(maze, seed, &mut recorder);
                maze.clone()
            }
            Subject::Count => {
                count(maze, &mut recorder);
                maze.clone()
            }
            Subject::Queens if height > Self::MAX_QUEENS => return Err(Refusal::Queens(height)),
            Subject::Queens => {
                queens(height, |_| (), &mut recorder);
                blank(height, height, true)?
            }
            Subject::Making => {
                making::perfect(height, width, &mut seeded(seed), &mut recorder)?;
                blank(height, width, false)?
            }
        };
        check_steps(recorder.seen)?;
        Ok(Self { chapter, maze, steps: recorder.kept })
    }

    /// A run of other code, such as a learner's, to be shown in the manner of `chapter`.
    /// The steps need not make sense.
    pub fn new(chapter: &'static Chapter, maze: Maze, steps: Vec<Logged>) -> Result<Self, Refusal> {
        Self::check_size(maze.height(), maze.width())?;
        check_steps(steps.len())?;
        Ok(Self { chapter, maze, steps })
    }

    /// Refuses a size over [`MAX_CELLS`](Self::MAX_CELLS).
    pub fn check_size(height: usize, width: usize) -> Result<(), Refusal> {
        let fits = height.saturating_mul(width) <= Self::MAX_CELLS;
        fits.then_some(()).ok_or(Refusal::Cells { height, width })
    }

    /// The chapter in whose manner it is shown.
    pub fn chapter(&self) -> &'static Chapter {
        self.chapter
    }

    /// That chapter's kind.
    pub fn kind(&self) -> Kind {
        Kind::of(self.chapter.subject)
    }

    /// The maze as it was before the first step.
    pub fn maze(&self) -> &Maze {
        &self.maze
    }

    /// The steps, in order.
    pub fn steps(&self) -> &[Logged] {
        &self.steps
    }

    /// The last position. A run that does not finish on an answer has one more than it has
    /// steps, for the moment at which its loop runs out.
    pub fn end(&self) -> usize {
        self.steps.len() + usize::from(!self.steps.last().is_some_and(is_answer))
    }

    /// The position of the last answer, or the end if there is none: the best one for a still.
    pub fn result(&self) -> usize {
        self.steps.iter().rposition(is_answer).map_or(self.end(), |index| index + 1)
    }

    /// How things stand at `position`, or at the end if that comes first.
    ///
    /// It is worked out afresh from the steps, so going back costs no more than going on.
    /// The limits on a run keep that to milliseconds.
    pub fn scene(&self, position: usize) -> Scene<'_> {
        Scene::new(self, position.min(self.end()))
    }
}

fn is_answer(logged: &Logged) -> bool {
    matches!(logged.step, Step::Found { .. })
}

fn blank(height: usize, width: usize, open: bool) -> Result<Maze, MazeError> {
    Maze::new(Grid::new(height, width, open), Point::default(), Point::default())
}

fn check_steps(steps: usize) -> Result<(), Refusal> {
    (steps <= Run::MAX_STEPS).then_some(()).ok_or(Refusal::Steps(steps))
}

/// Past the limit it only counts, so that a refusal can give the size.
#[derive(Default)]
struct Recorder {
    kept: Vec<Logged>,
    seen: usize,
}

impl Watch for Recorder {
    fn see(&mut self, step: Step) {
        self.seen += 1;
        if self.seen <= Run::MAX_STEPS {
            self.kept.push(Logged { step, line: Location::caller().line() });
        }
    }
}

/// Why a run was not kept.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Refusal {
    /// It has this many steps, which is over [`Run::MAX_STEPS`].
    Steps(usize),
    /// Its maze is over [`Run::MAX_CELLS`].
    Cells {
        /// The maze's rows.
        height: usize,
        /// Its columns.
        width: usize,
    },
    /// It has this many queens, which is over [`Run::MAX_QUEENS`].
    Queens(usize),
    /// No maze of that size can be dug.
    Maze(MazeError),
}

impl From<MazeError> for Refusal {
    fn from(error: MazeError) -> Self {
        Self::Maze(error)
    }
}

impl fmt::Display for Refusal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (size, limit, unit) = match *self {
            Self::Steps(steps) => (format!("a run of {steps} steps"), Run::MAX_STEPS, "steps"),
            Self::Cells { height, width } => {
                (format!("a maze of {height} × {width}"), Run::MAX_CELLS, "cells")
            }
            Self::Queens(size) => (format!("a board of {size} queens"), Run::MAX_QUEENS, "queens"),
            Self::Maze(error) => return error.fmt(f),
        };
        write!(f, "{size} is too much to step through: the limit is {limit} {unit}")
    }
}

impl Error for Refusal {}
