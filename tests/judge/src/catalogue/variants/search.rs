//! The searches of chapters 1 to 3, with each choice left open.

use std::collections::VecDeque;
use std::iter;

use mazebook::{Direction, Path, Point, Step, Watch};

use crate::catalogue::exercise::Frontier;
use crate::catalogue::question::Question;

/// The 24 orders of the four directions, beginning with right, down, left, up.
pub fn orders() -> impl Iterator<Item = [Direction; 4]> {
    (0..24).map(|mut number| {
        let mut order = Direction::STRAIGHT;
        for place in 0..4 {
            order.swap(place, place + number % (4 - place));
            number /= 4 - place;
        }
        order
    })
}

/// When a search marks a cell.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Marks {
    OnPush,
    /// As it should, but for the start.
    NotTheStart,
    /// When it has its turn. A cell that is marked by then has another turn, or is skipped.
    OnPop {
        skips: bool,
    },
}

/// When a search accepts the goal.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Stops {
    InItsTurn,
    /// On finding it among the neighbours, before trying any of them.
    OnSight,
    BeforePush,
    AfterPush,
    /// At the end of the turn in which it was pushed.
    AfterTurn,
}

#[derive(Clone, Copy)]
pub struct Search {
    pub frontier: Frontier,
    pub order: [Direction; 4],
    pub marks: Marks,
    pub stops: Stops,
}

/// What a search did.
#[derive(Default)]
pub struct Walk {
    /// Each cell that it pushed, the start first, with the index of its predecessor's entry.
    pub entries: Vec<(Point, Option<usize>)>,
    pub examined: Vec<Point>,
    pub path: Option<Path>,
    /// The most cells that waited at once, and the most that waited while it looked at a neighbour.
    pub most_waiting: usize,
    pub most_while_looking: usize,
}

impl Search {
    /// The search as the book has it.
    pub fn with(frontier: Frontier) -> Self {
        Self { frontier, order: Direction::STRAIGHT, marks: Marks::OnPush, stops: Stops::InItsTurn }
    }

    pub fn walk(self, question: &Question) -> Walk {
        self.watched(question, &mut ())
    }

    /// Its steps, as a search in the verbs of chapter 1 would report them.
    pub fn steps(self, question: &Question) -> Vec<Step> {
        let mut steps = vec![Step::Start { cell: question.case.start }];
        let path = self.watched(question, &mut steps).path;
        steps.extend(path.and_then(|path| Some(Step::Found { cell: *path.last()? })));
        steps
    }

    fn watched(self, question: &Question, watch: &mut dyn Watch) -> Walk {
        let (maze, start) = (&question.maze, question.case.start);
        let mut walk = Walk { entries: vec![(start, None)], most_waiting: 1, ..Walk::default() };
        let marks_late = matches!(self.marks, Marks::OnPop { .. });
        let mut marked = maze.grid_of(false);
        marked[start] = self.marks == Marks::OnPush;
        let mut waiting = VecDeque::from([0]);
        let take =
            if self.frontier == Frontier::Queue { VecDeque::pop_front } else { VecDeque::pop_back };
        // Marking late can make the queue grow without measure.
        while let Some(index) = take(&mut waiting).filter(|_| waiting.len() <= question.case.area())
        {
            let here = walk.entries[index].0;
            if marks_late
                && std::mem::replace(&mut marked[here], true)
                && self.marks == (Marks::OnPop { skips: true })
            {
                continue;
            }
            walk.examined.push(here);
            watch.see(Step::Examine { cell: here });
            if question.is_goal(here) {
                return walk.ending_at(here, walk.entries[index].1);
            }
            let neighbors = self.order.map(|direction| here.step(direction));
            let goal =
                neighbors.into_iter().find(|&next| maze.is_open(next) && question.is_goal(next));
            let is_lured = self.stops == Stops::OnSight && goal.is_some();
            for next in neighbors.into_iter().filter(|&next| maze.is_open(next)) {
                walk.most_while_looking = walk.most_while_looking.max(waiting.len());
                let is_goal = goal == Some(next);
                if marked[next] || (is_lured && !is_goal) {
                    continue;
                } else if is_goal && self.stops == Stops::BeforePush {
                    break;
                }
                marked[next] = !marks_late;
                waiting.extend((self.frontier == Frontier::Path).then_some(index));
                waiting.push_back(walk.entries.len());
                walk.entries.push((next, Some(index)));
                watch.see(Step::Visit { cell: next, from: here });
                walk.most_waiting = walk.most_waiting.max(waiting.len());
                if self.frontier == Frontier::Path || (is_goal && self.stops == Stops::AfterPush) {
                    break;
                }
            }
            if let Some(goal) = goal.filter(|_| self.stops != Stops::InItsTurn) {
                return walk.ending_at(goal, Some(index));
            }
        }
        walk
    }
}

impl Walk {
    fn ending_at(&mut self, goal: Point, predecessor: Option<usize>) -> Self {
        let back =
            iter::successors(Some((goal, predecessor)), |entry| Some(self.entries[entry.1?]));
        let mut path = Vec::from_iter(back.map(|entry| entry.0));
        path.reverse();
        Self { path: Some(path), ..std::mem::take(self) }
    }
}
