//! What a robot's steps come to: where it has been, and what it has seen.

use std::iter;

use super::{Look, Mark, Scene};
use crate::chapters::dark::flood;
use crate::course::{Diagram, Guide};
use crate::words::Text;
use crate::{Grid, Maze, Point, Step, say};

/// The runs of a [`Robot`](crate::Robot) so far. A [`Step::Start`] puts it back for another.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Journey {
    /// The cells of each run in the order walked, from the start. None is empty, nor is the list.
    pub runs: Vec<Vec<Point>>,
    /// Whether it has stood on each cell.
    pub walked: Grid<bool>,
    /// Whether it has stood on each cell, or looked round beside it.
    pub seen: Grid<bool>,
}

impl Journey {
    /// Follows `steps` through `maze`. One that is outside it is passed over.
    pub fn of(maze: &Maze, steps: impl IntoIterator<Item = Step>) -> Self {
        let (mut runs, mut run) = (Vec::new(), vec![maze.start()]);
        let (mut walked, mut seen) = (maze.grid_of(false), maze.grid_of(false));
        for step in steps {
            match step {
                Step::Start { .. } => runs.push(std::mem::replace(&mut run, vec![maze.start()])),
                Step::Advance { cell, .. } if seen.contains(cell) => run.push(cell),
                Step::Examine { cell } => {
                    let inside = cell.beside().into_iter().filter(|&it| walked.contains(it));
                    inside.for_each(|cell| seen[cell] = true);
                }
                _ => {}
            }
        }
        runs.push(run);
        runs.iter().flatten().for_each(|&cell| (walked[cell], seen[cell]) = (true, true));
        Self { runs, walked, seen }
    }

    /// The run that it is on.
    pub fn run(&self) -> &[Point] {
        &self.runs[self.runs.len() - 1]
    }

    /// The cell that it stands on.
    pub fn here(&self) -> Point {
        self.run()[self.run().len() - 1]
    }

    /// How many moves each run has taken.
    pub fn moves(&self) -> impl Iterator<Item = usize> {
        self.runs.iter().map(|run| run.len() - 1)
    }
}

impl Scene<'_> {
    /// The robot's journey so far.
    pub fn journey(&self) -> Journey {
        Journey::of(self.run.maze(), self.taken())
    }

    /// Whether the numbers in the cells are those of the chapter's flood.
    pub(crate) fn is_flooded(&self) -> bool {
        self.run.is_own() && self.run.diagram() == Diagram::Dark(Guide::Map)
    }

    /// A robot leaves no predecessors and no path, only the cells that it has stood on.
    pub(super) fn finish_in_the_dark(&mut self) {
        let (maze, journey) = (self.run.maze(), self.journey());
        let mut may_be_open = maze.grid_of(true);
        for cell in maze.open().points() {
            let mark = match journey.walked[cell] {
                true if cell == journey.here() => Mark::Route,
                true => Mark::Examined,
                false => self.frame.cells[cell].mark,
            };
            self.frame.cells[cell] = Look { mark, incoming: None, outgoing: None };
            may_be_open[cell] = maze.is_open(cell) || !journey.seen[cell];
        }
        if self.is_flooded() {
            self.numbers = flood(&may_be_open, maze.goal()).map(|it| it.map(|moves| moves as f64));
        }
    }

    pub(super) fn robot_counters(&self) -> Vec<(Text, usize)> {
        let journey = self.journey();
        let names = match self.run.steps().iter().any(|it| matches!(it.step, Step::Start { .. })) {
            true => vec![say!("robot.first-run"), say!("robot.second-run")],
            false => vec![say!("robot.moves")],
        };
        let unseen = journey.seen.cells().iter().filter(|&&is_seen| !is_seen).count();
        let moves = iter::zip(names, journey.moves().chain([0]));
        moves.chain([(say!("robot.unseen"), unseen)]).collect()
    }

    /// What the last step did, or how the run ended.
    pub(super) fn robot_sentence(&self) -> Text {
        let journey = self.journey();
        let (cell, is_there) = (journey.here(), journey.here() == self.run.maze().goal());
        match self.last().map(|last| last.step) {
            Some(Step::Start { .. }) => say!("robot.again", cell),
            Some(Step::Advance { .. }) if is_there => say!("robot.arrive", cell),
            Some(Step::Advance { .. }) => say!("robot.move", cell),
            Some(_) if self.is_flooded() => match self.numbers[cell] {
                Some(moves) => say!("robot.flood", cell, moves),
                None => say!("robot.cut-off", cell),
            },
            Some(_) => say!("robot.look", cell),
            None if is_there => say!("robot.there"),
            None if self.run.is_own() && !self.is_flooded() && journey.run().len() > 1 => {
                say!("robot.lap", cell)
            }
            None => say!("robot.stopped", cell),
        }
    }
}
