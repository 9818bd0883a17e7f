//! The one table of exercises, in the order of the book.

pub mod cases;
pub mod checks;
pub mod exercise;
pub mod models;
pub mod pages;
pub mod question;

use harness::{Case, given};

use crate::catalogue::checks::{answers, steps};
use crate::catalogue::exercise::{Exercise, Given, Rules};
use crate::catalogue::models::Frontier;
use crate::diagnose::mistakes::{grids::*, heaps::*, marks::*, orders::*, paths::*};
use crate::report;

/// The library's finished searches.
const SEARCHES: &[&str] = &[
    "dfs::search",
    "labyrinth::search",
    "labyrinth::labyrinth",
    "bfs::search",
    "random::search",
    "dijkstra::search",
    "dijkstra::cheapest_first",
    "astar::search",
    "fast::search",
];

/// A question about a maze with two ends, which has one right answer.
const PLAIN: Rules = Rules {
    cases: cases::mazes,
    given: Given::Ends,
    caption: None,
    answer: answers::same,
    steps: None,
    frontier: None,
    breaks_walls: false,
    off_limits: &[],
    suspects: &[&UNDERFLOW, &RECURSION, &ODD_ENDS],
};

/// A search whose every step is prescribed.
const IN_ORDER: Rules = Rules {
    answer: answers::the_path,
    steps: Some(steps::in_order),
    frontier: Some(Frontier::Path),
    off_limits: SEARCHES,
    suspects: &[
        &UNDERFLOW,
        &RECURSION,
        &START_UNMARKED,
        &NOTHING_MARKED,
        &PROBE_ORDER,
        &MARKED_ON_PUSH,
        &WRONG_END,
        &DEAD_END_KEPT,
        &PATH_ENDS,
        &UNREACHABLE,
        &ODD_ENDS,
    ],
    ..PLAIN
};

/// A question about a grid that the learner indexes without help.
const RAW: Rules = Rules {
    suspects: &[
        &UNDERFLOW,
        &RECURSION,
        &WRAPS,
        &HEIGHT_FOR_WIDTH,
        &ROW_FOR_COLUMN,
        &START_UNMARKED,
        &NOTHING_MARKED,
        &MARKED_LATE,
        &WRONG_END,
        &PATH_ENDS,
        &UNREACHABLE,
        &ODD_ENDS,
    ],
    ..PLAIN
};

/// A search for a cheapest path.
const WEIGHTED: Rules = Rules {
    cases: cases::hills,
    answer: answers::a_best_path,
    steps: Some(steps::cheapest_first),
    off_limits: SEARCHES,
    suspects: &[
        &UNDERFLOW,
        &MAX_HEAP,
        &GOAL_ON_PUSH,
        &NO_RELAXING,
        &STALE_ENTRIES,
        &START_UNMARKED,
        &PATH_ENDS,
        &UNREACHABLE,
        &ODD_ENDS,
    ],
    ..PLAIN
};

/// Something to be built to a size.
const BUILD: Rules = Rules {
    given: Given::Size,
    caption: Some(|case| format!("height = {}, width = {}", case.height(), case.width())),
    suspects: &[],
    ..PLAIN
};

