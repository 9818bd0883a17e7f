//! Cases for the tasks that need something other than plain mazes.

use fastrand::Rng;
use harness::{Case, given};
use mazebook::chapters::{bfs, making, random::seeded};
use mazebook::words::Text;
use mazebook::{Point, Step, say};

use super::{RANDOM, case_of, large, mazes, opened, scattered, sealed, small, smallest_first};

fn changed(mut cases: Vec<Case>, change: impl FnMut(&mut Case)) -> Vec<Case> {
    cases.iter_mut().for_each(change);
    cases
}

/// Writes `letter` on a random cell of the floor, unless that is the start.
fn drop_letter(rng: &mut Rng, case: &mut Case, letter: u8) {
    let cell = Point::new(rng.usize(..case.height()), rng.usize(..case.width()));
    if case.cells[cell] == b'.' && cell != case.start {
        case.cells[cell] = letter;
    }
}

/// Small mazes, less the awkward ones that have a side longer than `side`.
fn within(rng: &mut Rng, side: usize) -> Vec<Case> {
    small(rng, side).into_iter().filter(|case| case.height().max(case.width()) <= side).collect()
}

/// Small enough for recursion.
pub fn shallow(rng: &mut Rng) -> Vec<Case> {
    [small(rng, 9), vec![sealed(Case::room(20, 20))]].concat()
}

/// With a walk so long that no machine can search the path for each of its cells in time.
pub fn long_walks(rng: &mut Rng) -> Vec<Case> {
    [small(rng, 8), large(rng), vec![Case::room(1, 60_000)]].concat()
}

/// The walk that `case` stands for, or its beginning.
pub fn walked(case: &Case) -> Text {
    let walk = given::walk(case);
    let more = if walk.len() > 12 { " …" } else { "" };
    say!("case.walk", walk = Text::join(walk.iter().take(12), " ") + more)
}

/// Small enough to try every path, and open enough to have some that cover it.
pub fn tiny(rng: &mut Rng) -> Vec<Case> {
    [within(rng, 4), vec![Case::room(3, 5), Case::room(5, 4)]].concat()
}

/// Within 8 × 8, and often at its edges. The last winds through all of it.
pub fn tiles(rng: &mut Rng) -> Vec<Case> {
    let whole: Vec<Case> = (0..40).map(|_| opened(scattered(rng, 8, 8, 0.35))).collect();
    let winding = "S.......\n#######.\n........\n.#######\n".to_owned()
        + "........\n#######.\n........\n.######G";
    [within(rng, 8), whole, vec![case_of(&winding.parse().expect("it is a maze"))]].concat()
}

/// With a ring that is just large enough, or a slot short, or a slot over.
pub fn rings(rng: &mut Rng) -> Vec<Case> {
    changed([small(rng, 9), large(rng), vec![Case::room(70, 70)]].concat(), |case| {
        let mut steps = Vec::new();
        bfs::search(&case.maze(), &mut steps);
        let (mut waiting, mut most) = (0, 0);
        for step in steps {
            match step {
                Step::Start { .. } | Step::Visit { .. } => waiting += 1,
                Step::Examine { .. } => waiting -= 1,
                _ => {}
            }
            most = waiting.max(most);
        }
        let spare = if case.area() > 256 { 1 } else { rng.usize(..3) };
        case.slots = (most + spare).max(2) - 1;
    })
}

fn with_exits(rng: &mut Rng, cases: Vec<Case>) -> Vec<Case> {
    changed(cases, |case| {
        if case.is_open(case.goal) {
            case.cells[case.goal] = b'E';
        }
        // Only the random cases have a seed, and the others must stay as they were designed.
        if case.seed % 3 == 1 {
            (0..3).for_each(|_| drop_letter(rng, case, b'E'));
        }
    })
}

/// With an exit for the goal, and sometimes more.
pub fn exits(rng: &mut Rng) -> Vec<Case> {
    let cases = mazes(rng);
    with_exits(rng, cases)
}

/// Mostly with exits behind doors, and keys lying about.
pub fn keys(rng: &mut Rng) -> Vec<Case> {
    let mut cases = [small(rng, 8), large(rng)].concat();
    cases.retain(|case| case.is_open(case.start));
    changed(with_exits(rng, cases), |case| {
        if case.seed % 4 == 0 {
            return;
        }
        for cell in case.maze().neighbors(case.goal) {
            if case.cells[cell] == b'.' && cell != case.start {
                case.cells[cell] = rng.u8(b'A'..=b'C');
            }
        }
        b"abcABCa".iter().for_each(|&letter| drop_letter(rng, case, letter));
    })
}

/// With two rooms in which the looks are counted.
pub fn far_from_edges(rng: &mut Rng) -> Vec<Case> {
    let room = Case { start: Point::new(26, 26), goal: Point::new(36, 40), ..Case::room(55, 60) };
    [small(rng, 9), vec![room.clone(), sealed(room)]].concat()
}

