//! The common mistakes, and how each shows in behaviour.

mod arrays;
mod costs;
mod graphs;
mod grids;
mod heaps;
mod marks;
mod moves;
mod orders;
mod paths;
mod puzzles;
mod robots;
mod rounds;
mod rules;
mod scale;
mod special;
mod testing;

pub use paths::STOPS_EARLY;
pub use scale::{FIXED_CAPACITY, NARROW_NUMBER};
pub use special::SPECIAL_CASE;

use super::evidence::Mistake;

/// Every mistake. Of two that fit, the earlier is named, so the more particular come first.
pub static MISTAKES: &[&Mistake] = &[
    &rules::UNFAIR_CHOICE,
    &grids::UNDERFLOW,
    &scale::RECURSION,
    &moves::WRAPS,
    &moves::WRONG_MOVES,
    &moves::BOUNDS,
    &grids::HEIGHT_FOR_WIDTH,
    &grids::ROW_FOR_COLUMN,
    &moves::FROM_FOR_TO,
    &heaps::MAX_HEAP,
    &orders::GOAL_ON_PUSH,
    &costs::NO_RELAXING,
    &costs::STALE_ENTRIES,
    &heaps::OVERESTIMATE,
    &heaps::UNDERESTIMATE,
    &marks::START_UNMARKED,
    &costs::WRONG_COST,
    &costs::NO_CHEAPER,
    &heaps::OUT_OF_TURN,
    &marks::PREDECESSOR_LOOP,
    &marks::NOTHING_MARKED,
    &marks::MARKED_LATE,
    &marks::CELLS_FOR_STATES,
    &rules::NOT_UNDONE,
    &rules::RULE_LEFT_OUT,
    &orders::PROBE_ORDER,
    &orders::MARKED_ON_PUSH,
    &orders::WRONG_END,
    &orders::RING_SLOTS,
    &paths::DEAD_END_KEPT,
    &paths::PATH_ENDS,
    &paths::OFF_BY_ONE,
    &rules::COUNTS_NOT_ADDED,
    &scale::NARROW_NUMBER,
    &scale::FIXED_CAPACITY,
    &scale::TOO_SLOW,
    &grids::BITS,
    &paths::UNREACHABLE,
    &paths::ODD_ENDS,
    &graphs::ONE_WAY,
    &graphs::FALSE_CYCLE,
    &arrays::HEAP_REPAIR,
    &robots::WALL_FOLLOWER,
    &robots::ROBOT_JUMPS,
    &robots::RACES_IN_HOPE,
    &robots::ROBOT_DETOUR,
    &rounds::WRONG_ROUNDS,
    &graphs::NOT_ROOTS,
    &testing::FIRST_DIFFERENCE,
    &testing::STRICT_TEST,
    &testing::WEAK_TEST,
    &paths::STOPS_EARLY,
    &special::SPECIAL_CASE,
];

/// Those that can be told where there is no maze.
pub static OFF_THE_GRID: &[&Mistake] = &[
    &scale::RECURSION,
    &paths::OFF_BY_ONE,
    &puzzles::ODD_ENDS,
    &graphs::NOT_ROOTS,
    &graphs::ONE_WAY,
    &graphs::FALSE_CYCLE,
    &arrays::HEAP_REPAIR,
    &graphs::RULE_LEFT_OUT,
    &graphs::WRONG_END,
    &graphs::PATH_ENDS,
    &puzzles::MARKED_LATE,
    &puzzles::OVERESTIMATE,
    &puzzles::UNREACHABLE,
    &grids::UNDERFLOW,
    &graphs::TOO_SLOW,
    &scale::NARROW_NUMBER,
    &scale::FIXED_CAPACITY,
    &scale::TOO_SLOW,
    &special::SPECIAL_CASE,
];

/// Those that can be told of a robot, whose steps are no search's.
pub static IN_THE_DARK: &[&Mistake] = &[
    &robots::WALL_FOLLOWER,
    &robots::ROBOT_JUMPS,
    &robots::RACES_IN_HOPE,
    &robots::ROBOT_DETOUR,
    &scale::NARROW_NUMBER,
    &scale::FIXED_CAPACITY,
    &scale::TOO_SLOW,
    &paths::UNREACHABLE,
    &paths::ODD_ENDS,
    &robots::STOPS_EARLY,
];

/// Those that can be told of a test.
pub static IN_TESTS: &[&Mistake] = &[
    &testing::RULE_LEFT_OUT,
    &testing::OFF_BY_ONE,
    &testing::FIRST_DIFFERENCE,
    &testing::STRICT_TEST,
    &testing::WEAK_TEST,
];
