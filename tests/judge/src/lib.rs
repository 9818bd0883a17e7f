//! Checks the exercises from outside, and explains what went wrong.
//!
//! An exercise is compiled (`compiler`) and run as a child process (`program`) on seeded `cases`.
//! Its answers and steps are checked (`checks`). After a failure the `inquiry` gathers more runs,
//! looks in them for known `mistakes`, and shrinks one maze (`shrink`) for the `report`.

mod cases;
mod catalog;
mod checks;
mod compiler;
mod course;
mod exercise;
mod inquiry;
mod mistakes;
mod models;
pub mod pages;
mod pictures;
mod program;
mod progress;
mod replay;
mod report;
mod shrink;
mod trial;

pub use catalog::EXERCISES;
pub use course::{Course, Verdict};
pub use exercise::Exercise;
pub use mistakes::MISTAKES;
pub use progress::Progress;