/// A row for each shuffle and a column for each item.
pub fn shuffles(rng: &mut Rng) -> Vec<Case> {
    let few = (0..RANDOM).map(|index| (1, 1 + index / 10));
    let sizes = few.chain([(400, 2), (1200, 3), (7200, 4), (1, 5000)]);
    sizes.map(|(rounds, items)| scattered(rng, rounds, items, 0.0)).collect()
}

/// With a room in which a search must make thousands of choices.
pub fn many_choices(rng: &mut Rng) -> Vec<Case> {
    [small(rng, 7), vec![sealed(scattered(rng, 90, 90, 0.0))]].concat()
}

/// With a room whose shortest paths overflow a `u64`.
pub fn many_paths(rng: &mut Rng) -> Vec<Case> {
    [small(rng, 9), vec![Case::room(40, 40), Case::room(1, 5000)]].concat()
}

/// With heights from 0 to 9 in most of the random mazes.
pub fn hills(rng: &mut Rng) -> Vec<Case> {
    changed([small(rng, 8), large(rng)].concat(), |case| {
        if case.seed % 4 != 0 {
            let raise = |&byte: &u8| match (byte, rng.u8(0..=9)) {
                (b'.', height @ 1..) => b'0' + height,
                _ => byte,
            };
            case.cells = case.cells.map(raise);
        }
    })
}

/// Hills and level ground, with four moves and with eight.
pub fn hills_and_diagonals(rng: &mut Rng) -> Vec<Case> {
    let mut cases = changed(hills(rng), |case| case.diagonal = case.seed != 0 && rng.bool());
    // An estimate that is only a little too high shows best among rocks on level ground.
    let rocks = (0..24).map(|index| Case {
        diagonal: index % 3 != 0,
        ..opened(scattered(rng, 9 + index % 2, 12, 0.2))
    });
    cases.splice(RANDOM..RANDOM, rocks);
    cases
}

/// With so many walls that some must be broken, the ends among them.
pub fn thick_walls(rng: &mut Rng) -> Vec<Case> {
    changed([small(rng, 8), large(rng), vec![Case::room(1, 20_000)]].concat(), |case| {
        if case.seed != 0 {
            (0..case.area() / 2).for_each(|_| drop_letter(rng, case, b'#'));
        }
    })
}

/// Empty rooms, where `number` is the price of a diagonal move.
pub fn diagonal_prices(rng: &mut Rng) -> Vec<Case> {
    changed([small(rng, 9), vec![Case::room(60, 150)]].concat(), |case| {
        (case.cells, case.number) = (case.cells.map(|_| b'.'), rng.usize(10..=30));
    })
}

/// Boards with holes, and the whole ones up to 8 × 8.
pub fn boards(rng: &mut Rng) -> Vec<Case> {
    let mut cases = smallest_first(|| {
        let height = rng.usize(1..=6);
        let width = rng.usize(height.max(2) - 1..=height + 1);
        scattered(rng, height, width, 0.15)
    });
    cases.extend((1..=8).map(|size| Case::room(size, size)));
    cases.push(scattered(rng, 8, 9, 0.2));
    cases
}

/// Perfect mazes with up to two cells changed, so that some have a loop, an island or both.
pub fn nearly_trees(rng: &mut Rng) -> Vec<Case> {
    let mut dice = seeded(rng.u64(..));
    let mut cases = small(rng, 4);
    cases.extend((0..60).map(|index| {
        let maze = making::perfect(rng.usize(5..10), rng.usize(5..10), &mut dice, ());
        let mut case = case_of(&maze.expect("the size is allowed"));
        for _ in 0..index % 3 {
            let cell = Point::new(rng.usize(1..case.height()), rng.usize(1..case.width()));
            case.cells[cell] = if case.is_open(cell) { b'#' } else { b'.' };
        }
        case
    }));
    cases.extend([case_of(&"S.#G\n..##".parse().expect("it is a maze")), Case::room(1, 20_000)]);
    cases
}

/// Sizes with both sides from `LEAST` to `MOST`: the extremes, and mostly small ones.
pub fn sizes<const LEAST: usize, const MOST: usize>(rng: &mut Rng) -> Vec<Case> {
    let mut side = || rng.usize(LEAST..LEAST + 8);
    let extremes = [(LEAST, LEAST), (LEAST, MOST), (MOST, LEAST), (MOST, MOST)];
    let mut cases = smallest_first(|| Case::room(side(), side()));
    cases.extend(extremes.map(|(height, width)| Case::room(height, width)));
    cases
}

/// Odd sizes, each with a seed.
pub fn odd_sizes(rng: &mut Rng) -> Vec<Case> {
    let mut cases = smallest_first(|| {
        let (height, width) = (2 * rng.usize(1..6) + 1, 2 * rng.usize(1..6) + 1);
        scattered(rng, height, width, 0.0)
    });
    cases.push(scattered(rng, 61, 101, 0.0));
    cases
}
