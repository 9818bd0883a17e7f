//! A run that has been kept, so that it can be walked forwards and back.

use std::{error::Error, fmt, panic::Location};

use super::place;
use crate::chapters::random::seeded;
use crate::chapters::states::Board;
use crate::course::{Algorithm, Diagram, Guide, Lesson, Subject};
use crate::graph::Graph;
use crate::maze::MazeError;
use crate::words::{Language, Text};
use crate::{Grid, Maze, Path, Point, Step, Watch, say};

/// A step, and where in the source it was taken.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Logged {
    /// What was done.
    pub step: Step,
    /// The line that did it, from 1, or zero if that is not known. A lesson's own code counts the
    /// lines of its [`listing`](Lesson::listing), and other code those of its file.
    pub line: u32,
}

/// Every step that some code took on one maze.
///
/// A *position* in a run is a number of steps taken, from 0 to [`end`](Self::end).
#[derive(Debug, Clone, PartialEq)]
pub struct Run {
    lesson: &'static Lesson,
    is_own: bool,
    maze: Maze,
    graph: Option<Graph>,
    steps: Vec<Logged>,
}

impl Run {
    /// The most steps that a run may have.
    pub const MAX_STEPS: usize = 500_000;
    /// The most cells that its maze may have.
    pub const MAX_CELLS: usize = 512 * 512;
    /// The most cells for a robot that floods its whole map before each move.
    pub const MAX_FLOODED_CELLS: usize = 64 * 64;
    /// The most queens whose run stays within [`MAX_STEPS`](Self::MAX_STEPS).
    pub const MAX_QUEENS: usize = 11;
    /// The most cells of a maze that is shrunk, since every step of that runs a slow test.
    pub const MAX_SHRUNK_CELLS: usize = 16 * 16;

    /// Runs the code of a `lesson` on `maze`. An [`Algorithm`] or a chapter stands for its lesson.
    ///
    /// A board is as high as the maze, and a generator gets rock of the maze's size.
    /// A search of graphs gets the maze's graph. The puzzle and the heap have inputs of their own.
    /// Only random probing and the generators use the `seed`.
    pub fn record(
        lesson: impl Into<&'static Lesson>,
        maze: &Maze,
        seed: u64,
    ) -> Result<Self, Refusal> {
        let (lesson, height, width) = (lesson.into(), maze.height(), maze.width());
        let mut recorder = Recorder::new(lesson, maze)?;
        let limit = match lesson.diagram {
            Diagram::Cuts => Self::MAX_SHRUNK_CELLS,
            Diagram::Dark(Guide::Map) => Self::MAX_FLOODED_CELLS,
            _ => Self::MAX_CELLS,
        };
        let maze = match lesson.subject {
            Subject::Search(search) => return Ok(Self::record_search(search, maze, seed)?.0),
            Subject::Graph(_) => return Self::record_graph(lesson, Graph::of_maze(maze)),
            Subject::Puzzle(_) => return Self::record_puzzle(lesson, Board::SAMPLE),
            Subject::Heap(_) => return Self::record_heap(lesson, &[5, 8, 3, 6]),
            _ if height * width > limit => {
                return Err(Refusal::Slow { height, width, limit });
            }
            Subject::Analysis(analyse) => {
                analyse(maze, &mut recorder);
                maze.clone()
            }
            Subject::Board(_) if height > Self::MAX_QUEENS => return Err(Refusal::Queens(height)),
            Subject::Board(fill) => {
                fill(height, &mut recorder);
                without_ends(Grid::new(height, height, true))?
            }
            Subject::Generator(_, generate) => {
                let dug = generate(height, width, &mut seeded(seed), &mut recorder)?;
                before_digging(&dug, &recorder.kept)?
            }
        };
        recorder.finish(maze)
    }

    /// As [`record`](Self::record), and also gives the path that the search returned.
    pub fn record_search(
        search: Algorithm,
        maze: &Maze,
        seed: u64,
    ) -> Result<(Self, Option<Path>), Refusal> {
        let mut recorder = Recorder::new(search.lesson(), maze)?;
        let path = search.run(maze, seed, &mut recorder);
        Ok((recorder.finish(maze.clone())?, path))
    }

    /// A run of other code, such as a learner's, at the task of `lesson`.
    /// The steps need not make sense.
    pub fn new(
        lesson: impl Into<&'static Lesson>,
        maze: Maze,
        steps: Vec<Logged>,
    ) -> Result<Self, Refusal> {
        Self::check_size(maze.height(), maze.width())?;
        check_steps(steps.len())?;
        Ok(Self { lesson: lesson.into(), is_own: false, maze, graph: None, steps })
    }

