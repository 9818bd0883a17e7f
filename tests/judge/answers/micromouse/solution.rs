use std::collections::VecDeque;

use mazebook::{Grid, Point, Robot};

/// Whether each cell is open, once it has been seen.
type Map = Grid<Option<bool>>;

fn explore(robot: &mut Robot) -> Map {
    let (start, goal) = (robot.here(), robot.goal());
    let mut map = robot.grid_of(None);
    map[start] = Some(true);
    while robot.here() != goal {
        head_for(robot, &mut map, &[goal]);
    }
    loop {
        let mut hope = route(&map, start, &[goal], true);
        let is_proved = hope.len() == route(&map, start, &[goal], false).len();
        if is_proved {
            return map;
        }
        hope.retain(|&cell| map[cell].is_none());
        head_for(robot, &mut map, &hope);
    }
}

fn race(robot: &mut Robot, map: Map) {
    for cell in route(&map, robot.here(), &[robot.goal()], false) {
        robot.go(cell);
    }
}

/// Walks towards the nearest of the `targets`, until it is there or meets a wall.
fn head_for(robot: &mut Robot, map: &mut Map, targets: &[Point]) {
    for next in route(map, robot.here(), targets, true) {
        let open = robot.look();
        for cell in robot.here().beside() {
            if map.contains(cell) {
                map[cell] = Some(open.contains(&cell));
            }
        }
        if !open.contains(&next) {
            return;
        }
        robot.go(next);
    }
}

/// The cells after `from` on a shortest route to any of the `targets`.
fn route(map: &Map, from: Point, targets: &[Point], is_unseen_open: bool) -> Vec<Point> {
    let mut onward = map.map(|_| None);
    let mut queue = VecDeque::from_iter(targets.iter().map(|&target| (target, target)));
    while let Some((here, next)) = queue.pop_front() {
        if map.contains(here) && map[here].unwrap_or(is_unseen_open) && onward[here].is_none() {
            onward[here] = Some(next);
            queue.extend(here.beside().map(|cell| (cell, here)));
        }
    }
    let after = |&cell: &Point| onward[cell].filter(|&next| next != cell);
    std::iter::successors(after(&from), after).collect()
}

// The judge calls your code from here.
harness::judge!(|case, watch| harness::given::two_runs(case, watch, explore, race));
