//! The one table of exercises, in the order of the book.

use harness::{Case, given};
use mazebook::say;
use mazebook::words::Text;

use super::exercise::{Accepts, Asks, Exercise, Frontier, Given, Rules};
use super::lines::Format;
use super::variants::suspects;
use super::{cases, models};

/// The library's finished searches.
const SEARCHES: &[&str] = &[
    "chapters::dfs::search",
    "chapters::labyrinth::search",
    "chapters::labyrinth::labyrinth",
    "chapters::bfs::search",
    "chapters::both_ends::search",
    "chapters::random::search",
    "chapters::count::shortest_paths",
    "chapters::dijkstra::search",
    "chapters::dijkstra::cheapest_first",
    "chapters::astar::search",
    "chapters::greedy::search",
    "chapters::fast::search",
    "chapters::graphs::shortest_path",
    "chapters::graphs::ladder::ladder",
    "chapters::graphs::order::build_order",
    "chapters::states::keys::search",
    "chapters::testing::suspect",
    "chapters::testing::fewest_moves",
    "graph::Graph",
    "chapters::fast::Searcher",
    "chapters::jump::search",
    "chapters::jump::search_by_cells",
    "chapters::jump::Searcher",
];

/// A question about a maze with two ends, which has one right answer.
const PLAIN: Rules = Rules {
    cases: cases::STACKS,
    given: Given::Ends,
    asks: Asks::Path,
    answers: |_| Vec::new(),
    caption: None,
    accepts: Accepts::Same,
    has_verbs: false,
    uses_chapters: false,
    may_recurse: false,
    micros_per_cell: 25,
    frontier: None,
    off_limits: SEARCHES,
};

/// A search in the verbs of a chapter, whose every step is prescribed.
const IN_ORDER: Rules = Rules {
    cases: cases::PATHS,
    accepts: Accepts::ThePath,
    has_verbs: true,
    uses_chapters: true,
    frontier: Some(Frontier::Path),
    ..PLAIN
};

/// A search with a queue.
const BFS: Rules = Rules { cases: cases::QUEUES, frontier: Some(Frontier::Queue), ..PLAIN };

/// A question about all the shortest paths, for which the library's searches are fair tools.
const COUNTING: Rules =
    Rules { cases: cases::MANY_PATHS, uses_chapters: true, off_limits: &[], ..PLAIN };

/// A search for a cheapest path.
const WEIGHTED: Rules = Rules {
    cases: cases::HILLS,
    accepts: Accepts::BestPath,
    frontier: Some(Frontier::Heap),
    ..IN_ORDER
};

/// A search that may try every possibility.
const EXHAUSTIVE: Rules =
    Rules { may_recurse: true, micros_per_cell: 60_000, off_limits: &[], ..PLAIN };

/// Something to be built to a size.
const BUILD: Rules = Rules {
    given: Given::Size,
    asks: Asks::Design,
    caption: Some(|case| say!("case.size", height = case.height(), width = case.width())),
    may_recurse: true,
    micros_per_cell: 500,
    off_limits: &[],
    ..PLAIN
};

/// A robot in the dark. The library's searches are fair tools for the map that it draws.
const DARK: Rules = Rules {
    cases: cases::DUNGEONS,
    asks: Asks::Reachable,
    accepts: Accepts::FewMoves,
    may_recurse: true,
    micros_per_cell: 1000,
    off_limits: &["chapters::dark::explore"],
    ..PLAIN
};

/// A question about a graph that comes as its edges.
const EDGES: Rules =
    Rules { cases: cases::GRAPHS, asks: Asks::OfGraph, micros_per_cell: 2, ..PLAIN };

/// A test of searches, for which the library's are fair tools.
const TEST: Rules = Rules {
    asks: Asks::Test,
    may_recurse: true,
    micros_per_cell: 20_000,
    off_limits: &[],
    ..PLAIN
};

fn walked(case: &Case) -> Text {
    let walk = given::walk(case);
    let more = if walk.len() > 12 { " …" } else { "" };
    say!("case.walk", walk = Text::join(walk.iter().take(12), " ") + more)
}

impl Exercise {
    /// The exercise called `name`.
    pub fn named(name: &str) -> Option<&'static Self> {
        EXERCISES.iter().find(|exercise| exercise.name == name)
    }
}

