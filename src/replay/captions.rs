//! A scene in words.

use super::{Logged, Mark, Scene, place};
use crate::course::{Diagram, Digging, Rank, Subject};
use crate::words::{Language, Text};
use crate::{Cost, Counters, Point, Step, say};

impl Scene<'_> {
    /// What to call [`waiting`](Self::waiting), if the diagram has such a list.
    pub fn list_name(&self, language: Language) -> Option<String> {
        let name = match self.run.diagram() {
            // Other code's steps do not say what it keeps.
            _ if !self.run.is_own() => return None,
            Diagram::Stack | Diagram::Queens => say!("container.stack"),
            Diagram::Path if self.run.graph().is_some() => say!("container.vertices"),
            Diagram::Queue | Diagram::SharedQueue => say!("container.queue"),
            Diagram::Heap(_) => say!("container.heap"),
            Diagram::Tree => say!("container.array"),
            Diagram::Path | Diagram::ShuffledPath | Diagram::Tunnel => say!("container.path"),
            Diagram::Plain
            | Diagram::Counts
            | Diagram::Rock(_)
            | Diagram::Tiles
            | Diagram::Cuts
            | Diagram::Dark(_) => return None,
        };
        Some(name.in_language(language))
    }

    /// The name and the value of each counter that means something in this diagram.
    pub fn counters(&self, language: Language) -> Vec<(String, String)> {
        if let Some(graph) = self.run.graph() {
            let told =
                |(name, count): (Text, usize)| (name.in_language(language), count.to_string());
            return self.graph_counters(graph).into_iter().map(told).collect();
        }
        let Counters { examined, checks, backtracks } = self.frame.counters;
        let how_many = |test: fn(Step) -> bool| self.taken().filter(|&step| test(step)).count();
        let cells = (say!("counter.examined"), examined);
        let retreats = (say!("counter.backtracks"), backtracks);
        let path = (say!("counter.path"), self.path_cells());
        let counters = match self.run.lesson().diagram {
            Diagram::Plain | Diagram::Stack | Diagram::Queue | Diagram::Heap(Rank::Estimate) => {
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
            Diagram::Rock(_) => {
                vec![(say!("counter.dug"), how_many(|it| matches!(it, Step::Examine { .. })))]
            }
            Diagram::Tree => self.heap_counters(),
            Diagram::SharedQueue => {
                let visits = how_many(|it| matches!(it, Step::Visit { .. }));
                vec![cells, (say!("counter.visits"), visits), path]
            }
            Diagram::Cuts => self.cut_counters(),
            Diagram::Dark(_) => self.robot_counters(),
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
        if let Some(text) = self.run.graph().and_then(|graph| self.graph_sentence(graph)) {
            return text.in_language(language);
        }
        let text = match self.last() {
            _ if self.run.diagram() == Diagram::Cuts => self.cut_sentence(),
            _ if self.position > 0 && matches!(self.run.diagram(), Diagram::Dark(_)) => {
                self.robot_sentence()
            }
            Some(Logged { step, .. }) if self.is_inside(step) => {
                self.in_own_words(step).unwrap_or_else(|| self.told(step))
            }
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

    /// What `step` means in this diagram, if that is not what it means in any search.
    fn in_own_words(&self, step: Step) -> Option<Text> {
        use Diagram::{Counts, Queens, Rock, SharedQueue, ShuffledPath, Tiles, Tunnel};
        use Digging::{Edge, Sets, Walk};
        use Step::{Advance, Backtrack, Examine, Flood, Found, Retrace, Skip, Start, Visit};
        let (cell, from) = place(step);
        let (from, ways) = (from.unwrap_or(cell), self.passed_over().len() + 1);
        let is_room = cell.row % 2 == cell.col % 2;
        Some(match (self.run.diagram(), step) {
            (SharedQueue, Start { .. }) if self.position > 1 => say!("both-ends.goal", cell),
            (SharedQueue, Examine { .. }) => say!("both-ends.examine", cell),
            (SharedQueue, Retrace { .. }) if self.path_cells() == 2 => {
                say!("both-ends.meet", cell, from)
            }
            (SharedQueue, Retrace { .. }) => say!("both-ends.join", cell, from),
            (ShuffledPath, _) if ways > 1 => say!("step.advance-by-lot", cell, from, ways),
            (Counts, Visit { .. }) => self.addition(cell, from),
            (Queens, Advance { .. }) => say!("queen.place", cell),
            (Queens, Backtrack { .. }) => say!("queen.lift", cell),
            (Queens, Found { .. }) => say!("queen.found"),
            (Tunnel, Advance { .. }) if is_room => say!("dig.room", cell),
            (Tunnel, Backtrack { .. }) if is_room => say!("dig.pop", cell),
            (Tunnel, Backtrack { .. }) => say!("dig.back", cell),
            (Rock(Edge), Start { .. }) => say!("prim.first", cell),
            (Rock(Edge), Visit { .. }) => say!("prim.list", cell),
            (Rock(Edge), Examine { .. }) if is_room => say!("prim.room", cell),
            (Tunnel, Advance { .. }) | (Rock(Edge), Examine { .. }) => say!("dig.door", cell),
            (Rock(Sets), Examine { .. }) => say!("kruskal.dig", cell),
            (Rock(Sets), Skip { .. }) => say!("kruskal.shut", cell),
            (Rock(Walk), Advance { from: None, .. }) => say!("wilson.begin", cell),
            (Rock(Walk), Advance { .. }) => say!("wilson.walk", cell),
            (Rock(Walk), Backtrack { .. }) => say!("wilson.erase", cell),
            (Rock(Walk), Examine { .. }) => say!("wilson.dig", cell),
            (Tiles, Flood { cells, .. }) if self.is_spreading() => {
                say!("step.spread", count = cells.count_ones())
            }
            _ => return None,
        })
    }

    fn told(&self, step: Step) -> Text {
        let container = match self.run.diagram() {
            Diagram::Stack => "stack",
            Diagram::Queue | Diagram::SharedQueue => "queue",
            Diagram::Heap(_) => "heap",
            _ => "plain",
        };
        match step {
            Step::Start { cell } => say!(&format!("start.{container}"), cell),
            Step::Visit { cell, from } => say!(&format!("visit.{container}"), cell, from),
            Step::Relax { cell, from, cost } => match self.earlier_cost(cell) {
                Some(old) => say!("step.relax-again", cell, from, cost, old),
                None => say!("step.relax", cell, from, cost),
            },
            Step::Examine { cell } if cell == self.run.maze().goal() => {
                say!(&format!("examine-goal.{container}"), cell)
            }
            Step::Examine { cell } => say!(&format!("examine.{container}"), cell),
            Step::Skip { cell } => say!("step.skip", cell),
            Step::Advance { cell, from: None } => say!("step.begin-path", cell),
            Step::Advance { cell, from: Some(from) } => say!("step.advance", cell, from),
            Step::Backtrack { cell } => say!("step.backtrack", cell),
            Step::Tally { cell, paths } => say!("step.tally", cell, paths = rounded(paths)),
            Step::Flood { corner, cells } => {
                say!("step.flood", corner, count = cells.count_ones())
            }
            Step::Scan { cell, from, is_jump_point } => self.scanned(from, cell, is_jump_point),
            Step::Cut { .. } => self.cut_sentence(),
            Step::Retrace { cell, from } => say!("step.retrace", cell, from),
            // These mean nothing in a maze.
            Step::Push { .. } | Step::Swap { .. } => say!("step.stopped"),
            Step::Found { cell } => self.answer(cell),
        }
    }

    fn scanned(&self, from: Point, cell: Point, is_jump_point: bool) -> Text {
        match is_jump_point {
            true if cell == self.run.maze().goal() => say!("scan.goal", from, cell),
            true => say!("scan.forced", from, cell),
            false => say!("scan.nothing", from, cell),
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
        // A search from both ends marks the goal before it knows of any path.
        let is_reached = self.run.diagram() != Diagram::SharedQueue
            && !matches!(goal, Mark::Wall | Mark::Unseen | Mark::Scanned);
        let has_work = self.frame.count(Mark::Waiting) + self.path_cells() > 0;
        match self.run.diagram() {
            Diagram::Queens => say!("queen.end"),
            Diagram::Tunnel | Diagram::Rock(_) => say!("dig.end"),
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
