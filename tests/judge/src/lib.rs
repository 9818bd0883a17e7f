//! Checks the exercises from outside, and explains what went wrong.
//!
//! Work flows one way. The `catalogue` says what each exercise is asked and what counts as right.
//! `run` compiles the learner's code and puts cases to it. `diagnose` finds the clearest failure
//! and the mistake behind it, and `report` puts that into words and pictures.
//! A `replay` is one run made to be looked at, and `page` shows it in the stepper.

// The model solutions that are compiled in call it by this name, as any exercise does.
extern crate self as judge;

mod catalogue;
mod comments;
mod course;
mod diagnose;
mod judging;
pub mod page;
pub mod parallel;
mod progress;
mod replay;
mod report;
mod run;
mod score;
pub mod source;
pub mod task;
mod trouble;
mod verdict;

pub use catalogue::variants::review;
pub use catalogue::{EXERCISES, exercise::Exercise, pages};
pub use comments::Comments;
pub use course::Course;
pub use diagnose::MISTAKES;
pub use judging::Judge;
pub use progress::Progress;
pub use replay::{Compiled, Input, Replay, run_example};
pub use report::wrapped;
pub use run::tool;
pub use score::{Medal, Score};
pub use trouble::Trouble;
pub use verdict::{Status, Verdict};

/// The judge's sentences.
pub static WORDS: mazebook::words::Words = mazebook::words!("../../../book": "checks", "lines", "testing", "robots", "reports", "learn", "teaching");
