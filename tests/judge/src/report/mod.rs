//! Puts an outcome into words and pictures.

mod answers;
mod appendix;
mod failure;
mod layout;
mod pictures;
mod saved;

pub use answers::in_full;
pub use appendix::section;
pub use failure::{Setting, failure, one_run, passed};
pub use layout::wrapped;
pub use saved::case_file;
