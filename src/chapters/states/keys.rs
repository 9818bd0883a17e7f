//! Keys and doors: a graph with a copy of the maze for each set of keys.
//!
//! A plan has `#` for a wall, `a` to `c` for a key, and `A` to `C` for the door that it opens.

use crate::chapters::graphs::{Vertex, shortest_path};
use crate::{Grid, Path, Point};

/// All that matters about the past.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct State {
    /// Whether each key is in hand.
    pub keys: [bool; 3],
    /// Where the walker stands.
    pub cell: Point,
}

/// Finds a shortest walk from `start`, with no keys, to `goal`. It may cross itself.
///
/// ```
/// use mazebook::{Grid, Point, chapters::states::keys};
///
/// let plan = Grid::from_cells(4, b"a.A.".to_vec()).unwrap();
/// let walk = keys::search(&plan, Point::new(0, 1), Point::new(0, 3)).unwrap();
/// assert_eq!(Vec::from_iter(walk.iter().map(|cell| cell.col)), [1, 0, 1, 2, 3]);
/// ```
pub fn search(plan: &Grid<u8>, start: Point, goal: Point) -> Option<Path> {
    let start = enter(plan, start, [false; 3])?;
    let states = shortest_path(start, |here| here.cell == goal, |here| neighbors(plan, here), ())?;
    Some(states.into_iter().map(|state| state.cell).collect())
}

/// The states that are one move away.
pub fn neighbors(plan: &Grid<u8>, here: State) -> Vec<State> {
    here.cell.beside().into_iter().filter_map(|cell| enter(plan, cell, here.keys)).collect()
}

/// What comes of stepping on `cell` with these `keys`, if that is allowed.
pub fn enter(plan: &Grid<u8>, cell: Point, mut keys: [bool; 3]) -> Option<State> {
    match *plan.get(cell)? {
        b'#' => return None,
        door @ b'A'..=b'C' if !keys[usize::from(door - b'A')] => return None,
        key @ b'a'..=b'c' => keys[usize::from(key - b'a')] = true,
        _ => {}
    }
    Some(State { keys, cell })
}

/// Each cell is split into eight, one for each set of keys.
impl Vertex for State {
    fn id(self) -> Point {
        let col = self.keys.iter().fold(self.cell.col, |col, &has| 2 * col + usize::from(has));
        Point::new(self.cell.row, col)
    }
}
