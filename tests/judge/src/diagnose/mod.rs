//! Puts every question to a program, and after a failure finds the mistake and its clearest example.

mod evidence;
mod exam;
mod failure;
mod limits;
mod mistakes;
mod models;
mod repairs;
mod shrink;
mod sizes;
mod trial;

pub use exam::{Exam, Outcome};
pub use failure::Failure;
pub use mistakes::MISTAKES;
pub use repairs::name_by_repair;
pub use trial::Trial;