/// A row is `CHAPTER NAME "EXAMPLE": RULES`. Its expected runs come from its `solution.rs`, which
/// is compiled into the judge, or from the function in [`models`] that is named after `as`.
macro_rules! exercises {
    ($($chapter:ident $name:ident $example:literal $(as $model:ident)?: $rules:expr,)*) => {
        /// Every exercise.
        pub static EXERCISES: &[Exercise] = &[$(Exercise {
            name: stringify!($name),
            chapter: stringify!($chapter),
            model: exercises!(@ $name $($model)?),
            example: $example,
            rules: $rules,
        }),*];
    };
    (@ $name:ident $model:ident) => { models::$model };
    (@ $name:ident) => {{
        mod solution {
            include!(concat!("../../answers/", stringify!($name), "/solution.rs"));
        }
        solution::SOLVER
    }};
}

exercises! {
    dfs forward_path "S.# #.G": Rules { accepts: Accepts::ThePath, ..PLAIN },
    dfs stack_search "S. .G" as stack: Rules {
        cases: cases::STACKS,
        frontier: Some(Frontier::Stack),
        ..IN_ORDER
    },
    dfs flood_fill ".S#. #.#.": Rules {
        cases: cases::GRIDS,
        given: Given::Start,
        asks: Asks::Region,
        ..PLAIN
    },
    dfs flat_index "#.S G##": Rules { cases: cases::GRIDS, asks: Asks::Reachable, ..PLAIN },
    dfs small_predecessors "##### ##### ##SG#": Rules { asks: Asks::Predecessors, ..PLAIN },
    dfs recursive_search "S.. G..": Rules {
        cases: cases::SHALLOW,
        has_verbs: false,
        uses_chapters: false,
        may_recurse: true,
        micros_per_cell: 1000,
        ..IN_ORDER
    },
    dfs true_depth_first "S. G." as depth_first: IN_ORDER,

    labyrinth worst_case "... ...": Rules { cases: cases::ROOMS, accepts: Accepts::WorstRoom, ..BUILD },
    labyrinth labyrinth_search "S.. #G#" as labyrinth: IN_ORDER,
    labyrinth erase_dead_ends "S.. #G#": Rules {
        cases: cases::WALKS,
        caption: Some(walked),
        ..PLAIN
    },

    bfs queue_search "S.. G.." as queue: Rules {
        accepts: Accepts::BestPath,
        has_verbs: true,
        uses_chapters: true,
        ..BFS
    },
    bfs index_queue "S. .G": Rules { asks: Asks::Queue, ..BFS },
    bfs ring_buffer "S. .G": Rules {
        cases: cases::RINGS,
        asks: Asks::Ring,
        frontier: Some(Frontier::Queue),
        caption: Some(|case| say!("case.ring", slots = case.slots)),
        ..PLAIN
    },
    bfs nearest_exit "E#S. ...E": Rules {
        cases: cases::EXITS,
        given: Given::Exits,
        accepts: Accepts::BestPath,
        ..BFS
    },
    bfs keys_and_doors "a.SAE": Rules {
        cases: cases::KEYS,
        given: Given::Exits,
        asks: Asks::Moves,
        may_recurse: true,
        micros_per_cell: 300,
        ..BFS
    },
    bfs both_ends "S...G": Rules {
        cases: cases::BOTH_ENDS,
        asks: Asks::Moves,
        accepts: Accepts::FewLooks,
        ..PLAIN
    },

    random fair_shuffle "...": Rules {
        cases: cases::SHUFFLES,
        asks: Asks::Shuffle,
        caption: Some(|case| say!("case.shuffles", rounds = case.height(), items = case.width())),
        accepts: Accepts::FairShuffle,
        off_limits: &["chapters::random::shuffle"],
        ..BUILD
    },
    random random_probe "S. .G" as random: Rules {
        cases: cases::CROSSINGS,
        accepts: Accepts::RandomPath,
        frontier: Some(Frontier::RandomPath),
        ..IN_ORDER
    },
    random average_probe ".S.G.": Rules {
        cases: cases::FORESTS,
        asks: Asks::Average,
        off_limits: &[],
        ..PLAIN
    },

    count count_paths "S.. ..G" as count: Rules {
        asks: Asks::ShortestPaths,
        off_limits: &["chapters::count::count"],
        ..COUNTING
    },
    count bottlenecks "S.# ..G" as bottlenecks: Rules { asks: Asks::Bottlenecks, ..COUNTING },

    dijkstra heap_search "S9G ..." as dijkstra: WEIGHTED,
    dijkstra fix_dijkstra "S9G ..." as dijkstra: WEIGHTED,
    dijkstra break_walls "S#.#G ...#.": Rules {
        cases: cases::THICK_WALLS,
        asks: Asks::FewestWalls,
        ..PLAIN
    },
    dijkstra array_heap "push 4/push 6/push 5/push 1/remove 0" as heap: Rules {
        cases: cases::CALLS,
        given: Given::Lines(Format::Calls),
        accepts: Accepts::SameHeap,
        off_limits: &["chapters::heap::Heap"],
        ..EDGES
    },

    astar king_estimate "S... ...G": Rules {
        cases: cases::DIAGONAL_PRICES,
        asks: Asks::Estimate,
        caption: Some(|case| say!("case.diagonal", price = case.number)),
        may_recurse: true,
        off_limits: &[],
        ..PLAIN
    },
    astar guided_search "..S.G" as astar: Rules {
        cases: cases::HILLS_AND_DIAGONALS,
        frontier: Some(Frontier::GuidedHeap),
        ..WEIGHTED
    },
    astar fool_astar "....... ....... ....... ....... ....... ....... .......": Rules {
        cases: cases::TRAP_SIZES,
        accepts: Accepts::Trap,
        micros_per_cell: 10_000,
        ..BUILD
    },

    queens count_queens ".#.. .... .... ....": Rules {
        cases: cases::BOARDS,
        given: Given::Plan,
        asks: Asks::Queens,
        ..EXHAUSTIVE
    },
    queens visit_every_cell "S.. ... ..G": Rules { cases: cases::TOURS, asks: Asks::Tours, ..EXHAUSTIVE },

    making is_perfect "... .#.": Rules {
        cases: cases::NEARLY_TREES,
        given: Given::Plan,
        asks: Asks::IsPerfect,
        off_limits: &[],
        ..PLAIN
    },
    making dig_maze "..... ..... ..... ..... .....": Rules {
        cases: cases::ODD_SIZES,
        accepts: Accepts::PerfectMaze,
        off_limits: &["chapters::making::perfect", "chapters::making::prim::generate", "chapters::making::kruskal::generate", "chapters::making::wilson::generate"],
        ..BUILD
    },
    making cheapest_doors "0 1 5/1 2 3/0 2 4" as doors: Rules {
        cases: cases::DOORS,
        given: Given::Lines(Format::Doors),
        micros_per_cell: 1,
        off_limits: &["chapters::making::kruskal::Sets"],
        ..EDGES
    },

    fast flood_tile "S.#. #.##": Rules {
        cases: cases::TILES,
        given: Given::Start,
        asks: Asks::Region,
        may_recurse: true,
        ..PLAIN
    },
    fast flood_rounds "S.#G ...." as rounds: Rules {
        cases: cases::SLOPES,
        asks: Asks::Rounds,
        accepts: Accepts::SameRounds,
        may_recurse: true,
        micros_per_cell: 300,
        ..PLAIN
    },

    graphs count_groups "0 1/2 1/3 4/5" as groups: Rules { given: Given::Lines(Format::Friends), ..EDGES },
    graphs word_ladder "cat/cog/cot/cut/dog" as ladder: Rules {
        cases: cases::WORD_LISTS,
        given: Given::Lines(Format::Words),
        accepts: Accepts::BestLadder,
        micros_per_cell: 1500,
        ..EDGES
    },
    graphs fewest_terms "0 1/0 2/1 2/3 2" as terms: Rules { given: Given::Lines(Format::Needs), ..EDGES },

    states two_jugs "3 5 4" as pours: Rules {
        cases: cases::JUGS,
        given: Given::Lines(Format::Jugs),
        micros_per_cell: 2000,
        ..EDGES
    },
    states fewest_slides "1 2 3/0 4 5" as slides: Rules {
        cases: cases::BOARDS_OF_TILES,
        given: Given::Lines(Format::Tiles),
        may_recurse: true,
        micros_per_cell: 2000,
        ..EDGES
    },

    testing pick_examples ".": Rules {
        cases: cases::NOTHING,
        given: Given::Nothing,
        accepts: Accepts::Examples,
        micros_per_cell: 2_000_000,
        ..TEST
    },
    testing check_path "S.# ... ..G" as shortest: Rules {
        cases: cases::SUSPECTED,
        answers: suspects::answers,
        accepts: Accepts::Checks,
        uses_chapters: true,
        ..TEST
    },
    testing review_diffs "..# .S. #.. ##G": Rules { cases: cases::REVIEWED, accepts: Accepts::Review, ..TEST },

    dark island "S.... .###. .#G.. .###. ....." as theseus: DARK,
    dark micromouse "S.... .###. .#... ...G." as gold: Rules {
        cases: cases::RACES,
        asks: Asks::Runs,
        accepts: Accepts::TwoRuns,
        micros_per_cell: 20_000,
        ..DARK
    },

    jump jump_table ".#.... ...... ...##.": Rules {
        cases: cases::LONG_SCANS,
        given: Given::Plan,
        asks: Asks::Table,
        accepts: Accepts::SameTable,
        ..PLAIN
    },
}
