use mazebook::Robot;

fn reach_goal(robot: &mut Robot) -> bool {
    let mut marked = robot.grid_of(false);
    // The way back to the start.
    let mut thread = Vec::new();
    while robot.here() != robot.goal() {
        marked[robot.here()] = true;
        if let Some(next) = robot.look().into_iter().find(|&cell| !marked[cell]) {
            thread.push(robot.here());
            robot.go(next);
        } else if let Some(before) = thread.pop() {
            robot.go(before);
        } else {
            return false;
        }
    }
    true
}

// The judge calls your code from here.
harness::judge!(|case, watch| reach_goal(&mut Robot::new(&case.maze(), watch)));
