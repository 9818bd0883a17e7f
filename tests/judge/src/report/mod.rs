//! Puts an outcome into words and pictures.

mod answers;
mod appendix;
mod failure;
mod layout;
mod pictures;

pub use answers::in_full;
pub use appendix::section;
pub use failure::{Setting, case_file, failure, one_run, passed};
pub use layout::wrapped;
