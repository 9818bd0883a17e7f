//! # Off the wall
//!
//! *Forty minutes.* This robot keeps its left hand on the wall. Before you change it, watch it fail: run
//! `cargo learn watch`, save this file, and open the address that is printed. Then give it a better way.
//!
//! Return `true` with the robot standing on the goal, or `false` if there is no way to it. Either way, it
//! may make two moves for each open cell of the maze. The chapter's flood fill sometimes needs more.
//!
//! `robot.here()` and `robot.goal()` are cells. `robot.look()` gives the open cells beside the robot,
//! `robot.go(cell)` moves it to one of them, and `robot.grid_of(value)` makes a table.
//!
//! A maze has from 1 to 2,000 cells, in any shape, so recursion is allowed. The start is open, and may be
//! the goal. The goal may be a wall.
//!
//! ```text
//! S....
//! .###.      true. There are 18 open cells, so it may make 36 moves.
//! .#G..
//! .###.
//! .....
//! ```
//!
//! Check it with `cargo learn check island`.
//! Stuck? Try `cargo learn hint island`.

use mazebook::{Direction, Robot};

fn reach_goal(robot: &mut Robot) -> bool {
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

// The judge calls your code from here.
harness::judge!(|case, watch| reach_goal(&mut Robot::new(&case.maze(), watch)));
