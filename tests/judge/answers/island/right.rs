use std::collections::HashSet;

use mazebook::{Point, Robot};

fn reach_goal(robot: &mut Robot) -> bool {
    enter(robot, &mut HashSet::new())
}

fn enter(robot: &mut Robot, entered: &mut HashSet<Point>) -> bool {
    let (here, goal) = (robot.here(), robot.goal());
    entered.insert(here);
    let mut ways = robot.look();
    ways.sort_by_key(|cell| cell.row.abs_diff(goal.row) + cell.col.abs_diff(goal.col));
    for next in ways {
        if here != goal && !entered.contains(&next) {
            robot.go(next);
            if enter(robot, entered) {
                return true;
            }
            robot.go(here);
        }
    }
    here == goal
}

// The judge calls your code from here.
harness::judge!(|case, watch| reach_goal(&mut Robot::new(&case.maze(), watch)));
