//! Steps to frames. This is the only code that works out what a step means for a picture.
//!
//! A [`Frame`] follows a search as it goes, and suits a maze of any size. A [`Run`] keeps the
//! steps, so that it can give the [`Scene`] at any moment: the frame, and with it the stack, queue
//! or heap, the numbers in the cells, the source line and a sentence.
//!
//! ```
//! use mazebook::replay::{Language, Run};
//! use mazebook::{Point, course::Algorithm, maze::samples};
//!
//! let run = Run::record(Algorithm::Bfs, &samples::song(), 0)?;
//! let scene = run.scene(3);
//! assert_eq!(scene.waiting[0].cell, Point::new(1, 0));
//! let sentence = scene.sentence(Language::English);
//! assert_eq!(sentence, "Reach (1, 0) from (0, 0): mark it and enqueue it.");
//! # Ok::<(), mazebook::replay::Refusal>(())
//! ```

mod captions;
mod cuts;
mod frame;
mod graph_runs;
mod graph_scenes;
mod heap_scenes;
mod journey;
mod run;
mod scene;
mod tape;

use std::iter;

pub use frame::{Frame, Look, Mark};
pub use journey::Journey;
pub use run::{Logged, Refusal, Run};
pub use scene::{Scene, Waiting};

pub use crate::words::Language;
use crate::{Point, Step};

/// The cell that `step` is about, and the one that it came from if it names one.
#[inline]
pub fn place(step: Step) -> (Point, Option<Point>) {
    match step {
        Step::Advance { cell, from } => (cell, from),
        Step::Cut { cut, .. } => (cut.first_cell(), None),
        Step::Visit { cell, from }
        | Step::Relax { cell, from, .. }
        | Step::Scan { cell, from, .. }
        | Step::Swap { cell, from }
        | Step::Retrace { cell, from } => (cell, Some(from)),
        Step::Start { cell }
        | Step::Examine { cell }
        | Step::Skip { cell }
        | Step::Backtrack { cell }
        | Step::Tally { cell, .. }
        | Step::Push { cell, .. }
        | Step::Flood { corner: cell, .. }
        | Step::Found { cell } => (cell, None),
    }
}

/// The cells after `from`, as far as `to`, along a row, a column or a diagonal.
fn line(from: Point, to: Point) -> impl Iterator<Item = Point> {
    std::iter::successors(Some(from), move |cell| Some(cell.step(cell.direction_to(to)?))).skip(1)
}

/// The cells of a [`Step::Flood`].
fn flooded(corner: Point, cells: u64) -> impl Iterator<Item = Point> {
    let rests = iter::successors(Some(cells), |&rest| Some(rest & rest.wrapping_sub(1)));
    let bits = rests.take_while(|&rest| rest != 0).map(|rest| rest.trailing_zeros() as usize);
    bits.map(move |bit| Point::new(corner.row + bit / 8, corner.col + bit % 8))
}
