use std::collections::{HashMap, HashSet, VecDeque};

use mazebook::{Point, Robot};

fn explore(robot: &mut Robot) -> HashSet<Point> {
    let (mut walked, mut thread) = (HashSet::from([robot.here()]), vec![]);
    while robot.here() != robot.goal() {
        let onward = robot.look().into_iter().rfind(|cell| !walked.contains(cell));
        thread.extend(onward.map(|_| robot.here()));
        robot.go(onward.or_else(|| thread.pop()).unwrap());
        walked.insert(robot.here());
    }
    walked
}

fn race(robot: &mut Robot, mut walked: HashSet<Point>) {
    let (mut onward, mut queue) = (HashMap::new(), VecDeque::from([robot.goal()]));
    while let Some(here) = queue.pop_front() {
        for cell in here.beside().into_iter().filter(|cell| walked.remove(cell)) {
            onward.insert(cell, here);
            queue.push_back(cell);
        }
    }
    while robot.here() != robot.goal() {
        robot.go(onward[&robot.here()]);
    }
}

// The judge calls your code from here.
harness::judge!(|case, watch| harness::given::two_runs(case, watch, explore, race));
