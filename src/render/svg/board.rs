//! The chessboard of chapter 8.

use std::fmt::{self, Write};

use super::shapes::{self, Shape};
use crate::replay::Scene;
use crate::{Point, Step};

/// Draws the queens, and a dot on each square that they attack in the rows still to fill.
pub fn draw(out: &mut impl Write, scene: &Scene) -> fmt::Result {
    let board = scene.run.maze();
    let queens = || scene.waiting.iter().map(|queen| queen.cell);
    let lifted = match scene.last().map(|last| last.step) {
        Some(Step::Backtrack { .. }) => scene.focus(),
        _ => Vec::new(),
    };
    let to_fill = board.open().points().filter(|square| square.row >= scene.waiting.len());

    shapes::area(out, "square", board, |square| (square.row + square.col) % 2 == 1)?;
    shapes::rules(out, board, board.height(), "rule")?;
    Shape::Attacked.draw(out, to_fill.filter(|&it| queens().any(|queen| attacks(queen, it))))?;
    Shape::Backtracked.draw(out, lifted)?;
    Shape::Queen.draw(out, queens())
}

fn attacks(queen: Point, square: Point) -> bool {
    let across = queen.col.abs_diff(square.col);
    across == 0 || across == queen.row.abs_diff(square.row)
}
