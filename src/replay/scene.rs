//! Everything that there is to show at one position of a run.

use super::{Frame, Kind, Logged, Mark, Run, flooded, place};
use crate::chapters::astar;
use crate::{Cost, Grid, Point, Step, Watch};

/// An entry of the stack, the queue or the heap.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Waiting {
    /// Its cell.
    pub cell: Point,
    /// In a heap, its cost when it was pushed.
    pub cost: Option<Cost>,
    /// In A\*'s heap, the estimate of the cost to come.
    pub estimate: Option<Cost>,
    /// Whether its cell has got cheaper since, so that it will be skipped.
    pub is_stale: bool,
}

/// A [`Run`] at one position.
#[derive(Debug, Clone, PartialEq)]
pub struct Scene<'a> {
    /// The run.
    pub run: &'a Run,
    /// The position.
    pub position: usize,
    /// How the cells look, and the counters.
    pub frame: Frame,
    /// The stack, the queue or the heap, with the entry that will leave next in front.
    pub waiting: Vec<Waiting>,
    /// Each cell's cost so far, or its count of paths.
    pub numbers: Grid<Option<f64>>,
}

impl<'a> Scene<'a> {
    pub(super) fn new(run: &'a Run, position: usize) -> Self {
        let (frame, numbers) = (Frame::new(run.maze()), run.maze().grid_of(None));
        let mut scene = Self { run, position, frame, waiting: Vec::new(), numbers };
        for logged in scene.taken() {
            scene.frame.see(logged.step);
            scene.note_number(logged.step);
        }
        scene.waiting = scene.in_order(scene.still_waiting());
        scene
    }

    /// The step just taken. There is none at position 0, or once the loop has run out.
    pub fn last(&self) -> Option<Logged> {
        self.run.steps().get(self.position.checked_sub(1)?).copied()
    }

    /// The cells that the last step was about.
    pub fn focus(&self) -> Vec<Point> {
        match self.last().map(|last| last.step).filter(|&step| self.is_inside(step)) {
            Some(Step::Flood { corner, cells }) => flooded(corner, cells).collect(),
            Some(step) => vec![place(step).0],
            None => Vec::new(),
        }
    }

    /// The tag of the line of pseudocode that has just run.
    pub fn verb(&self) -> Option<&'static str> {
        let Some(Logged { step, .. }) = self.last() else {
            return (self.position > 0).then_some("end");
        };
        Some(match step {
            Step::Start { .. } => "start",
            Step::Advance { from: None, .. } if self.run.kind() != Kind::Queens => "start",
            Step::Advance { .. } => "advance",
            Step::Visit { .. } => "visit",
            Step::Relax { .. } => "relax",
            Step::Examine { .. } => "examine",
            Step::Skip { .. } => "skip",
            Step::Backtrack { .. } => "backtrack",
            Step::Tally { .. } => "tally",
            Step::Flood { .. } => "flood",
            Step::Retrace { .. } => "retrace",
            Step::Found { .. } => "found",
        })
    }

    /// The steps taken so far.
    pub(super) fn taken(&self) -> &'a [Logged] {
        let steps = self.run.steps();
        &steps[..self.position.min(steps.len())]
    }

    /// How many cells the path has.
    pub(super) fn path_cells(&self) -> usize {
        self.frame.cells.cells().iter().filter(|look| look.mark == Mark::Route).count()
    }

    pub(super) fn is_inside(&self, step: Step) -> bool {
        self.numbers.contains(place(step).0)
    }

    fn note_number(&mut self, step: Step) {
        let number = match step {
            Step::Start { .. } if matches!(self.run.kind(), Kind::Heap { .. }) => 0.0,
            Step::Relax { cost, .. } => cost.to_f64(),
            Step::Tally { paths, .. } => paths,
            _ => return,
        };
        if self.is_inside(step) {
            self.numbers[place(step).0] = Some(number);
        }
    }

    /// The steps that put in an entry which is still there, newest first.
    ///
    /// Of a cell's entries the newest is the cheapest and leaves first. So, reading backwards,
    /// each step that takes a cell out cancels the next one that puts it in.
    fn still_waiting(&self) -> Vec<Step> {
        let mut taken_out = self.run.maze().grid_of(0_u32);
        let mut left = Vec::new();
        for &Logged { step, .. } in self.taken().iter().rev().filter(|it| self.is_inside(it.step)) {
            let debt = &mut taken_out[place(step).0];
            match step {
                Step::Examine { .. } | Step::Skip { .. } | Step::Backtrack { .. } => *debt += 1,
                Step::Start { .. }
                | Step::Visit { .. }
                | Step::Relax { .. }
                | Step::Advance { .. } => match debt {
                    0 => left.push(step),
                    _ => *debt -= 1,
                },
                _ => {}
            }
        }
        left
    }

    fn in_order(&self, newest_first: Vec<Step>) -> Vec<Waiting> {
        let plain = newest_first.iter().map(|&step| Waiting {
            cell: place(step).0,
            cost: None,
            estimate: None,
            is_stale: false,
        });
        match self.run.kind() {
            Kind::Stack | Kind::Path | Kind::Queens => plain.collect(),
            // The digger pushes rooms, but not the doors between them.
            Kind::Making => plain.filter(|it| it.cell.row % 2 == it.cell.col % 2).collect(),
            Kind::Queue => plain.rev().collect(),
            Kind::Heap { estimates } => self.heap(&newest_first, estimates),
            Kind::Unlisted | Kind::Count => Vec::new(),
        }
    }

    /// Sorted by cost plus estimate. Ties are in the order in which the run goes on to take them.
    fn heap(&self, pushes: &[Step], estimates: bool) -> Vec<Waiting> {
        let estimate = estimates.then(|| astar::estimate(self.run.maze()));
        let next_turn = self.next_turns();
        let entry = |&step: &Step| {
            let cell = place(step).0;
            let cost = if let Step::Relax { cost, .. } = step { cost } else { Cost::ZERO };
            let is_stale = self.numbers[cell].is_some_and(|best| best < cost.to_f64());
            let estimate = estimate.as_ref().map(|estimate| estimate(cell));
            // A learner's cost may be infinite, and adding to that would overflow.
            let priority = cost.min(Cost::from_units(u64::MAX / 2)) + estimate.unwrap_or_default();
            ((priority, next_turn[cell]), Waiting { cell, cost: Some(cost), estimate, is_stale })
        };
        let mut entries: Vec<_> = pushes.iter().map(entry).collect();
        entries.sort_by_key(|&(order, _)| order);
        entries.into_iter().map(|(_, waiting)| waiting).collect()
    }

    /// For each cell, the next step at which it leaves the heap, or `usize::MAX` if none does.
    fn next_turns(&self) -> Grid<usize> {
        let mut turns = self.run.maze().grid_of(usize::MAX);
        for (index, logged) in self.run.steps().iter().enumerate().skip(self.position).rev() {
            if let Step::Examine { cell } | Step::Skip { cell } = logged.step
                && turns.contains(cell)
            {
                turns[cell] = index;
            }
        }
        turns
    }
}
