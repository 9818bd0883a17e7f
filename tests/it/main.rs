//! The crate's tests, in one binary so that they link once.

mod any_maze;
mod beyond_one_path;
mod fast;
mod frames;
mod oracle;
mod originals;
mod replay;
mod searches;
mod vocabulary;
