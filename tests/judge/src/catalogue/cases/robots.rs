//! Cases for the robots.

use fastrand::Rng;
use harness::{Case, robots};
use mazebook::{Direction, Point};

use super::shapes::*;
use super::{Cases, STACKS, mazes};

/// How many mazes a score is taken over. Many small ones even out luck in less time than a few large.
pub const CONTEST_MAZES: usize = 150;
/// Their height and width. It is odd, and so is the number of rooms across, to have a middle one.
const SIDE: usize = 13;
/// The chance that a wall between two of their rooms is knocked out, which makes a loop.
const LOOPS: f64 = 0.15;

/// The goal is beside a wall that is joined to no other.
const ISLANDS: [&str; 2] = ["S.... ..... ..#G. ..... .....", "S.... .###. .#G.. .###. ....."];

/// Flood fill goes to and fro between two hopes, and needs over two moves a cell however it breaks ties.
const SEESAWS: [&str; 2] = [
    "############# ############# ##.#...#...## ##S#.#..#.### ##...##.#.### #####.....### \
     ##....####### ##.###....#G# #......##..##",
    "...#..####### .#.#.#G###### .#.#..###.### .#...##....## .####...#.### .#.#..#.##### \
     .#.##.####### ...#...#.#.#. ##...#.....S.",
];

/// A robot that looks into every cell in doubt can see the goal in passing, and never stand on it.
const GLIMPSES: [&str; 2] = [".S. .#. ... .G#", ".## .S. .#. #.. .G#"];

/// For a robot that may find no way. It may be recursive.
pub const DUNGEONS: Cases = Cases {
    max_cells: 2000,
    allows: |case| case.is_open(case.start),
    designed: |cells| {
        let rooms = [
            in_vain(cells),
            sealed(square(cells)),
            reversed(square(cells)),
            lure(cells),
            lure(cells).transposed(),
        ];
        let shut_off = contest(u64::MAX).take(8).map(sealed).collect();
        let traps = ISLANDS.into_iter().chain(SEESAWS).map(drawn).collect();
        [traps, mazes::long(cells), rooms.into(), shut_off].concat()
    },
    ..STACKS
};

/// For a robot that runs twice.
pub const RACES: Cases = Cases {
    max_cells: 500,
    allows: |case| robots::distances(case.maze().open(), &[case.goal])[case.start].is_some(),
    designed: |cells| {
        let traps = ISLANDS.into_iter().chain(GLIMPSES).map(drawn).collect();
        [traps, mazes::long(cells), contest(u64::MAX).take(30).collect()].concat()
    },
    count: 400,
    ..STACKS
};

/// A hall that lies towards the goal and leads nowhere, so that a robot which steers by the goal
/// walks all of it. The way is round its top and down its far side.
fn lure(cells: usize) -> Case {
    let mut case = Case { start: Point::new(1, 0), ..square(cells) };
    let corner = Point::new(1, case.width() - 2);
    for cell in case.cells.points().filter(|it| it.row >= 1 && (1..=corner.col).contains(&it.col)) {
        if cell.row == corner.row || cell.col == corner.col {
            case.cells[cell] = b'#';
        }
    }
    case
}

/// The mazes that a score is taken over: from each corner in turn to the middle.
pub fn contest(seed: u64) -> impl Iterator<Item = Case> {
    let mut rng = Rng::with_seed(seed);
    (0..CONTEST_MAZES).map(move |index| {
        let start = Point::new(index % 2 * (SIDE - 1), index / 2 % 2 * (SIDE - 1));
        let maze = with_loops(&mut rng, start);
        Case { start, goal: maze.middle(), ..maze }
    })
}

/// Rooms at the even rows and columns, joined by a backtracker and then by a few more doors.
fn with_loops(rng: &mut Rng, first: Point) -> Case {
    let mut case = tiled("#", SIDE, SIDE);
    let mut tunnel = vec![first];
    while let Some(&here) = tunnel.last() {
        case.cells[here] = b'.';
        let is_solid = |&way: &Direction| case.cells.get(here.step(way).step(way)) == Some(&b'#');
        match rng.choice(Vec::from_iter(Direction::STRAIGHT.into_iter().filter(is_solid))) {
            Some(way) => {
                case.cells[here.step(way)] = b'.';
                tunnel.push(here.step(way).step(way));
            }
            None => _ = tunnel.pop(),
        }
    }
    for door in case.cells.points().filter(|cell| cell.row % 2 != cell.col % 2) {
        if rng.f64() < LOOPS {
            case.cells[door] = b'.';
        }
    }
    case
}
