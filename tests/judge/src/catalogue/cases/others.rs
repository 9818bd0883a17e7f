//! Cases for the tasks that do not search from a start to a goal.

use fastrand::Rng;
use harness::{Case, LONGEST_SLICE, cells::SIDE};
use mazebook::Point;

use super::searches::STACKS;
use super::shapes::*;
use super::{Cases, mazes};

fn rooms(sizes: impl IntoIterator<Item = (usize, usize)>) -> impl Iterator<Item = Case> {
    sizes.into_iter().map(|(height, width)| Case::room(height, width))
}

/// Every size with both sides among `sides`.
fn sizes(sides: impl Iterator<Item = usize> + Clone) -> impl Iterator<Item = (usize, usize)> {
    sides.clone().flat_map(move |height| sides.clone().map(move |width| (height, width)))
}

fn emptied(case: Case) -> Case {
    Case { seed: case.seed, ..Case::room(case.height(), case.width()) }
}

/// Rooms with no side under 2.
pub const ROOMS: Cases = Cases {
    allows: |case| case.height().min(case.width()) >= 2,
    designed: |cells| {
        rooms(sizes(2..=16).chain([(2, cells / 2), (cells / 2, 2)]))
            .chain([square(cells)])
            .collect()
    },
    random: |rng| Case::room(rng.usize(2..16), rng.usize(2..16)),
    count: 0,
    adapt: emptied,
    ..STACKS
};

/// Every size with sides from 7 to 30.
pub const TRAP_SIZES: Cases = Cases {
    max_cells: 30 * 30,
    allows: |case| [case.height(), case.width()].iter().all(|side| (7..=30).contains(side)),
    designed: |_| rooms(sizes(7..=30)).collect(),
    ..ROOMS
};

/// Odd sizes up to 101, each with its own luck.
pub const ODD_SIZES: Cases = Cases {
    max_cells: 101 * 101,
    allows: |case| {
        [case.height(), case.width()].iter().all(|&side| side % 2 == 1 && (3..=101).contains(&side))
    },
    designed: |_| {
        let large = [(3, 101), (101, 3), (21, 21), (31, 41), (101, 35), (61, 101), (101, 101)];
        let seeded = rooms(sizes((3..=15).step_by(2)).chain(large)).zip(0..);
        let seeded = seeded.map(|(case, seed)| Case { seed, ..case });
        seeded.chain([Case { replays: 400, ..Case::room(11, 11) }]).collect()
    },
    random: |rng| {
        let mut side = || 2 * rng.usize(1..=6) + 1;
        let room = Case::room(side(), side());
        Case { seed: rng.u64(..), ..room }
    },
    count: 200,
    adapt: |case| Case { replays: case.replays, ..emptied(case) },
};

/// A row for each shuffle, and a column for each item.
pub const SHUFFLES: Cases = Cases {
    max_cells: 50_000,
    allows: |case| case.width() <= LONGEST_SLICE,
    designed: |_| {
        let once = rooms((1..=70).chain(127..=130).chain(255..=258).map(|items| (1, items)));
        let odds = [(2, 500), (3, 2500), (4, 2500), (5, 2500), (12, 1000)];
        // These have too many orders to try, so only their draws are looked into.
        let odds = odds.into_iter().chain([6, 7, 9, 10, 11, 13, 17, 100].map(|items| (items, 1)));
        let odds = odds.map(|(items, replays)| Case { replays, ..Case::room(1, items) });
        let counted = [
            (2500, 6),
            (2100, 7),
            (600, 8),
            (400, 11),
            (120, 33),
            (40, 100),
            (16, 300),
            (5, 1100),
            (10, LONGEST_SLICE),
        ];
        once.chain(odds).chain(rooms(counted)).collect()
    },
    random: |rng| Case { seed: rng.u64(..), ..Case::room(1, rng.usize(1..=40)) },
    count: 120,
    ..ODD_SIZES
};

