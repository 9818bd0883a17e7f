//! The part of the judge that runs inside an exercise.
//!
//! An exercise is a program that is sent one [`Case`] after another and replies to each with a
//! [`Record`]. The judge decides what is right, in another process.

// Or the optimiser would turn `copying::copy` into a call to the routine that it stands in for.
#![no_builtins]

mod case;
pub mod cells;
mod chance;
mod clock;
pub mod copying;
mod draws;
pub mod given;
pub mod lines;
mod pace;
mod print;
mod record;
pub mod reference;
pub mod robots;
pub mod serve;
pub mod testing;
pub mod wire;

pub use case::Case;
pub use cells::Cells;
pub use chance::{Coin, Dice};
pub use draws::LONGEST_SLICE;
pub use given::Scout;
#[doc(hidden)]
pub use print::{count_print, show};
pub use record::{Answer, Ending, Landing, Odds, Record, Steps};

/// Answers a case, and tells the watcher its steps.
pub type Solver = fn(&Case, &mut dyn mazebook::Watch) -> Answer;

/// Makes a file into an exercise: says how to call its code on a [`Case`].
#[macro_export]
macro_rules! judge {
    (|$case:pat_param, $watch:pat_param| $call:expr) => {
        pub(crate) const SOLVER: $crate::Solver = |$case, $watch| $crate::Answer::from($call);

        // For `cargo run` and an editor's buttons. The judge brings a `main` of its own.
        #[cfg(not(judged))]
        #[allow(dead_code, reason = "the judge also uses the model solutions as modules")]
        fn main() -> std::process::ExitCode {
            ::judge::run_example(SOLVER, file!())
        }
    };
}

/// The `main` that the judge gives an exercise, which it compiles with `--cfg judged`.
/// The judge also supplies `mazebook_runtime`.
#[macro_export]
macro_rules! main {
    ($solver:ident) => {
        fn main() {
            #[cfg(metered)]
            {
                $crate::copying_routines!(memcpy memmove);
                $crate::copying::meter();
            }
            $crate::serve::serve($solver, file!(), &mazebook_runtime::MEMORY, cfg!(optimised))
        }
    };
}
