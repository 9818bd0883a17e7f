//! The cases that exercises are run on: awkward ones first, then random ones, then large ones.

mod special;

use std::iter;

use fastrand::Rng;
use harness::Case;
use mazebook::maze::samples;
use mazebook::{Direction, Grid, Maze, Point};

pub use special::*;

/// How many random cases each exercise gets.
const RANDOM: usize = 200;

/// Mazes that each catch something out. The tiniest come first, since they say the most about
/// a program that never ends.
const AWKWARD: &[&str] = &[
    "SG",
    "S#G",
    "S..#G",
    "S...G",
    "G...S",
    "S . . . G",
    "S. .G",
    "G. .S",
    "S..#G ...## ...##",
    "S.. #G#",
    "S.G ... ...",
    "#.S G##",
    "##G S.#",
    "### #S# ### #G# ###",
    "##### #S..# #.#.# #..G# #####",
    "S...... ....... ....... ....... ....... ......# .....#G",
];

/// The mazes of most exercises.
pub fn mazes(rng: &mut Rng) -> Vec<Case> {
    [small(rng, 8), large(rng), vec![Case::room(1, 20_000)]].concat()
}

/// Awkward mazes, and random ones with no side longer than `side`.
fn small(rng: &mut Rng, side: usize) -> Vec<Case> {
    let drawn = |text: &&str| case_of(&text.replace(' ', "\n").parse().expect("it is a maze"));
    let mut cases: Vec<Case> = AWKWARD.iter().map(drawn).collect();
    cases.extend(odd_ends());
    cases.extend([samples::song(), samples::deng()].iter().map(case_of));

    cases.extend(smallest_first(|| random_maze(rng, side)));
    cases
}

/// An open room, where a cell reached twice is soon reached a million times, and a field of rocks.
fn large(rng: &mut Rng) -> Vec<Case> {
    vec![Case::room(20, 20), opened(scattered(rng, 30, 45, 0.2))]
}

/// A start that is the goal, and ends that are walls.
fn odd_ends() -> impl Iterator<Item = Case> {
    let plans = [(1, "."), (1, "#"), (2, "#."), (2, ".#"), (2, ".."), (3, "####.####")];
    plans.into_iter().flat_map(|(width, plan)| {
        let cells = Grid::from_cells(width, plan.into()).expect("the rows are whole");
        let middle = Point::new(cells.height() / 2, width / 2);
        let case = |start| Case { cells: cells.clone(), start, goal: middle, ..Case::room(1, 1) };
        [case(middle), case(Point::new(0, 0))]
    })
}

fn smallest_first(make: impl FnMut() -> Case) -> Vec<Case> {
    let mut cases: Vec<Case> = iter::repeat_with(make).take(RANDOM).collect();
    cases.sort_by_key(Case::area);
    cases
}

/// Square, wide or tall; open or cluttered; now and then walled round, or with its goal sealed.
fn random_maze(rng: &mut Rng, side: usize) -> Case {
    let height = rng.usize(1..=side);
    let width = if rng.usize(..3) == 0 { height.max(2) } else { rng.usize(2..=side) };
    let (height, width) = if rng.bool() { (height, width) } else { (width, height) };
    let density = [0.0, 0.15, 0.25, 0.35][rng.usize(..4)];
    let mut case = scattered(rng, height, width, density);
    let margin = usize::from(height > 3 && width > 3 && rng.usize(..5) == 0);
    let (rows, cols) = (margin..height - margin, margin..width - margin);
    for cell in case.cells.points() {
        if !rows.contains(&cell.row) || !cols.contains(&cell.col) {
            case.cells[cell] = b'#';
        }
    }
    case.goal = case.start;
    while case.start == case.goal {
        [case.start, case.goal] =
            [(); 2].map(|()| Point::new(rng.usize(rows.clone()), rng.usize(cols.clone())));
    }
    opened(if rng.usize(..10) == 0 { sealed(case) } else { case })
}

/// A room in which each cell is a wall with the chance `density`.
fn scattered(rng: &mut Rng, height: usize, width: usize, density: f64) -> Case {
    let room = Case::room(height, width);
    let cells = room.cells.map(|_| if rng.f64() < density { b'#' } else { b'.' });
    Case { cells, seed: rng.u32(..).into(), ..room }
}

fn opened(mut case: Case) -> Case {
    for end in [case.start, case.goal] {
        case.cells[end] = b'.';
    }
    case
}

fn sealed(mut case: Case) -> Case {
    for cell in Direction::STRAIGHT.map(|direction| case.goal.step(direction)) {
        if case.cells.contains(cell) {
            case.cells[cell] = b'#';
        }
    }
    case
}

fn case_of(maze: &Maze) -> Case {
    let cells = maze.open().map(|&open| if open { b'.' } else { b'#' });
    Case { cells, start: maze.start(), goal: maze.goal(), ..Case::room(1, 1) }
}
