//! Mazes of a known shape, and ways to change one.

use std::mem;

use fastrand::Rng;
use harness::Case;
use mazebook::{Grid, Point};

/// The maze whose rows are the words of `picture`. `S` and `G` are floor, and mark the ends.
pub fn drawn(picture: &str) -> Case {
    let width = picture.split(' ').next().map_or(0, str::len);
    let cells = Grid::from_cells(width, picture.replace(' ', "").into()).expect("rows are whole");
    let find = |letter| cells.points().find(|&cell| cells[cell] == letter);
    let start = find(b'S').unwrap_or_default();
    let goal = find(b'G').or(find(b'E')).unwrap_or(start);
    let cells = cells.map(|&byte| if matches!(byte, b'S' | b'G') { b'.' } else { byte });
    Case { cells, start, goal, ..Case::room(1, 1) }
}

/// The cells of `case`, as [`drawn`] reads them.
pub fn picture(case: &Case) -> String {
    Vec::from_iter(case.cells.rows().map(String::from_utf8_lossy)).join(" ")
}

/// A maze made of copies of a small one, to be crossed from corner to corner.
pub fn tiled(tile: &str, height: usize, width: usize) -> Case {
    let rows = Vec::from_iter(tile.split(' ').map(|row| row.repeat(width.div_ceil(row.len()))));
    let cells = Vec::from_iter((0..height).map(|row| &rows[row % rows.len()].as_bytes()[..width]));
    let cells = Grid::from_cells(width, cells.concat()).expect("rows are whole");
    Case { cells, ..Case::room(height, width) }
}

/// Two rows that one path winds along, so that to mistake any cell for another is to lose it.
pub fn zigzag(width: usize) -> Case {
    opened(tiled("...# .#..", 2, width))
}

/// Diagonal stairs, each joined to the next at one end. One path takes two cells in three, which
/// is as many as it can without touching itself. `side` must be a multiple of 3.
pub fn stairs(side: usize) -> Case {
    let mut case = tiled("#.. ..# .#.", side, side);
    for sum in (3..2 * side - 2).step_by(3) {
        let (low, high) = (sum.saturating_sub(side - 1), sum.min(side - 1));
        case.cells[if sum % 2 == 0 { Point::new(low, high) } else { Point::new(high, low) }] = b'.';
    }
    Case { start: Point::new(0, 1), ..case }
}

/// The ends are two cells apart, and the only way between them goes `length` to the right and back.
pub fn hairpin(length: usize) -> Case {
    let floor = ".".repeat(length - 1);
    drawn(&format!("S{floor} {}. G{floor}", "#".repeat(length - 1)))
}

/// A spine with dead ends on both sides, which pile up on a stack.
pub fn comb(width: usize) -> Case {
    let comb = tiled(".# .# .. .# .#", 5, width);
    Case { start: Point::new(2, 0), goal: Point::new(2, width - 1), ..comb }
}

/// A corridor in which a search that goes right first walks to the end and all the way back.
pub fn in_vain(width: usize) -> Case {
    Case { start: Point::new(0, 1), goal: Point::new(0, 0), ..Case::room(1, width) }
}

/// The largest room of `cells` that is nearly square.
pub fn square(cells: usize) -> Case {
    Case::room(cells.isqrt(), cells / cells.isqrt())
}

/// An H with a smaller H on each tip, and so on, from its middle to a corner. Thousands of twigs
/// are equally far away, so a queue grows twenty times as long as in an open room.
pub fn h_tree(cells: usize) -> Case {
    let side = (1 << (cells.isqrt() + 1).ilog2()) - 1;
    let (mut cells, mut tips) = (vec![b'#'; side * side], vec![side * side / 2]);
    for reach in (1..(side + 1).ilog2() - 1).rev().map(|power| 1 << power) {
        for middle in mem::take(&mut tips) {
            cells[middle - reach..=middle + reach].fill(b'.');
            for post in [middle - reach, middle + reach] {
                let (top, bottom) = (post - reach * side, post + reach * side);
                (top..=bottom).step_by(side).for_each(|at| cells[at] = b'.');
                tips.extend([top, bottom]);
            }
        }
    }
    // A twig grows on each side of a tip where it would touch nothing else.
    for tip in tips {
        for step in [1, -1, side as isize, -(side as isize)] {
            if cells.get(tip.wrapping_add_signed(2 * step)) != Some(&b'.') {
                cells[tip.wrapping_add_signed(step)] = b'.';
            }
        }
    }
    let room = Case::room(side, side);
    let cells = Grid::from_cells(side, cells).expect("rows are whole");
    Case { cells, start: room.middle(), goal: Point::new(0, 1), ..room }
}

/// A room in which each cell is a wall with the chance `density`, but for its ends.
pub fn scattered(rng: &mut Rng, height: usize, width: usize, density: f64) -> Case {
    let room = Case::room(height, width);
    let cells = room.cells.map(|_| if rng.f64() < density { b'#' } else { b'.' });
    opened(Case { cells, seed: rng.u64(..), ..room })
}

/// Winding passages with no loop, dug from a random cell.
pub fn tree(rng: &mut Rng, height: usize, width: usize) -> Case {
    let mut case = Case { seed: rng.u64(..), ..tiled("#", height, width) };
    let mut walls = vec![any_cell(rng, &case)];
    case.start = walls[0];
    while !walls.is_empty() {
        let cell = walls.swap_remove(rng.usize(walls.len().saturating_sub(3)..walls.len()));
        if !case.is_open(cell) && beside(&case, cell).filter(|&it| case.is_open(it)).count() < 2 {
            (case.cells[cell], case.goal) = (b'.', cell);
            walls.extend(beside(&case, cell));
        }
    }
    case
}

pub fn any_cell(rng: &mut Rng, case: &Case) -> Point {
    Point::new(rng.usize(..case.height()), rng.usize(..case.width()))
}

/// The cells of `case` that share a side with `cell`.
pub fn beside(case: &Case, cell: Point) -> impl Iterator<Item = Point> {
    cell.beside().into_iter().filter(|&it| case.cells.contains(it))
}

/// Writes `letter` on a random cell of the floor, unless that is the start.
pub fn drop_letter(rng: &mut Rng, case: &mut Case, letter: u8) {
    let cell = any_cell(rng, case);
    if case.cells[cell] == b'.' && cell != case.start {
        case.cells[cell] = letter;
    }
}

pub fn opened(mut case: Case) -> Case {
    for end in [case.start, case.goal] {
        case.cells[end] = b'.';
    }
    case
}

/// `case` with its goal walled in, unless the start is next to it.
pub fn sealed(mut case: Case) -> Case {
    for cell in Vec::from_iter(beside(&case, case.goal).filter(|&cell| cell != case.start)) {
        case.cells[cell] = b'#';
    }
    case
}

/// `case` turned upside down.
pub fn turned(case: &Case) -> Case {
    let opposite = |it: Point| Point::new(case.height() - 1 - it.row, case.width() - 1 - it.col);
    let mut cells = case.cells.clone();
    case.cells.points().for_each(|cell| cells[opposite(cell)] = case.cells[cell]);
    Case { cells, start: opposite(case.start), goal: opposite(case.goal), ..case.clone() }
}

/// `case` from its goal to its start.
pub fn reversed(case: Case) -> Case {
    Case { start: case.goal, goal: case.start, ..case }
}
