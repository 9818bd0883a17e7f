//! The plain mazes that most exercises are run on.

use fastrand::Rng;
use harness::Case;
use harness::reference::manhattan;
use mazebook::Point;
use mazebook::maze::samples;

use super::shapes::*;

/// Mazes that each catch something out. The tiniest come first, since they say the most about
/// a program that never ends.
const AWKWARD: &[&str] = &[
    "SG",
    "S#G",
    "S..#G",
    "S...G",
    "G...S",
    "S . . . G",
    "G . . . S",
    "S. .G",
    "G. .S",
    "S# #G",
    "S..#G ...## ...##",
    "S.. #G#",
    "S.G ... ...",
    "#.S G##",
    "##G S.#",
    "S # G",
    "### #S# ### #G# ###",
    "##### #S..# #.#.# #..G# #####",
    "S...... ....... ....... ....... ....... ......# .....#G",
];

/// The awkward mazes, odd ends, and some of a middle size, in which rare turns of events occur.
pub fn traced() -> Vec<Case> {
    let mut cases = Vec::from_iter(AWKWARD.iter().copied().map(drawn));
    // A start that is the goal, and ends that are walls.
    for plan in [".", "#", "#.", ".#", "..", "### #.# ###", "... .#. ...", "#.. ... ..."].map(drawn)
    {
        let ends = [
            (plan.middle(), plan.middle()),
            (plan.start, plan.middle()),
            (plan.middle(), plan.start),
        ];
        cases.extend(ends.map(|(start, goal)| Case { start, goal, ..plan.clone() }));
    }
    cases.extend([samples::song(), samples::deng()].iter().map(super::flat));
    // In an open room, a cell that is reached twice is soon reached a million times.
    let rng = &mut Rng::with_seed(1);
    cases.extend([Case::room(20, 20), sealed(Case::room(20, 21)), h_tree(400), tree(rng, 25, 17)]);
    cases.extend([scattered(rng, 30, 45, 0.2), reversed(scattered(rng, 33, 20, 0.15))]);
    // The way leads far from both ends, to each side in turn.
    let hairpins = [hairpin(90), hairpin(90).transposed()];
    cases.extend(hairpins.iter().map(turned).chain(hairpins.clone()));
    cases
}

/// Those, and the longest path, the widest and the tallest maze that `cells` allow.
pub fn long(cells: usize) -> Vec<Case> {
    let corridors = [Case::room(1, cells), reversed(Case::room(cells, 1))];
    let zigzags = [zigzag(cells / 2), reversed(zigzag(cells / 2)).transposed()];
    [traced(), corridors.into(), zigzags.into(), vec![stairs(42)]].concat()
}

/// Those, and the tallest stack.
pub fn for_stacks(cells: usize) -> Vec<Case> {
    // The cell that is pushed first has its turn last, so the bottom of the stack is needed too.
    let buried = Case { goal: Point::new(0, 1), ..square(cells.min(10_100)) };
    [long(cells), vec![buried, square(cells)]].concat()
}

/// Those of [`long`], and the longest queue.
pub fn for_queues(cells: usize) -> Vec<Case> {
    // A full queue loses its oldest cells, its newest or most of them, so several twigs are tried.
    let tree = h_tree(cells);
    let last = tree.height() - 1;
    let twigs = [(0, 1), (last, last - 1), (last / 2 - 2, last)];
    let trees = twigs.map(|(row, col)| Case { goal: Point::new(row, col), ..tree.clone() });
    [long(cells), trees.into()].concat()
}

/// For a task that any search will do, in any order of directions.
pub fn for_any_search(cells: usize) -> Vec<Case> {
    let combs = [comb(cells / 10), reversed(comb(cells / 10))];
    let upright = combs.iter().map(Case::transposed).collect();
    [for_queues(cells), combs.into(), upright, vec![sealed(square(cells))]].concat()
}

/// A small maze: square, wide or tall; open, cluttered or winding; now and then walled round, or
/// with its goal sealed.
pub fn random(rng: &mut Rng) -> Case {
    let side = [3, 4, 5, 6, 7, 8, 11][rng.usize(..7)];
    let height = rng.usize(1..=side);
    let width = if rng.usize(..3) == 0 { height.max(2) } else { rng.usize(side / 2 + 1..=side) };
    let mut case = match rng.usize(..5) {
        0 => tree(rng, height, width),
        walls => scattered(rng, height, width, [0.0, 0.12, 0.22, 0.33][walls - 1]),
    };
    let margin = usize::from(height > 3 && width > 3 && rng.usize(..6) == 0);
    let (rows, cols) = (margin..height - margin, margin..width - margin);
    for cell in case.cells.points() {
        if !rows.contains(&cell.row) || !cols.contains(&cell.col) {
            case.cells[cell] = b'#';
        }
    }
    // Of a few pairs of ends, the furthest apart.
    let mut end = || Point::new(rng.usize(rows.clone()), rng.usize(cols.clone()));
    let apart = |&[one, other]: &[Point; 2]| manhattan(one, other);
    [case.start, case.goal] = std::cmp::max_by_key([end(), end()], [end(), end()], apart);
    let case = opened(if rng.usize(..10) == 0 { sealed(case) } else { case });
    if rng.bool() { case.transposed() } else { case }
}