    /// The same steps, taken to be those of the lesson's own code.
    #[must_use]
    pub fn of_own_code(self) -> Self {
        Self { is_own: true, ..self }
    }

    /// The same steps, taken to name the vertices of `graph`.
    #[must_use]
    pub fn on_graph(self, graph: Graph) -> Self {
        Self { maze: graph.ground().clone(), graph: Some(graph), ..self }
    }

    /// The graph that is drawn on its maze, if there is one.
    pub fn graph(&self) -> Option<&Graph> {
        self.graph.as_ref()
    }

    /// Whether the lesson's own code took the steps.
    pub fn is_own(&self) -> bool {
        self.is_own
    }

    /// Refuses a size over [`MAX_CELLS`](Self::MAX_CELLS).
    pub fn check_size(height: usize, width: usize) -> Result<(), Refusal> {
        let fits = height.saturating_mul(width) <= Self::MAX_CELLS;
        fits.then_some(()).ok_or(Refusal::Cells { height, width })
    }

    /// The lesson that it belongs to.
    pub fn lesson(&self) -> &'static Lesson {
        self.lesson
    }

    /// How it is shown. Steps do not say what container other code keeps, so that is left out.
    pub fn diagram(&self) -> Diagram {
        match self.lesson.diagram {
            Diagram::Stack | Diagram::Queue | Diagram::Heap(_) if !self.is_own => Diagram::Plain,
            diagram => diagram,
        }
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
}

fn is_answer(logged: &Logged) -> bool {
    matches!(logged.step, Step::Found { .. })
}

fn without_ends(open: Grid<bool>) -> Result<Maze, MazeError> {
    Maze::new(open, Point::default(), Point::default())
}

/// Solid rock, but for what was open before the first of the `steps`.
fn before_digging(dug: &Maze, steps: &[Logged]) -> Result<Maze, MazeError> {
    let mut open = dug.open().clone();
    steps.iter().for_each(|logged| open[place(logged.step).0] = false);
    without_ends(open)
}

fn check_steps(steps: usize) -> Result<(), Refusal> {
    (steps <= Run::MAX_STEPS).then_some(()).ok_or(Refusal::Steps(steps))
}

/// Past the limit it only counts, so that a refusal can give the size.
pub(super) struct Recorder {
    lesson: &'static Lesson,
    /// Where each line of the lesson's listing stands in its file.
    lines: Vec<usize>,
    pub kept: Vec<Logged>,
    seen: usize,
}

impl Recorder {
    pub fn new(lesson: &'static Lesson, maze: &Maze) -> Result<Self, Refusal> {
        Run::check_size(maze.height(), maze.width())?;
        let lines = lesson.code_lines().map(|(number, _)| number).collect();
        Ok(Self { lesson, lines, kept: Vec::new(), seen: 0 })
    }

    pub fn finish(self, maze: Maze) -> Result<Run, Refusal> {
        check_steps(self.seen)?;
        Ok(Run { lesson: self.lesson, is_own: true, maze, graph: None, steps: self.kept })
    }
}

impl Watch for Recorder {
    fn see(&mut self, step: Step) {
        self.seen += 1;
        if self.seen <= Run::MAX_STEPS {
            let index = self.lines.binary_search(&(Location::caller().line() as usize));
            self.kept.push(Logged { step, line: index.map_or(0, |index| index as u32 + 1) });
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
    /// Its maze is too large for a lesson in which every step searches all of it.
    Slow {
        /// The maze's rows.
        height: usize,
        /// Its columns.
        width: usize,
        /// The most cells that the lesson takes.
        limit: usize,
    },
    /// No maze of that size can be dug.
    Maze(MazeError),
}

impl From<MazeError> for Refusal {
    fn from(error: MazeError) -> Self {
        Self::Maze(error)
    }
}

impl Refusal {
    /// What went wrong. `Display` gives the same in English.
    pub fn text(&self) -> Text {
        match self {
            Self::Steps(steps) => say!("too-long.steps", steps, limit = Run::MAX_STEPS),
            Self::Cells { height, width } => {
                say!("too-long.cells", height, width, limit = Run::MAX_CELLS)
            }
            Self::Queens(size) => say!("too-long.queens", size, limit = Run::MAX_QUEENS),
            Self::Slow { height, width, limit } => say!("too-long.cells", height, width, limit),
            Self::Maze(error) => error.text(),
        }
    }
}

impl fmt::Display for Refusal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.text().in_language(Language::English))
    }
}

impl Error for Refusal {}
