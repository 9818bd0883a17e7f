//! The moments of a run at which it is worth asking "which cell is next?".

use mazebook::course::Diagram;
use mazebook::replay::{Mark, Run, Scene, place};
use mazebook::{Direction, Point, Step};

use super::jumps::Jump;

/// How many questions to ask.
const ASKED: usize = 5;

/// One question.
pub struct Turn<'a> {
    /// What the reader sees when it is asked. It never points at the answer.
    pub asked: Scene<'a>,
    /// How things stand just before the step that answers it.
    pub deciding: Scene<'a>,
    /// The position that shows the answer.
    pub answered: usize,
    /// The cell that the search goes on from, if it goes on from one.
    pub from: Option<Point>,
    /// The right cells. The one to name is last.
    pub right: Vec<Point>,
    /// The jump that is asked about, in a search that jumps.
    pub jump: Option<Jump>,
}

impl Turn<'_> {
    /// The cell that was last in hand when the question was asked.
    pub fn here(&self) -> Point {
        self.asked.last().map_or_else(Point::default, |last| place(last.step).0)
    }

    /// The right cell, or one of them.
    pub fn next(&self) -> Point {
        *self.right.last().expect("a question has an answer")
    }

    /// Whether the search gives up a dead end before it goes on.
    pub fn leaves_dead_end(&self) -> bool {
        match self.asked.run.diagram() {
            Diagram::Stack => self.asked.position == self.deciding.position,
            _ => matches!(self.deciding.last().map(|it| it.step), Some(Step::Backtrack { .. })),
        }
    }

    /// Each way on: a neighbour, or for the digger a door and the room behind it.
    pub fn ways_on(&self) -> Vec<Vec<Point>> {
        let mark = |cell| self.deciding.frame.cells.get(cell).map(|look| look.mark);
        let way_on = |way| {
            let next = self.from?.step(way);
            let room = next.step(way);
            if self.asked.run.diagram() == Diagram::Tunnel {
                let is_solid = mark(room) == Some(Mark::Wall) && mark(room.step(way)).is_some();
                return is_solid.then(|| vec![next, room]);
            }
            (mark(next) == Some(Mark::Unseen)).then(|| vec![next])
        };
        Direction::STRAIGHT.into_iter().filter_map(way_on).collect()
    }

    fn is_worth_asking(&self) -> bool {
        let waiting = self.deciding.waiting.iter().filter(|entry| !entry.is_stale);
        let has_choice = match self.asked.run.diagram() {
            _ if self.jump.is_some() => true,
            Diagram::Stack => self.deciding.waiting.len() > self.asked.waiting.len() + 1,
            // Its question speaks of a cell that has had its turn.
            Diagram::SharedQueue if self.asked.verb() == Some("start") => false,
            Diagram::Queue | Diagram::SharedQueue | Diagram::Heap(_) => waiting.count() > 1,
            // A count that is shared out, or added to another, says more than one that is copied.
            Diagram::Counts => self.right.len() > 1 || self.asked.numbers[self.next()].is_some(),
            Diagram::Path | Diagram::ShuffledPath | Diagram::Tunnel => self.ways_on().len() > 1,
            // A look that changes nothing leaves the old numbers to be read off.
            Diagram::Dark(_) => {
                self.asked.numbers[self.here()] != self.deciding.numbers[self.here()]
            }
            _ => true,
        };
        let is_outlined = self.asked.focus().iter().any(|cell| self.right.contains(cell));
        (has_choice || self.leaves_dead_end()) && !is_outlined && !self.right.is_empty()
    }
}

/// A few turns that hold a real choice, spread over the run as far as its first answer.
/// If the search ever leaves a dead end, the first time is among them.
pub fn telling(run: &Run) -> Vec<Turn<'_>> {
    let steps = run.steps().iter().take_while(|it| !matches!(it.step, Step::Found { .. }));
    let turns = (1..steps.count()).filter_map(|index| turn(run, index));
    let all: Vec<Turn> = turns.filter(Turn::is_worth_asking).collect();
    let last = all.len().saturating_sub(1);
    let mut chosen: [usize; ASKED] = std::array::from_fn(|nth| nth * last / (ASKED - 1));
    if let Some(surprise) = all.iter().position(Turn::leaves_dead_end) {
        let nearest = chosen.iter_mut().min_by_key(|index| index.abs_diff(surprise));
        *nearest.expect("there are questions") = surprise;
    }
    (0..).zip(all).filter_map(|(index, turn)| chosen.contains(&index).then_some(turn)).collect()
}

/// The question that the step at `index` answers, if it answers one.
fn turn(run: &Run, index: usize) -> Option<Turn<'_>> {
    let steps = Vec::from_iter(run.steps().iter().map(|logged| logged.step));
    // The reader is left to foresee the pushes, the retreat or the look that lead up to the answer.
    let is_foreseen = |step: &Step| {
        matches!(step, Step::Visit { .. } | Step::Backtrack { .. } | Step::Skip { .. })
            || matches!((step, run.diagram()), (Step::Examine { .. }, Diagram::Dark(_)))
    };
    let jump = Jump::pushed_at(run, index);
    let asked = steps[..index].iter().rposition(|step| !is_foreseen(step))? + 1;
    let asked = jump.map_or(asked, |jump| jump.begins);
    let length = match (steps[index], run.diagram()) {
        // The heap's order is an earlier chapter's question.
        _ if steps.iter().any(|step| matches!(step, Step::Scan { .. })) => jump.map(|_| 1)?,
        // The digger has no choice while it stands in a door.
        (Step::Advance { cell, .. }, Diagram::Tunnel) => {
            (cell.row % 2 != cell.col % 2).then_some(2)?
        }
        (Step::Advance { .. }, Diagram::Path | Diagram::ShuffledPath | Diagram::Queens) => 1,
        (Step::Examine { .. }, Diagram::Stack | Diagram::Queue | Diagram::SharedQueue) => 1,
        (Step::Examine { .. }, Diagram::Heap(_)) => 1,
        (Step::Advance { .. }, Diagram::Dark(_)) => 1,
        (Step::Visit { .. }, Diagram::Counts) if asked == index => {
            steps[index..].iter().take_while(|step| matches!(step, Step::Visit { .. })).count()
        }
        (Step::Flood { .. }, _) if run.scene(index + 1).is_spreading() => 1,
        _ => return None,
    };
    Some(Turn {
        asked: run.scene(asked),
        deciding: run.scene(index),
        answered: index + length,
        jump,
        from: place(steps[index]).1,
        right: (1..=length).flat_map(|taken| run.scene(index + taken).focus()).collect(),
    })
}
