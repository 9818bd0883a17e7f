//! Compiles an exercise, and runs it as a child process.
//!
//! An `Err` from here is never the learner's doing.

pub mod build;
pub mod compiler;
mod process;
pub mod program;
mod runtime;
mod rustc;
mod scratch;
mod stand_in;
mod toolchain;

pub use toolchain::tool;
