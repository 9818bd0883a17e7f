//! A scene in words.

use super::{Logged, Mark, Scene, place};
use crate::course::{Diagram, Subject};
use crate::words::{Language, Text};
use crate::{Cost, Counters, Point, Step, say};

impl Scene<'_> {
    /// What to call [`waiting`](Self::waiting), if the diagram has such a list.
    pub fn list_name(&self, language: Language) -> Option<String> {
        let name = match self.run.diagram() {
            Diagram::Stack | Diagram::Queens => say!("container.stack"),
            Diagram::Queue => say!("container.queue"),
            Diagram::Heap(_) => say!("container.heap"),
            Diagram::Path | Diagram::ShuffledPath | Diagram::Tunnel => say!("container.path"),
            Diagram::Plain | Diagram::Counts | Diagram::Tiles => return None,
        };
        Some(name.in_language(language))
    }

    /// The name and the value of each counter that means something in this diagram.
    pub fn counters(&self, language: Language) -> Vec<(String, String)> {
        let Counters { examined, checks, backtracks } = self.frame.counters;
        let how_many = |test: fn(Step) -> bool| self.taken().filter(|&step| test(step)).count();
        let cells = (say!("counter.examined"), examined);
        let retreats = (say!("counter.backtracks"), backtracks);
        let path = (say!("counter.path"), self.path_cells());
        let counters = match self.run.lesson().diagram {
            Diagram::Plain | Diagram::Stack | Diagram::Queue => {
                vec![cells, (say!("counter.visits"), checks), path]
            }
            Diagram::Heap(_) => vec![cells, (say!("counter.relaxations"), checks), path],
            Diagram::Path | Diagram::ShuffledPath => {
                vec![(say!("counter.checks"), checks), retreats, path]
            }
            Diagram::Counts => {
                let tallies = how_many(|it| matches!(it, Step::Tally { .. }));
                vec![(say!("counter.tallies"), tallies), (say!("counter.additions"), checks)]
            }
            Diagram::Queens => {
                let found = how_many(|it| matches!(it, Step::Found { .. }));
                vec![(say!("counter.placed"), examined), retreats, (say!("counter.found"), found)]
            }
            Diagram::Tunnel => vec![(say!("counter.dug"), examined), retreats],
            Diagram::Tiles => {
                let waves = how_many(|it| matches!(it, Step::Flood { .. }));
                vec![cells, (say!("counter.waves"), waves), path]
            }
        };
        let counters = counters.into_iter().map(|(name, count)| (name, count.to_string()));
        let cost = self.path_cost().map(|cost| (say!("counter.cost"), cost.to_string()));
        counters.chain(cost).map(|(name, value)| (name.in_language(language), value)).collect()
    }

    /// One sentence that says what the last step did.
    pub fn sentence(&self, language: Language) -> String {
        let text = match self.last() {
            Some(Logged { step, .. }) if self.is_inside(step) => self.told(step),
            Some(Logged { step, .. }) => {
                // A step off the top or the left has wrapped round, and reads best as negative.
                let Point { row, col } = place(step).0;
                say!("step.outside", row = row as isize, col = col as isize)
            }
            None if self.position == 0 => say!("step.none"),
            None => self.ending(),
        };
        text.in_language(language)
    }

    fn told(&self, step: Step) -> Text {
        let diagram = self.run.diagram();
        let container = match diagram {
            Diagram::Stack => "stack",
            Diagram::Queue => "queue",
            Diagram::Heap(_) => "heap",
            _ => "plain",
        };
        let is_room = |cell: Point| cell.row % 2 == cell.col % 2;
        match (step, diagram) {
            (Step::Advance { cell, .. }, Diagram::Queens) => say!("queen.place", cell),
            (Step::Backtrack { cell }, Diagram::Queens) => say!("queen.lift", cell),
            (Step::Found { .. }, Diagram::Queens) => say!("queen.found"),
            (Step::Advance { cell, .. }, Diagram::Tunnel) if is_room(cell) => {
                say!("dig.room", cell)
            }
            (Step::Advance { cell, .. }, Diagram::Tunnel) => say!("dig.door", cell),
            (Step::Backtrack { cell }, Diagram::Tunnel) if is_room(cell) => say!("dig.pop", cell),
            (Step::Backtrack { cell }, Diagram::Tunnel) => say!("dig.back", cell),
            (Step::Visit { cell, from }, Diagram::Counts) => self.addition(cell, from),
            (Step::Advance { cell, from: Some(from) }, _) if !self.passed_over().is_empty() => {
                say!("step.advance-by-lot", cell, from, ways = self.passed_over().len() + 1)
            }
            (Step::Flood { cells, .. }, _) if self.is_spreading() => {
                say!("step.spread", count = cells.count_ones())
            }
            (Step::Start { cell }, _) => say!(&format!("start.{container}"), cell),
            (Step::Visit { cell, from }, _) => say!(&format!("visit.{container}"), cell, from),
            (Step::Relax { cell, from, cost }, _) => match self.earlier_cost(cell) {
                Some(old) => say!("step.relax-again", cell, from, cost, old),
                None => say!("step.relax", cell, from, cost),
            },
            (Step::Examine { cell }, _) if cell == self.run.maze().goal() => {
                say!(&format!("examine-goal.{container}"), cell)
            }
            (Step::Examine { cell }, _) => say!(&format!("examine.{container}"), cell),
            (Step::Skip { cell }, _) => say!("step.skip", cell),
            (Step::Advance { cell, from: None }, _) => say!("step.begin-path", cell),
            (Step::Advance { cell, from: Some(from) }, _) => say!("step.advance", cell, from),
            (Step::Backtrack { cell }, _) => say!("step.backtrack", cell),
            (Step::Tally { cell, paths }, _) => say!("step.tally", cell, paths = rounded(paths)),
            (Step::Flood { corner, cells }, _) => {
                say!("step.flood", corner, count = cells.count_ones())
            }
            (Step::Retrace { cell, from }, _) => say!("step.retrace", cell, from),
            (Step::Found { cell }, _) => self.answer(cell),
        }
    }

    /// What `cell` cost before the last step.
    fn earlier_cost(&self, cell: Point) -> Option<Cost> {
        self.taken().rev().skip(1).find_map(|step| match step {
            Step::Relax { cell: relaxed, cost, .. } if relaxed == cell => Some(cost),
            _ => None,
        })
    }

    fn addition(&self, cell: Point, from: Point) -> Text {
        let count = |cell| self.numbers.get(cell).copied().flatten().unwrap_or_default();
        let [before, added, sum] =
            [count(cell) - count(from), count(from), count(cell)].map(rounded);
        say!("step.add", cell, from, before, added, sum)
    }

    /// What the path costs, if a search is on a maze where that is not just its length.
    fn path_cost(&self) -> Option<Cost> {
        let maze = self.run.maze();
        let is_search = matches!(self.run.lesson().subject, Subject::Search(_));
        (is_search && !maze.is_plain()).then(|| self.frame.path_cost(maze))
    }

    fn answer(&self, end: Point) -> Text {
        let cells = self.path_cells();
        match (self.run.diagram(), self.numbers[end], self.path_cost()) {
            (Diagram::Counts, Some(paths), _) => say!("step.found-count", paths = rounded(paths)),
            (_, Some(cost), _) => say!("step.found-cost", cells, end, cost = rounded(cost)),
            (_, None, Some(cost)) => say!("step.found-cost", cells, end, cost),
            (_, None, None) => say!("step.found", cells, end),
        }
    }

    fn ending(&self) -> Text {
        let goal = self.frame.cells[self.run.maze().goal()].mark;
        let is_reached = !matches!(goal, Mark::Wall | Mark::Unseen);
        let has_work = self.frame.count(Mark::Waiting) + self.path_cells() > 0;
        match self.run.diagram() {
            Diagram::Queens => say!("queen.end"),
            Diagram::Tunnel => say!("dig.end"),
            // A learner's run may have been cut short.
            _ if is_reached || has_work => say!("step.stopped"),
            _ => say!("step.no-path"),
        }
    }

    fn path_cells(&self) -> usize {
        self.frame.count(Mark::Route)
    }
}

/// To three decimals, or to four figures once a float no longer holds every digit.
fn rounded(number: f64) -> String {
    if number < 1e15 {
        ((number * 1e3).round() / 1e3).to_string()
    } else {
        format!("≈{number:.3e}")
    }
}
