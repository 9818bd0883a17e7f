//! The one table of chapters and their lessons, shared by the command line, the book and the judge.
//!
//! Their titles are in `book/LANGUAGE/words/library.txt`.

mod diagram;
mod lookup;

use rand::rngs::ChaCha8Rng;

pub use diagram::{Diagram, Digging, Guide, Rank};

use crate::chapters::graphs::order::build_order;
use crate::chapters::heap::Heap;
use crate::chapters::making::{kruskal, perfect, prim, wilson};
use crate::chapters::states::{Board, deepening};
use crate::chapters::*;
use crate::graph::Graph;
use crate::maze::MazeError;
use crate::maze::read::Original;
use crate::{Maze, Path, Robot, Watch};

/// Makes [`CHAPTERS`] of the rows, and [`Algorithm`] of those that have a `search`.
///
/// A pointer to each search would do without a macro, but a search called through one reports its
/// steps even when nobody is watching.
macro_rules! course {
    ($(chapter $chapter:literal $(lesson $name:literal in $module:literal {
        $(search: $variant:ident => $search:expr,)?
        $(subject: $subject:expr,)?
        suits: $suits:expr,
        diagram: $diagram:expr,
        main_loop: $function:literal in $file:literal,
        $(styles: $($style:ident)or+,)?
    })*)*) => {
        /// The chapters, in order.
        pub static CHAPTERS: &[Chapter] = &[$(Chapter {
            name: $chapter,
            lessons: &[$(Lesson {
                name: $name,
                subject: $(Subject::Search(Algorithm::$variant))? $($subject)?,
                suits: $suits,
                diagram: $diagram,
                source: include_str!(concat!("chapters/", $module)),
                main_loop: (include_str!(concat!("chapters/", $file)), $function),
                styles: &[$($(Original::$style),+)?],
            }),*],
        }),*];

        /// A search that can be chosen by name.
        #[derive(Debug, Clone, Copy, PartialEq, Eq)]
        pub enum Algorithm {
            $($($(#[doc = concat!("`--algo ", $name, "`")] $variant,)?)*)*
        }

        impl Algorithm {
            /// Runs the search. Only random probing uses the `seed`.
            pub fn run(self, maze: &Maze, seed: u64, watch: impl Watch) -> Option<Path> {
                match self {
                    $($($(Self::$variant => $search(maze, seed, watch),)?)*)*
                }
            }
        }
    };
}

course! {
    chapter "dfs"
    lesson "dfs" in "dfs.rs" {
        search: Dfs => |maze, _, watch| dfs::search(maze, watch),
        suits: Maze::is_plain,
        diagram: Diagram::Stack,
        main_loop: "search" in "dfs.rs",
        styles: Song,
    }

    chapter "labyrinth"
    lesson "labyrinth" in "labyrinth/mod.rs" {
        search: Labyrinth => |maze, _, watch| labyrinth::search(maze, watch),
        suits: Maze::is_plain,
        diagram: Diagram::Path,
        main_loop: "labyrinth" in "labyrinth/mod.rs",
        styles: Deng,
    }

    chapter "bfs"
    lesson "bfs" in "bfs.rs" {
        search: Bfs => |maze, _, watch| bfs::search(maze, watch),
        suits: Maze::is_plain,
        diagram: Diagram::Queue,
        main_loop: "search" in "bfs.rs",
        styles: Song or Deng,
    }
    lesson "both-ends" in "both_ends.rs" {
        search: BothEnds => |maze, _, watch| both_ends::search(maze, watch),
        suits: Maze::is_plain,
        diagram: Diagram::SharedQueue,
        main_loop: "search" in "both_ends.rs",
    }

    chapter "random"
    lesson "random" in "random.rs" {
        search: Random => random::search,
        suits: Maze::is_plain,
        diagram: Diagram::ShuffledPath,
        main_loop: "labyrinth" in "labyrinth/mod.rs",
    }

    chapter "count"
    lesson "count" in "count.rs" {
        subject: Subject::Analysis(|maze, watch| _ = count::count(maze, watch)),
        suits: Maze::is_plain,
        diagram: Diagram::Counts,
        main_loop: "count" in "count.rs",
    }

    chapter "dijkstra"
    lesson "dijkstra" in "dijkstra.rs" {
        search: Dijkstra => |maze, _, watch| dijkstra::search(maze, watch),
        suits: |_| true,
        diagram: Diagram::Heap(Rank::Cost),
        main_loop: "search" in "dijkstra.rs",
    }
    lesson "heap-push" in "heap/push.rs" {
        subject: Subject::Heap(|items, watch| {
            let mut heap = Heap::of(&[], watch);
            items.iter().for_each(|&item| heap.push(item));
        }),
        suits: Maze::is_plain,
        diagram: Diagram::Tree,
        main_loop: "push" in "heap/push.rs",
    }
    lesson "heap-pop" in "heap/pop.rs" {
        subject: Subject::Heap(|items, watch| {
            let mut heap = Heap::of(items, watch);
            while heap.pop().is_some() {}
        }),
        suits: Maze::is_plain,
        diagram: Diagram::Tree,
        main_loop: "pop" in "heap/pop.rs",
    }

    chapter "astar"
    lesson "astar" in "astar.rs" {
        search: Astar => |maze, _, watch| astar::search(maze, watch),
        suits: |_| true,
        diagram: Diagram::Heap(Rank::Sum),
        main_loop: "cheapest_first" in "dijkstra.rs",
    }
    lesson "greedy" in "greedy.rs" {
        search: Greedy => |maze, _, watch| greedy::search(maze, watch),
        suits: |maze| maze.terrain().weights().is_none(),
        diagram: Diagram::Heap(Rank::Estimate),
        main_loop: "search" in "greedy.rs",
    }

    chapter "queens"
    lesson "queens" in "queens.rs" {
        subject: Subject::Board(|size, watch| queens::queens(size, |_| (), watch)),
        suits: Maze::is_plain,
        diagram: Diagram::Queens,
        main_loop: "queens" in "queens.rs",
    }

    chapter "making"
    lesson "making" in "making/mod.rs" {
        subject: Subject::Generator("backtracker", |h, w, rng, watch| perfect(h, w, rng, watch)),
        suits: Maze::is_plain,
        diagram: Diagram::Tunnel,
        main_loop: "perfect" in "making/mod.rs",
    }
    lesson "prim" in "making/prim.rs" {
        subject: Subject::Generator("prim", |h, w, rng, watch| prim::generate(h, w, rng, watch)),
        suits: Maze::is_plain,
        diagram: Diagram::Rock(Digging::Edge),
        main_loop: "generate" in "making/prim.rs",
    }
    lesson "kruskal" in "making/kruskal.rs" {
        subject: Subject::Generator("kruskal", |h, w, rng, watch| kruskal::generate(h, w, rng, watch)),
        suits: Maze::is_plain,
        diagram: Diagram::Rock(Digging::Sets),
        main_loop: "generate" in "making/kruskal.rs",
    }
    lesson "wilson" in "making/wilson.rs" {
        subject: Subject::Generator("wilson", |h, w, rng, watch| wilson::generate(h, w, rng, watch)),
        suits: Maze::is_plain,
        diagram: Diagram::Rock(Digging::Walk),
        main_loop: "generate" in "making/wilson.rs",
    }

    chapter "fast"
    lesson "fast" in "fast/mod.rs" {
        search: Fast => |maze, _, watch| fast::search(maze, watch),
        suits: Maze::is_plain,
        diagram: Diagram::Tiles,
        main_loop: "find" in "fast/mod.rs",
    }

    chapter "graphs"
    lesson "graphs" in "graphs/mod.rs" {
        subject: Subject::Graph(|graph, watch| _ = graph.search(watch)),
        suits: Maze::is_plain,
        diagram: Diagram::Queue,
        main_loop: "shortest_path" in "graphs/mod.rs",
    }
    lesson "order" in "graphs/order.rs" {
        subject: Subject::Graph(|graph, watch| _ = build_order(graph.neighbors(), watch)),
        suits: Maze::is_plain,
        diagram: Diagram::Path,
        main_loop: "build_order" in "graphs/order.rs",
    }

    chapter "states"
    lesson "states" in "states/mod.rs" {
        subject: Subject::Puzzle(|board, watch| _ = states::search(board, Board::manhattan, watch)),
        suits: Maze::is_plain,
        diagram: Diagram::Heap(Rank::Sum),
        main_loop: "search" in "states/mod.rs",
    }
    lesson "deepening" in "states/deepening.rs" {
        subject: Subject::Puzzle(|board, watch| _ = deepening::search(board, Board::manhattan, watch)),
        suits: Maze::is_plain,
        diagram: Diagram::Path,
        main_loop: "search" in "states/deepening.rs",
    }

    chapter "testing"
    lesson "testing" in "testing/mod.rs" {
        subject: Subject::Analysis(|maze, watch| _ = testing::shrink(maze, testing::disagrees, watch)),
        suits: Maze::is_plain,
        diagram: Diagram::Cuts,
        main_loop: "shrink" in "testing/mod.rs",
    }

    chapter "dark"
    lesson "dark" in "dark/mod.rs" {
        subject: Subject::Analysis(|maze, watch| _ = dark::explore(&mut Robot::new(maze, watch))),
        suits: Maze::is_plain,
        diagram: Diagram::Dark(Guide::Map),
        main_loop: "explore" in "dark/mod.rs",
    }
    lesson "wall" in "dark/wall.rs" {
        subject: Subject::Analysis(|maze, watch| _ = dark::wall::follow(&mut Robot::new(maze, watch))),
        suits: Maze::is_plain,
        diagram: Diagram::Dark(Guide::Wall),
        main_loop: "follow" in "dark/wall.rs",
    }

    chapter "jump"
    lesson "jump" in "jump/mod.rs" {
        search: Jump => |maze, _, watch| jump::search(maze, watch),
        suits: Maze::is_flat,
        diagram: Diagram::Heap(Rank::Sum),
        main_loop: "jump_points" in "jump/mod.rs",
    }
}

/// One chapter of the course.
#[derive(Debug, PartialEq, Eq)]
pub struct Chapter {
    /// The name of its page.
    pub name: &'static str,
    /// What it has to step through, with its main subject first. There may be nothing.
    pub lessons: &'static [Lesson],
}

/// A piece of code that a chapter teaches, and that the stepper can show.
pub struct Lesson {
    /// Its name in the book's directives and on the command line.
    pub name: &'static str,
    /// What it does, and how to run it.
    pub subject: Subject,
    /// Whether it heeds the weights and the moves of a maze.
    pub suits: fn(&Maze) -> bool,
    /// How its steps are drawn and told.
    pub diagram: Diagram,
    /// The source of its module, which opens with the pseudocode.
    pub source: &'static str,
    /// The source file that holds its loop, and the name of the function there.
    pub main_loop: (&'static str, &'static str),
    /// The originals in whose style `trace` prints it, the usual one first. Most have none.
    pub styles: &'static [Original],
}

/// What a lesson's code does.
#[derive(Debug, Clone, Copy)]
pub enum Subject {
    /// It finds a path.
    Search(Algorithm),
    /// It finds out something else about a maze.
    Analysis(fn(&Maze, &mut dyn Watch)),
    /// It fills a square board of a given side.
    Board(fn(usize, &mut dyn Watch)),
    /// It searches a graph.
    Graph(fn(&Graph, &mut dyn Watch)),
    /// It solves an 8-puzzle.
    Puzzle(fn(Board, &mut dyn Watch)),
    /// It fills a heap with some items, or empties a heap of them.
    Heap(fn(&[usize], &mut dyn Watch)),
    /// It digs a maze, and `generate --algo` knows it by this name.
    Generator(&'static str, Generate),
}

/// Digs a maze of a given height and width.
pub type Generate = fn(usize, usize, &mut ChaCha8Rng, &mut dyn Watch) -> Result<Maze, MazeError>;

/// Every generator with its name, in the order of the book.
pub fn generators() -> impl Iterator<Item = (&'static str, Generate)> {
    Lesson::all().filter_map(|lesson| match lesson.subject {
        Subject::Generator(name, generate) => Some((name, generate)),
        _ => None,
    })
}
