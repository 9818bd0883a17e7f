//! The one table of chapters and searches, shared by the command line, the book and the judge.

use crate::chapters::{astar, bfs, dfs, dijkstra, fast, labyrinth, random};
use crate::{Maze, Path, Watch};

/// A search that can be chosen by name.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Algorithm {
    /// [`dfs::search`]
    Dfs,
    /// [`labyrinth::search`]
    Labyrinth,
    /// [`bfs::search`]
    Bfs,
    /// [`random::search`]
    Random,
    /// [`dijkstra::search`]
    Dijkstra,
    /// [`astar::search`]
    Astar,
    /// [`fast::search`]
    Fast,
}

impl Algorithm {
    /// Every search, in the order of the book.
    pub fn all() -> impl Iterator<Item = Self> {
        CHAPTERS.iter().filter_map(|chapter| match chapter.subject {
            Subject::Search(algorithm) => Some(algorithm),
            Subject::Count | Subject::Queens | Subject::Making => None,
        })
    }

    /// The search called `name`.
    pub fn named(name: &str) -> Option<Self> {
        Self::all().find(|algorithm| algorithm.name() == name)
    }

    /// The search that finds a cheapest path through `maze` with the least time and memory.
    pub fn best_for(maze: &Maze) -> Self {
        // Tiles are 8 × 8, so along a thinner ribbon they are mostly padding.
        let is_ribbon = maze.height().min(maze.width()) < 8 && maze.open().cells().len() > 100_000;
        match (maze.is_plain(), is_ribbon) {
            (true, false) => Self::Fast,
            (true, true) => Self::Bfs,
            (false, _) => Self::Astar,
        }
    }

    /// Its name on the command line, which is its chapter's.
    pub fn name(self) -> &'static str {
        self.chapter().name
    }

    /// The chapter that teaches it.
    pub fn chapter(self) -> &'static Chapter {
        let chapter = CHAPTERS.iter().find(|chapter| chapter.subject == Subject::Search(self));
        chapter.expect("every search has a chapter")
    }

    /// Whether it heeds the weights and the moves of `maze`.
    pub fn suits(self, maze: &Maze) -> bool {
        maze.is_plain() || matches!(self, Self::Dijkstra | Self::Astar)
    }

    /// Runs the search. Only random probing uses the `seed`.
    ///
    /// ```
    /// use mazebook::{course::Algorithm, maze::samples};
    ///
    /// assert!(Algorithm::all().all(|search| search.run(&samples::song(), 0, ()).is_some()));
    /// ```
    pub fn run(self, maze: &Maze, seed: u64, watch: impl Watch) -> Option<Path> {
        match self {
            Self::Dfs => dfs::search(maze, watch),
            Self::Labyrinth => labyrinth::search(maze, watch),
            Self::Bfs => bfs::search(maze, watch),
            Self::Random => random::search(maze, seed, watch),
            Self::Dijkstra => dijkstra::search(maze, watch),
            Self::Astar => astar::search(maze, watch),
            Self::Fast => fast::search(maze, watch),
        }
    }
}

/// What a chapter's code does.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Subject {
    /// It finds a path.
    Search(Algorithm),
    /// It counts shortest paths.
    Count,
    /// It places queens.
    Queens,
    /// It digs a maze.
    Making,
}

/// One chapter of the course.
#[derive(Debug, PartialEq, Eq)]
pub struct Chapter {
    /// The name of its module and of its page.
    pub name: &'static str,
    /// Its title in English.
    pub title: &'static str,
    /// What its code does.
    pub subject: Subject,
    /// The source of its module, which opens with the pseudocode.
    pub source: &'static str,
    /// The source file that holds its loop, and the name of the function there.
    pub main_loop: (&'static str, &'static str),
}

impl Chapter {
    /// The chapter called `name`.
    pub fn named(name: &str) -> Option<&'static Self> {
        CHAPTERS.iter().find(|chapter| chapter.name == name)
    }

    /// Its number in the book, from 1.
    pub fn number(&self) -> usize {
        1 + CHAPTERS.iter().take_while(|chapter| chapter.name != self.name).count()
    }
}

const DFS: &str = include_str!("chapters/dfs.rs");
const LABYRINTH: &str = include_str!("chapters/labyrinth/mod.rs");
const BFS: &str = include_str!("chapters/bfs.rs");
const RANDOM: &str = include_str!("chapters/random.rs");
const COUNT: &str = include_str!("chapters/count.rs");
const DIJKSTRA: &str = include_str!("chapters/dijkstra/mod.rs");
const ASTAR: &str = include_str!("chapters/astar.rs");
const QUEENS: &str = include_str!("chapters/queens.rs");
const MAKING: &str = include_str!("chapters/making.rs");
const FAST: &str = include_str!("chapters/fast/mod.rs");

/// The chapters, in order.
pub static CHAPTERS: &[Chapter] = &[
    Chapter {
        name: "dfs",
        title: "Depth-first search with a stack",
        subject: Subject::Search(Algorithm::Dfs),
        source: DFS,
        main_loop: (DFS, "search"),
    },
    Chapter {
        name: "labyrinth",
        title: "Deng's labyrinth",
        subject: Subject::Search(Algorithm::Labyrinth),
        source: LABYRINTH,
        main_loop: (LABYRINTH, "labyrinth"),
    },
    Chapter {
        name: "bfs",
        title: "The BFS upgrade",
        subject: Subject::Search(Algorithm::Bfs),
        source: BFS,
        main_loop: (BFS, "search"),
    },
    Chapter {
        name: "random",
        title: "Random probing",
        subject: Subject::Search(Algorithm::Random),
        source: RANDOM,
        main_loop: (LABYRINTH, "labyrinth"),
    },
    Chapter {
        name: "count",
        title: "All shortest paths",
        subject: Subject::Count,
        source: COUNT,
        main_loop: (COUNT, "count"),
    },
    Chapter {
        name: "dijkstra",
        title: "Dijkstra's algorithm",
        subject: Subject::Search(Algorithm::Dijkstra),
        source: DIJKSTRA,
        main_loop: (DIJKSTRA, "cheapest_first"),
    },
    Chapter {
        name: "astar",
        title: "A*",
        subject: Subject::Search(Algorithm::Astar),
        source: ASTAR,
        main_loop: (DIJKSTRA, "cheapest_first"),
    },
    Chapter {
        name: "queens",
        title: "Backtracking beyond mazes",
        subject: Subject::Queens,
        source: QUEENS,
        main_loop: (QUEENS, "queens"),
    },
    Chapter {
        name: "making",
        title: "Making mazes",
        subject: Subject::Making,
        source: MAKING,
        main_loop: (MAKING, "perfect"),
    },
    Chapter {
        name: "fast",
        title: "Making it fast",
        subject: Subject::Search(Algorithm::Fast),
        source: FAST,
        main_loop: (FAST, "find"),
    },
];
