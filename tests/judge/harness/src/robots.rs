//! The judge's own robots, which set the medals. They see no more than a learner's does.
//!
//! They are here, and not in the judge, because this crate is optimised and they flood a great deal.

use std::collections::VecDeque;

use mazebook::{Grid, Point, Robot, Watch};

use crate::given::two_runs;
use crate::{Answer, Case};

/// Whether each cell is open, once it has been seen.
type Map = Grid<Option<bool>>;

/// Goes depth first to the goal, and walks back out of each dead end.
pub fn theseus(case: &Case, watch: &mut dyn Watch) -> Answer {
    let maze = case.maze();
    let robot = &mut Robot::new(&maze, watch);
    unwind(robot, &mut robot.grid_of(None), Some(case.goal));
    (robot.here() == case.goal).into()
}

/// Walks the whole maze.
pub fn bronze(case: &Case, watch: &mut dyn Watch) -> Answer {
    explorer(case, watch, |robot, map| unwind(robot, map, None))
}

/// Floods its way to the goal, and back to the start.
pub fn silver(case: &Case, watch: &mut dyn Watch) -> Answer {
    explorer(case, watch, |robot, map| {
        travel(robot, map, case.goal);
        travel(robot, map, case.start);
    })
}

/// Floods its way to the goal, and then looks into every cell that might shorten the route.
pub fn gold(case: &Case, watch: &mut dyn Watch) -> Answer {
    explorer(case, watch, |robot, map| {
        travel(robot, map, case.goal);
        while let Some(doubts) = doubts(map, case.start, case.goal) {
            descend(robot, map, &distances(&may_be_open(map), &doubts));
        }
    })
}

/// The second runs are all alike: a shortest route through the cells that were seen to be open.
fn explorer(case: &Case, watch: &mut dyn Watch, explore: impl Fn(&mut Robot, &mut Map)) -> Answer {
    let first_run = |robot: &mut Robot| {
        let mut map = robot.grid_of(None);
        look(robot, &mut map);
        explore(robot, &mut map);
        map
    };
    two_runs(case, watch, first_run, |robot, mut map| {
        let distances = distances(&known_open(&map), &[case.goal]);
        while robot.here() != case.goal {
            descend(robot, &mut map, &distances);
        }
    })
}

/// Depth first, as far as the `end` if it is given one.
fn unwind(robot: &mut Robot, map: &mut Map, end: Option<Point>) {
    let (mut walked, mut thread) = (robot.grid_of(false), Vec::new());
    look(robot, map);
    while Some(robot.here()) != end {
        walked[robot.here()] = true;
        let onward = robot.look().into_iter().find(|&cell| !walked[cell]);
        thread.extend(onward.map(|_| robot.here()));
        let Some(next) = onward.or_else(|| thread.pop()) else { return };
        robot.go(next);
        look(robot, map);
    }
}

fn travel(robot: &mut Robot, map: &mut Map, target: Point) {
    while robot.here() != target {
        descend(robot, map, &distances(&may_be_open(map), &[target]));
    }
}

/// The unseen cells on the best routes that there may be, unless a route as good is known.
fn doubts(map: &Map, start: Point, goal: Point) -> Option<Vec<Point>> {
    let [from_start, to_goal] = [start, goal].map(|end| distances(&may_be_open(map), &[end]));
    let through = |cell| Some(from_start[cell]? + to_goal[cell]?);
    let is_doubt = |&cell: &Point| map[cell].is_none() && through(cell) == to_goal[start];
    let is_proved = distances(&known_open(map), &[goal])[start] == to_goal[start];
    (!is_proved).then(|| map.points().filter(is_doubt).collect())
}

/// Makes one move, to the neighbour with the lowest distance.
fn descend(robot: &mut Robot, map: &mut Map, distances: &Grid<Option<usize>>) {
    let next = robot.look().into_iter().min_by_key(|&cell| distances[cell].unwrap_or(usize::MAX));
    robot.go(next.expect("the task promises a way to the goal"));
    look(robot, map);
}

fn look(robot: &mut Robot, map: &mut Map) {
    let open = robot.look();
    map[robot.here()] = Some(true);
    for cell in robot.here().beside() {
        if map.contains(cell) {
            map[cell] = Some(open.contains(&cell));
        }
    }
}

fn may_be_open(map: &Map) -> Grid<bool> {
    map.map(|&cell| cell != Some(false))
}

fn known_open(map: &Map) -> Grid<bool> {
    map.map(|&cell| cell == Some(true))
}

/// The fewest moves through the `open` cells to the nearest of the `targets`.
pub fn distances(open: &Grid<bool>, targets: &[Point]) -> Grid<Option<usize>> {
    let mut distances = open.map(|_| None);
    let mut queue = VecDeque::from_iter(targets.iter().map(|&target| (target, 0)));
    while let Some((here, moves)) = queue.pop_front() {
        if open.get(here) == Some(&true) && distances[here].is_none() {
            distances[here] = Some(moves);
            queue.extend(here.beside().map(|next| (next, moves + 1)));
        }
    }
    distances
}
