//! Cases for the tasks that search a maze.

use harness::{Case, given, reference};
use mazebook::{Counters, Point, Step, Watch};

use super::shapes::*;
use super::{Cases, mazes};

/// Past 65,536, so that neither a cell's number nor a distance fits in a `u16`.
const MANY_CELLS: usize = 70_000;

/// For a search with a stack.
pub const STACKS: Cases = Cases {
    max_cells: MANY_CELLS,
    allows: |_| true,
    designed: mazes::for_stacks,
    random: mazes::random,
    count: 700,
    adapt: |case| case,
};

/// For a search with a queue.
pub const QUEUES: Cases = Cases { designed: mazes::for_queues, ..STACKS };

/// For a search that holds only its path, and may have to give all of it up.
pub const PATHS: Cases = Cases {
    designed: |cells| {
        let sealed_room = sealed(square(cells.min(10_100)));
        [mazes::long(cells), vec![sealed_room, in_vain(cells), reversed(square(cells))]].concat()
    },
    ..STACKS
};

/// Shallow enough for recursion.
pub const SHALLOW: Cases = Cases { max_cells: 400, ..PATHS };

/// For a grid that the learner's code indexes, and searches as it likes.
pub const GRIDS: Cases = Cases { max_cells: 20_000, designed: mazes::for_any_search, ..STACKS };

/// With a walk so long that no machine can search the path for each of its cells in time.
pub const WALKS: Cases = Cases {
    max_cells: 60_000,
    allows: |case| case.area() <= 30_000 || given::walk(case).len() <= 60_000,
    designed: |cells| {
        [mazes::long(cells), vec![in_vain(cells / 2), comb(2001), reversed(square(10_100))]]
            .concat()
    },
    ..STACKS
};

/// With a ring that is just large enough, or a slot short, or has room to spare.
pub const RINGS: Cases = Cases {
    designed: |cells| {
        let short = Case { seed: 1, ..h_tree(cells) };
        // Two cells wait at a time, and either may be the one that leads to the goal.
        let roomy = Case { seed: 3, start: Point::new(0, cells / 2), ..Case::room(1, cells) };
        let leftward = Case { goal: Point::new(0, 0), ..roomy.clone() };
        // A count of turns that wraps at 65,536 then gives two cells one slot of three.
        let snug = [&roomy, &leftward].map(|case| Case { seed: 2, ..case.clone() }).into();
        // A ring can be too small even where the ends already say that there is no path.
        let cramped = mazes::traced().into_iter().map(|case| Case { seed: 1, ..case }).collect();
        [mazes::for_queues(cells), cramped, snug, vec![short, roomy, leftward]].concat()
    },
    adapt: |case| {
        let mut queue = QueueLength::default();
        reference::with_queue(&case.maze(), &mut queue);
        // Nothing here throws dice, so the seed is free to choose the ring.
        let slots = [queue.most, queue.most.saturating_sub(1), queue.most + 1, case.area()];
        Case { slots: slots[(case.seed % 7 % 4) as usize].max(1), ..case }
    },
    ..STACKS
};

#[derive(Default)]
struct QueueLength {
    now: usize,
    most: usize,
}

impl Watch for QueueLength {
    fn see(&mut self, step: Step) {
        match step {
            Step::Start { .. } | Step::Visit { .. } => self.now += 1,
            Step::Examine { .. } => self.now -= 1,
            _ => {}
        }
        self.most = self.most.max(self.now);
    }
}

/// With an exit for the goal, and sometimes more.
pub const EXITS: Cases = Cases {
    designed: |cells| {
        let mut crowd = tiled("E", cells.isqrt(), cells.isqrt());
        crowd.cells[crowd.start] = b'.';
        let mut cases = mazes::for_queues(cells);
        cases.extend(["E.S..E", "E..S.E", "E#S...E", "SEE"].map(drawn));
        cases.extend([crowd, sealed(square(cells)), square(cells)]);
        cases
    },
    random: |rng| {
        let mut case = mazes::random(rng);
        (0..rng.usize(..4)).for_each(|_| drop_letter(rng, &mut case, b'E'));
        case
    },
    adapt: |mut case| {
        if case.cells[case.goal] == b'.' {
            case.cells[case.goal] = b'E';
        }
        case
    },
    ..GRIDS
};

/// With exits behind doors, and keys lying about.
pub const KEYS: Cases = Cases {
    max_cells: 2500,
    allows: |case| matches!(case.cells[case.start], b'.' | b'E'),
    designed: |cells| {
        let mut cases = mazes::for_queues(cells);
        let rows =
            ["SaAE", "SAE", "SAaE", "SaaAE", "SaAAE", "SbAE", "SaBE", "SbCE", "ScAE", "SabCE"];
        let errands = ["cB.aS.AbCE", "bA.ScaBCE", "ECBAS.cba", "EAS..aE", "E...SaAE"];
        cases.extend(rows.into_iter().chain(errands).map(drawn));
        // Each key is at the other end from its door, so the corridor is walked four times.
        let errand = drawn(&format!("cBa{}SAbCE", ".".repeat(cells - 8)));
        // Every cell is reached with every set of keys.
        let mut hall = sealed(square(cells));
        for (cell, key) in [(0, 2), (2, 0), (2, 2)].into_iter().zip(*b"abc") {
            hall.cells[Point::new(cell.0, cell.1)] = key;
        }
        let mut tips = h_tree(cells);
        for (cell, key) in Vec::from_iter(beside(&tips, tips.start)).into_iter().zip(*b"ab") {
            tips.cells[cell] = key;
        }
        cases.extend([errand.transposed(), errand, hall, tips]);
        cases
    },
    random: |rng| {
        let (height, width) = (rng.usize(1..=4), rng.usize(4..=9));
        let mut case = if rng.bool() { tree(rng, height, width) } else { mazes::random(rng) };
        case.cells[case.goal] = b'E';
        for cell in Vec::from_iter(beside(&case, case.goal)) {
            if case.cells[cell] == b'.' && cell != case.start && rng.usize(..4) > 0 {
                case.cells[cell] = rng.u8(b'A'..=b'C');
            }
        }
        for _ in 0..rng.usize(3..14) {
            let letter = b"aabbccaabbccABCABCE"[rng.usize(..19)];
            drop_letter(rng, &mut case, letter);
        }
        if rng.bool() { case.transposed() } else { case }
    },
    ..EXITS
};