/// Empty rooms, with every price of a diagonal move.
pub const DIAGONAL_PRICES: Cases = Cases {
    allows: |case| !case.cells.cells().contains(&b'#'),
    designed: |cells| {
        let small = [(1, 1), (1, 4), (4, 1), (2, 2), (2, 4), (6, 3), (17, 20)];
        let priced = |number| rooms(small).map(move |case| Case { number, ..case });
        let large =
            rooms([(1, cells), (cells, 1), (2, cells / 2)]).chain([square(cells), square(cells)]);
        let large = large.zip([10, 30, 19, 19, 30]).map(|(case, number)| Case { number, ..case });
        (10..=30)
            .flat_map(priced)
            .chain(large)
            .flat_map(|case| [case.clone(), reversed(case)])
            .collect()
    },
    random: |rng| {
        let case = mazes::random(rng);
        Case { cells: case.cells.map(|_| b'.'), number: rng.usize(10..=30), ..case }
    },
    count: 150,
    ..STACKS
};

/// Boards with holes, and whole ones.
pub const BOARDS: Cases = Cases {
    max_cells: 8 * 9,
    allows: |case| case.height() <= 8 && case.width() <= 9,
    designed: |_| {
        let whole = sizes(1..=9).filter(|&(height, width)| height <= 3 || width <= 6);
        let rng = &mut Rng::with_seed(5);
        let broken =
            [(8, 8), (8, 9), (7, 9)].map(|(height, width)| scattered(rng, height, width, 0.3));
        let hollow = ["#", "#.", "... ### ...", "#### ...."].map(drawn);
        hollow
            .into_iter()
            .chain(rooms(whole))
            .chain(broken)
            .chain(rooms([(8, 8), (8, 9)]))
            .collect()
    },
    random: |rng| {
        let height = rng.usize(1..=5);
        let board = Case::room(height, rng.usize(height.max(2) - 1..=height + 2));
        Case { cells: board.cells.map(|_| if rng.usize(..6) == 0 { b'#' } else { b'.' }), ..board }
    },
    count: 200,
    ..STACKS
};

/// Small enough to try every path, and open enough to have some that cover it.
pub const TOURS: Cases = Cases {
    max_cells: 20,
    designed: |_| {
        let long = rooms([(1, 20), (20, 1), (3, 6), (4, 5), (5, 4)]);
        let winding = ["G......... .........S", "S...G ..... ..... .....", "S......... G........."]
            .map(drawn);
        let pillars =
            ["S.... .#... ..... ...G.", "S...# ..... ..... G....", "#S... ..... ..... G...#"];
        let long = long.chain(pillars.map(drawn));
        let upright = winding.clone().map(|case| case.transposed());
        mazes::traced().into_iter().chain(long).chain(winding).chain(upright).collect()
    },
    random: |rng| {
        let (height, width) = (rng.usize(1..=4), rng.usize(1..=4));
        let case = scattered(rng, height, width.min(14 / height), 0.1);
        Case { start: any_cell(rng, &case), goal: any_cell(rng, &case), ..case }
    },
    ..STACKS
};

/// Trees with a few cells changed, so that some have a loop, an island or both.
pub const NEARLY_TREES: Cases = Cases {
    designed: |cells| {
        let mut cases = mazes::traced();
        let tiny =
            ["## ##", ".. ..", "..#. ..##", ".#.. ##..", "... .#. ...", "...#. .#.## ...##", ".#."];
        cases.extend(tiny.map(drawn));
        // A flaw at the far end of a long tree, where only a whole search finds it.
        let mut looped = zigzag(5003);
        looped.cells[Point::new(1, 5001)] = b'.';
        let mut parted = Case::room(cells, 1);
        parted.cells[Point::new(cells - 300, 0)] = b'#';
        let mut corner = tiled("#", cells.isqrt(), cells.isqrt());
        corner.cells[corner.goal] = b'.';
        let trees = [
            zigzag(10_203),
            zigzag(5003).transposed(),
            comb(cells / 5),
            comb(cells / 5).transposed(),
        ];
        cases.extend(trees.into_iter().chain([looped, parted, corner, Case::room(1, cells)]));
        cases.extend([
            tiled(".# #.", 33, 33),
            square(20_000),
            tree(&mut Rng::with_seed(6), 60, 60),
        ]);
        cases
    },
    random: |rng| {
        let (height, width) = (rng.usize(1..=8), rng.usize(1..=8));
        let mut case = tree(rng, height, width);
        for _ in 0..rng.usize(..4) {
            let cell = any_cell(rng, &case);
            case.cells[cell] = if case.is_open(cell) { b'#' } else { b'.' };
        }
        Case { start: any_cell(rng, &case), goal: any_cell(rng, &case), ..case }
    },
    ..STACKS
};