fn shuffles(case: &Case) -> String {
    format!("{} shuffles of the numbers 0..{}", case.height(), case.width())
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
        answer: answers::the_path,
        suspects: &[&RECURSION, &PATH_ENDS, &UNREACHABLE, &ODD_ENDS],
        ..PLAIN
    },
    dfs stack_search: Rules { frontier: Some(Frontier::Stack), ..IN_ORDER },
    dfs flood_fill: Rules { given: Given::Start, ..RAW },
    dfs flat_index: RAW,
    dfs small_predecessors: Rules { answer: answers::the_path, suspects: &[], ..PLAIN },
    dfs recursive_search: Rules { cases: cases::shallow, steps: None, ..IN_ORDER },
    dfs true_depth_first: IN_ORDER,

    labyrinth worst_case: Rules { cases: cases::sizes::<2, 16>, answer: answers::worst_ends, ..BUILD },
    labyrinth labyrinth_search: IN_ORDER,
    labyrinth erase_dead_ends: Rules {
        cases: cases::long_walks,
        caption: Some(|case| format!("walk = {}", report::list(&given::walk(case)))),
        suspects: &[&RECURSION, &DEAD_END_KEPT, &PATH_ENDS],
        ..PLAIN
    },

    bfs queue_search: Rules {
        answer: answers::a_best_path,
        steps: Some(steps::level_by_level),
        frontier: Some(Frontier::Queue),
        ..RAW
    },
    bfs index_queue: Rules {
        frontier: Some(Frontier::Queue),
        suspects: &[&UNDERFLOW, &START_UNMARKED, &NOTHING_MARKED, &MARKED_LATE, &PROBE_ORDER, &ODD_ENDS],
        ..PLAIN
    },
    bfs ring_buffer: Rules {
        cases: cases::rings,
        caption: Some(|case| format!("ring.len() = {}", case.number)),
        suspects: &[],
        ..PLAIN
    },
    bfs nearest_exit: Rules {
        cases: cases::exits,
        given: Given::Exits,
        answer: answers::a_best_path,
        frontier: Some(Frontier::Queue),
        ..RAW
    },
    bfs keys_and_doors: Rules {
        cases: cases::keys,
        given: Given::Exits,
        frontier: Some(Frontier::Queue),
        ..RAW
    },
    bfs both_ends: Rules { cases: cases::far_from_edges, answer: answers::with_few_looks, ..PLAIN },

    random fair_shuffle: Rules {
        cases: cases::shuffles,
        caption: Some(shuffles),
        answer: answers::fair_shuffles,
        ..BUILD
    },
    random random_probe: Rules {
        cases: cases::many_choices,
        answer: answers::a_random_path,
        steps: Some(steps::probes_and_retreats),
        frontier: None,
        ..IN_ORDER
    },

    count count_paths: Rules {
        cases: cases::many_paths,
        off_limits: &["count::count"],
        suspects: &[&UNDERFLOW, &RECURSION, &UNREACHABLE, &ODD_ENDS],
        ..PLAIN
    },
    count bottlenecks: Rules {
        cases: cases::many_paths,
        suspects: &[&UNDERFLOW, &RECURSION, &PATH_ENDS, &UNREACHABLE, &ODD_ENDS],
        ..PLAIN
    },

    dijkstra heap_search: WEIGHTED,
    dijkstra fix_dijkstra: WEIGHTED,
    dijkstra break_walls: Rules {
        cases: cases::thick_walls,
        breaks_walls: true,
        suspects: &[&UNDERFLOW, &RECURSION, &HEIGHT_FOR_WIDTH, &ROW_FOR_COLUMN],
        ..PLAIN
    },

    astar king_estimate: Rules {
        cases: cases::diagonal_prices,
        caption: Some(|case| format!("diagonal = {}", case.number)),
        suspects: &[&OVERESTIMATE],
        ..PLAIN
    },
    astar guided_search: Rules {
        cases: cases::hills_and_diagonals,
        steps: Some(steps::guided),
        suspects: &[
            &UNDERFLOW, &MAX_HEAP, &GOAL_ON_PUSH, &NO_RELAXING, &STALE_ENTRIES, &OVERESTIMATE,
            &START_UNMARKED, &PATH_ENDS, &UNREACHABLE, &ODD_ENDS,
        ],
        ..WEIGHTED
    },
    astar fool_astar: Rules { cases: cases::sizes::<7, 30>, answer: answers::a_trap, ..BUILD },

    queens count_queens: Rules {
        cases: cases::boards,
        given: Given::Plan,
        suspects: &[&HEIGHT_FOR_WIDTH],
        ..PLAIN
    },
    queens visit_every_cell: Rules { cases: cases::tiny, ..PLAIN },

    making is_perfect: Rules { cases: cases::nearly_trees, given: Given::Plan, ..PLAIN },
    making dig_maze: Rules { cases: cases::odd_sizes, answer: answers::a_perfect_maze, ..BUILD },

    fast flood_tile: Rules { cases: cases::tiles, given: Given::Start, suspects: &[&WRAPS, &ODD_ENDS], ..PLAIN },
}