/// With rooms in which a scout may look three quarters as often as BFS would.
pub const BOTH_ENDS: Cases = Cases {
    designed: |cells| {
        let room =
            Case { start: Point::new(26, 26), goal: Point::new(36, 40), ..Case::room(55, 60) };
        let counted = [room.transposed(), sealed(room.clone()), reversed(room)].map(|case| {
            let mut counters = Counters::default();
            reference::with_queue(&case.maze(), &mut counters);
            Case { max_looks: Some(counters.examined * 3 / 4), ..case }
        });
        [mazes::long(cells), counted.into(), vec![twin_trees(cells), tailed_tree(cells)]].concat()
    },
    ..STACKS
};

/// Two trees that touch at one twig, each with an end in its middle, so both frontiers grow.
fn twin_trees(cells: usize) -> Case {
    let tree = h_tree(cells / 2);
    let mut twins = tiled(&picture(&tree), tree.height(), 2 * tree.width());
    (2..tree.height()).for_each(|row| twins.cells[Point::new(row, tree.width())] = b'#');
    let goal = Point::new(tree.start.row, tree.start.col + tree.width());
    Case { start: tree.start, goal, ..twins }
}

/// A tree with the goal far beyond one twig, so the start's side meets all the twigs at once.
fn tailed_tree(cells: usize) -> Case {
    let tree = h_tree(cells);
    let (wall, floor) = ("#".repeat(tree.width() - 2), ".".repeat(tree.width() - 1));
    let rows = picture(&tree);
    Case { start: tree.start, ..drawn(&format!("{rows} #.{wall} #{floor} #{wall}. G{floor}")) }
}

/// With more shortest paths than any type of fixed size can count.
pub const MANY_PATHS: Cases = Cases {
    designed: |cells| {
        // All but one of 10²³ paths go through the room, and the last goes round it.
        let mut bypass = Case::room(44, 44);
        for cell in bypass.cells.points() {
            let is_wall = (cell.row == 1 && cell.col > 1 || cell.col == 42 && cell.row > 0)
                && cell.col < 43
                && cell.row < 43;
            bypass.cells[cell] = if is_wall || cell == Point::new(2, 0) { b'#' } else { b'.' };
        }
        // Each pair of ways round a pillar doubles the count, past what a float can hold.
        let pillars = tiled("...# .#.. ...#", 3, 4403);
        let pillars = Case { start: Point::new(1, 0), goal: Point::new(1, 4402), ..pillars };
        // The paths weave round these posts, so the copies of a cell in a level are not side by
        // side. Unless all are removed, they multiply.
        let posts = Case { goal: Point::new(0, 160), ..tiled("....#... ..#.....", 40, 161) };
        // Few mazes have a cell that three shortest ways lead into, or four.
        let junctions = [
            "...... .....# S.#..G #..... #.###.",
            "#....S# ..#.#.. ...##.. ..G.#.# ##....# ....###",
        ];
        [
            mazes::long(cells),
            junctions.map(drawn).into(),
            vec![bypass, pillars, reversed(posts.clone()), posts, h_tree(20_000), square(cells)],
        ]
        .concat()
    },
    ..STACKS
};

/// With crossings at which the odds are worked out, and mazes in which choices are counted.
pub const CROSSINGS: Cases = Cases {
    designed: |cells| {
        let sides = [(0, 1), (1, 0), (1, 2), (2, 1)].map(|(row, col)| Point::new(row, col));
        let crossings = (0..16_u8).filter(|open| open.count_ones() > 1).map(|open| {
            let mut case = drawn("G#. #S# .#.");
            (0..4)
                .filter(|side| open >> side & 1 == 1)
                .for_each(|side| case.cells[sides[side]] = b'.');
            case
        });
        let others = ["... .SG ...", "#.# S.. #.G", "G.# ... #S#"].map(drawn);
        let odds = crossings.chain(others).map(|case| Case { replays: 1200, ..case });
        // A comb makes it choose again after each dead end.
        let teeth = tiled(".# .. .#", 3, 2401);
        let teeth = sealed(Case { start: Point::new(1, 0), ..teeth });
        let counted = vec![sealed(Case::room(70, 70)), teeth];
        [mazes::long(cells), odds.collect(), counted, vec![sealed(Case::room(1, cells))]].concat()
    },
    count: 400,
    ..STACKS
};
