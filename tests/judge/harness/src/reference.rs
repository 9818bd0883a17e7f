//! The chapters' searches, written again with the same steps.
//!
//! The book invites its readers to break the chapters, so no case or expected answer may rest on
//! them. These are here, and not in the judge, because some exercises are handed their results.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, VecDeque};
use std::iter;

use mazebook::maze::Moves;
use mazebook::{Cost, Grid, Maze, Path, Point, Step, Watch};
use num_bigint::BigUint;

/// Chapter 1's search.
pub fn with_stack(maze: &Maze, watch: &mut dyn Watch) -> Option<Path> {
    marking(maze, VecDeque::pop_back, watch)
}

/// Chapter 3's search.
pub fn with_queue(maze: &Maze, watch: &mut dyn Watch) -> Option<Path> {
    marking(maze, VecDeque::pop_front, watch)
}

fn marking(
    maze: &Maze,
    take: fn(&mut VecDeque<Point>) -> Option<Point>,
    watch: &mut dyn Watch,
) -> Option<Path> {
    let (start, mut predecessors) = (maze.open_start()?, maze.grid_of(None));
    let mut waiting = VecDeque::from([start]);
    watch.see(Step::Start { cell: start });
    loop {
        let here = take(&mut waiting)?;
        watch.see(Step::Examine { cell: here });
        if here == maze.goal() {
            return Some(found(here, &predecessors, watch));
        }
        for cell in maze.neighbors(here) {
            if cell != start && predecessors[cell].is_none() {
                predecessors[cell] = Some(here);
                waiting.push_back(cell);
                watch.see(Step::Visit { cell, from: here });
            }
        }
    }
}

/// Chapter 2's search. Of so many available neighbours, it advances to the one that `choose` says.
pub fn probing(
    maze: &Maze,
    choose: &mut dyn FnMut(usize) -> usize,
    watch: &mut dyn Watch,
) -> Option<Path> {
    let start = maze.open_start().filter(|_| maze.is_open(maze.goal()))?;
    let (mut path, mut entered, mut available) = (vec![start], maze.grid_of(false), Vec::new());
    watch.see(Step::Advance { cell: start, from: None });
    while let Some(&here) = path.last() {
        entered[here] = true;
        if here == maze.goal() {
            watch.see(Step::Found { cell: here });
            return Some(path);
        }
        available.clear();
        available.extend(maze.neighbors(here).filter(|&next| !entered[next]));
        if available.is_empty() {
            watch.see(Step::Backtrack { cell: here });
            path.pop();
        } else {
            let cell = available[choose(available.len())];
            watch.see(Step::Advance { cell, from: Some(here) });
            path.push(cell);
        }
    }
    None
}

/// Chapter 7's search with its estimate multiplied by `weight`. With 0 that is chapter 6's.
pub fn cheapest_first(maze: &Maze, weight: usize, watch: &mut dyn Watch) -> Option<Path> {
    let entry = |cell, cost| {
        let rest = estimate(maze, cell) * weight;
        Reverse((cost + rest, rest, cell, cost))
    };
    let start = maze.open_start()?;
    let (mut costs, mut predecessors) = (maze.grid_of(Cost::INFINITE), maze.grid_of(None));
    let mut heap = BinaryHeap::from([entry(start, Cost::ZERO)]);
    costs[start] = Cost::ZERO;
    watch.see(Step::Start { cell: start });
    loop {
        let Reverse((.., here, paid)) = heap.pop()?;
        if costs[here] < paid {
            watch.see(Step::Skip { cell: here });
            continue;
        }
        watch.see(Step::Examine { cell: here });
        if here == maze.goal() {
            return Some(found(here, &predecessors, watch));
        }
        for cell in maze.neighbors(here) {
            let cost = paid + maze.price(here, cell);
            if cost < costs[cell] {
                (costs[cell], predecessors[cell]) = (cost, Some(here));
                heap.push(entry(cell, cost));
                watch.see(Step::Relax { cell, from: here, cost });
            }
        }
    }
}

/// How many rows and how many columns two cells are apart.
pub fn gaps(one: Point, other: Point) -> (usize, usize) {
    (one.row.abs_diff(other.row), one.col.abs_diff(other.col))
}

/// The straight moves between two cells across an empty room. One may be a step off its edge.
pub fn manhattan(one: Point, other: Point) -> usize {
    let (rows, cols) = gaps(one, other);
    rows.saturating_add(cols)
}

/// The distance from `cell` to the goal across an empty room.
pub fn estimate(maze: &Maze, cell: Point) -> Cost {
    let (rows, cols) = gaps(cell, maze.goal());
    let diagonals = if maze.moves() == Moves::Eight { rows.min(cols) } else { 0 };
    Cost::DIAGONAL * diagonals + Cost::whole(rows + cols - 2 * diagonals)
}

/// The cost of the cheapest route from `source` to every cell, by lowering costs until none falls.
pub fn costs(maze: &Maze, source: Point) -> Grid<Cost> {
    let mut costs = maze.grid_of(Cost::INFINITE);
    let mut lowered = VecDeque::from_iter(maze.is_open(source).then_some(source));
    lowered.iter().for_each(|&source| costs[source] = Cost::ZERO);
    while let Some(here) = lowered.pop_front() {
        for next in maze.neighbors(here) {
            let cost = costs[here] + maze.price(here, next);
            if cost < costs[next] {
                costs[next] = cost;
                lowered.push_back(next);
            }
        }
    }
    costs
}

/// The cells that lie on some shortest path of a flat maze, by their distance from the start.
pub fn shortest_layers(maze: &Maze) -> Vec<Vec<Point>> {
    let costs = &costs(maze, maze.start());
    let nearer = |cell| maze.neighbors(cell).filter(move |&before| costs[before] < costs[cell]);
    let last = (costs[maze.goal()] < Cost::INFINITE).then(|| vec![maze.goal()]);
    let mut layers = Vec::from_iter(iter::successors(last, |layer| {
        let mut before = Vec::from_iter(layer.iter().copied().flat_map(nearer));
        before.sort_unstable();
        before.dedup();
        (!before.is_empty()).then_some(before)
    }));
    layers.reverse();
    layers
}

/// How many shortest paths a flat maze has.
pub fn shortest_paths(maze: &Maze) -> BigUint {
    let mut counts = Vec::<(Point, BigUint)>::new();
    for layer in shortest_layers(maze) {
        let count = |before| counts.binary_search_by_key(&before, |entry| entry.0).ok();
        let sum = |cell| match cell == maze.start() {
            true => BigUint::from(1_u8),
            false => maze.neighbors(cell).filter_map(count).map(|at| &counts[at].1).sum(),
        };
        counts = layer.into_iter().map(|cell| (cell, sum(cell))).collect();
    }
    counts.pop().map_or(BigUint::ZERO, |(_, count)| count)
}

fn found(goal: Point, predecessors: &Grid<Option<Point>>, watch: &mut dyn Watch) -> Path {
    watch.see(Step::Found { cell: goal });
    let mut path = Path::from_iter(iter::successors(Some(goal), |&cell| predecessors[cell]));
    path.reverse();
    path
}
