//! The numbers on a small picture: rows and columns, weights, and costs or counts.

use std::fmt::{self, Formatter};

use super::Picture;
use super::shapes::{CELL, Shape};
use crate::replay::{Mark, Scene};
use crate::{Point, maze::Moves};

impl Picture<'_> {
    pub(super) fn lettering(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let middle = |index: usize| (index * CELL + CELL / 2) as f64;
        let (margin, small) = (-self.units(9.0), self.units(10.5));
        for col in 0..self.maze.width() {
            text(f, "ink-faint", (middle(col), margin), small, &col.to_string())?;
        }
        for row in 0..self.maze.height() {
            text(f, "ink-faint", (margin, middle(row)), small, &row.to_string())?;
        }
        for cell in self.maze.open().points().filter(|&cell| self.maze.is_open(cell)) {
            let (x, y) = (middle(cell.col), middle(cell.row));
            if let Some(label) = self.scene.and_then(|scene| label(scene, cell)) {
                let is_on_route = self.frame.cells[cell].mark == Mark::Route;
                Shape::Bead.draw(f, is_on_route.then_some(cell))?;
                let (ink, room) =
                    if is_on_route { ("ink-floor", 15.0) } else { ("ink-text", 21.0) };
                let size = self.units(15.0).min(8.5).min(room / label.len() as f64);
                text(f, &format!("number {ink}"), (x, y), size, &label)?;
            }
            if let Some(weights) = self.maze.terrain().weights() {
                let weight = short(weights[cell].into());
                let size = small.min(6.0);
                let x = x + 6.6 - 0.3 * size * weight.len() as f64;
                text(f, "ink-weight", (x, y - 6.8 + size / 2.0), size, &weight)?;
            }
        }
        Ok(())
    }
}

/// A cell's number. While it waits in A*'s heap the estimate is shown too, if there is room.
fn label(scene: &Scene, cell: Point) -> Option<String> {
    let number = short(scene.numbers[cell]?);
    let is_whole = scene.run.maze().moves() == Moves::Four;
    let entry = scene.waiting.iter().find(|entry| entry.cell == cell && !entry.is_stale);
    let estimate = entry.and_then(|entry| entry.estimate).filter(|_| is_whole);
    let sum = estimate.map(|estimate| format!("{number}+{}", short(estimate.to_f64())));
    Some(sum.filter(|sum| sum.len() <= 5).unwrap_or(number))
}

/// `number` in about five characters.
fn short(number: f64) -> String {
    if number < 1e5 {
        ((number * 10.0).round() / 10.0).to_string()
    } else {
        format!("{number:.0e}")
    }
}

/// Centres `digits` on a point.
fn text(
    f: &mut Formatter<'_>,
    class: &str,
    (x, y): (f64, f64),
    size: f64,
    digits: &str,
) -> fmt::Result {
    let y = y + 0.36 * size;
    write!(
        f,
        r#"<text class="{class}" x="{x:.1}" y="{y:.1}" font-size="{size:.1}">{digits}</text>"#
    )
}
