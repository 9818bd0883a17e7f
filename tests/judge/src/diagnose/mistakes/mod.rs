//! The common mistakes, and how each shows in behaviour.

mod grids;
mod heaps;
mod marks;
mod orders;
mod paths;

use super::evidence::Mistake;

/// Every mistake. Of two that fit, the earlier is named, so the more particular come first.
pub static MISTAKES: [&Mistake; 20] = [
    &grids::UNDERFLOW,
    &marks::RECURSION,
    &grids::WRAPS,
    &grids::HEIGHT_FOR_WIDTH,
    &grids::ROW_FOR_COLUMN,
    &heaps::MAX_HEAP,
    &heaps::GOAL_ON_PUSH,
    &heaps::NO_RELAXING,
    &heaps::STALE_ENTRIES,
    &heaps::OVERESTIMATE,
    &marks::START_UNMARKED,
    &marks::NOTHING_MARKED,
    &marks::MARKED_LATE,
    &orders::PROBE_ORDER,
    &orders::MARKED_ON_PUSH,
    &orders::WRONG_END,
    &paths::DEAD_END_KEPT,
    &paths::PATH_ENDS,
    &paths::UNREACHABLE,
    &paths::ODD_ENDS,
];
