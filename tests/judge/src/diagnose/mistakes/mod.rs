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
mod robots;
mod rounds;
mod rules;
mod scale;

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
    &rounds::WRONG_ROUNDS,
];

/// Those that can be told where there is no maze.
pub static OFF_THE_GRID: &[&Mistake] = &[
    &scale::RECURSION,
    &paths::OFF_BY_ONE,
    &graphs::ONE_WAY,
    &graphs::FALSE_CYCLE,
    &arrays::HEAP_REPAIR,
    &graphs::RULE_LEFT_OUT,
    &graphs::WRONG_END,
    &graphs::PATH_ENDS,
    &graphs::TOO_SLOW,
    &scale::NARROW_NUMBER,
    &scale::FIXED_CAPACITY,
    &scale::TOO_SLOW,
];

/// Those that can be told of a robot, whose steps are no search's.
pub static IN_THE_DARK: &[&Mistake] = &[
    &robots::WALL_FOLLOWER,
    &robots::ROBOT_JUMPS,
    &robots::RACES_IN_HOPE,
    &scale::NARROW_NUMBER,
    &scale::FIXED_CAPACITY,
    &scale::TOO_SLOW,
];
