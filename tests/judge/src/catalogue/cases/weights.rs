//! Cases for the tasks in which moves differ in cost.

use fastrand::Rng;
use harness::Case;
use mazebook::Point;

use super::searches::{GRIDS, STACKS};
use super::shapes::*;
use super::{Cases, mazes};

fn raised(rng: &mut Rng, case: Case) -> Case {
    let highest = [1, 2, 4, 9, 9][rng.usize(..5)];
    let raise = |&byte: &u8| match (byte, rng.u8(0..=highest)) {
        (b'.', height @ 1..) => b'0' + height,
        _ => byte,
    };
    Case { cells: case.cells.map(raise), ..case }
}

/// With heights from 0 to 9.
pub const HILLS: Cases = Cases {
    designed: |cells| {
        let rng = &mut Rng::with_seed(2);
        let mut cases = mazes::long(cells);
        // The longest path is also the dearest.
        cases
            .iter_mut()
            .filter(|case| case.width() == cells)
            .for_each(|case| *case = tiled(".9", 1, cells));
        cases.extend(["S9G ...", "S9G", "S1G ...", "S.9 .#. 9.G"].map(drawn));
        for (height, width) in [(14, 17), (16, 15), (30, 24), (101, 100)] {
            let field = scattered(rng, height, width, 0.1);
            cases.push(raised(rng, field));
        }
        cases.push(h_tree(cells));
        let square = square(cells);
        cases.push(Case { start: Point::new(square.height() - 9, square.width() - 9), ..square });
        cases
    },
    random: |rng| {
        let case = mazes::random(rng);
        if rng.usize(..5) == 0 { case } else { raised(rng, case) }
    },
    ..STACKS
};

/// Hills and level ground, with four moves and with eight.
pub const HILLS_AND_DIAGONALS: Cases = Cases {
    designed: |cells| {
        // An estimate that is only a little too high or too low shows best among rocks.
        let rng = &mut Rng::with_seed(3);
        let rocks = [(9, 12); 24].into_iter().chain([(15, 17); 6]).chain([(30, 40), (45, 30)]);
        let rocks = rocks.map(|(height, width)| scattered(rng, height, width, 0.15));
        // These mislead an estimate whose diagonal is 1.5, 1.45 and 1.4 long.
        let close = [
            "S1... .2... .1... ..#.. ....G",
            "S3....... .#....... 2........ ......... ......... ......... ......#.. .....#... ........G",
            "S...... .3.#.2. ....... .....#. .....#. .....#. .....2G",
        ];
        let slanting = rocks
            .chain(close.map(drawn))
            .chain(mazes::traced())
            .map(|case| Case { diagonal: true, ..case });
        // The heights on both sides of a valley wait in the heap for good.
        let mut valley = tiled("9 . 9", 3, cells / 3);
        (valley.start.row, valley.goal.row) = (1, 1);
        // Round the last hill costs just under 65,536, and over it just more.
        let (hills, wall) = (".9".repeat(5957), "#".repeat(2 * 5957 + 3));
        let brink = drawn(&format!("{hills}....9G {wall}..."));
        // An estimate that stops at 65,535 lets the search stray behind the start.
        let far = Case { start: Point::new(0, 100), ..Case::room(1, cells) };
        // The way over the hill costs 1 more. An estimate that is a ten-thousandth too high
        // leaves the way round it waiting at the start.
        let (floor, wall) = (".".repeat(12_000), "#".repeat(12_001));
        let nudged = drawn(&format!("S{floor}5G .{wall}. {floor}..."));
        (HILLS.designed)(cells)
            .into_iter()
            .chain(slanting)
            .chain([reversed(valley), brink, far, nudged])
            .collect()
    },
    random: |rng| match rng.usize(..3) {
        0 => Case { diagonal: rng.bool(), ..mazes::random(rng) },
        _ => Case { diagonal: rng.bool(), ..(HILLS.random)(rng) },
    },
    ..STACKS
};

/// With so many walls that some must be broken, the ends among them.
pub const THICK_WALLS: Cases = Cases {
    designed: |cells| {
        let rubble = scattered(&mut Rng::with_seed(4), 40, 40, 0.6);
        // Thousands of walls are one blow away, and only a few of them lead to the goal.
        let tree = h_tree(cells);
        let cellar = format!("{} {}", picture(&tree), picture(&tiled("#", 3, tree.width())));
        let cellar = drawn(&cellar);
        let goal = Point::new(cellar.height() - 1, cellar.width() - 2);
        let cellar = Case { start: tree.start, goal, ..cellar };
        let solid =
            [tiled("#", 1, cells), reversed(tiled("#", cells, 1)), tiled("#", 2, cells / 2)];
        let rock = tiled("#", cells.isqrt(), cells.isqrt());
        // On a longer zigzag, a plain queue that lowers costs again and again would come near the
        // time limit, and the task does not rule it out.
        let open = [zigzag(1203), zigzag(1203).transposed(), Case::room(1, cells), square(cells)];
        [mazes::traced(), solid.into(), open.into(), vec![rubble, cellar, rock]].concat()
    },
    random: |rng| {
        let mut case = mazes::random(rng);
        (0..rng.usize(..case.area())).for_each(|_| drop_letter(rng, &mut case, b'#'));
        case.cells[case.start] = if rng.usize(..4) == 0 { b'#' } else { b'.' };
        case
    },
    ..GRIDS
};
