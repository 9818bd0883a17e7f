//! What each exercise is asked, and what counts as right.
//!
//! The `table` has a row of facts for each `exercise`, and names its `cases`. A `question` is one
//! case with its expected answer, and the `checks` mark what the learner's code made of it.

pub mod cases;
pub mod checks;
pub mod exercise;
pub mod lines;
mod models;
pub mod pages;
pub mod question;
mod table;
pub mod variants;

pub use table::EXERCISES;
