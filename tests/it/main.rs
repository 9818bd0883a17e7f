//! The crate's tests, in one binary so that they link once.

mod any_maze;
mod beyond_one_path;
mod commands;
mod dark;
mod fast;
mod frames;
mod graphs;
mod heap;
mod jump;
mod oracle;
mod originals;
mod reading;
mod replay;
mod searches;
mod snapshot;
mod testing;
mod vocabulary;
mod words;
