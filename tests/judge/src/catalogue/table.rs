//! The one table of exercises, in the order of the book.

use mazebook::say;

use super::cases;
use super::exercise::{Accepts, Asks, Exercise, Frontier, Given, Rules};

/// The library's finished searches.
const SEARCHES: &[&str] = &[
    "chapters::dfs::search",
    "chapters::labyrinth::search",
    "chapters::labyrinth::labyrinth",
    "chapters::bfs::search",
    "chapters::random::search",
    "chapters::dijkstra::search",
    "chapters::dijkstra::cheapest_first",
    "chapters::astar::search",
    "chapters::fast::search",
];

/// A question about a maze with two ends, which has one right answer.
const PLAIN: Rules = Rules {
    cases: cases::mazes,
    given: Given::Ends,
    asks: Asks::Path,
    caption: None,
    accepts: Accepts::Same,
    has_verbs: false,
    frontier: None,
    off_limits: &[],
};

/// A search whose every step is prescribed.
const IN_ORDER: Rules = Rules {
    accepts: Accepts::ThePath,
    has_verbs: true,
    frontier: Some(Frontier::Path),
    off_limits: SEARCHES,
    ..PLAIN
};

/// A search for a cheapest path.
const WEIGHTED: Rules = Rules {
    cases: cases::hills,
    accepts: Accepts::BestPath,
    has_verbs: true,
    frontier: Some(Frontier::Heap),
    off_limits: SEARCHES,
    ..PLAIN
};

/// Something to be built to a size.
const BUILD: Rules = Rules {
    given: Given::Size,
    asks: Asks::Design,
    caption: Some(|case| say!("case.size", height = case.height(), width = case.width())),
    ..PLAIN
};

impl Exercise {
    /// The exercise called `name`.
    pub fn named(name: &str) -> Option<&'static Self> {
        EXERCISES.iter().find(|exercise| exercise.name == name)
    }
}

/// Compiles each model solution into the judge, and lists it with its rules.
macro_rules! exercises {
    ($($chapter:ident $name:ident: $rules:expr,)*) => {
        /// Every exercise.
        pub static EXERCISES: &[Exercise] = &[$(Exercise {
            name: stringify!($name),
            chapter: stringify!($chapter),
            solution: {
                mod solution {
                    include!(concat!("../../answers/", stringify!($name), "/solution.rs"));
                }
                solution::SOLVER
            },
            rules: $rules,
        }),*];
    };
}

exercises! {
    dfs forward_path: Rules {
        accepts: Accepts::ThePath,
        ..PLAIN
    },
    dfs stack_search: Rules { frontier: Some(Frontier::Stack), ..IN_ORDER },
    dfs flood_fill: Rules { asks: Asks::Region, given: Given::Start, ..PLAIN },
    dfs flat_index: Rules { asks: Asks::Reachable, ..PLAIN },
    dfs small_predecessors: Rules { asks: Asks::Predecessors, accepts: Accepts::ThePath, ..PLAIN },
    dfs recursive_search: Rules { cases: cases::shallow, has_verbs: false, ..IN_ORDER },
    dfs true_depth_first: IN_ORDER,

    labyrinth worst_case: Rules { cases: cases::sizes::<2, 16>, accepts: Accepts::WorstRoom, ..BUILD },
    labyrinth labyrinth_search: IN_ORDER,
    labyrinth erase_dead_ends: Rules {
        cases: cases::long_walks,
        caption: Some(cases::walked),
        ..PLAIN
    },

    bfs queue_search: Rules {
        accepts: Accepts::BestPath,
        has_verbs: true,
        frontier: Some(Frontier::Queue),
        off_limits: SEARCHES,
        ..PLAIN
    },
    bfs index_queue: Rules {
        asks: Asks::Queue,
        frontier: Some(Frontier::Queue),
        ..PLAIN
    },
    bfs ring_buffer: Rules {
        asks: Asks::Ring,
        cases: cases::rings,
        caption: Some(|case| say!("case.ring", slots = case.slots)),
        ..PLAIN
    },
    bfs nearest_exit: Rules {
        cases: cases::exits,
        given: Given::Exits,
        accepts: Accepts::BestPath,
        frontier: Some(Frontier::Queue),
        ..PLAIN
    },
    bfs keys_and_doors: Rules {
        asks: Asks::Moves,
        cases: cases::keys,
        given: Given::Exits,
        frontier: Some(Frontier::Queue),
        ..PLAIN
    },
    bfs both_ends: Rules { asks: Asks::Moves, cases: cases::far_from_edges, accepts: Accepts::FewLooks, ..PLAIN },

    random fair_shuffle: Rules {
        asks: Asks::Shuffle,
        cases: cases::shuffles,
        caption: Some(|case| say!("case.shuffles", rounds = case.height(), items = case.width())),
        accepts: Accepts::FairShuffle,
        ..BUILD
    },
    random random_probe: Rules {
        cases: cases::many_choices,
        accepts: Accepts::RandomPath,
        frontier: Some(Frontier::RandomPath),
        ..IN_ORDER
    },

    count count_paths: Rules {
        asks: Asks::ShortestPaths,
        cases: cases::many_paths,
        off_limits: &["chapters::count::count"],
        ..PLAIN
    },
    count bottlenecks: Rules {
        asks: Asks::Bottlenecks,
        cases: cases::many_paths,
        ..PLAIN
    },

    dijkstra heap_search: WEIGHTED,
    dijkstra fix_dijkstra: WEIGHTED,
    dijkstra break_walls: Rules {
        asks: Asks::FewestWalls,
        cases: cases::thick_walls,
        ..PLAIN
    },

    astar king_estimate: Rules {
        asks: Asks::Estimate,
        cases: cases::diagonal_prices,
        caption: Some(|case| say!("case.diagonal", price = case.number)),
        ..PLAIN
    },
    astar guided_search: Rules {
        cases: cases::hills_and_diagonals,
        frontier: Some(Frontier::GuidedHeap),
        ..WEIGHTED
    },
    astar fool_astar: Rules { cases: cases::sizes::<7, 30>, accepts: Accepts::Trap, ..BUILD },

    queens count_queens: Rules {
        asks: Asks::Queens,
        cases: cases::boards,
        given: Given::Plan,
        ..PLAIN
    },
    queens visit_every_cell: Rules { asks: Asks::Tours, cases: cases::tiny, ..PLAIN },

    making is_perfect: Rules { asks: Asks::IsPerfect, cases: cases::nearly_trees, given: Given::Plan, ..PLAIN },
    making dig_maze: Rules { cases: cases::odd_sizes, accepts: Accepts::PerfectMaze, ..BUILD },

    fast flood_tile: Rules { asks: Asks::Region, cases: cases::tiles, given: Given::Start, ..PLAIN },
}
