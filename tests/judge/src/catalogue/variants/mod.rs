//! Searches with their choices left open, wrong ones included. A learner's search is compared
//! with them, and a learner's tests are tried on them.

pub mod explorer;
pub mod heap;
pub mod review;
pub mod search;
pub mod suspects;
