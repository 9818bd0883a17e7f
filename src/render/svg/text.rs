//! The numbers on a small picture: rows and columns, weights, and costs or counts.

use std::fmt::{self, Formatter};

use super::Picture;
use super::scale::{LEGIBLE, Scale};
use super::shapes::{CELL, Shape};
use crate::replay::{Mark, Scene};
use crate::{Point, maze::Moves};

/// The width of a digit, as a share of its size.
pub(super) const DIGIT: f64 = 0.62;
/// The width for a number in a cell, and on a bead.
const IN_CELL: f64 = 18.0;
const ON_BEAD: f64 = 11.0;
/// The pixels that a cell needs to hold both its weight and its number.
const ROOMY: f64 = 38.0;

impl Picture<'_> {
    pub(super) fn lettering(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let (small, Scale { left, top, .. }) = (self.scale.units(LEGIBLE), self.scale);
        let [left, top] = [left, top].map(|margin| -self.scale.units(margin) / 2.0);
        for col in 0..self.maze.width() {
            text(f, "ink-faint", (middle(col), top), small, &col.to_string())?;
        }
        for row in 0..self.maze.height() {
            text(f, "ink-faint", (left, middle(row)), small, &row.to_string())?;
        }
        // A robot numbers the walls that it has not seen.
        let has_number = |cell| self.scene.is_some_and(|scene| scene.numbers[cell].is_some());
        for cell in self.maze.open().points().filter(|&it| self.maze.is_open(it) || has_number(it))
        {
            let is_numbered = self.scene.map_or(Ok(false), |scene| self.number(f, scene, cell))?;
            if !is_numbered || self.scale.cell >= ROOMY {
                self.weight(f, cell)?;
            }
        }
        Ok(())
    }

    /// The size at which `digits` fit this `width`, unless that is too small to read.
    fn size_for(&self, digits: &str, width: f64) -> Option<f64> {
        let small = self.scale.units(LEGIBLE);
        let largest = width / (DIGIT * digits.chars().count() as f64);
        (largest >= small).then(|| largest.min(self.scale.units(15.0)).min(8.5).max(small))
    }

    /// Writes the cell's number, and says whether it had one that fits.
    fn number(
        &self,
        f: &mut Formatter<'_>,
        scene: &Scene,
        cell: Point,
    ) -> Result<bool, fmt::Error> {
        let Some(number) = scene.numbers[cell].map(short) else { return Ok(false) };
        let Some(size) = self.size_for(&number, IN_CELL) else { return Ok(false) };
        let (x, y) = (middle(cell.col), middle(cell.row));
        // Two lines of the smallest text must fit a cell, or no cell shows its estimate.
        let small = self.scale.units(LEGIBLE);
        let fits =
            |more: &String| 2.0 * small <= CELL as f64 && self.size_for(more, IN_CELL).is_some();
        if let Some(estimate) = estimate(scene, cell).filter(fits) {
            text(f, "number ink-text", (x, y - 0.45 * small), small, &number)?;
            text(f, "ink-text", (x, y + 0.45 * small), small, &estimate)?;
        } else if self.frame.cells[cell].mark == Mark::Route {
            let on_bead = self.size_for(&number, ON_BEAD);
            on_bead.map_or(Shape::Plaque, |_| Shape::Bead).draw(f, [cell])?;
            text(f, "number ink-floor", (x, y), on_bead.unwrap_or(size), &number)?;
        } else {
            text(f, "number ink-text", (x, y), size, &number)?;
        }
        Ok(true)
    }

    /// In the top right corner.
    fn weight(&self, f: &mut Formatter<'_>, cell: Point) -> fmt::Result {
        let weight = self.maze.terrain().weights().map(|weights| short(weights[cell].into()));
        let Some(weight) = weight.filter(|it| self.size_for(it, IN_CELL).is_some()) else {
            return Ok(());
        };
        let size = self.scale.units(LEGIBLE);
        let x = middle(cell.col) + 7.0 - DIGIT * size * weight.len() as f64 / 2.0;
        text(f, "ink-weight", (x, middle(cell.row) - 7.2 + size / 2.0), size, &weight)
    }
}

pub(super) fn middle(index: usize) -> f64 {
    (index * CELL + CELL / 2) as f64
}

/// What A* adds to the cost of a cell that waits in its heap, as in `+7`. Diagonals make it too long.
fn estimate(scene: &Scene, cell: Point) -> Option<String> {
    let entry = scene.waiting.iter().find(|entry| entry.cell == cell && !entry.is_stale)?;
    let estimate =
        entry.cost.and(entry.estimate).filter(|_| scene.run.maze().moves() == Moves::Four)?;
    Some(format!("+{}", short(estimate.to_f64())))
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
pub(super) fn text(
    f: &mut Formatter<'_>,
    class: &str,
    (x, y): (f64, f64),
    size: f64,
    digits: &str,
) -> fmt::Result {
    let y = y + 0.36 * size;
    write!(
        f,
        r#"<text class="{class}" x="{x:.1}" y="{y:.1}" font-size="{size:.2}">{digits}</text>"#
    )
}
