//! The few ways in which chapters differ to someone who is watching.

use crate::course::{Algorithm, Subject};

/// What a chapter keeps its unfinished work in, which settles how its steps are drawn and told.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    /// A stack of marked cells.
    Stack,
    /// A queue of marked cells.
    Queue,
    /// A heap, in order of cost.
    Heap {
        /// Whether A\*'s estimate is added to the cost.
        estimates: bool,
    },
    /// A stack that is the path.
    Path,
    /// Nothing that its steps show.
    Unlisted,
    /// Counts of paths.
    Count,
    /// A stack of queens.
    Queens,
    /// A stack that is the tunnel dug so far.
    Making,
}

impl Kind {
    /// The kind of a chapter about `subject`.
    pub fn of(subject: Subject) -> Self {
        match subject {
            Subject::Search(Algorithm::Dfs) => Self::Stack,
            Subject::Search(Algorithm::Bfs) => Self::Queue,
            Subject::Search(Algorithm::Dijkstra) => Self::Heap { estimates: false },
            Subject::Search(Algorithm::Astar) => Self::Heap { estimates: true },
            Subject::Search(Algorithm::Labyrinth | Algorithm::Random) => Self::Path,
            Subject::Count => Self::Count,
            Subject::Queens => Self::Queens,
            Subject::Making => Self::Making,
            _ => Self::Unlisted,
        }
    }

    /// Whether it works on a given maze. The others take only a size from one.
    pub fn needs_maze(self) -> bool {
        !matches!(self, Self::Queens | Self::Making)
    }
}
