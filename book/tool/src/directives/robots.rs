//! A prediction about a robot: where does it go, once it has seen what is in its way?

use mazebook::words::Text;
use mazebook::{Point, say};

use super::turns::Turn;

/// Whether `cell` is as good a move as the one that was made.
pub fn is_tied(turn: &Turn, cell: Point) -> bool {
    let numbers = &turn.deciding.numbers;
    turn.here().beside().contains(&cell) && numbers[cell] == numbers[turn.next()]
}

pub fn because(turn: &Turn) -> Text {
    let moves = turn.deciding.numbers[turn.next()].unwrap_or_default();
    say!("because.robot", next = turn.next(), moves)
}

pub fn miss(turn: &Turn, cell: Point) -> Text {
    match turn.deciding.numbers[cell] {
        _ if !turn.here().beside().contains(&cell) => say!("miss.robot-jump"),
        Some(moves) => say!("miss.robot-further", moves),
        None => say!("miss.wall"),
    }
}
