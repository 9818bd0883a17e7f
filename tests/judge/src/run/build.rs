//! The ways to build an exercise.

/// How to build an exercise. Each way takes more off the clock than the last.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Build {
    /// As quickly as can be.
    Quick,
    /// With its copying of memory counted in bytes, and not in time.
    Metered,
    /// The same, without its printing.
    Silent,
    /// Silent, and optimised so that the loops round the printing go too. It gets less time.
    Optimised,
}

impl Build {
    pub(super) fn options(self) -> &'static [&'static str] {
        match self {
            Self::Quick | Self::Metered => &[],
            Self::Silent => &["--cfg=silent"],
            // With vector instructions, the search of a list would gain far more than other code.
            Self::Optimised => &[
                "--cfg=silent",
                "--cfg=optimised",
                "-Copt-level=2",
                "-Cdebug-assertions=on",
                "-Cno-vectorize-loops",
                "-Cno-vectorize-slp",
            ],
        }
    }
}
