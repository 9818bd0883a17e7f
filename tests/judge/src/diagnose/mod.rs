//! Puts every question to a program, and after a failure finds the mistake and its clearest example.

mod evidence;
mod exam;
mod mistakes;
mod models;
mod shrink;
mod trial;

pub use exam::{Exam, Failure, Outcome};
pub use mistakes::MISTAKES;
pub use trial::Trial;
