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
