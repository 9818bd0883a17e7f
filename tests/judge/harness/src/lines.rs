//! Cases that are no mazes. Their rows are lines of text: edges, words, tiles or calls.
//!
//! Cutting a row takes out an edge or a word, and cutting a column a digit or a letter of each,
//! so the shrinker of mazes serves here too.

use mazebook::{Grid, Point};

use crate::{Case, Ending, copying, reference, serve};

/// The case whose rows are the lines of `text`, filled out with spaces. Empty lines are left out.
pub fn case(text: &str) -> Case {
    let lines = Vec::from_iter(text.lines().map(str::trim_end).filter(|line| !line.is_empty()));
    let width = lines.iter().map(|line| line.len()).max().unwrap_or(1);
    let mut cells = vec![b' '; width * lines.len().max(1)];
    for (row, line) in cells.chunks_mut(width).zip(lines) {
        row[..line.len()].copy_from_slice(line.as_bytes());
    }
    Case { cells: Grid::from_cells(width, cells).expect("the rows are whole"), ..Case::room(1, 1) }
}

/// Each row, without the spaces round it.
pub fn words(case: &Case) -> Vec<&str> {
    case.cells.rows().map(|row| str::from_utf8(row).unwrap_or_default().trim_ascii()).collect()
}

/// The numbers of each row, or `None` if one holds anything else.
pub fn numbers(case: &Case) -> Option<Vec<Vec<usize>>> {
    let row = |line: &str| line.split_ascii_whitespace().map(|it| it.parse().ok()).collect();
    words(case).into_iter().map(row).collect()
}

/// Calls `solve` with the number of vertices and the edges. A row is an edge or a vertex alone,
/// and the vertices are numbered from 0 to the highest that is named.
pub fn with_edges<T>(case: &Case, solve: fn(usize, &[(usize, usize)]) -> T) -> T {
    let rows = numbers(case).unwrap_or_default();
    let vertices = rows.iter().flatten().max().map_or(0, |highest| highest + 1);
    let edges = Vec::from_iter(rows.iter().filter_map(|row| Some((*row.first()?, *row.get(1)?))));
    drop(rows);
    solve(vertices, &edges)
}

/// Two rooms, and the price of joining them.
pub type Door = (usize, usize, usize);

/// As [`with_edges`], where an edge has a price after its ends.
pub fn with_doors<T>(case: &Case, solve: fn(usize, &[Door]) -> T) -> T {
    let rows = numbers(case).unwrap_or_default();
    let rooms = rows.iter().flat_map(|row| row.iter().take(2)).max().map_or(0, |last| last + 1);
    let doors = rows.into_iter().filter(|row| row.len() == 3);
    solve(rooms, &Vec::from_iter(doors.map(|row| (row[0], row[1], row[2]))))
}

/// Something that is done to a heap.
#[derive(Debug, Clone, Copy)]
pub enum Call {
    /// `push ITEM`
    Push(usize),
    /// `remove INDEX`
    Remove(usize),
}

/// The call in each row, or `None` if one holds anything else.
pub fn calls(case: &Case) -> Option<Vec<Call>> {
    let call = |line: &str| match line.split_once([' ', '\t'])? {
        ("push", item) => item.trim_ascii().parse().ok().map(Call::Push),
        ("remove", index) => index.trim_ascii().parse().ok().map(Call::Remove),
        _ => None,
    };
    words(case).into_iter().map(call).collect()
}

/// The array that those calls make of an empty one.
pub fn with_calls(
    case: &Case,
    push: fn(&mut Vec<usize>, usize),
    remove: fn(&mut Vec<usize>, usize),
) -> Vec<usize> {
    let (mut heap, calls) = (Vec::new(), calls(case).unwrap_or_default());
    // Enough to copy the array a hundred times, and not in every call.
    let allowed = copying::copied() + (100 * size_of::<usize>() * calls.len()).max(1 << 24) as u64;
    for call in calls {
        match call {
            Call::Push(item) => push(&mut heap, item),
            Call::Remove(index) => remove(&mut heap, index),
        }
        if copying::copied() > allowed {
            serve::stop(Ending::Copied);
        }
    }
    heap
}

/// Calls `solve` with the three numbers of the one row.
pub fn with_jugs<T>(case: &Case, solve: fn([usize; 2], usize) -> T) -> T {
    let numbers = numbers(case).unwrap_or_default().concat();
    solve([numbers[0], numbers[1]], numbers[2])
}

/// The tiles, row after row, and the width.
pub fn tiles(case: &Case) -> (Vec<u8>, usize) {
    let rows = numbers(case).unwrap_or_default();
    (rows.iter().flatten().map(|&tile| tile as u8).collect(), rows[0].len())
}

/// The slides between two squares of a board of this `width`, if no tile were in the way.
pub fn squares_apart(width: usize, one: usize, other: usize) -> usize {
    let [one, other] = [one, other].map(|square| Point::new(square / width, square % width));
    reference::manhattan(one, other)
}

/// Calls `solve` with the [`tiles`] and the width, and no other memory but the stack.
pub fn with_tiles(case: &Case, solve: fn(&mut [u8], usize) -> usize) -> usize {
    let (mut tiles, width) = tiles(case);
    serve::without_allocating(|| solve(&mut tiles, width))
}
