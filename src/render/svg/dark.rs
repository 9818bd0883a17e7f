//! A robot, its trail, and the darkness over what it has not seen.

use std::fmt::{self, Write};

use super::shapes::{self, Shape};
use super::text::middle;
use crate::replay::Scene;

/// Draws them over the maze, which shows faintly through the darkness.
pub fn draw(out: &mut impl Write, scene: &Scene) -> fmt::Result {
    let journey = scene.journey();
    shapes::area(out, "dark", scene.run.maze(), |cell| !journey.seen[cell])?;
    // A trail would strike the numbers out.
    if !scene.is_flooded() {
        out.write_str(r#"<polyline class="stroke ink-route" stroke-width="2" points=""#)?;
        for cell in journey.run() {
            write!(out, "{} {} ", middle(cell.col), middle(cell.row))?;
        }
        out.write_str("\"/>")?;
    }
    Shape::Robot.draw(out, [journey.here()])
}
