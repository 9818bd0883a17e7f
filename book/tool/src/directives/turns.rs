//! The moments of a run at which it is worth asking "which cell is next?".

use mazebook::course::Diagram;
use mazebook::replay::{Mark, Run, Scene, Waiting};
use mazebook::{Direction, Point, Step};
use serde_json::{Value, json};

/// How many questions to ask.
const ASKED: usize = 5;

/// One question.
pub struct Turn {
    /// The position at which it is asked.
    pub before: usize,
    /// The position that shows the answer.
    after: usize,
    right: Vec<Point>,
    /// The cells that only a tie or the dice kept from being right.
    fair: Vec<Point>,
}

impl Turn {
    pub fn to_json(&self) -> Value {
        let cells = |cells: &[Point]| Vec::from_iter(cells.iter().map(|it| [it.row, it.col]));
        let Self { before, after, right, fair } = self;
        json!({ "before": before, "after": after, "right": cells(right), "fair": cells(fair) })
    }
}

/// A few turns that hold a real choice, spread over the run as far as its first answer.
pub fn telling(run: &Run) -> Vec<Turn> {
    let steps = run.steps().iter().take_while(|it| !matches!(it.step, Step::Found { .. }));
    let all: Vec<Turn> = (1..steps.count()).filter_map(|index| turn(run, index)).collect();
    let last = all.len().saturating_sub(1);
    let is_chosen = |index| (0..ASKED).any(|nth| nth * last / (ASKED - 1) == index);
    (0..).zip(all).filter_map(|(index, turn)| is_chosen(index).then_some(turn)).collect()
}

/// The question that the step at `index` answers, if it answers one.
fn turn(run: &Run, index: usize) -> Option<Turn> {
    // Asking at the dead end leaves the retreat for the reader to foresee.
    let is_retreat = |step| matches!(step, Step::Backtrack { .. } | Step::Skip { .. });
    let before = run.steps()[..index].iter().rposition(|it| !is_retreat(it.step))? + 1;
    let scene = run.scene(index);
    let mut turn = Turn { before, after: index + 1, right: Vec::new(), fair: Vec::new() };
    let has_choice = match run.steps()[index].step {
        Step::Examine { .. } => {
            turn.fair = tied(&scene);
            scene.waiting.iter().filter(|entry| !entry.is_stale).count() > 1
        }
        // The digger has no choice while it stands in a door.
        Step::Advance { from: Some(from), .. } if scene.waiting.first()?.cell == from => {
            let ways = ways_on(&scene, from);
            if run.diagram() == Diagram::Tunnel {
                turn.after += 1;
                turn.right = run.scene(turn.after).focus();
            }
            if matches!(run.diagram(), Diagram::Tunnel | Diagram::ShuffledPath) {
                turn.fair = ways.concat();
            }
            ways.len() > 1 || before < index
        }
        Step::Advance { from: None, .. } | Step::Tally { .. } | Step::Flood { .. } => true,
        _ => false,
    };
    turn.right.extend(run.scene(index + 1).focus());
    has_choice.then_some(turn)
}

/// The cells whose entries in the heap are as good as the first.
fn tied(scene: &Scene) -> Vec<Point> {
    let mut entries = scene.waiting.iter().filter(|it| it.cost.is_some() && !it.is_stale);
    let Some(first) = entries.next() else { return Vec::new() };
    let sum = |it: &Waiting| it.cost.map(|cost| cost + it.estimate.unwrap_or_default());
    let equals = entries.filter(|it| sum(it) == sum(first));
    equals.map(|entry| entry.cell).collect()
}

/// Each way on `from` a cell: a neighbour, or for the digger a door and the room behind it.
fn ways_on(scene: &Scene, from: Point) -> Vec<Vec<Point>> {
    let mark = |cell| scene.frame.cells.get(cell).map(|look| look.mark);
    let way_on = |way| {
        let (next, beyond) = (from.step(way), from.step(way).step(way));
        match scene.run.diagram() {
            Diagram::Tunnel => {
                let is_room = mark(beyond) == Some(Mark::Wall) && mark(beyond.step(way)).is_some();
                is_room.then(|| vec![next, beyond])
            }
            _ => (mark(next) == Some(Mark::Unseen)).then(|| vec![next]),
        }
    };
    Direction::STRAIGHT.into_iter().filter_map(way_on).collect()
}

#[cfg(test)]
mod tests {
    use mazebook::course::Algorithm;

    use super::{Point, Run, telling};

    #[test]
    fn the_first_question_is_at_the_first_fork() {
        let first = |search: Algorithm| {
            let run = Run::record(search, &mazebook::maze::samples::song(), 0).unwrap();
            telling(&run).remove(0).right
        };
        assert_eq!(first(Algorithm::Dfs), [Point::new(3, 0)]);
        assert_eq!(first(Algorithm::Bfs), [Point::new(2, 1)]);
    }
}
