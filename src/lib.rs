//! Maze search, written to be read.
//!
//! Each module in [`chapters`] opens with its pseudocode and goes on with Rust that follows it
//! line by line. A search takes a [`Maze`] and something that [`Watch`]es its steps. Pass `()`
//! when nobody is watching, and the reporting compiles away.
//!
//! ```
//! use mazebook::{Counters, Maze, chapters::bfs};
//!
//! let maze: Maze = "S#.\n..G".parse()?;
//! let path = bfs::search(&maze, ()).expect("there is a way round the wall");
//! assert_eq!(path.len(), 4);
//!
//! let mut counters = Counters::default();
//! bfs::search(&maze, &mut counters);
//! assert_eq!(counters.examined, 4);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! Data flows one way: a file becomes a [`Maze`], a chapter turns that into [`Step`]s,
//! [`replay`] turns steps into frames, and [`render`] turns frames into pictures.

pub mod chapters;
pub mod course;
#[cfg(feature = "flags")]
pub mod flags;
pub mod graph;
#[cfg(feature = "flags")]
pub mod help;
pub mod listing;
pub mod maze;
#[cfg(feature = "flags")]
pub mod output;
pub mod render;
pub mod replay;
mod robot;
#[cfg(feature = "screen")]
pub mod screen;
mod step;
pub mod trace;
pub mod words;

pub use maze::{Cost, Direction, Grid, Maze, Path, Point};
pub use robot::Robot;
pub use step::{Counters, Cut, Step, Watch};

/// The sentences of the library and the command.
#[cfg(feature = "flags")]
pub static WORDS: words::Words =
    words!("../book": "library", "graphs", "shrinking", "reader", "command");

/// The library's own sentences, so that the bundle is spared the command's.
#[cfg(not(feature = "flags"))]
pub static WORDS: words::Words = words!("../book": "library", "graphs", "shrinking", "reader");

/// Runs the README's example with the other doctests.
#[cfg(doctest)]
#[doc = include_str!("../README.md")]
struct Readme;

/// And those of the book's page on Rust.
#[cfg(doctest)]
#[doc = include_str!("../book/en/rust.md")]
struct RustYouWillMeet;
