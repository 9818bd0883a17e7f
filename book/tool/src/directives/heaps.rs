//! Predictions inside a heap: where an item that has to move will come to rest.

use std::iter;

use mazebook::replay::{Run, place};
use mazebook::words::Text;
use mazebook::{Cost, Point, Step, say};

use super::turns::Turn;

/// The first few pushes or pops that move their item, in a heap of at least three levels.
pub fn telling(run: &Run) -> Vec<Turn<'_>> {
    let (mut turns, mut began) = (Vec::new(), 0);
    for (position, logged) in (1..).zip(run.steps()) {
        match logged.step {
            Step::Push { .. } | Step::Examine { .. } => began = position,
            Step::Found { cell } if position > began + 1 => turns.push(Turn {
                asked: run.scene(began),
                deciding: run.scene(position - 1),
                answered: position,
                from: None,
                right: vec![cell],
                jump: None,
            }),
            _ => {}
        }
    }
    turns.into_iter().filter(|turn| turn.asked.waiting.len() > 3).take(4).collect()
}

/// What the reader is asked.
pub fn prompt(turn: &Turn) -> Text {
    let item = item(turn, turn.here());
    if is_rising(turn) { say!("ask.rise", item) } else { say!("ask.sink", item) }
}

/// Why the item comes to rest where it does.
pub fn because(turn: &Turn) -> Text {
    let passed = Text::join(way(turn).map(|cell| item(turn, cell)), say!("because.then"));
    let item = item(turn, turn.here());
    match is_rising(turn) {
        true => say!("because.rise", item, passed),
        false => say!("because.sink", item, passed),
    }
}

/// Why it does not come to rest in `cell`.
pub fn miss(turn: &Turn, cell: Point) -> Text {
    let Some(other) = turn.asked.item(cell) else { return say!("miss.no-item") };
    let item = item(turn, turn.here());
    if cell == turn.here() || way(turn).any(|passed| passed == cell) {
        say!("miss.goes-on", item)
    } else if is_above(turn, cell, turn.next()) {
        say!("miss.less", item, other)
    } else if is_rising(turn) {
        say!("miss.not-above", item, other)
    } else if is_above(turn, turn.next(), cell) {
        say!("miss.not-less", item, other)
    } else {
        say!("miss.other-side", other)
    }
}

fn is_rising(turn: &Turn) -> bool {
    turn.next().row < turn.here().row
}

/// The item that is in `cell` when the question is asked.
fn item(turn: &Turn, cell: Point) -> Cost {
    turn.asked.item(cell).unwrap_or_default()
}

/// The cells that the item is swapped into.
fn way(turn: &Turn) -> impl Iterator<Item = Point> {
    turn.asked.run.steps()[turn.asked.position..turn.deciding.position]
        .iter()
        .map(|swap| place(swap.step).0)
}

/// Whether `upper` is on the way from `lower` to the root.
fn is_above(turn: &Turn, upper: Point, lower: Point) -> bool {
    let slot = |cell| turn.asked.waiting.iter().position(|entry| entry.cell == cell);
    let mut ancestors = iter::successors(slot(lower), |slot| Some(slot.checked_sub(1)? / 2));
    ancestors.any(|ancestor| Some(ancestor) == slot(upper))
}
