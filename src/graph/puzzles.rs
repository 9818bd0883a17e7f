//! The part of the 8-puzzle's graph that a search has seen.

use std::collections::HashMap;

use super::{Graph, Node};
use crate::Point;
use crate::chapters::states::Board;

impl Graph {
    /// Those of the `boards` that can be reached from the first without leaving them, with a
    /// column for each number of moves. Edges lead away from the first.
    pub fn of_boards(boards: &[Board]) -> Option<Self> {
        // Each board's number, once it has a place.
        let mut numbers =
            HashMap::<Board, Option<usize>>::from_iter(boards.iter().map(|&it| (it, None)));
        let (mut level, mut columns, mut count) = (vec![*boards.first()?], Vec::new(), 0..);
        while !level.is_empty() {
            level.retain(|board| match numbers.get_mut(board) {
                Some(number @ None) => {
                    *number = count.next();
                    true
                }
                _ => false,
            });
            let next = level.iter().flat_map(|board| board.neighbors()).collect();
            columns.push(std::mem::replace(&mut level, next));
        }
        let height = columns.iter().map(Vec::len).max()?;
        let mut placed = Vec::new();
        for (col, column) in columns.iter().enumerate() {
            let rows = (height - column.len()) / 2..;
            placed.extend(column.iter().zip(rows).map(|(&it, row)| (it, Point::new(row, col))));
        }
        let onward = |&(board, cell): &(Board, Point)| {
            let next = board.neighbors().into_iter().filter_map(|it| *numbers.get(&it)?);
            next.filter(|&next| placed[next].1.col > cell.col).collect()
        };
        let nodes = placed.iter().map(|&(board, cell)| node(board, cell)).collect();
        Self::on_open_ground(nodes, placed.iter().map(onward).collect())
    }
}

fn node(board: Board, cell: Point) -> Node {
    let rows = |between: &str| {
        let tiles = board.tiles().map(|tile| tile.to_string());
        Vec::from_iter(tiles.chunks(3).map(|row| row.join(between))).join("/")
    };
    let (is_goal, estimate) = (board == Board::GOAL, board.manhattan());
    Node { cell, name: rows(""), label: rows(" "), is_goal, estimate }
}
