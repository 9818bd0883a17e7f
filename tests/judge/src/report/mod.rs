//! Puts an outcome into words and pictures.

mod answers;
mod appendix;
mod failure;
mod layout;
mod pictures;
pub mod replay;

pub use appendix::section;
pub use failure::{Setting, case_file, failure, passed};
pub use layout::wrapped;
