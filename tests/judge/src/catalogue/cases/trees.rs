//! Cases for the tasks about trees: mazes with no loops, heaps, and the cheapest way to join rooms.

use std::collections::HashSet;

use fastrand::Rng;
use harness::Case;
use harness::lines::{self, Call};
use mazebook::Point;

use super::lines::{GRAPHS, MOST_VERTICES, climbs, listed, shuffled, table};
use super::searches::STACKS;
use super::shapes::*;
use super::{Cases, mazes};

const MOST_CALLS: usize = 70_000;
const HIGHEST_PRICE: usize = 1_000_000;

/// Mazes with no loops, in one piece or in several.
pub const FORESTS: Cases = Cases {
    allows: |case| !has_loop(case),
    designed: |cells| {
        let from_the_middle = Case { start: Point::new(0, 100), ..Case::room(1, cells) };
        let branching = [comb(cells / 10), reversed(comb(cells / 10)).transposed(), h_tree(cells)];
        [mazes::long(cells), branching.into(), vec![sealed(from_the_middle)]].concat()
    },
    random: |rng| {
        let (height, width) = (rng.usize(1..=8), rng.usize(1..=8));
        let mut case = tree(rng, height, width);
        let open = Vec::from_iter(case.cells.points().filter(|&cell| case.is_open(cell)));
        [case.start, case.goal] = [(); 2].map(|()| open[rng.usize(..open.len())]);
        if rng.usize(..4) == 0 {
            drop_letter(rng, &mut case, b'#');
        }
        case
    },
    count: 300,
    ..STACKS
};

/// Whether a search that never steps straight back still comes to some cell twice.
fn has_loop(case: &Case) -> bool {
    let (maze, mut marked) = (case.maze(), case.cells.map(|&byte| byte == b'#'));
    for first in case.cells.points() {
        let mut stack = Vec::from_iter((!marked[first]).then_some((first, first)));
        while let Some((here, from)) = stack.pop() {
            if std::mem::replace(&mut marked[here], true) {
                return true;
            }
            stack.extend(maze.neighbors(here).filter(|&it| it != from).map(|it| (it, here)));
        }
    }
    false
}

/// A line for each call. The numbers stand in a column, so that a cut takes a digit of each.
fn script(calls: impl Iterator<Item = Call>) -> Case {
    let line = |call| match call {
        Call::Push(item) => format!("push   {item:5}\n"),
        Call::Remove(index) => format!("remove {index:5}\n"),
    };
    lines::case(&String::from_iter(calls.map(line)))
}

/// Pushes, and removals from anywhere in the heap or just past its end.
pub const CALLS: Cases = Cases {
    allows: |case| {
        let mut pushed = HashSet::new();
        let is_allowed = |call| match call {
            Call::Push(item) => item < 1_000_000_000 && pushed.insert(item),
            Call::Remove(index) => index < 1_000_000_000,
        };
        case.height() <= MOST_CALLS
            && lines::calls(case).is_some_and(|calls| calls.into_iter().all(is_allowed))
    },
    designed: |_| {
        let small = "push 0,remove 0,push 1/remove 0,push 1/remove 1,push 2/push 1,\
                     push 999999999/push 999999998/push 65536/push 256/remove 0";
        // The last item of this heap must rise from some places, and sink from others.
        let lopsided = [0, 8, 1, 9, 10, 2, 3, 11, 12, 13, 14, 4, 5, 6, 7];
        let removals = [0, 999_999_930].into_iter().flat_map(|least| {
            let pushes = lopsided.map(|item| Call::Push(least + item));
            (0..15).map(move |at| script(pushes.into_iter().chain([Call::Remove(at)])))
        });
        let scattered = |at: usize| at * 30_011 % MOST_CALLS;
        let falling = (0..68_000).rev().map(Call::Push);
        let deep = (0..2000).map(|at| Call::Remove(if at % 2 == 0 { 0 } else { 66_500 - at }));
        // So many removals from so large a heap leave no time to read it in each.
        let churn = (0..MOST_CALLS).map(|at| match at < 40_000 || at % 8 == 0 {
            true => Call::Push(scattered(at)),
            false => Call::Remove(scattered(at) % 16_000),
        });
        let large = [script(churn), script(falling.chain(deep))];
        small.split(',').map(listed).chain(removals).chain(large).collect()
    },
    random: |rng| {
        let mut items = Vec::from_iter(0..rng.usize(2..=16));
        rng.shuffle(&mut items);
        let mut calls = Vec::from_iter(items.iter().copied().map(Call::Push));
        for _ in 0..rng.usize(..=5) {
            let when = rng.usize(calls.len() / 2..=calls.len());
            calls.insert(when, Call::Remove(rng.usize(..=when / 2)));
        }
        script(calls.into_iter())
    },
    ..GRAPHS
};

/// Doors with prices, which mostly can join all the rooms.
pub const DOORS: Cases = Cases {
    allows: |case| {
        let is_line = |row: &Vec<usize>| match row[..] {
            [room] => room < MOST_VERTICES,
            [one, other, price] => one.max(other) < MOST_VERTICES && price <= HIGHEST_PRICE,
            _ => false,
        };
        case.height() <= MOST_VERTICES
            && lines::numbers(case).is_some_and(|rows| rows.iter().all(is_line))
    },
    designed: |_| {
        let small = "0,1,0 0 1,0 1 0,1 0 1000000,0 1 1/2,1 2 1,0 1 2/0 1 1,0 1 1/1 0 2,0 1 1/2 3 1,\
                     0 1 1/1 1 0,0 1 1/1 0 1/2,0 1 1/2 3 1/1 2 2,0 1 1/1 2 1/2 0 1/3,0 1 2/0 2 2/1 2 1";
        // A careless merge makes a chain of one of the stars, whichever root it puts under the
        // other: the first, the second, the lower or the higher.
        let star = |rooms: Vec<usize>, [one, other]: [usize; 2]| {
            table(climbs(&rooms).zip(0..).map(|(door, price)| [door[one], door[other], price]))
        };
        let rooms = MOST_VERTICES * 2 / 3;
        let stars = [
            star(shuffled(rooms), [0, 1]),
            star(shuffled(rooms), [1, 0]),
            star((0..rooms).collect(), [0, 1]),
            star((0..rooms).rev().collect(), [1, 0]),
        ];
        // The last door asks for the root of both ends of a corridor that no climb has shortened.
        let corridor = |rooms: usize, is_turned: bool| {
            let doors = (1..rooms).map(move |at| match is_turned {
                true => [at, at - 1, HIGHEST_PRICE - rooms + at],
                false => [at - 1, at, HIGHEST_PRICE - rooms + at],
            });
            table(doors.chain([[0, rooms - 1, HIGHEST_PRICE]]))
        };
        let rng = &mut Rng::with_seed(9);
        let dense =
            (0..3000).map(|_| [rng.usize(..300), rng.usize(..300), rng.usize(..=HIGHEST_PRICE)]);
        let corridors = [false, true].map(|is_turned| corridor(MOST_VERTICES, is_turned));
        let large = [table(dense)].into_iter().chain(stars).chain(corridors);
        small.split(',').map(listed).chain(large).collect()
    },
    random: |rng| {
        let rooms = rng.usize(2..=8);
        let doors = 0..rng.usize(rooms..=2 * rooms + 2);
        table(doors.map(|_| [rng.usize(..rooms), rng.usize(..rooms), rng.usize(..10)]))
    },
    ..GRAPHS
};
