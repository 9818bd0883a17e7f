//! Everything that there is to show at one position of a run.

use std::borrow::Cow;
use std::cmp::Reverse;

use super::{Frame, Logged, Mark, Run, flooded, line, place};
use crate::chapters::making::{kruskal::Sets, rooms_beside};
use crate::chapters::{astar, dijkstra::Entry};
use crate::course::{Diagram, Digging, Rank};
use crate::{Cost, Grid, Maze, Point, Step, Watch};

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
    /// The run's maze, less whatever has been cut from it.
    pub maze: Cow<'a, Maze>,
    /// How the cells look, and the counters.
    pub frame: Frame,
    /// The stack, the queue or the heap, with the entry that will leave next in front.
    pub waiting: Vec<Waiting>,
    /// The number in each cell: its cost so far, its count of paths, its estimate or its set.
    pub numbers: Grid<Option<f64>>,
}

impl Run {
    /// How things stand at `position`, or at the end if that comes first.
    ///
    /// It is worked out afresh from the steps, so going back costs no more than going on.
    /// The limits on a run keep that to milliseconds.
    pub fn scene(&self, position: usize) -> Scene<'_> {
        let (frame, numbers) = (Frame::new(self.maze()), self.maze().grid_of(None));
        let position = position.min(self.end());
        let maze = Cow::Borrowed(self.maze());
        let mut scene = Scene { run: self, position, maze, frame, waiting: Vec::new(), numbers };
        for step in scene.taken() {
            match self.graph() {
                Some(_) => scene.see_on_graph(step),
                None => scene.frame.see(step),
            }
            scene.note_number(step);
        }
        scene.waiting = scene.in_order(scene.still_waiting());
        match self.diagram() {
            Diagram::Heap(Rank::Estimate) => scene.note_estimates(),
            Diagram::Rock(Digging::Sets) if self.is_own() => scene.note_sets(),
            Diagram::Cuts => scene.make_cuts(),
            Diagram::Dark(_) => scene.finish_in_the_dark(),
            _ => {}
        }
        match self.graph() {
            Some(_) if self.diagram() == Diagram::Tree => scene.finish_on_heap(),
            Some(graph) => scene.finish_on_graph(graph),
            None => {}
        }
        scene
    }
}

impl<'a> Scene<'a> {
    /// The step just taken. There is none at position 0, or once the loop has run out.
    pub fn last(&self) -> Option<Logged> {
        self.run.steps().get(self.position.checked_sub(1)?).copied()
    }

    /// The cells that the last step was about.
    pub fn focus(&self) -> Vec<Point> {
        match self.last().map(|last| last.step).filter(|&step| self.is_inside(step)) {
            Some(Step::Flood { corner, cells }) => {
                flooded(corner, cells).filter(|&cell| self.numbers.contains(cell)).collect()
            }
            Some(Step::Scan { cell, from, .. }) if self.numbers.contains(from) => {
                line(from, cell).collect()
            }
            Some(Step::Cut { cut, .. }) => {
                self.maze.open().points().filter(|&cell| cut.takes(cell)).collect()
            }
            Some(_) if self.run.diagram() == Diagram::Cuts => Vec::new(),
            Some(step) => vec![place(step).0],
            None => Vec::new(),
        }
    }

    /// The other ways on that the last step could have taken, if it was drawn by lot.
    pub fn passed_over(&self) -> Vec<Point> {
        let (Diagram::ShuffledPath, Some(Step::Advance { from: Some(from), .. })) =
            (self.run.diagram(), self.last().map(|last| last.step))
        else {
            return Vec::new();
        };
        let is_unseen =
            |cell: &Point| self.frame.cells.get(*cell).is_some_and(|it| it.mark == Mark::Unseen);
        from.beside().into_iter().filter(is_unseen).collect()
    }

    /// Which cells have been marked from the goal, in a search from both ends.
    pub fn goals_pool(&self) -> Grid<bool> {
        let (maze, mut pool) = (self.run.maze(), self.run.maze().grid_of(false));
        for step in self.taken().filter(|_| self.run.diagram() == Diagram::SharedQueue) {
            match step {
                Step::Start { cell } if cell == maze.goal() => pool[cell] = true,
                Step::Visit { cell, from } if pool.contains(cell) => {
                    pool[cell] = pool.get(from) == Some(&true);
                }
                _ => {}
            }
        }
        pool
    }

    /// Whether the last step carried on the flood of the step before, downhill in the same tile.
    pub fn is_spreading(&self) -> bool {
        let [Some(Step::Flood { corner, cells }), Some(Step::Flood { corner: tile, cells: wet })] =
            self.last_two()
        else {
            return false;
        };
        let height = |cell| astar::manhattan(cell, self.run.maze().goal());
        let runs =
            |from, to| astar::manhattan(from, to) == Cost::STRAIGHT && height(to) < height(from);
        corner == tile
            && self.numbers.contains(corner)
            && flooded(corner, cells).all(|to| flooded(tile, wet).any(|from| runs(from, to)))
    }

    /// The step just taken, and the one before it.
    fn last_two(&self) -> [Option<Step>; 2] {
        [1, 2].map(|back| Some(self.run.steps().get(self.position.checked_sub(back)?)?.step))
    }

