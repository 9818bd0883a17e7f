//! Chapter 14: the wall follower, which keeps its left hand on the wall and draws no map.
//!
//! ```text
//! while the robot is not on the goal:
//!     look round                                    [examine]
//!     choose the first way that is open:
//!         left, ahead, right, back
//!     if that is its first move again: give up
//!     move that way                                 [advance]
//! stop                                              [end]
//! ```

use crate::{Direction, Robot};

/// Walks the robot to the goal, or returns `false` after one lap. There may be a way all the same.
///
/// ```
/// use mazebook::{Maze, Robot, chapters::dark::wall};
///
/// let island: Maze = "S...\n.#G.\n....".parse()?;
/// assert!(!wall::follow(&mut Robot::new(&island, &mut ())));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn follow(robot: &mut Robot) -> bool {
    let (mut ahead, mut first_move) = (Direction::Right, None);
    while robot.here() != robot.goal() {
        let (here, open) = (robot.here(), robot.look());
        let left = left_of(ahead);
        let ways = [left, ahead, left.opposite(), ahead.opposite()];
        match ways.into_iter().find(|&way| open.contains(&here.step(way))) {
            Some(way) if first_move != Some((here, way)) => ahead = way,
            _ => return false,
        }
        first_move.get_or_insert((here, ahead));
        robot.go(here.step(ahead));
    }
    true
}

fn left_of(ahead: Direction) -> Direction {
    match ahead {
        Direction::Right => Direction::Up,
        Direction::Up => Direction::Left,
        Direction::Left => Direction::Down,
        _ => Direction::Right,
    }
}
