//! Answers with their choices left open, wrong ones included, to compare a learner's with.

pub mod counts;
pub mod explorer;
pub mod history;
pub mod search;
pub mod walls;
