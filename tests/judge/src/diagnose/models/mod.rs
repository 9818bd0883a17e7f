//! Answers with their choices left open, wrong ones included, to compare a learner's with.

pub mod counts;
pub mod history;
pub mod sets;
pub mod walls;
