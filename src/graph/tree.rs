//! The array of a heap, drawn as the tree that it stands for.

use super::{Graph, Node};
use crate::Point;

impl Graph {
    /// A vertex for each of so many `slots`, of which the first hold `items`. `None` with no slot.
    ///
    /// ```
    /// let tree = mazebook::graph::Graph::of_heap(4, &[1, 5, 3]).unwrap();
    /// assert_eq!(tree.neighbors(), [vec![1, 2], vec![0, 3], vec![0], vec![1]]);
    /// ```
    pub fn of_heap(slots: usize, items: &[usize]) -> Option<Self> {
        let mut cells = vec![Point::default(); slots];
        place(0, &mut cells, &mut 0);
        let node = |slot: usize| Node {
            label: items.get(slot).map(usize::to_string).unwrap_or_default(),
            ..Node::new(cells[slot], format!("[{slot}]"))
        };
        let family = |slot: usize| {
            let parent = slot.checked_sub(1).map(|before| before / 2);
            parent.into_iter().chain(2 * slot + 1..slots.min(2 * slot + 3)).collect()
        };
        Self::on_open_ground((0..slots).map(node).collect(), (0..slots).map(family).collect())
    }
}

/// Gives `slot` and all below it a column each, from `col` on, with a parent between its children.
fn place(slot: usize, cells: &mut [Point], col: &mut usize) {
    if slot < cells.len() {
        place(2 * slot + 1, cells, col);
        cells[slot] = Point::new((slot + 1).ilog2() as usize, *col);
        *col += 1;
        place(2 * slot + 2, cells, col);
    }
}