    /// The tag of the line of pseudocode that has just run.
    pub fn verb(&self) -> Option<&'static str> {
        let Some(Logged { step, .. }) = self.last() else {
            return (self.position > 0).then_some("end");
        };
        // A cell is shuffled on the first turn after it is entered.
        let is_shuffled = self.run.diagram() == Diagram::ShuffledPath
            && matches!(self.last_two()[1], Some(Step::Advance { .. }));
        Some(match step {
            Step::Start { .. } => "start",
            Step::Advance { from: None, .. } if self.run.diagram() != Diagram::Queens => "start",
            Step::Advance { .. } if is_shuffled => "shuffle",
            Step::Advance { .. } => "advance",
            Step::Visit { .. } => "visit",
            Step::Relax { .. } => "relax",
            Step::Examine { .. } => "examine",
            Step::Skip { .. } => "skip",
            Step::Backtrack { .. } => "backtrack",
            Step::Tally { .. } => "tally",
            Step::Flood { .. } => "flood",
            Step::Scan { .. } => "scan",
            Step::Push { .. } => "push",
            Step::Swap { .. } => "swap",
            Step::Cut { .. } => "cut",
            Step::Retrace { .. } => "retrace",
            Step::Found { .. } => "found",
        })
    }

    /// The lines of Rust that have just run: the one that reported the step and, in a lesson's
    /// own loop, the one that popped or pushed its cell.
    pub fn lines(&self) -> Vec<u32> {
        let Some(Logged { step, line }) = self.last() else { return Vec::new() };
        let call = match (step, self.run.diagram()) {
            _ if !self.run.is_own() || self.run.diagram() == Diagram::Tree => return vec![line],
            (Step::Examine { .. }, Diagram::Rock(_)) => ".swap_remove",
            (Step::Examine { .. } | Step::Skip { .. } | Step::Backtrack { .. }, _) => ".pop",
            (Step::Visit { .. } | Step::Relax { .. }, _) => ".push",
            _ => return vec![line],
        };
        let listing = (1..).zip(self.run.lesson().listing().lines);
        listing.filter(|&(at, code)| at == line || code.contains(call)).map(|(at, _)| at).collect()
    }

    /// The steps taken so far.
    pub(super) fn taken(&self) -> impl DoubleEndedIterator<Item = Step> + use<'a> {
        self.run.steps().iter().take(self.position).map(|logged| logged.step)
    }

    pub(super) fn is_inside(&self, step: Step) -> bool {
        self.numbers.contains(place(step).0)
    }

    fn note_number(&mut self, step: Step) {
        let has_costs = matches!(self.run.lesson().diagram, Diagram::Heap(Rank::Cost | Rank::Sum));
        let number = match step {
            Step::Start { .. } if has_costs => 0.0,
            Step::Relax { cost, .. } => cost.to_f64(),
            Step::Tally { paths, .. } => paths,
            Step::Visit { cell, from } if self.run.diagram() == Diagram::Counts => {
                [cell, from].iter().filter_map(|&it| *self.numbers.get(it)?).sum()
            }
            _ => return,
        };
        if self.is_inside(step) {
            self.numbers[place(step).0] = Some(number);
        }
    }

    fn note_estimates(&mut self) {
        for entry in &self.waiting {
            self.numbers[entry.cell] = entry.estimate.map(Cost::to_f64);
        }
    }

    fn note_sets(&mut self) {
        let rock = self.run.maze();
        let mut sets = Sets::new(rock.height(), rock.width());
        for [one, other] in self.taken().map(|step| rooms_beside(place(step).0)) {
            sets.merge(one, other);
        }
        for room in rock.open().points().filter(|&cell| rock.is_open(cell)) {
            self.numbers[room] = Some(sets.find(room) as f64);
        }
    }

    /// The steps that put in an entry which is still there, newest first.
    ///
    /// Of a cell's entries the newest is the cheapest and leaves first. So, reading backwards,
    /// each step that takes a cell out cancels the next one that puts it in.
    fn still_waiting(&self) -> Vec<Step> {
        let mut taken_out = self.run.maze().grid_of(0_u32);
        let mut left = Vec::new();
        for step in self.taken().rev().filter(|&step| self.is_inside(step)) {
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
        match self.run.diagram() {
            Diagram::Stack | Diagram::Path | Diagram::ShuffledPath | Diagram::Queens => {
                plain.collect()
            }
            // The digger pushes rooms, but not the doors between them.
            Diagram::Tunnel => plain.filter(|it| it.cell.row % 2 == it.cell.col % 2).collect(),
            Diagram::Queue | Diagram::SharedQueue => plain.rev().collect(),
            Diagram::Heap(rank) => self.heap(&newest_first, rank),
            Diagram::Plain
            | Diagram::Counts
            | Diagram::Rock(_)
            | Diagram::Tiles
            | Diagram::Tree
            | Diagram::Cuts
            | Diagram::Dark(_) => Vec::new(),
        }
    }

    fn heap(&self, pushes: &[Step], rank: Rank) -> Vec<Waiting> {
        let estimate = (rank != Rank::Cost).then(|| astar::estimate(self.run.maze()));
        let entry = |&step: &Step| {
            let cell = place(step).0;
            let cost = if let Step::Relax { cost, .. } = step { cost } else { Cost::ZERO };
            let is_stale = self.numbers[cell].is_some_and(|best| best < cost.to_f64());
            let estimate = estimate.as_ref().map(|estimate| estimate(cell));
            let order = Reverse(Entry::new(cell, cost, estimate.unwrap_or_default()));
            (
                order,
                Waiting {
                    cell,
                    cost: (rank != Rank::Estimate).then_some(cost),
                    estimate,
                    is_stale,
                },
            )
        };
        let mut entries: Vec<_> = pushes.iter().map(entry).collect();
        entries.sort_by_key(|&(order, _)| order);
        entries.into_iter().map(|(_, waiting)| waiting).collect()
    }
}
