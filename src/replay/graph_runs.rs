//! Runs on graphs. A chapter's steps name a vertex by its id, and a run's by its cell.

use std::collections::HashMap;

use super::run::Recorder;
use super::{Refusal, Run, place};
use crate::chapters::{graphs::Vertex, heap::Heap, states::Board};
use crate::course::{Lesson, Subject};
use crate::graph::{Graph, Node};
use crate::{Point, Step};

impl Run {
    /// Runs the code of a `lesson` on `graph`. Panics unless that is its subject.
    pub fn record_graph(lesson: &'static Lesson, graph: Graph) -> Result<Self, Refusal> {
        let Subject::Graph(search) = lesson.subject else { panic!("{lesson:?} takes no graph") };
        let mut recorder = Recorder::new(lesson, graph.ground())?;
        search(&graph, &mut recorder);
        Self::of_numbered(recorder, graph)
    }

    /// Runs the code of a `lesson` that pushes `items`, or that pops a heap of them.
    /// Panics unless the heap is its subject, and there are some.
    pub fn record_heap(lesson: &'static Lesson, items: &[usize]) -> Result<Self, Refusal> {
        let Subject::Heap(work) = lesson.subject else { panic!("{lesson:?} takes no items") };
        let draw = |held: &[usize]| Graph::of_heap(items.len(), held).expect("there are items");
        let mut recorder = Recorder::new(lesson, draw(&[]).ground())?;
        work(items, &mut recorder);
        // What was not seen to be pushed was there before the first step.
        let pushes = recorder.kept.iter().filter(|it| matches!(it.step, Step::Push { .. })).count();
        Self::of_numbered(recorder, draw(Heap::of(&items[pushes..], ()).items()))
    }

    /// The run whose steps name the vertices of `graph` by their numbers.
    fn of_numbered(mut recorder: Recorder, graph: Graph) -> Result<Self, Refusal> {
        let cell = |id: Point| graph.nodes()[id.col].cell;
        recorder.kept.iter_mut().for_each(|it| rename(&mut it.step, cell));
        Ok(recorder.finish(graph.ground().clone())?.on_graph(graph))
    }

    /// Runs the code of a `lesson` from `start`, on a graph of the boards that it comes to see.
    /// Panics unless the puzzle is its subject.
    pub fn record_puzzle(lesson: &'static Lesson, start: Board) -> Result<Self, Refusal> {
        let Subject::Puzzle(solve) = lesson.subject else { panic!("{lesson:?} takes no board") };
        let draw = |boards: &[Board]| Graph::of_boards(boards).expect("there is a start");
        let mut recorder = Recorder::new(lesson, draw(&[start]).ground())?;
        solve(start, &mut recorder);
        let seen = recorder.kept.iter().filter_map(|it| Board::with_id(place(it.step).0));
        let graph = draw(&Vec::from_iter([start].into_iter().chain(seen)));
        let by_id = |node: &Node| Some((node.name.parse::<Board>().ok()?.id(), node.cell));
        let cells = HashMap::<Point, Point>::from_iter(graph.nodes().iter().filter_map(by_id));
        Self::check_size(graph.ground().height(), graph.ground().width())?;
        recorder.kept.iter_mut().for_each(|it| rename(&mut it.step, |id| cells[&id]));
        Ok(recorder.finish(graph.ground().clone())?.on_graph(graph))
    }
}

/// Gives each vertex that `step` names a `new` name.
pub(super) fn rename(step: &mut Step, new: impl Fn(Point) -> Point) {
    match step {
        Step::Visit { cell, from }
        | Step::Relax { cell, from, .. }
        | Step::Retrace { cell, from }
        | Step::Swap { cell, from }
        | Step::Advance { cell, from: Some(from) } => (*cell, *from) = (new(*cell), new(*from)),
        Step::Start { cell }
        | Step::Examine { cell }
        | Step::Skip { cell }
        | Step::Advance { cell, from: None }
        | Step::Backtrack { cell }
        | Step::Push { cell, .. }
        | Step::Found { cell } => *cell = new(*cell),
        // The others need a grid.
        _ => {}
    }
}
