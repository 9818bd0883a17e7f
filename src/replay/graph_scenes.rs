//! What the steps mean on a graph, where a predecessor lies along an edge and not on a side.

use std::collections::{BinaryHeap, HashMap};
use std::iter;

use super::graph_runs::rename;
use super::{Mark, Scene, place};
use crate::course::{Diagram, Subject};
use crate::graph::Graph;
use crate::words::Text;
use crate::{Cost, Point, Step, Watch, say};

impl Scene<'_> {
    /// What to call `cell`.
    pub fn name(&self, cell: Point) -> String {
        self.run.graph().map_or_else(|| cell.to_string(), |graph| graph.name(cell))
    }

    /// Every cell that a step has been about so far.
    pub fn named(&self) -> impl Iterator<Item = Point> {
        self.taken().map(|step| place(step).0)
    }

    /// For each vertex that has been reached along an edge, the other end of that edge.
    pub fn predecessors(&self) -> HashMap<Point, Point> {
        self.taken().map(place).filter_map(|(cell, from)| Some((cell, from?))).collect()
    }

    /// The path that is being walked or has been found, from its beginning.
    pub fn route(&self) -> Vec<Point> {
        let back: Vec<Point> = match self.last().map(|last| last.step) {
            _ if self.run.diagram() == Diagram::Path => {
                self.waiting.iter().map(|entry| entry.cell).collect()
            }
            Some(Step::Found { cell }) => {
                let before = self.predecessors();
                let back = iter::successors(Some(cell), |here| before.get(here).copied());
                back.take(before.len() + 1).collect()
            }
            _ => Vec::new(),
        };
        back.into_iter().rev().collect()
    }

    /// The cycle that the last step found, with its first vertex again at its end.
    pub fn cycle(&self) -> Option<Vec<Point>> {
        let Step::Found { cell } = self.last().filter(|_| self.is_ordering())?.step else {
            return None;
        };
        Some(self.route().into_iter().skip_while(|&it| it != cell).chain([cell]).collect())
    }

    /// The vertices that have been taken off the path, in that order.
    pub fn finished(&self) -> Vec<Point> {
        let backtracks = self.taken().filter(|step| matches!(step, Step::Backtrack { .. }));
        backtracks.map(|step| place(step).0).collect()
    }

    /// Whether the run is looking for a build order.
    pub fn is_ordering(&self) -> bool {
        self.run.diagram() == Diagram::Path
            && matches!(self.run.lesson().subject, Subject::Graph(_))
    }

    /// Brings the frame up to date. A step from a cell to itself leaves no arrow there.
    pub(super) fn see_on_graph(&mut self, mut step: Step) {
        let cell = place(step).0;
        rename(&mut step, |_| cell);
        self.frame.see(step);
    }

    /// Marks the path, and puts a heap in the order in which the search will take it.
    pub(super) fn finish_on_graph(&mut self, graph: &Graph) {
        for cell in self.route().into_iter().filter(|&cell| graph.vertex_at(cell).is_some()) {
            self.frame.cells[cell].mark = Mark::Route;
        }
        if matches!(self.run.diagram(), Diagram::Heap(_)) {
            let mut heap = BinaryHeap::new();
            for (at, entry) in self.waiting.iter_mut().enumerate() {
                let estimate = Cost::whole(estimate(graph, entry.cell));
                entry.estimate = Some(estimate);
                heap.push((
                    entry.cost.unwrap_or_default() + estimate,
                    estimate,
                    graph.name(entry.cell),
                    at,
                ));
            }
            self.waiting =
                heap.into_sorted_vec().iter().map(|entry| self.waiting[entry.3]).collect();
        }
    }

    pub(super) fn graph_counters(&self, graph: &Graph) -> Vec<(Text, usize)> {
        let examined = (say!("counter.examined"), self.frame.counters.examined);
        let remembered = |count| (say!("counter.remembered"), count);
        let is_reached = |cell| self.frame.cells[cell].mark != Mark::Unseen;
        let reached = graph.nodes().iter().filter(|node| is_reached(node.cell)).count();
        match self.run.diagram() {
            _ if self.is_ordering() => {
                vec![examined, (say!("counter.done"), self.finished().len())]
            }
            Diagram::Path => {
                let limit = (say!("counter.limit"), self.limit(graph));
                vec![limit, examined, remembered(self.waiting.len())]
            }
            Diagram::Tree => self.heap_counters(),
            Diagram::Heap(_) => vec![examined, remembered(reached)],
            _ => vec![examined, (say!("counter.marked"), reached)],
        }
    }

    /// One sentence that says what the last step did, if it reads otherwise than in a maze.
    pub(super) fn graph_sentence(&self, graph: &Graph) -> Option<Text> {
        if self.run.diagram() == Diagram::Tree {
            return self.heap_sentence();
        }
        let names = |cells: Vec<Point>, between| {
            Text::join(cells.into_iter().map(|cell| graph.name(cell)), between)
        };
        let Some(last) = self.last() else {
            return (self.position > 0 && self.run.is_own()).then(|| match self.is_ordering() {
                true => say!("order.end", order = names(self.finished(), ", ")),
                false => say!("step.no-path"),
            });
        };
        let (at, from) = place(last.step);
        let here = from.or(self.route().last().copied()).unwrap_or(at);
        let (cell, from, estimate) = (graph.name(at), graph.name(here), estimate(graph, at));
        let is_goal = graph.node_at(at).is_some_and(|node| node.is_goal);
        let container = if self.run.diagram() == Diagram::Queue { "queue" } else { "heap" };
        let (moves, limit) = (self.route().len().saturating_sub(1), self.limit(graph));
        Some(match (last.step, self.is_ordering()) {
            (Step::Advance { from: None, .. }, true) => say!("order.start", cell),
            (Step::Advance { .. }, true) => say!("order.advance", cell, from),
            (Step::Skip { .. }, true) => say!("order.skip", cell, from),
            (Step::Backtrack { .. }, true) => {
                say!("order.backtrack", cell, number = self.finished().len())
            }
            (Step::Found { .. }, true) => {
                say!("order.cycle", cell, from, cycle = names(self.cycle()?, " → "))
            }
            (Step::Advance { from: None, .. }, _) => say!("deepening.start", cell, limit),
            (Step::Advance { .. }, _) => say!("deepening.advance", cell, moves, estimate, limit),
            (Step::Skip { .. }, _) if self.run.diagram() == Diagram::Path => {
                say!("deepening.skip", cell, moves = moves + 1, estimate, limit)
            }
            (Step::Backtrack { .. }, _) => say!("deepening.backtrack", cell),
            (Step::Skip { .. }, _) => say!("step.skip", cell),
            (Step::Start { .. }, _) => say!(&format!("start.{container}"), cell),
            (Step::Visit { .. }, _) => say!(&format!("visit.{container}"), cell, from),
            (Step::Relax { cost, .. }, _) => say!("graph.relax", cell, cost, estimate),
            (Step::Examine { .. }, _) if is_goal => {
                say!(&format!("examine-goal.{container}"), cell)
            }
            (Step::Examine { .. }, _) => say!(&format!("examine.{container}"), cell),
            (Step::Found { .. }, _) => say!("graph.found", cell, moves),
            _ => return None,
        })
    }

    /// The limit of this round of iterative deepening: the lowest sum that the last passed over.
    fn limit(&self, graph: &Graph) -> usize {
        let (mut limit, mut next, mut depth) =
            (0, estimate(graph, graph.ground().start()), 0_usize);
        for step in self.taken() {
            match step {
                Step::Advance { from: None, .. } => (limit, next, depth) = (next, usize::MAX, 1),
                Step::Advance { .. } => depth += 1,
                Step::Backtrack { .. } => depth = depth.saturating_sub(1),
                Step::Skip { cell } => next = next.min(depth + estimate(graph, cell)),
                _ => {}
            }
        }
        limit
    }
}

fn estimate(graph: &Graph, cell: Point) -> usize {
    graph.node_at(cell).map_or(0, |node| node.estimate)
}