/// Within 8 × 8, and often at its edges.
pub const TILES: Cases = Cases {
    max_cells: 64,
    allows: |case| case.height() <= 8 && case.width() <= 8,
    designed: |_| {
        // No path in a tile is longer than this one.
        let longest =
            drawn(".S#..... .#..###. ...#.... ###..### ....#... .###..#. ..#..#.. #...#G.#");
        let room = Case::room(8, 8);
        let starts = room.cells.points().map(|start| Case { start, ..room.clone() });
        let long = [longest.transposed(), reversed(longest.clone()), longest];
        mazes::traced().into_iter().chain(long).chain(starts).collect()
    },
    random: |rng| {
        let tile = if rng.bool() { scattered(rng, 8, 8, 0.4) } else { tree(rng, 8, 8) };
        if rng.usize(..3) == 0 {
            mazes::random(rng)
        } else {
            Case { start: any_cell(rng, &tile), ..tile }
        }
    },
    ..STACKS
};

/// Within 64 × 64, with empty rooms in which shifts are counted.
pub const SLOPES: Cases = Cases {
    max_cells: SIDE * SIDE,
    allows: |case| case.height() <= SIDE && case.width() <= SIDE,
    designed: |_| {
        let room = Case::room(SIDE, SIDE);
        let (start, goal) = (Point::new(0, SIDE - 1), Point::new(SIDE - 1, 0));
        // Each of its rows is a corridor, and every second one runs uphill all the way.
        let (floor, wall) = (".".repeat(SIDE), "#".repeat(SIDE - 1));
        let winding = tiled(&format!("{floor} {wall}. {floor} .{wall}"), SIDE - 1, SIDE);
        let rng = &mut Rng::with_seed(10);
        let rocks = scattered(rng, 40, SIDE, 0.25);
        let large =
            [Case { start, goal, ..room.clone() }, room, winding.transposed(), winding, rocks];
        let both_ways = large.into_iter().flat_map(|case| [reversed(case.clone()), case]);
        // In the goal's round, the water along the top runs on after the goal is wet.
        let late = drawn("........### S########## .........#G ########...");
        let small = Vec::from_iter((0..40).map(|_| scattered(rng, 12, 16, 0.25)));
        [mazes::traced(), vec![late, sealed(square(900))], small, both_ways.collect()].concat()
    },
    count: 400,
    adapt: |case| {
        let is_counted = case.area() == SIDE * SIDE && !case.cells.cells().contains(&b'#');
        Case { max_looks: is_counted.then_some(3000), ..case }
    },
    ..STACKS
};

/// With a scan of more than 65,536 moves, and as many rows.
pub const LONG_SCANS: Cases = Cases {
    max_cells: 140_000,
    designed: |cells| {
        let mut long = Case::room(2, cells / 2);
        long.cells[Point::new(0, cells / 2 - 2)] = b'#';
        let mut tall = Case::room(cells / 2, 2);
        tall.cells[Point::new(cells / 2 - 1, 0)] = b'#';
        let rocks = scattered(&mut Rng::with_seed(5), 90, 130, 0.02);
        [mazes::traced(), vec![rocks, long, tall, Case::room(1, cells), Case::room(cells, 1)]]
            .concat()
    },
    count: 200,
    ..STACKS
};
