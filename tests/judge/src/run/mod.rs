//! Compiles an exercise, and runs it as a child process.

pub mod compiler;
pub mod program;
